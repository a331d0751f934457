package goal

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// Names are goals that may be written by name, besides the built-in ones and before them.
type Names map[string]*Goal

// Definition is a goal's name and its terms, as in the Rublan line GOAL name = terms.
type Definition struct {
	Name, Text string
}

//go:embed builtin.rub
var source string

// Source returns the built-in goals, as Rublan's GOAL lines.
func Source() string { return source }

// builtIn returns the built-in goals, each of which names only those above it.
var builtIn = sync.OnceValue(func() Names {
	names := Names{}
	for line := range strings.Lines(source) {
		if definition, ok := strings.CutPrefix(line, "GOAL "); ok {
			name, text, _ := strings.Cut(definition, " = ")
			g, err := parse(text, scope{find: names.find})
			if err != nil {
				panic(fmt.Sprintf("the built-in goal %s: %v", name, err))
			}
			names[name] = g
		}
	}
	return names
})

// Words returns what a goal can be written with besides pieces, in order: the built-in names, and oriented and its like.
func Words() []string {
	return slices.Sorted(slices.Values(slices.AppendSeq(slices.Clone(functions), maps.Keys(builtIn()))))
}

// CheckName says why a goal cannot have a name, or returns nil if it can.
func CheckName(name string) error {
	_, isPiece := cubie.PieceNamed(name)
	switch {
	case name == "" || strings.IndexFunc(name, endsWord) >= 0:
		return fmt.Errorf("%s cannot name a goal: a name is letters, digits, - and _", cubie.Quote(name))
	case isPiece:
		return fmt.Errorf("%s cannot name a goal: it is a piece", name)
	case slices.Contains(functions, name):
		return fmt.Errorf("%s cannot name a goal: it is the word in %[1]s(...)", name)
	}
	return nil
}

// scope is what the names in a text mean.
type scope struct {
	// find returns nil for a name that it does not know.
	find func(name string) (*Goal, error)
	// known lists the names, for a hint.
	known func() []string
}

func (n Names) find(name string) (*Goal, error) { return n[name], nil }

func (n Names) scope() scope {
	return scope{
		find: func(name string) (*Goal, error) {
			if g := n[name]; g != nil {
				return g, nil
			}
			return builtIn().find(name)
		},
		known: func() []string { return slices.AppendSeq(Words(), maps.Keys(n)) },
	}
}

// Define reads goals that may name one another, in any order, and the outer ones, which may be nil. In its own terms,
// a name means the outer or built-in goal that it replaces. Of two definitions of one name, the later counts.
//
// It returns the outer goals together with those that it could read, and for each definition nil or what [Parse] returns.
func Define(definitions []Definition, outer Names) (Names, []error) {
	d := definer{
		definitions: definitions,
		outer:       outer.scope(),
		index:       make(map[string]int, len(definitions)),
		begun:       make([]bool, len(definitions)),
		goals:       make([]*Goal, len(definitions)),
		errs:        make([]error, len(definitions)),
	}
	for i, definition := range definitions {
		d.index[definition.Name] = i
	}
	names := Names{}
	maps.Copy(names, outer)
	for i, definition := range definitions {
		d.read(i, 0)
		if d.goals[i] != nil {
			names[definition.Name] = d.goals[i]
		}
	}
	return names, d.errs
}

type definer struct {
	definitions []Definition
	outer       scope
	index       map[string]int
	begun       []bool
	goals       []*Goal
	errs        []error
}

// read reads a definition, unless that has begun, and on the way those that it names.
func (d *definer) read(i, depth int) {
	if d.begun[i] {
		return
	}
	d.begun[i] = true
	find := func(name string) (*Goal, error) {
		other, defined := d.index[name]
		if !defined || name == d.definitions[i].Name {
			g, _ := d.outer.find(name)
			if g == nil && defined {
				return nil, errors.New("is defined by itself")
			}
			return g, nil
		}
		if depth == maxNesting {
			return nil, fmt.Errorf("is named through more than %d other goals", maxNesting)
		}
		d.read(other, depth+1)
		switch {
		case d.errs[other] != nil:
			return nil, errors.New("has a mistake of its own")
		case d.goals[other] == nil:
			return nil, fmt.Errorf("is itself defined by %s", d.definitions[i].Name)
		}
		return d.goals[other], nil
	}
	known := func() []string { return slices.AppendSeq(d.outer.known(), maps.Keys(d.index)) }
	d.goals[i], d.errs[i] = parse(d.definitions[i].Text, scope{find, known})
}
