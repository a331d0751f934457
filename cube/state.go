package cube

import (
	"errors"
	"fmt"
	"regexp"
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

// ReadStickers is [ReadState] for a puzzle whose colours are fixed. Complete
// fills in the [Unknown] stickers, or says why the puzzle cannot have the others.
func ReadStickers(text string, scheme Scheme, complete func(Cube) (Cube, error)) (State, error) {
	return readState(text, scheme, false, func(s State) (_ State, err error) {
		s.Cube, err = complete(s.Cube)
		return s, err
	})
}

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
	letters, kind := faceLetters, "a face letter (U R F D L B)"
	if hasColorLetters(text) {
		letters, kind = scheme.letters()+"?", "a colour letter (R G O Y B W)"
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
		held[face], seen[center] = scheme[center], true
	}
	return c.relativeToCenters(), held
}
