package script

import (
	"context"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/load"
)

// A script is compiled at every edit. With more bytes than this, those of its used files included, that
// would delay the next key, so it is done off the update loop. Meanwhile there is no program: an old one never runs.
const largeScript = 128 << 10

// A compileRequest is a version of the script to compile.
type compileRequest struct {
	version int // of the editor's text
	source  rublan.Source
	options rublan.Options
}

// A compilation is the result of a compileRequest.
type compilation struct {
	editing.Analysis
	used     map[string]string // texts by their sources' names
	usedSize int
	macros   []rublan.Macro // of a large script, which is too slow to parse when they are asked for
}

func (o compileRequest) compile() compilation {
	r := compilation{Analysis: editing.Analyze(o.source, o.options), used: map[string]string{}}
	for _, source := range r.Used {
		r.used[source.Name] = source.Text
		r.usedSize += len(source.Text)
	}
	return r
}

// Program returns the compiled script, or nil if it has errors or is being checked.
func (p *Pane) Program() *rublan.Program {
	if p.Checking() {
		return nil
	}
	return p.compiled.Program
}

// Diagnostics returns the errors and warnings of the script and of those that it uses, as last checked.
func (p *Pane) Diagnostics() rublan.Diagnostics { return p.compiled.Diagnostics }

// Checking reports whether the script as it stands is still being compiled.
func (p *Pane) Checking() bool { return p.compiler.Running() }

// Await calls then once the script as it stands is compiled: at once, unless the pane is Checking.
// An edit or [Pane.StopAwaiting] calls that off.
func (p *Pane) Await(then func() tea.Cmd) tea.Cmd {
	if p.Checking() {
		p.awaiting = then
		return nil
	}
	return then()
}

// Awaited reports whether something awaits the program.
func (p *Pane) Awaited() bool { return p.awaiting != nil }

// StopAwaiting drops what awaits the program.
func (p *Pane) StopAwaiting() { p.awaiting = nil }

// ProgramFor returns the script to be run from a macro, for which it needs no main.
func (p *Pane) ProgramFor(macro string) (*rublan.Program, error) {
	if program := p.Program(); program != nil {
		return program, nil
	}
	options := p.compileOptions()
	options.Entry = macro
	program, diagnostics := rublan.Compile(p.Source(), options)
	return program, diagnostics.Err()
}

// compileOptions let a script USE any world, so that one of the wrong world can be told so.
func (p *Pane) compileOptions() rublan.Options {
	if p.options.Compile != nil {
		return p.options.Compile()
	}
	return load.ScriptOptions(p.world.Options().Puzzle)
}

// compileEdits compiles the script, and schedules its saving, if it has been edited since the last request.
func (p *Pane) compileEdits() {
	if p.main.Version() != p.request.version {
		p.Compile()
		p.scheduleSave()
	}
}

// Compile compiles the script again, as is needed when the world's options have changed.
func (p *Pane) Compile() {
	p.Revised()
	p.compile()
}

func (p *Pane) compile() {
	p.StopAwaiting()
	p.compiler.Stop()
	o := compileRequest{version: p.main.Version(), source: p.Source(), options: p.compileOptions()}
	p.request = o
	if len(o.source.Text)+p.compiled.usedSize <= largeScript {
		p.applyCompilation(o.compile())
		return
	}
	p.host.Start(p.compiler.Start(p.host.Context(), func(context.Context) job.Finish {
		r := o.compile()
		r.macros = r.Macros()
		return func() tea.Cmd {
			then := p.awaiting
			p.StopAwaiting()
			p.applyCompilation(r)
			if then == nil {
				return nil
			}
			return then()
		}
	}))
	p.Compiled()
}

// applyCompilation takes over the result of the latest request, and shows its diagnostics.
func (p *Pane) applyCompilation(r compilation) {
	p.compiled = r
	p.syncUsedEditors(r.used)
	byFile := map[string]rublan.Diagnostics{}
	for _, d := range r.Diagnostics {
		byFile[d.File] = append(byFile[d.File], d)
	}
	for name, view := range p.editors() {
		view.SetDiagnostics(byFile[name])
	}
	p.updateWatched()
	p.Compiled()
}
