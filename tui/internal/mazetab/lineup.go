package mazetab

import (
	"errors"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
)

// A lineup is who walks.
type lineup struct {
	entrants []dwarf.Entrant
	gap      int // the ticks between built-in dwarves
}

func newLineup(entrants []dwarf.Entrant, gap int) lineup {
	if entrants == nil {
		gap = dwarf.DefaultGap
		entrants, _ = dwarf.Lineup(dwarf.DefaultNames(), gap) // these names exist
	}
	return lineup{entrants, gap}
}

func isGuest(e dwarf.Entrant) bool { return e.Kind != dwarf.BuiltIn }
func isMouse(e dwarf.Entrant) bool { return e.Kind == dwarf.Mouse }

func only(entrants []dwarf.Entrant, keep func(dwarf.Entrant) bool) []dwarf.Entrant {
	return slices.DeleteFunc(slices.Clone(entrants), func(e dwarf.Entrant) bool { return !keep(e) })
}

func (l *lineup) mice() int { return len(only(l.entrants, isMouse)) }

func (w *watching) choose(then func() tea.Cmd) {
	choices, _ := dwarf.Lineup(dwarf.Names(), 0) // these names exist
	choices = slices.Concat(choices, w.guests)
	var (
		items  []dialog.Item
		ticked []int
	)
	for _, e := range choices {
		items = append(items, dialog.Item{Text: e.Name, Detail: e.About})
	}
	for _, chosen := range w.entrants {
		if i := slices.IndexFunc(choices, func(e dwarf.Entrant) bool { return e.Name == chosen.Name }); !slices.Contains(ticked, i) {
			ticked = append(ticked, i)
		}
	}
	w.host.Show(dialog.Checklist("Dwarves, in the order in which they start", items, ticked, func(ticked []int) (tea.Cmd, error) {
		if len(ticked) == 0 && w.lead == nil {
			return nil, errors.New("tick at least one")
		}
		w.entrants = nil
		spawn := 0
		for _, i := range ticked {
			e := choices[i]
			if !isGuest(e) {
				e.Spawn, spawn = spawn, spawn+w.gap
			}
			w.entrants = append(w.entrants, e)
		}
		return then(), nil
	}))
}

func (w *watching) askForMouse(options mms.Options, then func() tea.Cmd) {
	const help = "The command of a program written for the mms simulator, perhaps after NAME=. It runs without a shell."
	w.host.Show(dialog.Prompt("Run a mouse", help, "", func(command string) (tea.Cmd, error) {
		program := mms.ParseProgram(command, len(only(w.guests, isMouse)))
		if slices.Contains(dwarf.Names(), program.Name) {
			return nil, fmt.Errorf("a built-in dwarf is called %s", program.Name)
		}
		added, err := mms.Enter([]mms.Program{program}, options)
		if err := errors.Join(err, options.Check(w.maze)); err != nil {
			return nil, err
		}
		stays := func(e dwarf.Entrant) bool { return isGuest(e) && e.Name != program.Name }
		w.guests, w.entrants = append(only(w.guests, stays), added...), append(only(w.entrants, stays), added...)
		return then(), nil
	}))
}
