package load

import (
	"regexp"
	"strings"
	"unicode"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/review"
)

// This file tells apart the kinds of file that consist of moves. They differ in what the moves do: a solve ends on a
// solved cube, each line of a list scrambles the cube, and each line of a sheet leaves most of it in place.

const (
	shortestAlgorithm = 4
	shortestScramble  = 7
)

var (
	oneMove   = regexp.MustCompile(`^[URFDLBMESxyzurfdlb]w?[23]?['’′]?2?$`)
	clockTime = regexp.MustCompile(`\d[.,:]\d\d|DNF`)
	solvePart = regexp.MustCompile(`(?im)^\W*(solution|inspection)\b.{0,20}:`)
	// The scramble may lie in any column of a table, and an algorithm has brackets around its triggers.
	separators = strings.NewReplacer("|", " | ", ",", " | ", ";", " | ", ":", " | ", "\t", " | ", `"`, " | ", "`", " ", "(", " ", ")", " ")
)

// A moveLine is a line with moves in it.
type moveLine struct {
	moves   cube.Sequence
	hasTime bool
}

// kindOfMoves reports whether a text is a solve, a list of cubes, a timer's list or a sheet of algorithms.
func kindOfMoves(text string) (Kind, bool) {
	all := firstLines(text)
	switch {
	case review.HasLink(text):
		return Solve, true
	case 2*count(all, isState) > len(all):
		return CubeList, true
	case count(all, isWall) >= 2:
		return Note, false
	case endsSolved(text):
		return Solve, true
	}
	var lines []moveLine
	for _, line := range all {
		line, _, _ = strings.Cut(line, "//")
		if moves := longestRun(line); len(moves) >= 2 {
			lines = append(lines, moveLine{moves, clockTime.MatchString(line)})
		}
	}
	nearlyAll := func(matches func(moveLine) bool) bool { return 5*count(lines, matches) >= 4*len(lines) }
	switch {
	case count(lines, moveLine.isLong) == 0:
		return Note, false
	case solvePart.MatchString(text):
		return Solve, true
	case nearlyAll(moveLine.isTimedScramble):
		return TimerList, true
	case 4*len(lines) < len(all): // prose that quotes some moves
		return Note, false
	case len(lines) > 2 && lines[0].isAlgorithm() && nearlyAll(moveLine.isAlgorithm):
		return AlgSheet, true
	case len(lines) != 2 && count(lines, lines[0].isSimilarScramble) == len(lines): // two may be a scramble and a wrong solution
		return CubeList, true
	}
	return Solve, true
}

func endsSolved(text string) bool {
	solve, err := review.Read(text)
	return err == nil && !solve.Start.IsSolved() && solve.Solves()
}

func isState(line string) bool {
	_, err := cube.ReadState(line, cube.Western)
	return err == nil
}

// isWall reports whether a line has one letter three times in a row. A maze that is drawn with x has such lines,
// and would otherwise read as rotations.
func isWall(line string) bool {
	line = strings.Join(strings.Fields(line), "")
	for i := 2; i < len(line); i++ {
		if line[i-2] == line[i-1] && line[i-1] == line[i] && strings.ContainsRune("URFDLBMESXYZ", unicode.ToUpper(rune(line[i]))) {
			return true
		}
	}
	return false
}

// longestRun returns the longest run of words in a line that are moves.
func longestRun(line string) cube.Sequence {
	var longest, run []string
	for field := range strings.FieldsSeq(separators.Replace(line)) {
		if !oneMove.MatchString(field) {
			run = nil
			continue
		}
		run = append(run, field)
		if len(run) > len(longest) {
			longest = run
		}
	}
	moves, _, _ := cube.ReadMoves(strings.Join(longest, " "), nil) // what cannot be read has no moves
	return moves
}

func (l moveLine) isLong() bool { return len(l.moves) >= shortestAlgorithm }

func (l moveLine) isTimedScramble() bool { return l.hasTime && len(l.moves) >= shortestScramble }

// isSimilarScramble holds for the lines of a list, which are about as long as the first. The stages of a solve are shorter.
func (l moveLine) isSimilarScramble(other moveLine) bool {
	return len(other.moves) >= shortestScramble && 3*len(other.moves) >= 2*len(l.moves)
}

// isAlgorithm reports whether the moves leave over half of the stickers on the face of their colour.
func (l moveLine) isAlgorithm() bool {
	const perFace, centre = 9, 4
	stickers := cube.Solved().Apply(l.moves).String()
	home := 0
	for i := range len(stickers) {
		if stickers[i] == stickers[i/perFace*perFace+centre] {
			home++
		}
	}
	return len(l.moves) > 2 && 2*home > len(stickers)
}
