package review

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

// A Review is a solve, split into the stages of its method.
type Review struct {
	// Method is "cfop", "roux", "zz" or "petrus". It is empty if the solve follows none of them.
	Method string
	// SliceTurns is set if the method's users count a slice as one turn.
	SliceTurns bool
	Solved     bool
	// Stages are those that were reached, and Rest is the moves after the last of them.
	// Without a method, each line that the author wrote is a stage.
	Stages []Stage
	Rest   cube.Sequence
	// Linear is the solution from start to end, with its turns merged, if it was written in NISS.
	Linear cube.Sequence

	lines []solution.Row
}

// A Namer names the case on a cube that is held for a family of cases: "f2l" (for the front right pair), "oll",
// "pll" or "cmll". It returns "" if it knows none.
type Namer func(family string, c cube.Cube) string

// Review splits the solve into stages. The method and its colours are found from the cube, and not from the
// comments. Name may be nil.
func (r *Reconstruction) Review(name Namer) Review {
	moves := r.Moves()
	cubes := []cube.Cube{r.Start}
	for i, move := range moves {
		cubes = append(cubes, cubes[i].Turn(move))
	}
	review := Review{Solved: cubes[len(moves)].IsSolved(), lines: r.Lines}
	if r.NISS {
		review.Linear = moves.Merged().WithClockwiseHalves()
	}
	m := findMethod(cubes, moves)
	if m == nil {
		for i, line := range r.Lines {
			review.Stages = append(review.Stages, Stage{Name: cmp.Or(line.Text, fmt.Sprint("line ", i+1)), Moves: line.Moves})
		}
		return review
	}
	review.Method = m.method.name
	review.SliceTurns = m.method.sliceTurns
	start := 0
	for i, matched := range m.stages {
		review.Stages = append(review.Stages, m.describe(i, cubes[start], slices.Clip(moves[start:matched.end]), name))
		start = matched.end
	}
	review.Rest = moves[start:]
	return review
}

// Length counts moves as the method's users do: in slice turns for Roux, and otherwise in face turns.
func (r *Review) Length(moves cube.Sequence) int {
	if r.SliceTurns {
		return moves.Counts().STM
	}
	return moves.Counts().HTM
}

// Verdict says in a few words how the solve ends.
func (r *Review) Verdict() string {
	switch {
	case r.Solved:
		return "the cube ends solved"
	case r.Method == "":
		return "the cube ends unsolved, and no stage of CFOP, Roux, ZZ or Petrus is reached"
	default:
		return "the cube ends unsolved: the last stage that is reached is " + r.Stages[len(r.Stages)-1].Name
	}
}

// Rows returns the solve to be followed: a row for each written line, and two where a stage ends within one.
func (r *Review) Rows() []solution.Row {
	lines := slices.Clone(r.lines)
	if r.Method == "" {
		return lines
	}
	var rows []solution.Row
	for _, stage := range append(slices.Clone(r.Stages), Stage{Name: "unfinished", Moves: r.Rest}) {
		heading := strings.TrimSuffix(stage.Name+": "+stage.Case, ": ")
		for left := len(stage.Moves); left > 0; {
			line := &lines[0]
			n := min(left, len(line.Moves))
			if n > 0 {
				rows = append(rows, solution.Row{Stage: heading, Note: r.note(stage), Text: line.Text, Moves: line.Moves[:n:n]})
			}
			left -= n
			line.Moves = line.Moves[n:]
			if len(line.Moves) == 0 {
				lines = lines[1:]
			}
		}
	}
	return rows
}

// note sets a stage's length beside its shortest way, once that is known.
func (r *Review) note(stage Stage) string {
	if !stage.HasBest {
		return ""
	}
	made := english.Plural(r.Length(stage.Moves), "turn", "")
	note := fmt.Sprintf("%s; the shortest is %d: %v", made, r.Length(stage.Best), stage.Best)
	if stage.Also != "" {
		note += ", with " + stage.Also
	}
	return note
}
