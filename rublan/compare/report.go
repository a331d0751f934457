package compare

import (
	"math"

	"github.com/cubemaze/cubemaze/cube"
)

// Report is the outcome of a comparison, or of its first part.
type Report struct {
	// Cubes is how many cubes each entry has had.
	Cubes int
	// Methods has a result for each entry, in their order.
	Methods []Result
	// Failed has the cubes that some entry did not solve, in their order. Only the final report has it.
	Failed []cube.State
}

// Result is how one entry did. Moves are counted on the cubes that it solved.
type Result struct {
	Name           string
	Solved, Failed int
	// The metrics are those of [cube.Counts].
	HTM, QTM, STM, Turns Histogram
	// Stages are in the order in which they run. Moves outside any stage make
	// one more, named for the first macro.
	Stages []Stage
	// Failures are the first few, and Causes count them all, the commonest first.
	Failures []Failure
	Causes   []Cause
	// Cases are the texts that a script printed: those of failed cubes first, then
	// the commonest. Only the final report has them.
	Cases []Case
	// Worst is the first of the cubes that took the most moves in HTM.
	Worst cube.State
}

// Stage is a macro that main calls directly, or a SOLVE line in main.
type Stage struct {
	Name string
	// Mean is its moves on a cube, in HTM, and Counts has them in every metric.
	Mean   float64
	Counts Counts
}

// Counts has a histogram for each metric of [cube.Counts]. A stage that takes
// back moves of the one before it may count less than 0.
type Counts struct{ HTM, QTM, STM, Turns Histogram }

// Failure is a cube that an entry did not solve.
type Failure struct {
	Start  cube.State
	Reason string

	number int
}

// Cause is one way in which an entry fails, at one line of its script.
type Cause struct {
	// Failure is the first cube that failed so. The details of its reason, such as the wrong pieces, are that cube's.
	Failure

	Cubes int
}

// Case is a text that a script prints, such as the name of an algorithm.
type Case struct {
	Text string
	// Count is how often it was printed, on solved and on failed cubes.
	Count int
	// Mean is the moves from it up to the next text or the end, in HTM.
	Mean float64
	// Failed counts the cubes on which it was printed and that were not solved.
	Failed int
}

// Histogram has a bin for each number of moves that came up, in rising order.
// All figures of an empty one are 0.
type Histogram []Bin

// Bin counts the cubes that took one number of moves.
type Bin struct{ Moves, Cubes int }

func (h Histogram) cubes() (total int) {
	for _, bin := range h {
		total += bin.Cubes
	}
	return total
}

// Mean returns the average number of moves.
func (h Histogram) Mean() float64 {
	sum := 0.0
	for _, bin := range h {
		sum += float64(bin.Moves) * float64(bin.Cubes)
	}
	return sum / float64(max(h.cubes(), 1))
}

// Min returns the fewest moves.
func (h Histogram) Min() int { return h.Quantile(0) }

// Max returns the most moves.
func (h Histogram) Max() int {
	if len(h) == 0 {
		return 0
	}
	return h[len(h)-1].Moves
}

// Quantile returns the fewest moves that were enough for a share of the cubes:
// 0.5 gives the median.
func (h Histogram) Quantile(share float64) int {
	wanted := int(math.Ceil(share * float64(h.cubes())))
	for _, bin := range h {
		wanted -= bin.Cubes
		if wanted <= 0 {
			return bin.Moves
		}
	}
	return h.Max()
}
