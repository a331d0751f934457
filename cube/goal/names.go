package goal

import (
	_ "embed"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/hbollon/go-edlib"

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

// Words returns, in order, what a goal can be written with besides pieces: the built-in names and the functions.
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
		visited:     make([]bool, len(definitions)),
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

// definer reads definitions depth first, so that each may name those that follow it.
type definer struct {
	definitions []Definition
	outer       scope
	index       map[string]int
	visited     []bool
	goals       []*Goal
	errs        []error
}

// read reads a definition and, on the way, those that it names. One that is visited but has neither a goal nor
// an error is being read further up, which shows a cycle.
func (d *definer) read(i, depth int) {
	if d.visited[i] {
		return
	}
	d.visited[i] = true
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

// unknown says what is wrong with a word that is neither a piece nor a name, and what may have been meant.
func unknown(word string, known []string) string {
	reason := cubie.Quote(word) + " is not a piece or a goal"
	if _, ok := cubie.PieceNamed(strings.ToUpper(word)); ok {
		return reason + "; did you mean " + strings.ToUpper(word) + "?"
	}
	if strings.Trim(word, "URFDLB") == "" {
		return reason + "; a piece is named by the faces that it lies on, such as DF or DFR"
	}
	if near := nearest(word, known); near != "" {
		return reason + "; did you mean " + near + "?"
	}
	return reason + `; "cubemaze methods goals" lists the built-in ones`
}

// nearest returns the candidate that differs from a word in letter case only, or else one that the word begins,
// or else one that is a slip of the fingers away.
func nearest(word string, candidates []string) string {
	candidates = slices.Sorted(slices.Values(candidates))
	for _, alike := range []func(a, b string) bool{strings.EqualFold, begins, oneSlipApart} {
		if i := slices.IndexFunc(candidates, func(c string) bool { return alike(word, c) }); i >= 0 {
			return candidates[i]
		}
	}
	return ""
}

// begins reports whether a word of three letters or more is the start of a name.
func begins(word, name string) bool {
	return len(word) >= 3 && len(word) < len(name) && strings.EqualFold(word, name[:len(word)])
}

// oneSlipApart reports whether two words differ by a letter added, dropped or changed, or by two exchanged.
func oneSlipApart(a, b string) bool {
	const longest = 30 // bytes; the work grows with the product of the lengths
	return min(len(a), len(b)) > 1 && max(len(a), len(b)) <= longest && edlib.OSADamerauLevenshteinDistance(strings.ToLower(a), strings.ToLower(b)) <= 1
}
