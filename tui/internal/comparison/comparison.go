// Package comparison is the Compare tab: it gives the same random cubes to several methods, and charts
// the moves that they take while they are at it.
//
// A contest is the list of methods for one puzzle, with their results. Its run works off the update
// loop and hands over reports; everything on the screen is drawn from the latest of them.
package comparison

import (
	"context"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/handoff"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// Puzzle is a kind of cube whose methods can be compared.
type Puzzle struct {
	Name  string       // as a title: "Rubik's cube"
	Kind  methods.Kind // of the built-in scripts that solve it
	Cubes int          // how many to offer: enough for a chart within seconds
	// Solve is the yardstick.
	Solve func(context.Context, cube.Cube) (cube.Sequence, error)
	// Tab is the title of the puzzle's workbench, and Draft asks it for its puzzle and its script.
	Tab   string
	Draft func() handoff.Draft
}

// Model is the tab.
type Model struct {
	host          tab.Host
	contests      []*contest
	shown         int // which contest
	maxSteps      int64
	metric        int // index into metrics
	width, height int
}

// New returns the tab for one or more puzzles. The seed fixes the cubes, and a script fails a cube
// that takes it more than maxSteps, unless that is 0.
func New(host tab.Host, seed uint64, maxSteps int64, puzzles ...Puzzle) *Model {
	m := &Model{host: host, maxSteps: maxSteps}
	for _, puzzle := range puzzles {
		m.contests = append(m.contests, newContest(puzzle, seed))
	}
	return m
}

func (m *Model) contest() *contest { return m.contests[m.shown] }

// Title names the tab.
func (m *Model) Title() string { return "Compare" }

// Status tells how far the run is.
func (m *Model) Status() string {
	c := m.contest()
	if c.run == nil {
		return c.puzzle.Name + " · ready"
	}
	return c.puzzle.Name + " · " + string(c.run.state)
}

// Capturing is always false: the tab takes text only in dialogs.
func (m *Model) Capturing() bool { return false }

// Unsaved is always nil: results can be had again.
func (m *Model) Unsaved() *tab.Work { return nil }

// Close stops every run.
func (m *Model) Close() {
	for _, c := range m.contests {
		c.stop()
	}
}

// Update follows the window, the mouse and the workbench's script.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		m.width, m.height = msg.Width, msg.Height
	case tab.ShownMsg:
		m.contest().followDraft()
	case tea.MouseWheelMsg:
		m.contest().moveSelection(map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button])
	case tea.MouseClickMsg:
		if msg.Button == tea.MouseLeft {
			return m.click(msg.X, msg.Y)
		}
	}
	return nil
}

func number(n int) string { return humanize.Comma(int64(n)) }
