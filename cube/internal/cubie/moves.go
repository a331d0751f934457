package cubie

import (
	"fmt"
	"math/bits"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"github.com/cubemaze/cubemaze/cube"
)

// MoveSet is a set of moves. It has three bits for each layer: for one, two and three quarters.
type MoveSet uint64

// Some sets of moves.
const (
	FaceTurns MoveSet = 1<<(3*cube.Uw) - 1
	Turns     MoveSet = 1<<(3*cube.X) - 1
	Rotations MoveSet = (1<<(3*cube.Layers) - 1) &^ Turns
)

// SetOf returns the set of one move, which must turn its layer.
func SetOf(m cube.Move) MoveSet { return 1 << (3*int32(m.Layer) + m.Quarters&3 - 1) }

// TurnsOf returns the three turns of a layer.
func TurnsOf(layer cube.Layer) MoveSet { return 0b111 << (3 * layer) }

// List returns the moves in the order of their layers: U, U2, U', R and so on.
func (s MoveSet) List() (moves cube.Sequence) {
	for layer := range cube.Layers {
		for i, quarters := range [...]int32{1, 2, -1} {
			if s>>(3*int(layer)+i)&1 != 0 {
				moves = append(moves, cube.Move{Layer: layer, Quarters: quarters})
			}
		}
	}
	return moves
}

// Permutations returns the permutation of each move, in the order of [MoveSet.List].
func (s MoveSet) Permutations() (perms []Permutation) {
	for ; s != 0; s &= s - 1 {
		perms = append(perms, everyPermutation()[bits.TrailingZeros64(uint64(s))])
	}
	return perms
}

var everyPermutation = sync.OnceValue(func() (perms []Permutation) {
	for _, m := range (Turns | Rotations).List() {
		perms = append(perms, PermutationOf(m))
	}
	return perms
})

// generators returns one move for each layer. The layer's other moves are repetitions of it.
func (s MoveSet) generators() (moves cube.Sequence) {
	for _, m := range s.List() {
		if len(moves) == 0 || moves[len(moves)-1].Layer != m.Layer {
			moves = append(moves, m)
		}
	}
	return moves
}

// Orientations returns those that a set of rotations can reach, the nearest first.
func (s MoveSet) Orientations() []cube.Orientation {
	reached := []cube.Orientation{0}
	for i := 0; i < len(reached); i++ {
		for _, rotation := range s.List() {
			if next := reached[i].Rotate(rotation); !slices.Contains(reached, next) {
				reached = append(reached, next)
			}
		}
	}
	slices.SortStableFunc(reached, func(a, b cube.Orientation) int { return len(a.Rotations()) - len(b.Rotations()) })
	return reached
}

// String returns the set as [ParseMoves] reads it.
func (s MoveSet) String() string { return s.generators().String() }

// IsSpace reports whether a character only stands between words. That includes the + that does so
// inside a macro's argument, and the invisible characters that come along from a web page.
func IsSpace(r rune) bool { return r == '+' || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// ParseMoves reads text[from:to] as a set such as "R U F2", "RUF" or "<R, U>". A move that is not
// among the allowed ones is refused with the reason given. An error is a [*cube.SyntaxError] in text.
func ParseMoves(text string, from, to int, allowed MoveSet, otherwise string) (MoveSet, error) {
	var set MoveSet
	rest := text[from:to]
	for {
		rest = strings.TrimLeftFunc(rest, separatesMoves)
		at := to - len(rest)
		if rest == "" {
			break
		}
		word := rest
		if end := strings.IndexFunc(rest, separatesMoves); end >= 0 {
			word = rest[:end]
		}
		rest = rest[len(word):]
		if strings.ContainsAny(word, "()[]|/") {
			return 0, Mistake(text, at, "%s is not a move; a set of moves has no brackets or comments", Quote(word))
		}
		moves, err := cube.Parse(word, nil)
		if err != nil {
			return 0, Mistake(text, at, "%s is not a move", Quote(word))
		}
		for _, m := range moves {
			switch {
			case TurnsOf(m.Layer)&allowed == 0:
				return 0, Mistake(text, at, "%v %s", m.Layer, otherwise)
			case m.Quarters == 1:
				set |= TurnsOf(m.Layer)
			case m.Quarters == 2:
				set |= SetOf(m)
			default:
				return 0, Mistake(text, at, "%v cannot be allowed by itself; write %[2]v for all three turns, or %[2]v2 for the half turn", m, m.Layer)
			}
		}
	}
	if set == 0 {
		return 0, Mistake(text, from, "moves are missing here, such as %v", allowed.generators()[:2])
	}
	return set, nil
}

func separatesMoves(r rune) bool { return IsSpace(r) || strings.ContainsRune(",<>", r) }

// Mistake returns a syntax error at a byte offset of a text.
func Mistake(text string, offset int, format string, args ...any) *cube.SyntaxError {
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	line, _, _ := strings.Cut(text[start:], "\n")
	return &cube.SyntaxError{
		Line:   1 + strings.Count(text[:start], "\n"),
		Column: 1 + utf8.RuneCountInString(text[start:offset]),
		Source: line,
		Reason: fmt.Sprintf(format, args...),
	}
}

// Quote puts the start of a user's word in quotes.
func Quote(word string) string { return fmt.Sprintf("%.40q", word) }
