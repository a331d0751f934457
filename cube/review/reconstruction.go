package review

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/batch"
	"github.com/cubemaze/cubemaze/cube/solution"
)

const (
	// MaxBytes is the most that the text of a solve may have. One by hand, with its comments, has about 500.
	MaxBytes = 64 << 10
	// maxMoves is the most in a scramble, and in a solution.
	maxMoves = 5000
)

// A Reconstruction is a solve that someone made and wrote down.
type Reconstruction struct {
	// Start is the scrambled cube.
	Start cube.Cube
	// Scheme is the western one, for which scrambles are written, unless the start is a state in other colours.
	Scheme cube.Scheme
	// Lines are the lines of the solution, each with its comment or label as its text.
	Lines []solution.Row
	// NISS is set if moves in brackets were made on the inverse. The lines are then those of the linear solution.
	NISS bool
	// Note names what was skipped or had two meanings, and should be shown.
	Note string
}

// Moves returns the moves of all lines.
func (r *Reconstruction) Moves() cube.Sequence { return solution.Solution{Rows: r.Lines}.Moves() }

// Solves reports whether the moves end on a solved cube.
func (r *Reconstruction) Solves() bool { return r.Start.Apply(r.Moves()).IsSolved() }

// Read reads a solve as people paste it, or from a link of alg.cubing.net, CubeDB or Twizzle.
//
// The first line with moves is the scramble, and the rest is the solution, unless labels such as "Scramble:" and
// "Solution:" say otherwise. Comments and lines of words or figures are skipped. A fault in the moves is a
// [*cube.SyntaxError], and so is a line that may be a title, such as "BLD", in a solve that ends unsolved.
func Read(text string) (Reconstruction, error) {
	if len(text) > MaxBytes {
		return Reconstruction{}, errors.New("this is longer than a solve may be: the limit is 64 KiB")
	}
	if HasLink(text) {
		return readLink(findLink(text))
	}
	return readText(text)
}

func readText(text string) (Reconstruction, error) {
	lines, note := linesWithMoves(text)
	switch {
	case len(lines) == 0 && strings.Contains(text, "://"):
		return Reconstruction{}, errors.New("only links of alg.cubing.net, CubeDB and Twizzle hold a solve that can be read, and nothing is fetched")
	case len(lines) == 0:
		return Reconstruction{}, errors.New("there are no moves: a solve is a line with the scramble, and the solution below it")
	}
	r := Reconstruction{Scheme: cube.Western, Note: note}
	scramble, rest := splitOffScramble(lines)
	if len(rest) == 0 {
		return r, errors.New("there is only a scramble: put the solution on the lines below it")
	}
	if err := r.readScramble(scramble); err != nil {
		return r, err
	}
	err := r.readSolution(rest, lines)
	return r, err
}

// readScramble reads a state or moves from the first line, which may come from a timer's list, and moves from the rest.
func (r *Reconstruction) readScramble(lines []writtenLine) error {
	lines = slices.Clone(lines)
	lines[0].moves = batch.WithoutTimes(lines[0].moves)
	r.Start = cube.Solved()
	if cube.LooksLikeState(lines[0].moves) {
		state, err := cube.ReadState(lines[0].moves, cube.Western)
		if err != nil {
			return lines[0].blame(err)
		}
		r.Start = state.Cube
		r.Scheme = state.Scheme
		r.Note = cmp.Or(r.Note, state.Note)
		lines = lines[1:]
	}
	rows, err := r.readRows(lines, "scramble")
	r.Start = r.Start.Apply(solution.Solution{Rows: rows}.Moves())
	return err
}

// readSolution reads the lines after the scramble. If they leave the cube unsolved, and one of the suspects is
// words that happen to spell moves, that is the likelier fault.
func (r *Reconstruction) readSolution(lines, suspects []writtenLine) (err error) {
	r.Lines, err = r.readRows(lines, "solution")
	if err != nil || r.Solves() || r.readAsNISS(lines) {
		return err
	}
	for _, line := range suspects {
		if err := batch.CheckNotTitle(line.moves, nil); err != nil && headingIn(line.label) == "" && line.comment == "" {
			return line.blame(err)
		}
	}
	return nil
}

// readRows reads the lines of a part of the solve.
func (r *Reconstruction) readRows(lines []writtenLine, part string) ([]solution.Row, error) {
	var rows []solution.Row
	count := 0
	for _, line := range lines {
		moves, note, err := cube.ReadMoves(blankOut(timestamp, line.moves), nil)
		if err != nil {
			return nil, line.blame(err)
		}
		r.Note = cmp.Or(r.Note, note)
		count += len(moves)
		if count > maxMoves {
			return nil, fmt.Errorf("the %s has more than the limit of %d moves", part, maxMoves)
		}
		rows = append(rows, solution.Row{Text: cmp.Or(line.comment, line.label), Moves: moves})
	}
	return rows, nil
}
