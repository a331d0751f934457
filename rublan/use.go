package rublan

import (
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// Loader finds the script that a USE line names. From is the name of the
// script that has the line. One script must always be given the same name.
type Loader func(from, name string) (Source, error)

// LoadBuiltIn is the [Loader] that knows only the built-in scripts.
func LoadBuiltIn(_, name string) (Source, error) {
	method, ok := methods.Find(name)
	if !ok {
		return Source{}, fmt.Errorf("only a built-in script can be used here: %w", fs.ErrNotExist)
	}
	return Source{Name: name, Text: method.Text}, nil
}

// useLine is a name after USE, and the script in which it stands.
type useLine struct{ from, name string }

// loadAgain is the [Loader] that gives what the program was compiled from, even if the files have changed since.
func (p *Program) loadAgain(from, name string) (Source, error) {
	source, ok := p.loaded[useLine{from, name}]
	if !ok {
		return Source{}, fs.ErrNotExist // it is a world's name
	}
	return source, nil
}

// resolveUses finds all that the script uses. A script's macros win over those of
// the scripts that it uses, and those of an earlier USE over those of a later.
func (c *compiler) resolveUses(load Loader) {
	if load == nil {
		load = LoadBuiltIn
	}
	g := useResolver{compiler: c, load: load, seen: map[string]visit{}}
	g.visit(c.own)
	slices.Reverse(c.scripts)
}

type useResolver struct {
	*compiler
	load   Loader
	path   []string // the scripts being visited
	seen   map[string]visit
	loaded int // bytes
}

type visit uint8

const (
	unvisited visit = iota
	visiting
	visited
)

func (g *useResolver) visit(script *Script) {
	for _, e := range script.report.found {
		if !e.Warning || script == g.own {
			g.report.addError(e)
		}
	}
	g.seen[script.source.Name] = visiting
	g.path = append(g.path, script.source.Name)
	for _, line := range slices.Backward(script.differentUses()) {
		if g.loaded > MaxScriptSize || g.report.full() {
			g.incomplete = true
		} else if err := g.use(line); err != nil {
			g.report.add(line, syntax.Wrap(line.Body, err))
			g.incomplete = true
		}
	}
	g.seen[script.source.Name], g.path = visited, g.path[:len(g.path)-1]
	g.scripts = append(g.scripts, script)
}

func (g *useResolver) use(line *sourceLine) error {
	name := line.Rest()
	if name == "" {
		return errors.New("USE needs the name of a file or of a built-in script")
	}
	source, err := g.load(line.place.File, name)
	if err == nil {
		g.program.loaded[useLine{line.place.File, name}] = source
	}
	worlds := g.program.worlds
	if i := slices.IndexFunc(worlds, func(v *Vocabulary) bool { return v.Name == name }); i >= 0 && errors.Is(err, fs.ErrNotExist) {
		return g.enter(worlds[i], line)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w%s", err, g.adviseOnUse(name))
	}
	if err != nil {
		return err
	}
	g.loaded += len(source.Text)
	if g.loaded > MaxScriptSize {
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

// enter puts the script in a world.
func (g *useResolver) enter(world *Vocabulary, at *sourceLine) error {
	p := g.program
	if p.world != nil && p.world != world {
		return fmt.Errorf("the line USE %s (%v) has already put this script in %s", p.world.Name, p.worldUsed.place, p.world.Where)
	}
	p.world, p.worldUsed = world, at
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
