package rublan

import (
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file reads the words by which a script speaks of the cube.

var cubeWording = syntax.Wording{
	Subject: "a colour (R G O Y B W), a position (FR0 to BO8)",
	Place:   "a position (FR, RI, BA, LE, TO or BO, and 0 to 8)",
}

const positionLength = len("FR0")

var pieceKinds = [...]string{1: "a centre", 2: "an edge", 3: "a corner"}

// readColors reads colours' letters, and positions that stand for their colours.
func readColors(word string, scheme cube.Scheme) (colors []cell, ok bool) {
	for word != "" {
		if position, ok := cube.ParsePosition(word[:min(positionLength, len(word))]); ok {
			colors, word = append(colors, cellOf[position]), word[positionLength:]
			continue
		}
		color, ok := cube.ParseColor(rune(word[0]))
		if !ok {
			return nil, false
		}
		colors, word = append(colors, firstColor+cell(scheme.Face(color))), word[1:]
	}
	return colors, len(colors) > 0
}

// cellsOfPiece returns the cells of the piece that owns a position.
func cellsOfPiece(position cube.Position) (cells []cell) {
	for _, sticker := range position.Piece() {
		cells = append(cells, cellOf[sticker])
	}
	return cells
}

// checkPiece refuses too many colours, and warns of two that no piece has together.
func (t *translator) checkPiece(colors []cell, offset int, consequence string) *syntax.Fault {
	if len(colors) > 3 {
		return syntax.Errorf(offset, "a piece has at most three colours")
	}
	scheme := t.program.puzzle.Scheme
	for i, a := range colors {
		for _, b := range colors[:i] {
			if a < firstColor || b < firstColor {
				continue
			}
			if one, other := cube.Face(b-firstColor), cube.Face(a-firstColor); other == one || other == one.Opposite() {
				t.warnf(offset, "%s: no piece is both %s and %s in the %v scheme", consequence, scheme[one].Name(), scheme[other].Name(), scheme)
				return nil
			}
		}
	}
	return nil
}
