package rublan

import (
	"errors"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// Loader finds the script that a USE line names. From is the name of the
// script that has the line. One script must always be given the same name.
type Loader func(from, name string) (Source, error)

// gather returns a script and all that it uses, in the order in which their
// macros win: a script before those it uses, and an earlier USE before a later.
func gather(root *Script, load Loader, r *report) (scripts []*Script, complete bool) {
	g := gatherer{root: root, load: load, report: r, seen: map[string]visit{}, complete: true}
	g.visit(root)
	slices.Reverse(g.finished)
	return g.finished, g.complete
}

type gatherer struct {
	root     *Script
	load     Loader
	report   *report
	path     []string // the scripts being visited
	seen     map[string]visit
	loaded   int // bytes
	finished []*Script
	complete bool
}

type visit uint8

const (
	unvisited visit = iota
	visiting
	visited
)

func (g *gatherer) visit(script *Script) {
	for _, e := range script.report.found {
		if !e.Warning || script == g.root {
			g.report.addError(e)
		}
	}
	g.seen[script.source.Name] = visiting
	g.path = append(g.path, script.source.Name)
	for _, line := range slices.Backward(script.differentUses()) {
		if g.loaded > MaxScriptSize || g.report.full() {
			g.complete = false
		} else if err := g.use(line); err != nil {
			g.report.add(line, syntax.Wrap(line.Body, err))
			g.complete = false
		}
	}
	g.seen[script.source.Name], g.path = visited, g.path[:len(g.path)-1]
	g.finished = append(g.finished, script)
}

func (g *gatherer) use(line *sourceLine) error {
	switch {
	case line.Rest() == "":
		return errors.New("USE needs the name of a file or of a built-in script")
	case g.load == nil:
		return errors.New("no other script can be used here")
	}
	source, err := g.load(line.place.File, line.Rest())
	if err != nil {
		return err
	}
	if g.loaded += len(source.Text); g.loaded > MaxScriptSize {
		return errors.New("the used scripts together are larger than the limit of 8 MiB")
	}
	switch g.seen[source.Name] {
	case unvisited:
		g.visit(Parse(source))
	case visiting:
		circle := strings.Join(g.path[slices.Index(g.path, source.Name):], " → ")
		return errors.New("the scripts use each other in a circle: " + syntax.Clip(circle, 400) + " → " + source.Name)
	case visited:
	}
	return nil
}

// differentUses returns the first USE line for each name.
func (s *Script) differentUses() (lines []*sourceLine) {
	seen := map[string]bool{}
	for _, at := range s.tree.Uses {
		if line := s.source.line(at); !seen[line.Rest()] {
			seen[line.Rest()], lines = true, append(lines, line)
		}
	}
	return lines
}
