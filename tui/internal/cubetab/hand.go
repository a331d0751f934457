package cubetab

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/kept"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const (
	defaultShuffle = 25
	maxShuffle     = 10_000
)

// hand is what the user does to the puzzle directly.
type hand struct {
	host      tab.Host
	puzzle    Puzzle
	board     *board
	assistant *assistant // takes the turns, in case a solution is being followed
	rng       *rand.Rand
	dealt     cube.Cube // at the start, if the user gave none
	shuffle   int       // turns
}

// keyedLayers are turned by their own letters.
var keyedLayers = []struct {
	layer cube.Layer
	name  string
}{
	{cube.U, "top face"}, {cube.D, "bottom face"}, {cube.L, "left face"}, {cube.R, "right face"},
	{cube.F, "front face"}, {cube.B, "back face"},
	{cube.M, "middle layer, as L"}, {cube.E, "middle layer, as D"}, {cube.S, "middle layer, as F"},
	{cube.X, "whole cube, as R"}, {cube.Y, "whole cube, as U"}, {cube.Z, "whole cube, as F"},
}

// turnActions has two actions for each layer: its letter turns it, and with Shift turns it back.
func (h *hand) turnActions() []tab.Action {
	var actions []tab.Action
	for _, keyed := range keyedLayers {
		move, letter := cube.Move{Layer: keyed.layer, Quarters: 1}, keyed.layer.String()
		actions = append(actions,
			tab.Action{Keys: []string{strings.ToLower(letter)}, Name: fmt.Sprintf("%v: turn the %s", move, keyed.name), Run: h.turning(move)},
			tab.Action{Keys: []string{strings.ToUpper(letter)}, Name: fmt.Sprintf("%v: turn it back", move.Inverse()), Run: h.turning(move.Inverse())},
		)
	}
	actions[0].Label, actions[0].Hint = "udlrfb", "turn"
	return actions
}

func (h *hand) actions() []tab.Action {
	b := h.board
	orSay := func(did func() bool, otherwise string) func() tea.Cmd {
		return tab.Do(func() {
			if !did() {
				h.host.Notify(otherwise)
			}
		})
	}
	return []tab.Action{
		{Keys: []string{"0"}, Name: "Reset the cube", Hint: "reset", Run: tab.Do(func() { b.setCube(cube.Solved(), "Reset") })},
		h.typing(),
		{Keys: []string{"<", "backspace"}, Name: "Undo a change to the cube", Hint: "undo", Run: orSay(b.Undo, "There is nothing to undo")},
		{Keys: []string{">"}, Name: "Redo a change to the cube", Run: orSay(b.redo, "There is nothing to redo")},
		{Keys: []string{"H"}, Name: "Shuffle by a number of turns", Run: tab.Do(h.askShuffle)},
		{Keys: []string{"j"}, Name: "Make one random turn", Run: tab.Do(func() { h.turn(b.rules.Shuffle(h.rng, b.cube, 1)) })},
		{Keys: []string{"J"}, Name: "Jump to a uniformly random state", Run: tab.Do(func() { b.setCube(b.rules.Random(h.rng), "A random state") })},
		{Name: "Type a state as 54 letters", Run: tab.Do(h.askState)},
		{Keys: []string{"k"}, Name: "Switch the colour scheme", Off: len(h.puzzle.Schemes) == 0, Run: tab.Do(h.nextScheme)},
		{Keys: []string{"c"}, Name: "Copy the state", Run: func() tea.Cmd { return copyText(h.host, b.cube.String()) }},
		{Name: "Copy the state as colours", Run: func() tea.Cmd { return copyText(h.host, b.cube.Colors(b.rules.Scheme)) }},
		{Name: "Copy the facelets, for other solvers", Run: func() tea.Cmd { return copyText(h.host, b.cube.Facelets()) }},
		{Keys: []string{"C"}, Name: "Copy the moves so far", Run: h.copyMoves},
	}
}

func (h *hand) shuffling() tab.Action {
	return tab.Action{Keys: []string{"h"}, Name: "Shuffle", Hint: "shuffle", Run: tab.Do(h.mix)}
}

func (h *hand) typing() tab.Action {
	return tab.Action{Keys: []string{":"}, Name: "Type moves in either notation", Hint: "moves", Run: tab.Do(h.askMoves)}
}

func (h *hand) turning(move cube.Move) func() tea.Cmd {
	return tab.Do(func() { h.turn(cube.Sequence{move}) })
}

// turn makes the moves, or says and shows why the puzzle refuses them.
func (h *hand) turn(moves cube.Sequence) {
	if err := h.assistant.turn(moves); err != nil {
		h.host.Notify(cmp.Or(h.board.refusal.Brief, err.Error()))
	}
}

// mix shuffles, and puts the script back at its start.
func (h *hand) mix() {
	h.board.ide.Output.Remark(fmt.Sprintf("Shuffled by %d turns", h.shuffle))
	h.turn(h.board.rules.Shuffle(h.rng, h.board.cube, h.shuffle))
	h.board.ide.Rewind()
}

func (h *hand) askShuffle() {
	h.host.Show(dialog.Prompt("Shuffle", "By how many layer turns?", strconv.Itoa(h.shuffle), func(text string) (tea.Cmd, error) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < 1 || n > maxShuffle {
			return nil, fmt.Errorf("type a whole number from 1 to %d", maxShuffle)
		}
		h.shuffle = n
		h.mix()
		return nil, nil
	}))
}

func (h *hand) nextScheme() {
	schemes := h.puzzle.Schemes
	scheme := schemes[(slices.Index(schemes, h.board.rules.Scheme)+1)%len(schemes)]
	h.board.set(state{h.board.cube, scheme}, "Colour scheme: "+scheme.String())
	h.host.Memory().Choose(func(s *kept.Settings) { s.Scheme = kept.Scheme(scheme) })
}
