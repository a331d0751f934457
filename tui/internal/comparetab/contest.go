package comparetab

import (
	"cmp"
	"errors"
	"os"
	"path/filepath"
	"slices"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// A contest is the list of those who compete in a discipline, and their latest run.
type contest struct {
	Discipline
	list   []*row // empty until it is first shown
	wanted int    // the number of trials, or 0 until the user sets it
	seed   uint64
	metric int
	run    *run // nil before the first

	selected int // row
	specimen int // of that row

	source  rublan.Source // the draft, as it was last seen in its tab
	decided bool          // the user has ticked or unticked the draft
}

func (c *contest) current() *row { return c.list[c.selected] }

func (c *contest) trials() int { return cmp.Or(c.wanted, c.terms().trialCount) }

func (c *contest) chosen() []*row {
	return slices.DeleteFunc(slices.Clone(c.list), func(r *row) bool { return !r.chosen })
}

func (c *contest) selectRow(i int) {
	i = min(max(i, 0), len(c.list)-1)
	if i != c.selected {
		c.selected, c.specimen = i, 0
	}
}

func (c *contest) moveSelection(by int) { c.selectRow(c.selected + by) }

func (c *contest) toggle() {
	r := c.current()
	r.chosen = !r.chosen
	c.decided = c.decided || r.origin == drafted
}

// chooseOnly ticks the selected row alone, or all if it is alone already.
func (c *contest) chooseOnly() {
	alone := slices.Equal(c.chosen(), []*row{c.current()})
	for _, r := range c.list {
		r.chosen = alone || r == c.current()
	}
	c.decided = true
}

// add lists, ticks and selects a stored script. One with mistakes gets a row that shows them, but a file that is
// missing or of another kind is refused.
func (c *contest) add(script, summary string) error {
	searches, err := c.check(script)
	if _, isMistake := errors.AsType[*rublan.Error](err); err != nil && !isMistake {
		return err
	}
	i := c.enlist(script, summary)
	c.list[i].searching = searches
	c.list[i].err = err
	c.selectRow(i)
	return nil
}

// enlist ticks a stored script, which it lists first if need be. It returns its place.
func (c *contest) enlist(script, summary string) int {
	i := c.find(stored, script)
	if i < 0 {
		i = c.insert(&row{script: script, summary: summary, added: true})
	}
	c.list[i].chosen = true
	return i
}

// insert lists a row before the unticked ones at the end, so that a small window has it in view. It returns its place.
func (c *contest) insert(r *row) int {
	i := len(c.list)
	for i > 0 && !c.list[i-1].chosen && c.list[i-1].origin != drafted {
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
	c.selected, c.specimen = min(c.selected, len(c.list)-1), 0
}

// catchUp lists what is new in the discipline and in its tab.
func (c *contest) catchUp() {
	for _, r := range c.rows() {
		switch i := c.find(r.origin, r.script); {
		case i >= 0:
			c.list[i].summary = r.summary // a mouse may have a new command
		case r.chosen:
			c.insert(r)
		default:
			c.list = append(c.list, r)
		}
	}
	if source, ok := c.draft(); ok {
		c.followDraft(source)
	}
}

// followDraft lists the script in the discipline's tab. It takes part unless it is only a built-in.
func (c *contest) followDraft(source rublan.Source) {
	c.source = source
	draft := &row{origin: drafted, script: source.Name, summary: "The script in the " + c.terms().tab + " tab, saved or not"}
	i := slices.IndexFunc(c.list, func(r *row) bool { return r.origin == drafted })
	if i < 0 {
		i = c.insert(draft)
	}
	if old := c.list[i]; old.script != source.Name {
		c.list[i], c.decided = draft, false
		c.keepAsFile(old)
	}
	if !c.decided {
		isSource := func(builtIn methods.Method) bool { return builtIn.Text == source.Text }
		c.list[i].chosen = !slices.ContainsFunc(append(methods.All(), c.offers()...), isSource)
	}
}

// keepAsFile keeps a script in the list that took part and has left its tab, as it does when
// the user looks into another row's specimen.
func (c *contest) keepAsFile(r *row) {
	if info, err := os.Stat(r.script); err == nil && info.Mode().IsRegular() && r.text != "" && c.find(stored, r.script) < 0 {
		r.origin, r.summary, r.added = stored, fileSummary(r.script), true
		c.insert(r)
	}
}

// charted reports whether any row has moves to show.
func (c *contest) charted() bool {
	return slices.ContainsFunc(c.list, func(r *row) bool { return r.passed > 0 })
}

// outdated reports whether a row's result is of a text that has been edited since.
func (c *contest) outdated(r *row) bool {
	return r.origin == drafted && r.text != "" && r.text != c.source.Text
}
