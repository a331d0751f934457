package comparetab

import (
	"context"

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
	// rows returns the rows that are listed without the user adding them. More may come later.
	rows() []*row
	// draft returns the script that is open in its tab, saved or not, if there is one.
	draft() (rublan.Source, bool)
	// addable returns the built-in scripts that the user can add.
	addable() []methods.Method
	// check returns why a saved script cannot take part, or else whether it searches.
	check(script string) (searches bool, err error)
	// actions returns the keys for its own settings.
	actions(tab.Host, *contest) []tab.Action
	// work is called on the update loop, and returns the function that does the run off it.
	work(runInput) runFunc
}

// terms are the words and numbers in which disciplines differ.
type terms struct {
	name            string // as a title: "Rubik's cube"
	tab             string // where its drafts are written, and its examples opened
	entrant, plural string // "method", "methods"
	trial           string // what they are tried on: "cube"
	source          string // where the trials come from, unless they are simply random
	openHint        string // what Enter does with an example: "debug"
	nonePassed      string // is said of a row that fails every trial: "solves none"
	metrics         []string
	firstMetric     int // the one that is shown until the user picks another

	defaultTrials int // enough for a chart within seconds
	mostTrials    int

	bars, barsUnit string // the title and the note of the chart of an outcome's bars
	barsDecimals   int
	detailRows     int // the height at which the picture of a usual example fits, or 0 if it needs no more than its share
}

// count returns a number of trials in words.
func (t terms) count(n int) string {
	if t.source == "" {
		return english.Plural(n, "random "+t.trial, "")
	}
	return english.Plural(n, t.trial, "")
}

// A runInput is a copy of all that a run needs, so that it shares nothing with the update loop.
type runInput struct {
	rows   []row
	draft  rublan.Source
	trials int
	seed   uint64
}

// A runFunc does a run. It posts a snapshot often, and post blocks while the run is paused.
type runFunc func(ctx context.Context, post func(snapshot))

// A snapshot returns the outcome of each of a run's rows so far. It is called on the update loop, and only the
// latest is, so a run may post many at little cost.
type snapshot func() []outcome

// An outcome is how a row has done so far, or why it could not start.
type outcome struct {
	err            error
	warnings       rublan.Diagnostics // of its script
	searches       bool
	passed, failed int
	rescued        int            // of those passed, by giving up its rule
	mishaps        int            // of those passed, where a mouse then went wrong
	skipped        int            // trials that nobody could take
	moves          int64          // of all the rows, which shows that a long trial is getting on
	distributions  []distribution // by metric
	bars           []bar
	footnote       string    // to the bars
	examples       []example // failures first
}

// A distribution is a row's results in one metric. Its statistics are the engine's, so they agree with the command line's.
type distribution struct {
	histogram                   compare.Histogram
	mean, min, median, p95, max float64
}

// A bar is a part of an outcome: a stage of a method, or a way in which a dwarf's walks have ended.
type bar struct {
	name  string
	value float64
}

// An example is a cube or a maze that the user may want to open: one that was failed, or the worst.
type example struct {
	title, cause string
	failed       bool
	state        string // that can be copied, if there is one
	// draw returns lines that show it, or none if it has no room.
	draw func(th *theme.Theme, width, height int) []string
	// message opens it in the discipline's tab, with the row that it is of.
	message func(*row) tea.Msg
}

// withErrors returns the outcome of each row: its error, or else its result. The engine knows only the rows
// without an error, so result gets an index among those.
func withErrors(errs []error, result func(entrant int) outcome) []outcome {
	outcomes := make([]outcome, len(errs))
	entrant := 0
	for i, err := range errs {
		outcomes[i].err = err
		if err == nil {
			outcomes[i] = result(entrant)
			entrant++
		}
	}
	return outcomes
}
