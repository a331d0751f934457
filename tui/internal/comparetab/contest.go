package comparetab

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/load"
)

// A contest is the rows of a discipline, and their latest run.
type contest struct {
	Discipline
	list         []*row // empty until it is first shown
	wantedTrials int    // the number of trials, or 0 until the user sets it
	seed         uint64
	metric       int
	run          *run // nil before the first

	selected int // the index of a row
	example  int // the index of the shown example of that row

	source       rublan.Source // the draft, as it was last seen in its tab
	draftDecided bool          // the user has ticked or unticked the draft
}

func (c *contest) current() *row { return c.list[c.selected] }

func (c *contest) trials() int { return cmp.Or(c.wantedTrials, c.terms().defaultTrials) }

func (c *contest) ticked() []*row {
	return slices.DeleteFunc(slices.Clone(c.list), func(r *row) bool { return !r.ticked })
}

func (c *contest) selectRow(i int) {
	i = min(max(i, 0), len(c.list)-1)
	if i != c.selected {
		c.selected = i
		c.example = 0
	}
}

func (c *contest) moveSelection(by int) { c.selectRow(c.selected + by) }

func (c *contest) nextMetric() { c.metric = (c.metric + 1) % len(c.terms().metrics) }

func (c *contest) toggle() {
	r := c.current()
	r.ticked = !r.ticked
	c.draftDecided = c.draftDecided || r.origin == draftScript
}

// tickOnlyOrAll ticks the selected row alone, or all if it is alone already.
func (c *contest) tickOnlyOrAll() {
	alone := slices.Equal(c.ticked(), []*row{c.current()})
	for _, r := range c.list {
		r.ticked = alone || r == c.current()
	}
	c.draftDecided = true
}

// add lists, ticks and selects a saved script. One with mistakes gets a row that shows them, but a file that is
// missing or of another kind is refused.
func (c *contest) add(script, summary string) error {
	searches, err := c.check(script)
	if _, isMistake := errors.AsType[*rublan.Error](err); err != nil && !isMistake {
		return err
	}
	i := c.tickScript(script, summary)
	c.list[i].knownToSearch = searches
	c.list[i].err = err
	c.selectRow(i)
	return nil
}

// tickScript ticks a saved script, which it lists first if need be. It returns its place.
func (c *contest) tickScript(script, summary string) int {
	i := c.find(savedScript, script)
	if i < 0 {
		i = c.insert(&row{script: script, summary: summary, added: true})
	}
	c.list[i].ticked = true
	return i
}

// insert lists a row before the unticked ones at the end, so that a small window has it in view. It returns its place.
func (c *contest) insert(r *row) int {
	i := len(c.list)
	for i > 0 && !c.list[i-1].ticked && c.list[i-1].origin != draftScript {
		i--
	}
	if i <= c.selected && c.selected < len(c.list) {
		c.selected++
	}
	c.list = slices.Insert(c.list, i, r)
	return i
}

func (c *contest) find(from origin, script string) int {
	return slices.IndexFunc(c.list, func(r *row) bool { return r.origin == from && filepath.Clean(r.script) == filepath.Clean(script) })
}

func (c *contest) removeCurrent() {
	c.list = slices.Delete(c.list, c.selected, c.selected+1)
	c.selected = min(c.selected, len(c.list)-1)
	c.example = 0
}

// refresh adds the discipline's new rows, such as a mouse that was just entered, and follows the draft.
func (c *contest) refresh() {
	if len(c.list) == 0 {
		c.metric = c.terms().firstMetric
	}
	for _, r := range c.rows() {
		switch i := c.find(r.origin, r.script); {
		case i >= 0:
			c.list[i].summary = r.summary // a mouse may have a new command
		case r.ticked:
			c.insert(r)
		default:
			c.list = append(c.list, r)
		}
	}
	if source, ok := c.draft(); ok {
		c.followDraft(source)
	}
}

// followDraft keeps a row for the draft, which is the script that is open in the discipline's tab. Until the user
// decides, that row is ticked unless the draft is an unchanged built-in.
func (c *contest) followDraft(source rublan.Source) {
	c.source = source
	draft := &row{origin: draftScript, script: source.Name, summary: "The script in the " + c.terms().tab + " tab, saved or not"}
	i := slices.IndexFunc(c.list, func(r *row) bool { return r.origin == draftScript })
	if i < 0 {
		i = c.insert(draft)
	}
	if old := c.list[i]; old.script != source.Name {
		c.list[i] = draft
		c.draftDecided = false
		c.keepAsFile(old)
	}
	if !c.draftDecided {
		isSource := func(builtIn methods.Method) bool { return builtIn.Text == source.Text }
		c.list[i].ticked = !slices.ContainsFunc(methods.All(), isSource)
	}
}

// keepAsFile turns a former draft into a saved script, if it has run and has a file. Otherwise to open an example of
// another row, which replaces the draft, would take the user's script off the list.
func (c *contest) keepAsFile(r *row) {
	if info, err := os.Stat(r.script); err == nil && info.Mode().IsRegular() && r.text != "" && c.find(savedScript, r.script) < 0 {
		r.origin = savedScript
		r.summary = fileSummary(r.script)
		r.added = true
		c.insert(r)
	}
}

// hasChart reports whether any row has moves to show.
func (c *contest) hasChart() bool {
	return slices.ContainsFunc(c.list, func(r *row) bool { return r.passed > 0 })
}

// isOutdated reports whether a row's result is of a text that has been edited since.
func (c *contest) isOutdated(r *row) bool {
	return r.origin == draftScript && r.text != "" && r.text != c.source.Text
}

// An origin is where a row comes from.
type origin int

const (
	savedScript origin = iota // a built-in script or a file, read afresh for each run
	noScript                  // no script, but the discipline's own: its solver, a built-in dwarf, a mouse
	draftScript               // the script in the discipline's tab, saved or not
)

// A row is a method or a dwarf in the list.
type row struct {
	origin        origin
	script        string // a built-in's name, a path, or what the discipline calls it
	summary       string
	knownToSearch bool // before it has run; no person can solve as a search does
	ticked        bool
	added         bool // by the user, who may take it off again

	outcome
	text string // of a draft, when it last ran
}

func (r row) name() string {
	if r.origin == draftScript {
		return "✎ " + filepath.Base(r.script)
	}
	return filepath.Base(r.script)
}

func (r row) usesSearch() bool { return r.knownToSearch || r.searches }

// scriptToOpen returns the script that a tab must open for the row, or "" if it is to keep the one that it has.
func (r row) scriptToOpen() string {
	if r.origin == savedScript {
		return r.script
	}
	return ""
}

// distribution returns the row's results in a metric, if it has any.
func (r row) distribution(metric int) distribution {
	if metric >= len(r.distributions) {
		return distribution{}
	}
	return r.distributions[metric]
}

func (r row) histogram(metric int) compare.Histogram { return r.distribution(metric).histogram }

// compile returns the program of a saved script or a draft, and its warnings.
func (r row) compile(draft rublan.Source, puzzle cube.Puzzle) (*rublan.Program, rublan.Diagnostics, error) {
	source := draft
	if r.origin == savedScript {
		var err error
		source, err = load.Script(r.script)
		if err != nil {
			return nil, nil, err
		}
	}
	analysis := editing.Analyze(source, load.ScriptOptions(puzzle))
	return analysis.Program, analysis.Diagnostics, analysis.Diagnostics.Err()
}

func fileSummary(path string) string { return "The file " + path + ", as it is saved" }
