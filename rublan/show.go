package rublan

import (
	"math/bits"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file compiles and runs SHOW lines.

// Pieces is a set of pieces, known by their colours wherever they stand. The zero value is empty.
type Pieces struct {
	// set has a bit for each combination of the six colours.
	set uint64
}

// On returns the stickers of the pieces on a cube.
func (p Pieces) On(c cube.Cube) (stickers []cube.Position) {
	for position := range cube.Positions {
		var colors uint8
		for _, sticker := range position.Piece() {
			colors |= 1 << c[sticker]
		}
		if p.set>>colors&1 == 1 {
			stickers = append(stickers, position)
		}
	}
	return stickers
}

// Shown returns the pieces that the script has marked.
func (m *Machine) Shown() Pieces { return m.shown }

// shownPiece is a word of a SHOW line: the cells that hold the piece's colours.
type shownPiece []cell

// translateShow compiles "SHOW piece ...".
func (t *translator) translateShow(line syntax.Line, o *operands) *syntax.Fault {
	for word := range syntax.Fields(line.Text, line.Body) {
		rest, _ := word.CutPieceMark()
		colors, ok := readColors(rest.Text, t.program.puzzle.Scheme)
		if position, alone := cube.ParsePosition(rest.Text); alone {
			colors = cellsOfPiece(position)
		}
		if !ok {
			f := syntax.Expected("a piece, by its colours (cWRG, cWFR4) or by a position on it (cFR5)", line.Text, word.Offset)
			return t.adviseOnWord(f, word)
		}
		if f := t.checkPiece(colors, word.Offset, "this marks nothing"); f != nil {
			return f
		}
		o.shown = append(o.shown, colors)
	}
	return nil
}

// show runs a SHOW line.
func (m *Machine) show(pieces []shownPiece) {
	var shown Pieces
	for _, piece := range pieces {
		var colors uint8
		for _, at := range piece {
			colors |= m.board[at]
		}
		if bits.OnesCount8(colors) == len(piece) { // no piece has a colour twice
			shown.set |= 1 << colors
		}
	}
	m.shown = shown
	if m.Sink == nil {
		return
	}
	names := make([]string, 0, 4) // a constant size stays off the heap
	for _, piece := range pieces {
		names = append(names, m.nameOf(piece))
	}
	m.Sink.Show(shown, strings.Join(names, ", "))
}

// endMarks takes the marks away, as a bare SHOW does.
func (m *Machine) endMarks() {
	if m.shown != (Pieces{}) {
		m.show(nil)
	}
}

// pieceNames caches the names of pieces, so that a run need not allocate. An
// index has an octal digit for each colour, which is one more than its face.
type pieceNames [8 * 8 * 8]string

// nameOf returns a name such as "white-red edge".
func (m *Machine) nameOf(piece shownPiece) string {
	index := 0
	for _, at := range piece {
		index = 8*index + min(bits.Len8(m.board[at]), 7)
	}
	if m.names[index] == "" {
		colors := make([]string, len(piece))
		for i, at := range piece {
			colors[i] = "unknown"
			if face := cube.Face(bits.TrailingZeros8(m.board[at])); face < cube.Faces {
				colors[i] = m.program.puzzle.Scheme[face].Name()
			}
		}
		_, kind, _ := strings.Cut(pieceKinds[len(piece)], " ")
		m.names[index] = strings.Join(colors, "-") + " " + kind
	}
	return m.names[index]
}
