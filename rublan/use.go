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

// resolveUses loads all that the script uses. A script's macros win over those of
// the scripts that it uses, and those of an earlier USE over those of a later.
func (c *compiler) resolveUses(load Loader) {
	if load == nil {
		load = LoadBuiltIn
	}
	r := useResolver{compiler: c, load: load, seen: map[string]visit{}}
	r.visit(c.own)
	slices.Reverse(c.scripts)
}

// A useResolver follows USE lines depth first. It takes the last line first and lists a script after those
// that it uses, so the reversed list is in the order in which macros win.
type useResolver struct {
	*compiler
	load        Loader
	path        []string // the scripts being visited
	seen        map[string]visit
	loadedBytes int
}

// visit is how far the resolver is with a script. To meet one that is being visited is a circle.
type visit uint8

const (
	unvisited visit = iota
	visiting
	visited
)

func (r *useResolver) visit(script *Script) {
	for _, e := range script.report.found {
		r.report.addError(e)
	}
	r.seen[script.source.Name] = visiting
	r.path = append(r.path, script.source.Name)
	for _, line := range slices.Backward(script.distinctUses()) {
		if r.loadedBytes > MaxScriptSize || r.report.full() {
			r.incomplete = true
		} else if err := r.use(line); err != nil {
			r.report.add(line, syntax.Wrap(line.Body, err))
			r.incomplete = true
		}
	}
	r.seen[script.source.Name] = visited
	r.path = r.path[:len(r.path)-1]
	r.scripts = append(r.scripts, script)
}

// use follows one USE line.
func (r *useResolver) use(line *sourceLine) error {
	name := line.Rest()
	if name == "" {
		return errors.New("USE needs the name of a file or of a built-in script")
	}
	source, err := r.load(line.place.File, name)
	if err == nil {
		r.program.loaded[useLine{line.place.File, name}] = source
	}
	worlds := r.program.worlds
	if i := slices.IndexFunc(worlds, func(v *Vocabulary) bool { return v.Name == name }); i >= 0 && errors.Is(err, fs.ErrNotExist) {
		return r.enter(worlds[i], line)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w%s", err, r.adviseOnUse(name))
	}
	if err != nil {
		return err
	}
	r.loadedBytes += len(source.Text)
	if r.loadedBytes > MaxScriptSize {
		return errors.New("the used scripts together are larger than the limit of 8 MiB")
	}
	switch r.seen[source.Name] {
	case unvisited:
		r.visit(Parse(source))
	case visiting:
		circle := strings.Join(r.path[slices.Index(r.path, source.Name):], " → ")
		return errors.New("the scripts use each other in a circle: " + syntax.Clip(circle, 400) + " → " + source.Name)
	case visited:
	}
	return nil
}

// enter puts the script in a world.
func (r *useResolver) enter(world *Vocabulary, at *sourceLine) error {
	p := r.program
	if p.world != nil && p.world != world {
		return fmt.Errorf("the line USE %s (%v) has already put this script in %s", p.world.Name, p.worldUsed.place, p.world.Where)
	}
	p.world = world
	p.worldUsed = at
	return nil
}

// distinctUses returns the first USE line for each name.
func (s *Script) distinctUses() (lines []*sourceLine) {
	seen := map[string]bool{}
	for _, at := range s.tree.Uses {
		if line := s.source.line(at); !seen[line.Rest()] {
			seen[line.Rest()] = true
			lines = append(lines, line)
		}
	}
	return lines
}
