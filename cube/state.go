package cube

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// State is a cube that was read from text.
type State struct {
	Cube   Cube
	Scheme Scheme
	// Colored is set if the text had colour letters, which leave no choice of scheme.
	Colored bool
	// Note, unless it is empty, says in which order the stickers were read, and should be shown.
	Note string
}

// String returns the stickers in the letters that they were given in, so that a real cube keeps its colours.
func (s State) String() string {
	if s.Colored {
		return s.Cube.Colors(s.Scheme)
	}
	return s.Cube.String()
}

// ReadState reads a cube from 54 letters, in any case and with any white space. They stand in the
// order of [Cube.String], as a net, or in the order U L F R B D. The cube may be held in any way.
//
// Face letters take the colours of scheme. Colour letters are kept as given: the centres then make
// the state's scheme. An error is a [*SyntaxError] or a [*StateError].
func ReadState(text string, scheme Scheme) (State, error) {
	return readState(text, scheme, hasColorLetters(text), func(s State) (State, error) { return s, s.Cube.Validate(s.Scheme) })
}

// readFixedColors is [ReadState] for a puzzle whose colours are fixed. Complete
// fills in the [Unknown] stickers, or says why the puzzle cannot have the others.
func readFixedColors(text string, scheme Scheme, complete func(Cube) (Cube, error)) (State, error) {
	return readState(text, scheme, false, func(s State) (_ State, err error) {
		s.Cube, err = complete(s.Cube)
		return s, err
	})
}

// readState parses the stickers, finds their order, and has finish check or complete them. With asHeld the
// centres make the scheme, as in [Cube.AsHeld].
func readState(text string, scheme Scheme, asHeld bool, finish func(State) (State, error)) (State, error) {
	written, err := ParseStickers(text, scheme)
	if err != nil {
		return State{Scheme: scheme}, err
	}
	state, err := finish(likeliestOrder(written, scheme, asHeld))
	if fault, ok := errors.AsType[*StateError](err); ok && state.Note != "" {
		fault.Reason += "; " + state.Note
	}
	if err != nil {
		return State{Scheme: scheme}, inLettersOf(text, state.Scheme, err)
	}
	state.Colored = hasColorLetters(text)
	return state, nil
}

// colorName finds a colour in a [StateError], where its face may follow it.
var colorName = regexp.MustCompile(`\b(red|green|orange|yellow|blue|white)\b( \([URFDLB]\))?`)

// inLettersOf names faces instead of colours in an error about a text that has face letters.
func inLettersOf(text string, scheme Scheme, err error) error {
	if fault, ok := errors.AsType[*StateError](err); ok && !hasColorLetters(text) {
		fault.Reason = colorName.ReplaceAllStringFunc(fault.Reason, func(name string) string {
			color, _ := ParseColor(rune(name[0]))
			return scheme.Face(color).String()
		})
	}
	return err
}

// ParseStickers reads letters in the order of [Cube.String]. It keeps the scheme,
// reads "?" as [Unknown], and does not ask whether such a cube can exist.
func ParseStickers(text string, scheme Scheme) (Cube, error) {
	letters := faceLetters
	kind := "a face letter (U R F D L B)"
	if hasColorLetters(text) {
		letters = scheme.letters() + "?"
		kind = "a colour letter (R G O Y B W)"
	}
	var (
		c     Cube
		count int
	)
	for offset, r := range text {
		if isSpace(r) {
			continue
		}
		sticker := strings.IndexRune(letters, unicode.ToUpper(r))
		if sticker < 0 {
			return Cube{}, newSyntaxError(text, offset, fmt.Sprintf("%q is not %s", string(r), kind))
		}
		if count < len(c) {
			c[count] = Face(sticker)
		}
		count++
	}
	if count != len(c) {
		return Cube{}, &StateError{Reason: fmt.Sprintf("a cube has 54 stickers, but %d are given", count)}
	}
	return c, nil
}

// hasColorLetters takes a vote, because R and B are in both alphabets and a
// mistyped letter should be the one that is blamed.
func hasColorLetters(text string) bool {
	votes := 0
	for _, r := range text {
		switch unicode.ToUpper(r) {
		case 'G', 'O', 'Y', 'W':
			votes++
		case 'U', 'F', 'D', 'L':
			votes--
		}
	}
	return votes > 0
}

// AsHeld returns the same colours as a cube with its centres at home, in the
// scheme that those centres make. So a real cube can be entered whatever its
// scheme. Without six different centres it changes nothing.
func (c Cube) AsHeld(scheme Scheme) (Cube, Scheme) {
	var (
		held Scheme
		seen [Faces]bool
	)
	for face, center := range c.centers() {
		if center >= Faces || seen[center] {
			return c, scheme
		}
		held[face] = scheme[center]
		seen[center] = true
	}
	return c.relativeToCenters(), held
}

// stickerOrders are the ways in which people list stickers, the usual one first. Each is some bands
// of faces that stand side by side, and are read row by row.
var stickerOrders = []struct {
	note  string
	bands [][]Face
}{
	{"", [][]Face{{Up}, {Right}, {Front}, {Down}, {Left}, {Back}}},
	{"the stickers are read as a net, row by row", [][]Face{{Up}, {Left, Front, Right, Back}, {Down}}},
	{"the stickers are read in the order U L F R B D", [][]Face{{Up}, {Left}, {Front}, {Right}, {Back}, {Down}}},
}

// likeliestOrder reads the stickers in the order whose centres make sense and that gives the most pieces.
// Centres alone cannot decide, because asHeld lets any six colours make a scheme.
func likeliestOrder(written Cube, scheme Scheme, asHeld bool) State {
	const byChance = 10 // stickers in a wrong order seldom make more pieces
	var (
		best State
		most int
	)
	for i, order := range stickerOrders {
		state := State{Cube: written.readInBands(order.bands), Scheme: scheme, Note: order.note}
		if asHeld {
			state.Cube, state.Scheme = state.Cube.AsHeld(scheme)
		}
		if pieces := state.Cube.plausiblePieces(); i == 0 || pieces > max(most, byChance) {
			best = state
			most = pieces
		}
	}
	return best
}

// readInBands takes the stickers as listed in one of the stickerOrders, and puts each on its position.
func (c Cube) readInBands(bands [][]Face) (placed Cube) {
	rest := c[:]
	for _, band := range bands {
		for row := range 3 {
			for _, face := range band {
				copy(placed[face.At(3*row):], rest[:3])
				rest = rest[3:]
			}
		}
	}
	return placed
}

// plausiblePieces counts the different corners and edges that exist or are not wholly entered.
// It is 0 unless the centres make sense.
func (c Cube) plausiblePieces() (count int) {
	if _, ok := c.Orientation(); !ok {
		return 0
	}
	for _, slots := range [][][]Position{cornerSlots, edgeSlots} {
		var found [12]bool
		for _, slot := range slots {
			switch seen := c.identify(slot); {
			case slices.ContainsFunc(slot, func(p Position) bool { return c[p] == Unknown }):
				count++
			case seen.exists && !found[seen.piece]:
				found[seen.piece] = true
				count++
			}
		}
	}
	return count
}

// LooksLikeState tells stickers from moves, wherever either may be given. Face letters are moves too, so a state that
// was taken for moves would get a wrong answer and no error. A state, even with some slips in it, is 40 or more bare
// letters or "?". Moves that are so long and have no prime or 2 repeat a few letters, as in "R U R U …".
func LooksLikeState(text string) bool {
	const (
		fewestLetters = 40
		fewestColors  = 5
		slips         = 3
		rows          = 18 // of three stickers each
	)
	letters := bareLetters(text)
	if letters < fewestLetters {
		return false
	}
	seen := map[rune]bool{}
	for _, r := range text {
		if !unicode.IsSpace(r) {
			seen[r] = true
		}
	}
	isLaidOutAsState := letters >= int(Positions)-slips && letters <= int(Positions)+slips && len(strings.Fields(text)) <= rows
	return len(seen) >= fewestColors || seen['?'] || isLaidOutAsState
}

// bareLetters counts the letters and question marks of a text. It is 0 if there is anything else, a Rublan code,
// or a move such as Mi or Rv.
func bareLetters(text string) (letters int) {
	for _, r := range text {
		if unicode.IsLetter(r) && r != 'ʼ' || r == '?' {
			letters++
		} else if !unicode.IsSpace(r) {
			return 0
		}
	}
	for word := range strings.FieldsSeq(text) {
		if _, isCode := parseCode(word); isCode || len(word) == 2 && strings.ContainsAny(word[1:], "iv") {
			return 0
		}
	}
	return letters
}
