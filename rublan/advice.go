package rublan

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// This file tells a beginner what they may have meant.

const onlyLoop = "the only loop is WHILENOT"

// foreignWords start a line in other languages.
var foreignWords = map[string]string{
	"WHILE": onlyLoop, "UNTIL": onlyLoop, "REPEAT": onlyLoop, "FOR": onlyLoop, "LOOP": onlyLoop,
	"END":         "say what ends: ENDIF, ENDWHILE or ENDMACRO",
	"ENDWHILENOT": "did you mean ENDWHILE?",
	"ELIF":        "did you mean ELSEIF?",
	"CALL":        "a call is _ and the macro's name",
	"PRINT":       "to print a text, write : before it",
}

// unknown explains a line that starts with no keyword or sign.
func (t *translator) unknown(line syntax.Line) *syntax.Fault {
	words := syntax.Words(line.Text)
	word, text := words[0], syntax.Clip(line.Text, 40)
	advice := hint(word, syntax.Keywords())
	moves, err := cube.Parse(line.Text, t.program.puzzle.Names)
	beforeBracket, _, bracketed := strings.Cut(word, "(")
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
	case foreignWords[strings.ToUpper(word)] != "":
		advice = "; " + foreignWords[strings.ToUpper(word)]
	case bracketed && syntax.Scan(beforeBracket).Kind.IsKeyword():
		advice = "; a space follows " + strings.ToUpper(beforeBracket) + ", not a bracket"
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
	rest, _ := written.CutPieceMark()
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

// badSubject explains a word before ison that is neither colours nor a position.
func (c *conditionCompiler) badSubject(word syntax.Token) *syntax.Fault {
	f := cubeWording.BadSubject(c.text, word.Offset)
	for _, color := range c.program.puzzle.Scheme {
		if strings.EqualFold(word.Text, color.Name()) {
			f.Reason += fmt.Sprintf("; did you mean %v?", color)
			return f
		}
	}
	return c.adviseOnWord(f, word)
}

// adviseOnGoal adds a hint to the fault of a condition in which a goal's name stands alone.
func (t *translator) adviseOnGoal(f *syntax.Fault, text string, offset int) *syntax.Fault {
	for word := range syntax.Fields(text, offset) {
		if word.Offset <= f.Offset && f.Offset < word.End() && t.isGoal(word.Text) && !strings.Contains(strings.ToUpper(text), "SOLVED") {
			f.Reason += "; to test that goal, write SOLVED(" + syntax.Clip(word.Text, 40) + ")"
		}
	}
	return f
}

func (t *translator) isGoal(name string) bool {
	return t.program.world == nil && goal.CheckName(name) == nil && (t.program.goals[name] != nil || slices.Contains(goal.Words(), name))
}

// badPlace explains a word after ison that is no position.
func (c *conditionCompiler) badPlace(subject, place syntax.Token) *syntax.Fault {
	left, _ := subject.CutPieceMark()
	right, _ := place.CutPieceMark()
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

// maxHinted is the most macros that are searched for a near miss.
const maxHinted = 5000

// adviseOnMacro returns the hint for a name that no macro has.
func (t *translator) adviseOnMacro(name string) string {
	if t.noHints || len(t.program.macros) > maxHinted {
		return ""
	}
	advice := hint(name, maps.Keys(t.program.macros))
	if advice == "" && t.isGoal(name) {
		return "; to reach that goal, write SOLVE " + syntax.Clip(name, 40)
	}
	return advice
}

// adviseOnUse returns the hint for a name after USE that nothing has.
func (t *translator) adviseOnUse(name string) string {
	var known []string
	for _, method := range append(methods.All(), methods.Dwarves()...) {
		known = append(known, method.Name)
	}
	for _, world := range t.program.worlds {
		known = append(known, world.Name)
	}
	return hint(strings.TrimSuffix(name, ".rub"), slices.Values(known))
}
