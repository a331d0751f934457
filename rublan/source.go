package rublan

import (
	"fmt"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// Source is the text of a script, in UTF-8, and its name for messages.
type Source struct{ Name, Text string }

// Place is a line of a script, counted from 1.
type Place struct {
	File string
	Line int
}

// String returns "file:line".
func (p Place) String() string { return fmt.Sprintf("%s:%d", p.File, p.Line) }

func (s *Source) place(at syntax.Ref) Place { return Place{s.Name, int(at.Number)} }

func (s *Source) line(at syntax.Ref) *sourceLine {
	text := at.In(s.Text)
	return &sourceLine{s.place(at), text, syntax.Scan(text)}
}

// whole returns a stand-in line, for a fault of the script as a whole.
func (s *Source) whole() *sourceLine { return &sourceLine{place: Place{s.Name, 1}} }

// A sourceLine is a scanned line with its place and its text as written.
type sourceLine struct {
	place  Place
	source string
	syntax.Line
}

// Macro is where a macro is defined.
type Macro struct {
	Name string
	Place
}

// A Script is a parsed script, without those that it uses.
type Script struct {
	source *Source
	tree   *syntax.File
	report report
}

// Parse finds a script's macros. It carries on after a fault, so that an
// editor can use it on a script that is half written.
func Parse(source Source) *Script {
	s := &Script{source: &source, tree: &syntax.File{}}
	if len(source.Text) > MaxScriptSize {
		s.report.add(source.whole(), syntax.Errorf(0, "the script is larger than the limit of 8 MiB"))
		return s
	}
	s.tree = syntax.Parse(source.Text, func(at syntax.Ref, f *syntax.Fault) { s.report.add(source.line(at), f) })
	return s
}

// Macros lists the script's own macros, in the order of its lines.
func (s *Script) Macros() []Macro {
	macros := make([]Macro, len(s.tree.Macros))
	for i, m := range s.tree.Macros {
		macros[i] = Macro{m.Name, s.source.place(m.Header)}
	}
	return macros
}

// Err returns the faults in the script's blocks, or nil. [Compile] finds
// these and all others.
func (s *Script) Err() error { return s.report.sorted(s.source.Name).Err() }
