package comparetab

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/mazeform"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Dwarves is the discipline of getting through mazes, which are generated or lie in a folder.
type Dwarves struct {
	// Draft asks the Maze tab for the user's own dwarves, and for whether wall followers are strict.
	Draft func() comparemsg.Dwarves

	recipe  mazeform.Recipe // zero until the user has chosen one
	folder  string          // that the mazes are in, or ""
	files   []race.Course   // those mazes
	listing job.Job         // reads a folder
}

func (d *Dwarves) terms() terms {
	t := terms{
		name:          "Dwarves",
		tab:           tab.Maze,
		entrant:       "dwarf",
		plural:        "dwarves",
		trial:         "maze",
		source:        d.mazeRecipe().String(),
		openHint:      "watch",
		nonePassed:    "never arrives",
		metrics:       []string{movesMetric: "Moves", ratioMetric: "% of the shortest"},
		defaultTrials: 500,
		mostTrials:    1_000_000,
		bars:          "Ends",
		barsUnit:      "mazes",
		detailRows:    25,
	}
	if d.hasMice() {
		t.metrics = append(t.metrics, "mms score")
		t.firstMetric = scoreMetric
		t.defaultTrials = 20 // a program takes a good part of a second for each
	}
	if d.folder != "" {
		t.source = safe.Line(d.folder)
		t.defaultTrials = len(d.files)
		t.mostTrials = len(d.files)
	}
	if d.Draft().Strict {
		t.source += ", strict"
	}
	return t
}

func (d *Dwarves) hasMice() bool {
	return slices.ContainsFunc(d.Draft().Guests, func(e dwarf.Entrant) bool { return e.Kind == dwarf.Mouse })
}

// mazeRecipe returns what is generated. Until the user chooses, that is what mice can run in, if there are any.
func (d *Dwarves) mazeRecipe() mazeform.Recipe {
	switch {
	case d.recipe != mazeform.Recipe{}:
		return d.recipe
	case d.hasMice():
		return mazeform.Contest
	}
	return mazeform.Recipe{Algorithm: generate.Algorithms()[0], Width: 41, Height: 41}
}

// entrants returns the dwarves that are not scripts of the list. The built-in ones come first, unless there are mice.
func (d *Dwarves) entrants() []dwarf.Entrant {
	builtIns, _ := dwarf.Lineup(dwarf.Names(), 0) // these names exist
	if d.hasMice() {
		return slices.Concat(d.Draft().Guests, builtIns)
	}
	return append(builtIns, d.Draft().Guests...)
}

// rows leaves the built-in dwarves unticked beside mice, as they have no score to be compared by.
func (d *Dwarves) rows() (rows []*row) {
	for _, e := range d.entrants() {
		ticked := e.Kind != dwarf.BuiltIn || !d.hasMice()
		rows = append(rows, &row{origin: noScript, script: e.Name, summary: e.About, ticked: ticked})
	}
	return rows
}

func (d *Dwarves) draft() (rublan.Source, bool) {
	if source := d.Draft().Source; source != nil {
		return source(), true
	}
	return rublan.Source{}, false
}

func (d *Dwarves) addable() []methods.Method { return methods.OfKind(methods.Dwarf) }

func (d *Dwarves) check(name string) (bool, error) {
	return false, load.ReadDwarf(name).Errors
}

func (d *Dwarves) actions(host tab.Host, c *contest) []tab.Action {
	folder := dialog.Item{Text: "folder", Detail: "the mazes and scripts in a folder of yours", Run: func() (tea.Cmd, error) {
		d.askFolder(host, c)
		return nil, nil
	}}
	ask := func() {
		mazeform.Ask(host, "Mazes to race in", d.mazeRecipe(), func(r mazeform.Recipe) tea.Cmd {
			d.listing.Stop()
			if d.folder != "" {
				c.wantedTrials = 0
			}
			d.recipe = r
			d.folder = ""
			d.files = nil
			c.announce(host)
			return nil
		}, folder)
	}
	return []tab.Action{{Name: "Choose the mazes: a folder, or a kind to generate", Run: tab.Do(ask)}}
}

func (d *Dwarves) askFolder(host tab.Host, c *contest) {
	host.Show(dialog.Prompt("Folder of mazes", "Every dwarf gets each maze in it. Scripts in it join the race.", d.folder, func(typed string) (tea.Cmd, error) {
		folder := dialog.RealPath(strings.TrimSpace(typed))
		if info, err := os.Stat(folder); err != nil || !info.IsDir() {
			return nil, errors.New("there is no such folder")
		}
		return d.listing.Start(host.Context(), func(context.Context) job.Finish {
			files := load.SortRaceFiles([]string{folder})
			return tab.Do(func() { d.useFolder(host, c, folder, files) })
		}), nil
	}))
}

// useFolder races in the mazes of a folder, and lists its scripts. It says what else was there.
func (d *Dwarves) useFolder(host tab.Host, c *contest, folder string, files load.RaceFiles) {
	var news []string
	if len(files.Mazes) > 0 {
		d.folder = folder
		d.files = files.Courses(maze.Options{Pad: d.Draft().Pad})
		c.wantedTrials = 0
		c.announce(host)
	}
	for _, path := range files.Scripts {
		c.tickScript(path, fileSummary(path))
	}
	if len(files.Scripts) > 0 {
		news = append(news, "Added "+english.Plural(len(files.Scripts), "script", "")+".")
	}
	var leftOut []string
	for _, entry := range files.LeftOut {
		leftOut = append(leftOut, filepath.Base(entry.Name))
	}
	if len(leftOut) > 0 {
		news = append(news, "Left out, as neither maze nor script: "+strings.Join(leftOut, ", "))
	}
	if len(news) > 0 {
		host.Notify(safe.Line(strings.Join(news, " ")))
	}
}

// work compiles and races. A script with errors keeps its row, and sits the run out.
func (d *Dwarves) work(input runInput) runFunc {
	entrants := d.entrants()
	files := slices.Clone(d.files)
	kind := d.mazeRecipe()
	strict := d.Draft().Strict
	return func(ctx context.Context, post func(snapshot)) {
		lineup := &dwarfRace{strict: strict}
		for _, r := range input.rows {
			lineup.enter(dwarfOf(r, entrants, input.draft))
		}
		var courses []race.Course
		switch {
		case len(lineup.entrants) == 0:
		case files != nil:
			courses = files[:min(input.trials, len(files))]
		default:
			courses = race.Generated(generate.Options(kind), input.trials)
			lineup.mazePrefix = fmt.Sprintf("%v, seed %d, ", kind, input.seed)
		}
		show := func(tally *race.Tally) { post(func() []outcome { return lineup.outcomes(tally) }) }
		// Progress has the last tally too, and the only error is a stop.
		_, _ = race.Run(ctx, courses, lineup.entrants, race.Options{Seed: input.seed, Strict: strict, KeepMazes: true, Progress: show})
	}
}

func dwarfOf(r row, entrants []dwarf.Entrant, draft rublan.Source) load.Dwarf {
	switch r.origin {
	case noScript:
		i := slices.IndexFunc(entrants, func(e dwarf.Entrant) bool { return e.Name == r.script })
		return load.Dwarf{Entrant: entrants[i]}
	case savedScript:
		return load.ReadDwarf(r.script)
	default:
		return load.CompileDwarf(r.name(), draft)
	}
}
