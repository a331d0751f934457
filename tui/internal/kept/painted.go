package kept

import (
	"strings"

	"github.com/cubemaze/cubemaze/cube"
)

// Painted is a real puzzle that a user has entered, and how far they have come in solving it.
type Painted struct {
	Version version `json:"version"`
	// Cube is the puzzle as it was painted, or where its solution starts. A Draft may lack stickers, or be impossible.
	Cube   Stickers `json:"cube"`
	Scheme Scheme   `json:"scheme,omitzero"`
	Draft  bool     `json:"draft,omitempty"`
	// Solver names whose solution is followed. Done of its moves are made, and the puzzle is as Now.
	Solver string   `json:"solver,omitempty"`
	Done   int      `json:"done,omitempty"`
	Now    Stickers `json:"now,omitzero"`
}

func paintedFile(puzzle string) string { return "painted-" + strings.ToLower(puzzle) + ".json" }

// Painted returns what is kept of a puzzle, or the zero Painted.
func (s Store) Painted(puzzle string) (Painted, error) {
	return readJSON[Painted](s, paintedFile(puzzle))
}

// Stickers is a [cube.Cube] that is kept as its face letters.
type Stickers cube.Cube

// MarshalText implements [encoding.TextMarshaler].
func (s Stickers) MarshalText() ([]byte, error) { return []byte(cube.Cube(s).String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Stickers) UnmarshalText(text []byte) error {
	c, err := cube.ParseStickers(string(text), cube.Rubikarna)
	*s = Stickers(c)
	return err
}
