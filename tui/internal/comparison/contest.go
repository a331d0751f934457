package comparison

import (
	"os"
	"path/filepath"
	"slices"

	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/handoff"
)

// origin is where a method comes from.
type origin int

const (
	stored  origin = iota // a built-in script or a file, read afresh for each run
	solver                // the puzzle's own
	drafted               // the script in the workbench, saved or not
)

// method is a row of the list.
type method struct {
	origin  origin
	script  string // a built-in's name or a path
	summary string
	chosen  bool
	added   bool // by the user, who may take it off again

	outcome
	text string // of a drafted script, when it last ran
}

func (m *method) name() string {
	switch m.origin {
	case solver:
		return "solver"
	case drafted:
		return "✎ " + filepath.Base(m.script)
	default:
		return filepath.Base(m.script)
	}
}

func fileSummary(path string) string { return "The file " + path + ", as it is saved" }

// contest is the methods for one puzzle, and the latest run of them.
type contest struct {
	puzzle  Puzzle
	methods []*method
	cubes   int
	seed    uint64
	run     *run // nil before the first

	selected int // method
	specimen int // which of the selected method's failures, or past them its worst cube

	draft   handoff.Draft // as last seen in the workbench
	decided bool          // the user has ticked or unticked the draft
}

func newContest(puzzle Puzzle, seed uint64) *contest {
	c := &contest{puzzle: puzzle, cubes: puzzle.Cubes, seed: seed}
	for _, builtIn := range methods.All() {
		if builtIn.Kind == puzzle.Kind {
			c.methods = append(c.methods, &method{script: builtIn.Name, summary: builtIn.Summary, chosen: true})
		}
	}
	c.methods = append(c.methods,
		&method{origin: solver, summary: "The yardstick: a search, not a method for people", chosen: true},
		&method{origin: drafted, summary: "The script in the " + puzzle.Tab + " tab, saved or not"},
	)
	return c
}

func (c *contest) current() *method { return c.methods[c.selected] }

func (c *contest) chosen() []*method {
	return slices.DeleteFunc(slices.Clone(c.methods), func(m *method) bool { return !m.chosen })
}

func (c *contest) selectMethod(i int) {
	i = min(max(i, 0), len(c.methods)-1)
	if i != c.selected {
		c.selected, c.specimen = i, 0
	}
}

func (c *contest) moveSelection(by int) { c.selectMethod(c.selected + by) }

func (c *contest) toggle() {
	m := c.current()
	m.chosen = !m.chosen
	c.decided = c.decided || m.origin == drafted
}

// chooseOnly ticks the selected method alone, or all if it is alone already.
func (c *contest) chooseOnly() {
	alone := slices.Equal(c.chosen(), []*method{c.current()})
	for _, m := range c.methods {
		m.chosen = alone || m == c.current()
	}
	c.decided = true
}

// add ticks and selects a stored script, which it lists first if need be.
func (c *contest) add(script, summary string) {
	i := c.find(script)
	if i < 0 {
		i, c.methods = len(c.methods), append(c.methods, &method{script: script, summary: summary, added: true})
	}
	c.methods[i].chosen = true
	c.selectMethod(i)
}

func (c *contest) find(script string) int {
	return slices.IndexFunc(c.methods, func(m *method) bool {
		return m.origin == stored && filepath.Clean(m.script) == filepath.Clean(script)
	})
}

func (c *contest) removeCurrent() {
	c.methods = slices.Delete(c.methods, c.selected, c.selected+1)
	c.selected, c.specimen = min(c.selected, len(c.methods)-1), 0
}

// followDraft catches up with the workbench. Its script takes part unless it is only a built-in.
func (c *contest) followDraft() {
	c.draft = c.puzzle.Draft()
	i := slices.IndexFunc(c.methods, func(m *method) bool { return m.origin == drafted })
	if old := c.methods[i]; old.script != c.draft.Source.Name {
		c.methods[i], c.decided = &method{origin: drafted, script: c.draft.Source.Name, summary: old.summary}, false
		c.keepAsFile(old)
	}
	if !c.decided {
		isDraft := func(builtIn methods.Method) bool { return builtIn.Text == c.draft.Source.Text }
		c.methods[i].chosen = !slices.ContainsFunc(methods.All(), isDraft)
	}
}

// keepAsFile keeps a script in the list that took part and has left the workbench, as it does when
// the user looks into another method's cube.
func (c *contest) keepAsFile(m *method) {
	if info, err := os.Stat(m.script); err == nil && info.Mode().IsRegular() && m.text != "" && c.find(m.script) < 0 {
		m.origin, m.summary, m.added = stored, fileSummary(m.script), true
		c.methods = append(c.methods, m)
	}
}

// charted reports whether any method has moves to show.
func (c *contest) charted() bool {
	return slices.ContainsFunc(c.methods, func(m *method) bool { return m.result.Solved > 0 })
}

// outdated reports whether a method's result is of a text that has been edited since.
func (c *contest) outdated(m *method) bool {
	return m.origin == drafted && m.text != "" && m.text != c.draft.Source.Text
}
