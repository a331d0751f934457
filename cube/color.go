package cube

import (
	"slices"
	"strings"
	"unicode"
)

// Color is the colour of a sticker.
type Color uint8

// The six colours.
const (
	Red Color = iota
	Green
	Orange
	Yellow
	Blue
	White
)

// Colors is the number of colours.
const Colors Color = 6

const colorLetters = "RGOYBW"

// ParseColor reads a colour's letter, in either case.
func ParseColor(letter rune) (Color, bool) {
	i := strings.IndexRune(colorLetters, unicode.ToUpper(letter))
	return Color(max(i, 0)), i >= 0
}

// String returns the colour's letter, or "?" if it is none of the six.
func (c Color) String() string { return string((colorLetters + "?")[min(c, Colors)]) }

// Name returns the colour's name in words.
func (c Color) Name() string {
	return [...]string{"red", "green", "orange", "yellow", "blue", "white", "unknown"}[min(c, Colors)]
}

// Scheme gives each face the colour that it has on the solved cube.
type Scheme [Faces]Color

// The schemes that have a name.
var (
	// Rubikarna has red in front and blue on top, as Tomáš Křen's program did.
	Rubikarna = Scheme{Up: Blue, Right: Green, Front: Red, Down: White, Left: Yellow, Back: Orange}
	// Western is the scheme of most cubes on sale, with green in front and white on top.
	Western = Scheme{Up: White, Right: Red, Front: Green, Down: Yellow, Left: Orange, Back: Blue}
)

// String returns the scheme's name, or else its colour letters in face order.
func (s Scheme) String() string {
	switch s {
	case Rubikarna:
		return "rubikarna"
	case Western:
		return "western"
	}
	return s.letters()
}

func (s Scheme) letters() string {
	var letters strings.Builder
	for _, color := range s {
		letters.WriteString(color.String())
	}
	return letters.String()
}

// Face returns the face that has a colour, or Unknown if none has.
func (s Scheme) Face(color Color) Face {
	if i := slices.Index(s[:], color); i >= 0 {
		return Face(i)
	}
	return Unknown
}

// Recoloring gives the stickers of each face the colour of another.
type Recoloring [Faces]Face

// To returns the recolouring after which a cube shows in another scheme the colours that it shows in s.
func (s Scheme) To(other Scheme) (r Recoloring) {
	for face, color := range s {
		r[face] = other.Face(color)
	}
	return r
}

// MatchCenters returns the recolouring that gives one cube the centres of another.
func MatchCenters(from, to Cube) (r Recoloring) {
	for side := range Faces {
		if center := from[side.Center()]; center < Faces {
			r[center] = to[side.Center()]
		}
	}
	return r
}

// Recolor returns the cube with its stickers recoloured. Those that are [Unknown] stay so.
func (c Cube) Recolor(r Recoloring) Cube {
	for p, sticker := range c {
		if sticker < Faces {
			c[p] = r[sticker]
		}
	}
	return c
}
