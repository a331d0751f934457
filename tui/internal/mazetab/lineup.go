package mazetab

import (
	"errors"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
)

// This file has the dialogs that choose who walks. A guest is a dwarf that is not built in: a mouse or a script.

func isGuest(e dwarf.Entrant) bool { return e.Kind != dwarf.BuiltIn }
func isMouse(e dwarf.Entrant) bool { return e.Kind == dwarf.Mouse }

func filter(entrants []dwarf.Entrant, keep func(dwarf.Entrant) bool) []dwarf.Entrant {
	return slices.DeleteFunc(slices.Clone(entrants), func(e dwarf.Entrant) bool { return !keep(e) })
}

// setEntrants restarts with other dwarves.
func (m *Model) setEntrants(entrants []dwarf.Entrant) tea.Cmd {
	run := m.home.dwarves()
	run.Entrants = entrants
	run.SelectOwn()
	return m.restart()
}

func (m *Model) chooseDwarves() {
	run := m.home.dwarves()
	builtIns, _ := dwarf.Lineup(dwarf.Names(), 0) // these names exist
	choices := slices.Concat(builtIns, m.guests)
	var items []dialog.Item
	for _, choice := range choices {
		items = append(items, dialog.Item{Text: choice.Name, Detail: choice.About})
	}
	var walking []int
	for _, entrant := range run.Entrants {
		i := slices.IndexFunc(choices, func(choice dwarf.Entrant) bool { return choice.Name == entrant.Name })
		if !slices.Contains(walking, i) {
			walking = append(walking, i)
		}
	}
	m.host.Show(dialog.Checklist("Dwarves, in the order in which they start", items, walking, func(chosen []int) (tea.Cmd, error) {
		if len(chosen) == 0 && run.Lead == nil {
			return nil, errors.New("tick at least one")
		}
		var entrants []dwarf.Entrant
		spawn := 0
		for _, i := range chosen {
			entrant := choices[i]
			if !isGuest(entrant) {
				entrant.Spawn = spawn
				spawn += m.home.gap()
			}
			entrants = append(entrants, entrant)
		}
		return m.setEntrants(entrants), nil
	}))
}

// askForMouse asks for the command of a mouse. That then walks with the other guests, in place of one of its name.
func (m *Model) askForMouse() {
	const help = "The command of a program written for the mms simulator, perhaps after NAME=. It runs without a shell."
	m.host.Show(dialog.Prompt("Run a mouse", help, "", func(command string) (tea.Cmd, error) {
		program := mms.ParseProgram(command, len(filter(m.guests, isMouse)))
		if slices.Contains(dwarf.Names(), program.Name) {
			return nil, fmt.Errorf("a built-in dwarf is called %s", program.Name)
		}
		added, err := mms.Enter([]mms.Program{program}, m.options.Mice)
		if err := errors.Join(err, m.options.Mice.Check(m.file.maze)); err != nil {
			return nil, err
		}
		stays := func(e dwarf.Entrant) bool { return isGuest(e) && e.Name != program.Name }
		m.guests = append(filter(m.guests, stays), added...)
		return m.setEntrants(append(filter(m.home.dwarves().Entrants, stays), added...)), nil
	}))
}

// mouseStyle returns how a maze with a mouse in it is drawn. If each square is a cell to the mouse, all are alike.
func (m *Model) mouseStyle() mazepane.Style {
	if m.options.Mice.Squares {
		return mazepane.Blocks
	}
	return mazepane.Natural
}
