package review

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/batch"
	"github.com/cubemaze/cubemaze/cube/solution"
)

// MaxBytes is the most bytes in the text of a solve. One by hand, with its comments, has about 500.
const MaxBytes = 64 << 10

// maxMoves is more than anyone would follow by hand.
const maxMoves = 5000

// A Reconstruction is a solve that someone made and wrote down.
type Reconstruction struct {
	// Start is the scrambled cube.
	Start cube.Cube
	// Lines are the lines of the solution, each with its comment or label as its text.
	Lines []solution.Row
	// Note names what was skipped or had two meanings, and should be shown.
	Note string
}

// Read reads a solve as people paste it, or from a link of alg.cubing.net, CubeDB or Twizzle.
//
// The first line with moves is the scramble, and the rest is the solution, unless labels such as "Scramble:" and
// "Solution:" say otherwise. Comments and lines of words are skipped. A fault in the moves is a [*cube.SyntaxError].
func Read(text string) (Reconstruction, error) {
	if len(text) > MaxBytes {
		return Reconstruction{}, errors.New("this is longer than a solve may be: the limit is 64 KiB")
	}
	if HasLink(text) {
		return readLink(findLink(text))
	}
	return readWritten(text)
}

func readWritten(text string) (r Reconstruction, err error) {
	lines, note := linesWithMoves(text)
	scramble, solution := splitOffScramble(lines)
	switch {
	case len(lines) == 0 && strings.Contains(text, "://"):
		return r, errors.New("only links of alg.cubing.net, CubeDB and Twizzle hold a solve that can be read, and nothing is fetched")
	case len(lines) == 0:
		return r, errors.New("there are no moves: a solve is a line with the scramble, and the solution below it")
	case len(solution) == 0:
		return r, errors.New("there is only a scramble: put the solution on the lines below it")
	}
	r.Note = note
	if err := r.readScramble(scramble); err != nil {
		return r, err
	}
	r.Lines, err = r.readRows(solution, "solution")
	return r, err
}

// readScramble reads the first line as a batch does, so that it may come from a timer's list.
func (r *Reconstruction) readScramble(lines []writtenLine) error {
	readState := func(text string) (cube.State, error) { return cube.ReadState(text, cube.Western) }
	state, err := batch.Line{Text: lines[0].moves}.Cube(cube.Puzzle{}, readState)
	if err != nil {
		return lines[0].blame(err)
	}
	r.Start, r.Note = state.Cube, cmp.Or(r.Note, state.Note)
	rest, err := r.readRows(lines[1:], "scramble")
	r.Start = r.Start.Apply(solution.Solution{Rows: rest}.Moves())
	return err
}

// readRows reads the lines of a part of the solve.
func (r *Reconstruction) readRows(lines []writtenLine, part string) (rows []solution.Row, _ error) {
	count := 0
	for _, line := range lines {
		moves, err := r.readMoves(line)
		if err != nil {
			return nil, err
		}
		count += len(moves)
		if count > maxMoves {
			return nil, fmt.Errorf("the %s has more than the limit of %d moves", part, maxMoves)
		}
		rows = append(rows, solution.Row{Text: cmp.Or(line.comment, line.label), Moves: moves})
	}
	return rows, nil
}

func (r *Reconstruction) readMoves(line writtenLine) (cube.Sequence, error) {
	moves, note, err := cube.ReadMoves(blankOut(timestamp, line.moves), nil)
	r.Note = cmp.Or(r.Note, note)
	return moves, line.blame(err)
}

func (r *Reconstruction) moves() cube.Sequence { return solution.Solution{Rows: r.Lines}.Moves() }
