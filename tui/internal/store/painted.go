package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

// Painted is what is kept of the user's real puzzle: the last one that was entered in full, and the one that is
// being entered. Neither replaces the other.
type Painted struct {
	Version version `json:"version"`
	Entered
	Draft Draft `json:"painting,omitzero"`
}

// Entered is a puzzle that was painted in full, and how far its owner has come in solving it.
type Entered struct {
	// Cube is the puzzle as it was painted, or where its solution starts.
	Cube   Stickers `json:"cube,omitzero"`
	Scheme Scheme   `json:"scheme,omitzero"`
	// Solver names whose solution is followed. Done of its moves are made, then the user's Own turns, and the
	// puzzle is as Now.
	Solver string   `json:"solver,omitempty"`
	Done   int      `json:"done,omitempty"`
	Own    Moves    `json:"own,omitempty"`
	Now    Stickers `json:"now,omitzero"`
	// Solution is as the user follows it, with the rows that mend slips. Without rows it must be found again.
	Solution Solution `json:"solution,omitzero"`
}

// Draft is a puzzle that is being painted. It may lack stickers, or be impossible.
type Draft struct {
	Cube   Stickers `json:"cube"`
	Scheme Scheme   `json:"scheme,omitzero"`
}

// UnmarshalJSON implements [json.Unmarshaler]. It also reads the form in which "draft": true marks the file's only
// cube as a draft.
func (p *Painted) UnmarshalJSON(text []byte) error {
	type withoutMethods Painted
	var file struct {
		withoutMethods
		OnlyDraft bool `json:"draft"`
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return err
	}
	*p = Painted(file.withoutMethods)
	if file.OnlyDraft {
		if p.Scheme == (Scheme{}) {
			return errNoScheme
		}
		*p = Painted{Draft: Draft{p.Cube, p.Scheme}}
	}
	lacksScheme := func(c Stickers, s Scheme) bool { return c != Stickers{} && s == Scheme{} }
	if lacksScheme(p.Cube, p.Scheme) || lacksScheme(p.Draft.Cube, p.Draft.Scheme) {
		return errNoScheme
	}
	return nil
}

var errNoScheme = errors.New("it has no scheme")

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

// Moves is a [cube.Sequence] that is kept in standard notation.
type Moves cube.Sequence

// MarshalText implements [encoding.TextMarshaler].
func (m Moves) MarshalText() ([]byte, error) { return []byte(cube.Sequence(m).String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Moves) UnmarshalText(text []byte) error {
	if strings.ContainsAny(string(text), "([") { // a short file must not expand to millions of moves
		return fmt.Errorf("%.40q is not a plain list of moves", text)
	}
	moves, err := cube.Parse(string(text), nil)
	*m = Moves(moves)
	return err
}

// Solution is a [solution.Solution] that is kept as rows of text.
type Solution solution.Solution

type solutionJSON struct {
	Grip Moves     `json:"grip,omitempty"`
	Rows []rowJSON `json:"rows"`
}

type rowJSON struct {
	Stage string `json:"stage,omitempty"`
	Aim   string `json:"aim,omitempty"`
	Shown string `json:"shown,omitempty"`
	Text  string `json:"text,omitempty"`
	Moves Moves  `json:"moves,omitempty"`
}

// IsZero reports whether the solution is left out of the file. That is so for one without rows, and for one
// with so many that the file could grow too large to read.
func (s Solution) IsZero() bool {
	const mostRows = 1000
	return len(s.Rows) == 0 || len(s.Rows) > mostRows
}

// MarshalJSON implements [json.Marshaler].
func (s Solution) MarshalJSON() ([]byte, error) {
	file := solutionJSON{Grip: Moves(s.Grip)}
	for _, row := range s.Rows {
		var shown []string
		for _, sticker := range row.Shown {
			shown = append(shown, sticker.String())
		}
		file.Rows = append(file.Rows, rowJSON{row.Stage, row.Aim, strings.Join(shown, " "), row.Text, Moves(row.Moves)})
	}
	return json.Marshal(file)
}

// UnmarshalJSON implements [json.Unmarshaler].
func (s *Solution) UnmarshalJSON(text []byte) error {
	var file solutionJSON
	if err := json.Unmarshal(text, &file); err != nil {
		return err
	}
	*s = Solution{Grip: cube.Sequence(file.Grip)}
	for _, written := range file.Rows {
		row := solution.Row{Stage: written.Stage, Aim: written.Aim, Text: written.Text, Moves: cube.Sequence(written.Moves)}
		for name := range strings.FieldsSeq(written.Shown) {
			sticker, ok := cube.ParsePosition(name)
			if !ok {
				return fmt.Errorf("%.40q is not a sticker's position", name)
			}
			row.Shown = append(row.Shown, sticker)
		}
		s.Rows = append(s.Rows, row)
	}
	return nil
}
