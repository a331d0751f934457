package goal

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

const maxNesting = 100

var functions = []string{"oriented", "among", "upto", "by"}

// Parse reads a goal. It may use the built-in names and those in names, which may be nil.
// An error is a [*github.com/cubemaze/cubemaze/cube.SyntaxError].
func Parse(text string, names Names) (*Goal, error) { return parse(text, names.scope()) }

func parse(text string, names scope) (*Goal, error) {
	p := parser{text: text, names: names}
	found, err := p.expression()
	if err != nil {
		return nil, err
	}
	if p.at < len(text) {
		return nil, p.unexpected()
	}
	targets := make([]*cubie.Target, len(found))
	for i, spec := range found {
		targets[i] = cubie.NewTarget(spec)
	}
	return (*Goal)(cubie.NewUnion(strings.Join(strings.FieldsFunc(text, cubie.IsSpace), " "), targets)), nil
}

// parser reads this grammar by recursive descent, and multiplies the goal out as it goes:
//
//	expression = terms { "|" terms }
//	terms      = term { term }
//	term       = piece | name | function "(" ... ")" | "(" expression ")"
type parser struct {
	expander

	text    string
	at      int
	names   scope
	nesting int
}

// expression reads up to a closing bracket or the end.
func (p *parser) expression() (alternatives, error) {
	var all alternatives
	for {
		p.skipSpace()
		start := p.at
		next, err := p.terms()
		if err != nil {
			return nil, err
		}
		all, err = p.or(all, next...)
		if err != nil {
			return nil, p.errorf(start, "%v", err)
		}
		if !p.next("|") {
			return all, nil
		}
		p.at++
	}
}

// terms reads terms that stand side by side.
func (p *parser) terms() (alternatives, error) {
	first := p.at
	all := satisfying(cubie.Anything())
	upto := cubie.MoveSet(0)
	empty := true
	for p.at < len(p.text) && !p.next("|") && !p.next(")") {
		start := p.at
		next, moves, err := p.term()
		if err != nil {
			return nil, err
		}
		all, err = p.and(all, next)
		if err != nil {
			return nil, p.errorf(start, "%v", err)
		}
		upto |= moves
		empty = empty && moves != 0
		p.skipSpace()
	}
	switch {
	case len(all) == 0:
		return nil, p.errorf(first, "these terms can never hold together")
	case empty:
		return nil, p.errorf(first, "a piece or a goal is missing here, such as DF or cross")
	case upto == 0:
		return all, nil
	}
	all, err := p.upto(all, upto)
	if err != nil {
		return nil, p.errorf(first, "%v", err)
	}
	return all, nil
}

// term reads one term. Of an upto it returns the moves, which apply to all the terms beside it.
func (p *parser) term() (found alternatives, upto cubie.MoveSet, err error) {
	start, word := p.word()
	p.skipSpace()
	switch {
	case word == "" && p.next("("):
		found, err = inBrackets(p, p.expression)
	case word == "":
		err = p.unexpected()
	case !slices.Contains(functions, word):
		found, err = p.named(start, word)
	case !p.next("("):
		err = p.errorf(p.at, "%s needs brackets, as in %s", word, examples[word])
	case word == "upto":
		found = satisfying(cubie.Anything())
		upto, err = inBrackets(p, p.moves)
	default:
		found, err = p.function(start, word)
	}
	return found, upto, err
}

// examples shows each function in use, for messages.
var examples = map[string]string{
	"oriented": "oriented(edges)", "among": "among(FR FL BR BL)", "upto": "all upto(U)", "by": "by(DBL)",
}

// inBrackets reads an opening bracket, what is inside, and the closing one.
func inBrackets[T any](p *parser, inside func() (T, error)) (found T, err error) {
	open := p.at
	if p.nesting == maxNesting {
		return found, p.errorf(open, "brackets are nested more than %d deep", maxNesting)
	}
	p.at++
	p.nesting++
	found, err = inside()
	p.nesting--
	switch {
	case err != nil:
		return found, err
	case p.at == len(p.text):
		return found, p.errorf(open, `this bracket is never closed: ")" is missing`)
	case !p.next(")"):
		return found, p.unexpected()
	}
	p.at++
	return found, nil
}

// named returns what a piece or a goal's name means.
func (p *parser) named(start int, word string) (alternatives, error) {
	if piece, ok := cubie.PieceNamed(word); ok {
		return satisfying(cubie.Anything().Home(piece.Slot())), nil
	}
	g, err := p.names.find(word)
	switch {
	case err != nil:
		return nil, p.errorf(start, "the goal %s %v", word, err)
	case g == nil:
		return nil, p.errorf(start, "%s", unknown(word, p.names.known()))
	}
	var found alternatives
	for _, t := range g.targets() {
		found = append(found, t.Written)
	}
	return found, nil
}

// function reads the pieces of oriented, among or by.
func (p *parser) function(start int, name string) (alternatives, error) {
	pieces, err := inBrackets(p, p.pieces)
	if err != nil {
		return nil, err
	}
	var slots cubie.PositionSet
	for _, piece := range pieces {
		slots |= piece.Slot()
	}
	spec := cubie.Spec{Constraint: cubie.Anything()}
	switch {
	case len(pieces) == 0:
		return nil, p.errorf(start, "%s needs pieces, as in %s", name, examples[name])
	case name == "by" && (len(pieces) > 1 || pieces[0].Kind() == cubie.Center):
		return nil, p.errorf(start, "by takes one corner or edge, as in %s", examples[name])
	case name == "oriented" && slots&cubie.Center.Positions() != 0:
		return nil, p.errorf(start, "a centre has no orientation; oriented takes edges and corners")
	}
	for _, piece := range pieces {
		switch name {
		case "oriented":
			spec.Constraint[piece] = piece.Kind().Homes()
		case "among":
			spec.Constraint[piece] &= slots
		case "by":
			spec.Anchor = cubie.Anchor(slots)
		}
	}
	return alternatives{spec}, nil
}

// pieces reads a list of pieces, and of goals that are nothing but such lists.
func (p *parser) pieces() ([]cubie.Piece, error) {
	var pieces []cubie.Piece
	for {
		p.skipSpace()
		start, word := p.word()
		if word == "" {
			return pieces, nil
		}
		found, err := p.named(start, word)
		if err != nil {
			return nil, err
		}
		listed, ok := found.asPieces()
		if !ok {
			return nil, p.errorf(start, "the goal %s is more than a list of pieces, and only such a list can stand here", word)
		}
		for _, piece := range listed {
			if !slices.Contains(pieces, piece) {
				pieces = append(pieces, piece)
			}
		}
	}
}

func (p *parser) moves() (cubie.MoveSet, error) {
	start := p.at
	p.skip(func(r rune) bool { return r != ')' })
	return cubie.ParseMoves(p.text, start, p.at, cubie.Turns|cubie.Rotations, "")
}

// word reads a word, which is empty if none starts here.
func (p *parser) word() (start int, word string) {
	start = p.at
	p.skip(func(r rune) bool { return !endsWord(r) })
	return start, p.text[start:p.at]
}

func endsWord(r rune) bool {
	return !unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) && r != '-' && r != '_'
}

func (p *parser) next(sign string) bool { return strings.HasPrefix(p.text[p.at:], sign) }

func (p *parser) skipSpace() { p.skip(cubie.IsSpace) }

func (p *parser) skip(while func(rune) bool) {
	p.at = len(p.text) - len(strings.TrimLeftFunc(p.text[p.at:], while))
}

func (p *parser) unexpected() error {
	r, _ := utf8.DecodeRuneInString(p.text[p.at:])
	if r == ',' || r == '&' {
		return p.errorf(p.at, "%q does not belong here; a space or + stands between the terms of a goal", string(r))
	}
	return p.errorf(p.at, "%q does not belong here", string(r))
}

func (p *parser) errorf(offset int, format string, args ...any) error {
	return cubie.Mistake(p.text, offset, format, args...)
}
