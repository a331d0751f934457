package compare

import "github.com/cubemaze/cubemaze/cube"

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

// Stage is a macro that main calls directly.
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
