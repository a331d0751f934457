package cube

import (
	"slices"
	"strconv"
	"strings"
)

// Move turns one layer. R2 and R2' are different moves with the same effect,
// because a [Rule] may refuse only one of them.
type Move struct {
	Layer Layer
	// Quarters counts quarter turns: clockwise if positive.
	Quarters int32
}

// Inverse returns the move that takes m back.
func (m Move) Inverse() Move { return Move{m.Layer, -m.Quarters} }

// String returns the move in standard notation.
func (m Move) String() string {
	text := m.Layer.String()
	if amount := max(m.Quarters, -m.Quarters); amount != 1 {
		text += strconv.Itoa(int(amount))
	}
	if m.Quarters < 0 {
		text += "'"
	}
	return text
}

// reduced drops whole turns. A half turn keeps its direction.
func (m Move) reduced() Move {
	m.Quarters %= 4
	if m.Quarters == 3 || m.Quarters == -3 {
		m.Quarters /= -3
	}
	return m
}

// Sequence is a list of moves, made in order.
type Sequence []Move

// Inverse returns the sequence that takes s back.
func (s Sequence) Inverse() Sequence {
	inverse := slices.Clone(s)
	inverse.invert()
	return inverse
}

func (s Sequence) invert() {
	slices.Reverse(s)
	for i, m := range s {
		s[i] = m.Inverse()
	}
}

// WithClockwiseHalves returns s with each R2' as R2, the way that scrambles are written. A [Rule] may tell the two apart.
func (s Sequence) WithClockwiseHalves() Sequence {
	plain := slices.Clone(s)
	for i, m := range plain {
		if m.Quarters == -2 {
			plain[i] = m.Inverse()
		}
	}
	return plain
}

// String returns the moves in standard notation, with spaces between them.
func (s Sequence) String() string {
	words := make([]string, len(s))
	for i, m := range s {
		words[i] = m.String()
	}
	return strings.Join(words, " ")
}
