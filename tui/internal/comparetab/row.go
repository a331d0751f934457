package comparetab

import (
	"path/filepath"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/tui/load"
)

// origin is where a row comes from.
type origin int

const (
	stored  origin = iota // a built-in script or a file, read afresh for each run
	given                 // no script, but the discipline's own: its solver, a built-in dwarf, a mouse
	drafted               // the script in the discipline's tab, saved or not
)

// A row is a method or a dwarf in the list.
type row struct {
	origin    origin
	script    string // a built-in's name, a path, or what the discipline calls it
	summary   string
	searching bool // it is known to search, which no person can
	chosen    bool
	added     bool // by the user, who may take it off again

	outcome
	text string // of a drafted script, when it last ran
}

func (r row) name() string {
	if r.origin == drafted {
		return "✎ " + filepath.Base(r.script)
	}
	return filepath.Base(r.script)
}

func (r row) bySearch() bool { return r.searching || r.searches }

// storedScript returns the script that a tab must open for the row, or "" if it is to keep the one that it has.
func (r row) storedScript() string {
	if r.origin == stored {
		return r.script
	}
	return ""
}

// spread returns the row's results in a metric, if it has any.
func (r row) spread(metric int) spread {
	if metric >= len(r.spreads) {
		return spread{}
	}
	return r.spreads[metric]
}

func (r row) histogram(metric int) compare.Histogram { return r.spread(metric).histogram }

// compile returns the program of a stored or drafted row.
func (r row) compile(draft rublan.Source, puzzle cube.Puzzle) (*rublan.Program, error) {
	source := draft
	if r.origin == stored {
		var err error
		source, err = load.Script(r.script)
		if err != nil {
			return nil, err
		}
	}
	program, diagnostics := rublan.Compile(source, load.ScriptOptions(puzzle))
	return program, diagnostics.Err()
}

func fileSummary(path string) string { return "The file " + path + ", as it is saved" }
