package search

import (
	"cmp"
	"strings"
	"sync"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// DefaultEffort reaches 14 face turns for the whole cube, and makes a search give up after some 15 seconds.
const DefaultEffort = 200_000_000

const (
	leastEffort = 1_000_000
	// leastShare is the lowest node limit of an iteration. Batching makes an iteration visit some nodes in vain, but
	// fewer than half of this. So one that ends within half its limit with a small pruning table would also have ended
	// with a large one.
	leastShare = 100_000
)

// Options say how a goal may be reached. The zero value is the six faces, as the cube is held.
type Options struct {
	Moves Moves
	Hold  Hold
	// Effort is how many states a search looks at, among the sequences of one length, before it gives up.
	// Several grips or alternatives each get that, up to four times as much in all.
	// It is at least a million, and 0 means [DefaultEffort]. Fifty million take about a second.
	Effort int
}

func (o Options) effort() int { return max(cmp.Or(o.Effort, DefaultEffort), leastEffort) }

// Moves is the turns that a search may make, each of which counts 1. The zero value is those of the six faces.
type Moves struct {
	// toggled has the turns in which the set differs from the six faces, so that equal sets compare equal.
	toggled cubie.MoveSet
}

// ParseMoves reads a set of turns, such as "R U F2 M r" or "RUF". A letter allows its three turns, and F2 only
// the half turn. An error is a [*cube.SyntaxError].
func ParseMoves(text string) (Moves, error) {
	set, err := cubie.ParseMoves(text, 0, len(text), cubie.Turns, "is a rotation, not a turn; rotations go with HOLD (--hold)")
	if err != nil {
		return Moves{}, err
	}
	return Moves{set ^ cubie.FaceTurns}, nil
}

func (m Moves) set() cubie.MoveSet { return m.toggled ^ cubie.FaceTurns }

// String returns the set as [ParseMoves] reads it.
func (m Moves) String() string { return m.set().String() }

// Hold is the rotations that a search may make before its first turn, free of cost. The zero value is none.
type Hold struct {
	rotations cubie.MoveSet
}

// ParseHold reads a set of rotations such as "x2 y", which allows every grip that they make, or "any" for all 24.
// An error is a [*cube.SyntaxError].
func ParseHold(text string) (Hold, error) {
	if strings.EqualFold(strings.TrimFunc(text, cubie.IsSpace), "any") {
		return Hold{cubie.Rotations}, nil
	}
	set, err := cubie.ParseMoves(text, 0, len(text), cubie.Rotations, "is not a rotation; write x, y, z, their half turns, or any")
	return Hold{set}, err
}

// String returns the set as [ParseHold] reads it, or nothing for the zero value.
func (h Hold) String() string {
	if h.rotations == cubie.Rotations {
		return "any"
	}
	return h.rotations.String()
}

// setupsCache maps a Hold to its setups, which every search needs.
var setupsCache sync.Map

// setups returns the fewest rotations to each orientation that the set can reach.
func (h Hold) setups() []cube.Sequence {
	if known, ok := setupsCache.Load(h); ok {
		return known.([]cube.Sequence)
	}
	var setups []cube.Sequence
	for _, orientation := range h.rotations.Orientations() {
		setups = append(setups, orientation.Rotations())
	}
	setupsCache.Store(h, setups)
	return setups
}
