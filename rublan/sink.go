package rublan

import "github.com/cubemaze/cubemaze/cube"

// A Sink is told what a run does, in the order in which it happens.
// One that needs only some of the events can embed [Discard].
type Sink interface {
	// Moves gets the moves of one line. It may keep them but not change them.
	Moves(moves cube.Sequence)
	// Print gets one line of text.
	Print(text string)
	// Show gets the pieces that a SHOW line marks and their names, which are a line of the run's
	// output. When the marks end, with their stage or by a bare SHOW, both are empty.
	Show(pieces Pieces, names string)
	// BeginStage is called when the first macro calls another, with that one's name, or reaches
	// a SOLVE line, with its goal. Stages do not nest.
	BeginStage(name string)
	// EndStage is called when the run is back in the first macro. A stage that fails does not end.
	EndStage()
}

// Discard is the [Sink] that ignores everything.
type Discard struct{}

// Moves does nothing.
func (Discard) Moves(cube.Sequence) {}

// Print does nothing.
func (Discard) Print(string) {}

// Show does nothing.
func (Discard) Show(Pieces, string) {}

// BeginStage does nothing.
func (Discard) BeginStage(string) {}

// EndStage does nothing.
func (Discard) EndStage() {}

// PrintFunc is a [Sink] for a run's output alone: the lines that it prints, and the names of the pieces that it shows.
type PrintFunc func(text string)

// Print calls the function.
func (f PrintFunc) Print(text string) { f(text) }

// Show calls the function with the names, if there are any.
func (f PrintFunc) Show(_ Pieces, names string) {
	if names != "" {
		f(names)
	}
}

// Moves does nothing.
func (PrintFunc) Moves(cube.Sequence) {}

// BeginStage does nothing.
func (PrintFunc) BeginStage(string) {}

// EndStage does nothing.
func (PrintFunc) EndStage() {}
