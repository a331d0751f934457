package mazetab

import (
	"fmt"
	"math"
	"path/filepath"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/debug"
	"github.com/cubemaze/cubemaze/tui/internal/ide/script"
)

// A pupil is the dwarf of the script that is being debugged, and so the ide.Subject. Every run starts on S.
type pupil struct {
	dwarves *watching // who walk beside it, a tick for each of its moves
	script  *script.Pane
	session *debug.Session // nil while the script cannot run
	started bool           // the script has been shown
}

func (p *pupil) Options() rublan.Options          { return rublan.Options{} }
func (p *pupil) CheckCondition(text string) error { return dwarfscript.CheckCondition(text) }
func (p *pupil) Save() func() bool                { return func() bool { return false } }
func (p *pupil) Undo() bool                       { return false }
func (p *pupil) Describe(e debug.Event) string    { return e.Text }

func (p *pupil) Start(program *rublan.Program, options debug.Options) (*debug.Session, error) {
	return dwarfscript.Debug(program, p.dwarves.maze, options)
}

// Follow keeps the other dwarves in step. Once the script's dwarf has stopped, they walk on to their own ends.
func (p *pupil) Follow(session *debug.Session) {
	p.session = session
	if p.dwarves.lead == nil { // the script is put away
		return
	}
	w := p.walker()
	if w.Done {
		w.Moves = math.MaxInt32
	}
	p.dwarves.host.Start(p.dwarves.seek(w.Moves))
}

func (p *pupil) Result() string {
	w := p.walker()
	return fmt.Sprintf("%s: %d %s\n%s", w.Name, w.Moves, english.PluralWord(w.Moves, "move", ""), dwarf.Snapshot{Dwarves: []dwarf.State{w.State}}.Outcome())
}

func (p *pupil) walker() walker {
	name := filepath.Base(p.script.Name())
	w := walker{traces: p, about: "the script"}
	w.Name, w.Status, w.At, w.Faces = strings.TrimSuffix(name, filepath.Ext(name)), dwarf.Walking, p.dwarves.maze.Start(), true
	if p.session != nil {
		w.State, w.Heading = dwarfscript.State(w.Name, p.session), dwarf.HeadingOf(dwarfscript.Of(p.session).Heading())
	}
	return w
}

func (p *pupil) KnowsWalls() bool { return false }

func (p *pupil) Visits(at maze.Point) int {
	if p.session == nil {
		return 0
	}
	return dwarfscript.Of(p.session).Visits(at)
}

func (p *pupil) Mark(at maze.Point) (mark dwarf.Mark) {
	if p.session != nil && dwarfscript.Of(p.session).Marked(at) {
		mark.Chalk = 1
	}
	return mark
}
