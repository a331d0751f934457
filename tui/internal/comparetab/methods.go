package comparetab

import (
	"context"
	"fmt"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// Methods returns the discipline of solving a puzzle. It asks the puzzle's tab, which has that title, for the
// puzzle and its script. A script fails a cube that takes it more than maxSteps, unless that is 0.
func Methods(tabTitle string, draft func() comparemsg.Draft, maxSteps int64) Discipline {
	puzzle := draft().Puzzle
	d := &methodsDiscipline{
		name:     puzzle.Kind.Title(),
		builtIns: methods.For(puzzle.Kind),
		solve:    puzzle.Solve,
		cubes:    1000,
		tab:      tabTitle,
		ask:      draft,
		maxSteps: maxSteps,
	}
	if !puzzle.TurnsFreely() {
		d.cubes = 100 // each takes far longer
	}
	return d
}

type methodsDiscipline struct {
	name     string
	builtIns []methods.Method
	solve    func(context.Context, cube.Cube) (cube.Sequence, error)
	cubes    int // how many to offer
	tab      string
	ask      func() comparemsg.Draft
	maxSteps int64
}

func (d *methodsDiscipline) terms() terms {
	return terms{
		name:          d.name,
		tab:           d.tab,
		entrant:       "method",
		plural:        "methods",
		trial:         "cube",
		openHint:      "debug",
		nonePassed:    "solves none",
		metrics:       []string{"Face turns (HTM)", "Quarter turns (QTM)", "Slice turns (STM)", "Turns as made"},
		defaultTrials: d.cubes,
		mostTrials:    100_000_000,
		bars:          "Stages",
		barsUnit:      "mean face turns",
		barsDecimals:  1,
	}
}

func (d *methodsDiscipline) rows() (rows []*row) {
	for _, builtIn := range d.builtIns {
		rows = append(rows, &row{script: builtIn.Name, summary: builtIn.Summary, ticked: !builtIn.Searches(), knownToSearch: builtIn.Searches()})
	}
	return append(rows, &row{origin: noScript, script: "solver", summary: "The yardstick, not a method for people", ticked: true, knownToSearch: true})
}

func (d *methodsDiscipline) draft() (rublan.Source, bool)            { return d.ask().Source, true }
func (d *methodsDiscipline) actions(tab.Host, *contest) []tab.Action { return nil }

func (d *methodsDiscipline) addable() []methods.Method {
	return methods.OfKind(methods.Solving, methods.Example)
}

func (d *methodsDiscipline) check(script string) (bool, error) {
	program, _, err := row{script: script}.compile(rublan.Source{}, d.ask().ForOthers)
	return err == nil && program.Searches(), err
}

// work compiles and compares. A script with errors sits the run out.
func (d *methodsDiscipline) work(input runInput) runFunc {
	draft := d.ask()
	puzzle := draft.Puzzle
	return func(ctx context.Context, post func(snapshot)) {
		var entries []compare.Entry
		var warnings []rublan.Diagnostics // by entry
		errs := make([]error, len(input.rows))
		for i, r := range input.rows {
			entry, diagnostics, err := d.entry(ctx, r, input.draft, draft)
			if err == nil {
				entries = append(entries, entry)
				warnings = append(warnings, diagnostics)
			}
			errs[i] = err
		}
		show := func(report compare.Report) {
			result := func(i int) outcome {
				o := cubeOutcome(entries[i], report.Methods[i], puzzle)
				o.warnings = warnings[i]
				return o
			}
			post(func() []outcome { return withErrors(errs, result) })
		}
		show(compare.Report{Methods: make([]compare.Result, len(entries))})
		if len(entries) > 0 { // Progress has the last report too, and the only error is a stop
			_, _ = compare.Run(ctx, entries, compare.Options{Puzzle: puzzle, Cubes: input.trials, Seed: input.seed, MaxSteps: d.maxSteps, Progress: show})
		}
	}
}

func (d *methodsDiscipline) entry(ctx context.Context, r row, source rublan.Source, draft comparemsg.Draft) (compare.Entry, rublan.Diagnostics, error) {
	if r.origin == noScript {
		return compare.Entry{Solver: func(c cube.Cube) (cube.Sequence, error) { return d.solve(ctx, c) }}, nil, nil
	}
	puzzle := draft.Puzzle
	if r.origin == savedScript {
		puzzle = draft.ForOthers
	}
	program, warnings, err := r.compile(source, puzzle)
	return compare.Entry{Program: program}, warnings, err
}

func cubeOutcome(entry compare.Entry, r compare.Result, puzzle cube.Puzzle) outcome {
	if entry.Program != nil {
		puzzle = entry.Program.Puzzle()
	}
	return outcome{
		searches:      entry.Program != nil && entry.Program.Searches(),
		passed:        r.Solved,
		failed:        r.Failed,
		distributions: []distribution{distributionOf(r.HTM), distributionOf(r.QTM), distributionOf(r.STM), distributionOf(r.Turns)},
		bars:          stageBars(r),
		examples:      cubeExamples(r, puzzle),
	}
}

func distributionOf(h compare.Histogram) distribution {
	quantile := func(share float64) float64 { return float64(h.Quantile(share)) }
	return distribution{histogram: h, mean: h.Mean(), min: quantile(0), median: quantile(0.5), p95: quantile(0.95), max: quantile(1)}
}

func stageBars(r compare.Result) (bars []bar) {
	for _, stage := range r.Stages {
		bars = append(bars, bar{stage.Name, stage.Mean})
	}
	if len(bars) == 0 {
		return []bar{{"all at once", r.HTM.Mean()}}
	}
	return bars
}

// cubeExamples returns a cube for each cause of failure, the commonest first, and then the worst cube.
func cubeExamples(r compare.Result, puzzle cube.Puzzle) (examples []example) {
	add := func(c cube.Cube, title, cause string, failed bool) {
		examples = append(examples, example{
			title: title, cause: cause, failed: failed, state: c.String(),
			draw: func(th *theme.Theme, width, height int) []string {
				return drawCube(th, c, puzzle.Scheme, width, height)
			},
			message: func(of *row) tea.Msg { // the solver has no script, so the open one stays
				return comparemsg.Debug{Puzzle: puzzle, Cube: c, Script: of.scriptToOpen()}
			},
		})
	}
	for i, cause := range r.Causes {
		add(cause.Start.Cube, causeTitle(i, len(r.Causes), english.Plural(cause.Cubes, "cube", "")), cause.Reason, true)
	}
	if r.Solved > 0 {
		add(r.Worst.Cube, "Worst cube", "It takes "+english.Plural(r.HTM.Max(), "face turn", "")+".", false)
	}
	return examples
}

func causeTitle(i, causes int, count string) string {
	return fmt.Sprintf("Cause %d/%d: %s", i+1, causes, count)
}

// drawCube returns the largest net that fits, above the cube's state. Where only one of them does, the
// picture says more, and a key copies the state.
func drawCube(th *theme.Theme, c cube.Cube, scheme cube.Scheme, width, height int) []string {
	text := c.String()
	if len(text) > width {
		text = text[:len(text)/2] + "\n" + text[len(text)/2:]
	}
	state := theme.Paragraph(th.Muted, text, width)
	if least := (render.Net{}).Size(); least.X <= width && least.Y <= height && height < least.Y+len(state) {
		state = nil
	}
	height -= len(state)
	scene := render.Scene{Cube: c, Scheme: scheme, Palette: render.PaletteOf(th.Profile)}
	if th.Letters {
		scene.Labels = render.Letters
	}
	for _, net := range []render.Net{{Scale: 2}, {Scale: 1}, {Scale: 0}} {
		if size := net.Size(); size.X <= width && size.Y <= height {
			return append(splitLines(lipgloss.Place(width, height, lipgloss.Center, lipgloss.Center, net.Draw(scene))), state...)
		}
	}
	return append(make([]string, min(max(height, 0), 1)), state...)
}
