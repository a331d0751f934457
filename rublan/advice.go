package rublan

import (
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file tells a beginner what they may have meant.

// unknown explains a line that starts with no keyword or sign.
func (t *translator) unknown(line syntax.Line) *syntax.Fault {
	words := syntax.Words(line.Text)
	word, text := words[0], syntax.Clip(line.Text, 40)
	advice := hint(word, syntax.Keywords())
	moves, err := cube.Parse(line.Text, t.program.puzzle.Names)
	world := t.program.world
	switch joined := syntax.Scan(strings.Join(words[:min(2, len(words))], "")); {
	case t.program.macros[word] != nil:
		advice = "; to call the macro, write _" + text
	case world != nil && indexOf(world.Actions, word) >= 0:
		advice = "; to do it, write !" + text
	case world == nil && err == nil && len(moves) > 0:
		advice = "; to make the move, write !" + text
	case len(words) > 1 && joined.Kind.IsKeyword() && len(joined.Keyword()) > len(word):
		advice = "; " + joined.Keyword() + " is one word"
	case strings.EqualFold(word, "GOAL"):
		advice = "; GOAL is written in capitals, outside any macro"
	case strings.EqualFold(word, "WHILE"):
		advice = "; the only loop is WHILENOT"
	case strings.EqualFold(line.Text, "END"):
		advice = "; say what ends: ENDIF, ENDWHILE or ENDMACRO"
	case strings.HasPrefix(word, "//"):
		advice = "; a comment starts with #"
	case advice == "":
		advice = "; to print it, write :" + text + " (a line starts with a keyword, !, _, : or #)"
	}
	return syntax.Errorf(0, "unknown line %s%s", syntax.Quote(word), advice)
}

var (
	zeroForO = strings.NewReplacer("B0", "BO", "T0", "TO")
	oForZero = strings.NewReplacer("FRO", "FR0", "RIO", "RI0", "BAO", "BA0", "LEO", "LE0", "TOO", "TO0", "BOO", "BO0")
)

// adviseOnWord adds a hint to the fault of a word that confuses the letter O with a zero.
func (t *translator) adviseOnWord(f *syntax.Fault, written syntax.Token) *syntax.Fault {
	rest, _ := cutPieceMark(written)
	word, mark := strings.ToUpper(rest.Text), strings.TrimSuffix(written.Text, rest.Text)
	makesSense := func(mended string) bool {
		_, ok := readColors(mended, t.program.puzzle.Scheme)
		return ok && mended != word
	}
	if mended := zeroForO.Replace(word); makesSense(mended) {
		f.Reason += "; did you mean " + mark + mended + ", with the letter O?"
	} else if mended := oForZero.Replace(word); makesSense(mended) {
		f.Reason += "; did you mean " + mark + mended + ", with a zero?"
	}
	return f
}

// badPlace explains a word after ison that is no position.
func (c *conditionCompiler) badPlace(subject, place syntax.Token) *syntax.Fault {
	left, _ := cutPieceMark(subject)
	right, _ := cutPieceMark(place)
	f := syntax.Expected(cubeWording.Place, c.text, right.Offset)
	_, leftIsPosition := cube.ParsePosition(left.Text)
	if _, rightIsColors := readColors(right.Text, c.program.puzzle.Scheme); leftIsPosition && rightIsColors && !strings.EqualFold(right.Text, "BOO") {
		return swapped(f, subject, place)
	}
	return c.adviseOnWord(f, place)
}

func swapped(f *syntax.Fault, subject, place syntax.Token) *syntax.Fault {
	f.Reason += "; the sides are swapped: write " + syntax.Clip(place.Text, 20) + " ison " + subject.Text
	return f
}
