package rublan

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/dustin/go-humanize/english"
	"github.com/hbollon/go-edlib"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// This file tells a beginner what they may have meant.

const onlyLoop = "the only loop is WHILENOT"

// foreignWords has a hint for each word that starts a line in other languages, but not in Rublan.
var foreignWords = map[string]string{
	"WHILE": onlyLoop, "UNTIL": onlyLoop, "REPEAT": onlyLoop, "FOR": onlyLoop, "LOOP": onlyLoop,
	"END":         "say what ends: ENDIF, ENDWHILE or ENDMACRO",
	"ENDWHILENOT": "did you mean ENDWHILE?",
	"ELIF":        "did you mean ELSEIF?",
	"CALL":        "a call is _ and the macro's name",
	"PRINT":       "to print a text, write : before it",
}

// unknownLine explains a line that starts with no keyword or sign.
func (t *translator) unknownLine(line syntax.Line) *syntax.Fault {
	words := syntax.Words(line.Text)
	word := words[0]
	text := syntax.Clip(line.Text, 40)
	advice := hint(word, syntax.Keywords())
	moves, err := cube.Parse(line.Text, t.program.puzzle.Names)
	beforeBracket, _, bracketed := strings.Cut(word, "(")
	world := t.program.world
	switch joined := syntax.Scan(strings.Join(words[:min(2, len(words))], "")); {
	case t.program.macros[strings.TrimPrefix(word, "-")] != nil: // on most keyboards, - is _ without Shift
		advice = "; to call the macro, write _" + strings.TrimPrefix(text, "-")
	case world != nil && t.looksLikeAction(word):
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

// badMove explains moves that cannot be read.
func (t *translator) badMove(line syntax.Line, bad *cube.SyntaxError) *syntax.Fault {
	if f := t.wordOfAnotherWorld(line); f != nil {
		return f
	}
	known := slices.Concat(cube.Codes(), strings.Fields("U D L R F B M E S Uw Dw Lw Rw Fw Bw"))
	known = slices.AppendSeq(known, maps.Keys(t.program.puzzle.Names))
	known = slices.AppendSeq(known, maps.Keys(t.program.puzzle.Plans))
	f := faultIn(syntax.Token{Offset: line.Body, Text: line.Rest()}, bad)
	f.Reason += hint(bad.Word, slices.Values(known))
	return f
}

var (
	zeroForO = strings.NewReplacer("B0", "BO", "T0", "TO")
	oForZero = strings.NewReplacer("FRO", "FR0", "RIO", "RI0", "BAO", "BA0", "LEO", "LE0", "TOO", "TO0", "BOO", "BO0")
)

// adviseOnWord adds a hint to the fault of a word that confuses the letter O with a zero.
func (t *translator) adviseOnWord(f *syntax.Fault, written syntax.Token) *syntax.Fault {
	rest, _ := written.CutPieceMark()
	word := strings.ToUpper(rest.Text)
	mark := strings.TrimSuffix(written.Text, rest.Text)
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

// isGoal reports whether a word is the name of a goal that the script knows.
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

// swapped adds the hint that the two sides of ison have changed places.
func swapped(f *syntax.Fault, subject, place syntax.Token) *syntax.Fault {
	f.Reason += "; the sides are swapped: write " + syntax.Clip(place.Text, 20) + " ison " + subject.Text
	return f
}

// maxHintCandidates is the most macros that are searched for a near miss.
const maxHintCandidates = 5000

// adviseOnMacro returns the hint for a name that no macro has.
func (t *translator) adviseOnMacro(name string) string {
	if t.noHints || len(t.program.macros) > maxHintCandidates {
		return ""
	}
	p := t.program
	if advice := hint(name, maps.Keys(p.macros)); advice != "" {
		return advice
	}
	switch {
	case p.world != nil && t.looksLikeAction(name):
		return "; to do it, write !" + syntax.Clip(name, 40)
	case t.isGoal(name) && !p.noSolve:
		return "; to reach that goal, write SOLVE " + syntax.Clip(name, 40)
	case p.world == nil && !p.noPartHints && partsByMacro()[name] != "":
		return "; the line USE " + partsByMacro()[name] + " would bring one"
	}
	return ""
}

// partsByMacro names the built-in part that defines each macro.
var partsByMacro = sync.OnceValue(func() map[string]string {
	parts := map[string]string{}
	for _, part := range methods.OfKind(methods.Part) {
		for _, m := range Parse(Source{Name: part.Name, Text: part.Text}).Macros() {
			parts[m.Name] = part.Name
		}
	}
	return parts
})

// adviseOnUse returns the hint for a name after USE that nothing has.
func (t *translator) adviseOnUse(name string) string {
	var known []string
	for _, method := range methods.All() {
		known = append(known, method.Name)
	}
	for _, world := range t.program.worlds {
		known = append(known, world.Name)
	}
	return hint(strings.TrimSuffix(name, ".rub"), slices.Values(known))
}

func (t *translator) unknownAction(word syntax.Token) *syntax.Fault {
	known := t.program.world.Actions
	advice := hint(word.Text, slices.Values(known))
	if t.program.macros[word.Text] != nil {
		advice = "; to call the macro, write _" + word.Text
	}
	if advice == "" && looksLikeMoves(word.Text) {
		return t.notOfThisWorld(word.Offset, "the move "+syntax.Clip(word.Text, 40))
	}
	return syntax.Errorf(word.Offset, "%s is not an action%s", syntax.Quote(word.Text), cmp.Or(advice, "; there are "+english.WordSeries(known, "and")))
}

// adviseInWorld adds a hint to the fault of a word that a world does not have, or says that it is the cube's.
func (t *translator) adviseInWorld(f *syntax.Fault, word syntax.Token, known []string) *syntax.Fault {
	advice := hint(word.Text, slices.Values(known))
	rest, _ := word.CutPieceMark()
	if _, ofTheCube := readColors(rest.Text, t.program.puzzle.Scheme); ofTheCube && advice == "" {
		return t.notOfThisWorld(word.Offset, syntax.Quote(word.Text))
	}
	f.Reason += advice
	return f
}

// notOfThisWorld is the fault of a word that only the cube has, in a script that runs in a world.
func (t *translator) notOfThisWorld(offset int, what string) *syntax.Fault {
	p := t.program
	return syntax.Errorf(offset, "%s belongs to the cube, but the line USE %s (%v) puts this script in %s", what, p.world.Name, p.worldUsed.place, p.world.Where)
}

// ofAnotherWorld is the fault of a world's word in a cube's script, or nil if no world has that word.
func (t *translator) ofAnotherWorld(word syntax.Token) *syntax.Fault {
	for _, v := range t.program.worlds {
		if indexOfWord(slices.Concat(v.Actions, v.Things, v.Places), word.Text) >= 0 {
			return syntax.Errorf(word.Offset, "%s belongs to %s: the line USE %s is missing before the first macro", syntax.Quote(word.Text), v.Where, v.Name)
		}
	}
	return nil
}

// wordOfAnotherWorld is ofAnotherWorld for the first word of a line of moves that a world has.
func (t *translator) wordOfAnotherWorld(line syntax.Line) *syntax.Fault {
	words, _ := syntax.ParseActions(line.Text, line.Body)
	for _, word := range words {
		if f := t.ofAnotherWorld(word); f != nil {
			return f
		}
	}
	return nil
}

// looksLikeAction reports whether a word is an action of the script's world. It ignores brackets and a count.
func (t *translator) looksLikeAction(word string) bool {
	return indexOfWord(t.program.world.Actions, strings.TrimRight(strings.TrimLeft(word, "(["), ")]0123456789")) >= 0
}

// looksLikeMoves reports whether a text reads as moves. It ignores brackets and counts, so no group is expanded.
func looksLikeMoves(text string) bool {
	_, err := cube.Parse(strings.Map(func(r rune) rune {
		if strings.ContainsRune("()[],:0123456789", r) {
			return ' '
		}
		return r
	}, strings.ReplaceAll(text, "2'", "'")), nil)
	return err == nil && strings.ContainsFunc(text, unicode.IsLetter)
}

// hint suggests the candidate nearest to a misspelt word, if one is near.
func hint(word string, candidates iter.Seq[string]) string {
	const longestWord = 60
	typed := []rune(strings.ToLower(word))
	if len(typed) > longestWord {
		return ""
	}
	var best nearMiss
	for candidate := range candidates {
		if miss, near := compareWords(typed, candidate); near && (best.name == "" || miss.before(best)) {
			best = miss
		}
	}
	if best.name == "" {
		return ""
	}
	return "; did you mean " + best.name + "?"
}

// nearMiss is a name that a typed word may have been meant for.
type nearMiss struct {
	name string
	// slips is the edit distance from the word to the name, or to its start.
	slips int
	// untyped counts the characters of the name that follow that start.
	untyped int
}

// before orders near misses. Ties go by name, because the candidates may come from a map.
func (m nearMiss) before(other nearMiss) bool {
	return cmp.Or(m.slips-other.slips, m.untyped-other.untyped, strings.Compare(m.name, other.name)) < 0
}

// compareWords measures a word in small letters against a name, and against the start of a longer name.
// So a name that the word begins has no slips, and comes before one that differs by a letter.
func compareWords(typed []rune, name string) (miss nearMiss, near bool) {
	const (
		shortestStart         = 3 // fewer characters begin too many names
		shortestMisspeltStart = 8
	)
	allowed := min(len(typed)/3, 2)
	lower := strings.ToLower(name)
	untyped := utf8.RuneCountInString(lower) - len(typed)
	miss = nearMiss{name: name, slips: allowed + 1}
	if -allowed <= untyped && untyped <= allowed {
		miss.slips = edlib.OSADamerauLevenshteinDistance(string(typed), lower)
	}
	if untyped > 0 && len(typed) >= shortestStart {
		slips := edlib.OSADamerauLevenshteinDistance(string(typed), string([]rune(lower)[:len(typed)]))
		if slips < miss.slips && (slips == 0 || slips == 1 && len(typed) >= shortestMisspeltStart) {
			miss = nearMiss{name, slips, untyped}
		}
	}
	return miss, miss.slips <= allowed
}
