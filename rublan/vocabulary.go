package rublan

import (
	"cmp"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file reads the words by which a script speaks of a [World].

// worldAction is an action, and where it stands in its line.
type worldAction struct{ number, offset int32 }

func indexOf(words []string, word string) int {
	return slices.IndexFunc(words, func(w string) bool { return strings.EqualFold(w, word) })
}

func (v *Vocabulary) wording() syntax.Wording {
	return syntax.Wording{Subject: strings.Join(v.Things, ", "), Place: english.WordSeries(v.Places, "or")}
}

func (t *translator) actions(line syntax.Line, a *action) *syntax.Fault {
	known := t.program.world.Actions
	if syntax.Trim(line.Rest()) == "" {
		return syntax.Errorf(0, "! needs an action after it: %s", english.WordSeries(known, "or"))
	}
	words, badForm := syntax.ParseActions(line.Text, line.Body)
	for _, word := range words {
		number := indexOf(known, word.Text)
		if number < 0 {
			return t.unknownAction(word)
		}
		a.actions = append(a.actions, worldAction{int32(number), int32(word.Offset)})
	}
	return badForm
}

func (t *translator) unknownAction(word syntax.Token) *syntax.Fault {
	known := t.program.world.Actions
	advice := hint(word.Text, slices.Values(known))
	if advice == "" && looksLikeMoves(word.Text) {
		return t.notOfThisWorld(word.Offset, "the move "+syntax.Clip(word.Text, 40))
	}
	return syntax.Errorf(word.Offset, "%s is not an action%s", syntax.Quote(word.Text), cmp.Or(advice, "; there are "+english.WordSeries(known, "and")))
}

// senses adds a term for each place of "THING ison PLACE,...".
func (c *conditionCompiler) senses(test syntax.Test, logic truthTable) *syntax.Fault {
	world := c.program.world
	thing := indexOf(world.Things, test.Subject.Text)
	if thing < 0 {
		f := world.wording().BadSubject(c.text, test.Subject.Offset)
		switch isPlace := indexOf(world.Places, test.Subject.Text) >= 0; {
		case isPlace && len(test.Places) == 0:
			f.Reason += "; each test starts with what to look for, as in " + world.Things[0] + " ison " + test.Subject.Text
			return f
		case isPlace && indexOf(world.Things, test.Places[0].Text) >= 0:
			return swapped(f, test.Subject, test.Places[0])
		default:
			return c.adviseInWorld(f, test.Subject, world.Things)
		}
	}
	for _, word := range test.Places {
		place := indexOf(world.Places, word.Text)
		if place < 0 {
			return c.adviseInWorld(syntax.Expected(world.wording().Place, c.text, word.Offset), word, world.Places)
		}
		if f := c.addProbe(probe{Sense: Sense{thing, place}}, logic, word.Offset); f != nil {
			return f
		}
		logic = and
	}
	return nil
}

// adviseInWorld improves the fault of a word that is a near miss, or one of the cube's.
func (t *translator) adviseInWorld(f *syntax.Fault, word syntax.Token, known []string) *syntax.Fault {
	advice := hint(word.Text, slices.Values(known))
	rest, _ := word.CutPieceMark()
	if _, ofTheCube := readColors(rest.Text, t.program.puzzle.Scheme); ofTheCube && advice == "" {
		return t.notOfThisWorld(word.Offset, syntax.Quote(word.Text))
	}
	f.Reason += advice
	return f
}

// notOfThisWorld is the fault of a cube's word in a script that has left the cube.
func (t *translator) notOfThisWorld(offset int, what string) *syntax.Fault {
	p := t.program
	return syntax.Errorf(offset, "%s belongs to the cube, but the line USE %s (%v) puts this script in %s", what, p.world.Name, p.worldUsed.place, p.world.Where)
}

// ofAnotherWorld is the fault of a world's word in a cube's script, or nil if no world has that word.
func (t *translator) ofAnotherWorld(word syntax.Token) *syntax.Fault {
	for _, v := range t.program.worlds {
		if indexOf(slices.Concat(v.Actions, v.Things, v.Places), word.Text) >= 0 {
			return syntax.Errorf(word.Offset, "%s belongs to %s: the line USE %s is missing before the first macro", syntax.Quote(word.Text), v.Where, v.Name)
		}
	}
	return nil
}

// wordOfAnotherWorld asks that of each word of a line.
func (t *translator) wordOfAnotherWorld(line syntax.Line) *syntax.Fault {
	words, _ := syntax.ParseActions(line.Text, line.Body)
	for _, word := range words {
		if f := t.ofAnotherWorld(word); f != nil {
			return f
		}
	}
	return nil
}
