package comparetab

import (
	"context"
	"errors"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// A Discipline is what a contest is about: [Methods] on cubes, or [Dwarves] in mazes.
type Discipline interface {
	terms() terms
	// rows returns those that it enters of itself. They may grow in number.
	rows() []*row
	// draft returns the script in its tab as it stands, if there is one.
	draft() (rublan.Source, bool)
	// offers returns the built-in scripts that can be added.
	offers() []methods.Method
	// check returns why a stored script cannot take part, or else whether it searches.
	check(script string) (searches bool, err error)
	// actions are its own settings.
	actions(tab.Host, *contest) []tab.Action
	// work returns what does a run, off the update loop.
	work(order) work
}

// terms are the words of a discipline.
type terms struct {
	name             string // as a title: "Rubik's cube"
	tab              string // where its drafts are written, and its specimens opened
	entrant, plural  string // "method", "methods"
	trial            string // what they are tried on: "cube"
	source           string // where those come from, unless they are simply random
	trialCount       int    // to offer: enough for a chart within seconds
	mostTrials       int
	metrics          []string
	bars, barsUnit   string // the title and the note of the chart of an outcome's bars
	barsDecimals     int
	detailRows       int    // with which a usual specimen has its picture, if that needs more than a fair share
	open, allFailing string // "debug", "solves none"
}

// count returns a number of trials in words.
func (t terms) count(n int) string {
	if t.source == "" {
		return english.Plural(n, "random "+t.trial, "")
	}
	return english.Plural(n, t.trial, "")
}

// An order is all that a run needs, so that its work touches nothing of the tab's.
type order struct {
	rows   []row
	draft  rublan.Source
	trials int
	seed   uint64
}

// work does a run. It posts its progress often, and waits there while the run is paused.
type work func(ctx context.Context, post func(progress))

// progress returns the outcome of each of the order's rows so far. It is called on the update loop.
type progress func() []outcome

// An outcome is how a row has done so far, or why it could not start.
type outcome struct {
	err            error
	warnings       error // of its script, joined
	searches       bool
	passed, failed int
	rescued        int      // of those passed, by giving up its rule
	mishaps        int      // of those passed, where a mouse then went wrong
	skipped        int      // trials that nobody could take
	moves          int64    // of all the rows, which shows that a long trial is getting on
	spreads        []spread // by metric
	bars           []bar
	footnote       string     // to the bars
	specimens      []specimen // failures first
}

func joinWarnings(warnings rublan.Diagnostics) error {
	var errs []error
	for _, warning := range warnings {
		errs = append(errs, warning)
	}
	return errors.Join(errs...)
}

// A spread is a row's results in one metric. Its statistics are the engine's, so they agree with the command line's.
type spread struct {
	histogram                   compare.Histogram
	mean, min, median, p95, max float64
}

// A bar is a part of an outcome: a stage of a method, or a way in which a dwarf's walks have ended.
type bar struct {
	name  string
	value float64
}

// A specimen is a cube or a maze that is worth a look.
type specimen struct {
	title, cause string
	failed       bool
	state        string // that can be copied, if there is one
	// draw returns rows that show it, or none if it has no room.
	draw func(look *theme.Theme, width, height int) []string
	// message opens it in the discipline's tab, with the row that it is of.
	message func(*row) tea.Msg
}

// withErrors returns the outcome of each row: its error, or else its result. Only rows without an error are entrants.
func withErrors(errs []error, result func(entrant int) outcome) []outcome {
	outcomes, entrant := make([]outcome, len(errs)), 0
	for i, err := range errs {
		outcomes[i].err = err
		if err == nil {
			outcomes[i] = result(entrant)
			entrant++
		}
	}
	return outcomes
}
