// Package rublan compiles and runs Rublan, Tomáš Křen's language for writing down how to solve a cube.
// It has macros, conditions and loops, and no variables: the cube is its only memory.
//
// [Compile] checks a script and makes a [Program], which never changes and may be shared between goroutines.
// A [Machine] runs a Program, a step at a time or at full speed, and tells a [Sink] what happens.
//
// # The compiler
//
// Package internal/syntax parses a script into a tree of macros and blocks. [Compile] then makes these passes:
//
//   - use.go loads the scripts that USE names, and scheme.go finds out which colours they are written for.
//   - code.go lays each macro out as a flat list of instructions, in which blocks have become jumps.
//   - goals.go defines the goals.
//   - translate.go gives each line its opcode and operands.
//   - warnings.go looks for what has no effect.
//
// No pass stops at a fault, so all are reported at once. errors.go collects them, and hints.go adds what
// may have been meant.
//
// # The machine
//
// The machine is an interpreter whose hot loop, in execute.go, is one switch on the opcode. It keeps the cube as
// a board of bits (board.go), on which a turn is a few rotations of words and a test compares two bytes
// (condition.go). Since nothing but the cube can change from one iteration of a loop to the next, Brent's cycle
// detection can prove that a loop never ends (loops.go).
//
// Arguments are text, so a line with $0 in it can only be compiled when it runs. The machine therefore
// specialises each macro for its arguments, and keeps the copies in a bounded cache (cache.go).
//
// A run is the same every time. A debugger can look at the next line (inspect.go), and go back by restoring a
// saved [State] and running on from there.
//
// A SOLVE line is the one step that can take long. [Machine.Run] stops it with its context, and
// [Machine.PendingSearch] lets a caller do it on another goroutine.
//
// A USE line may put a script in a [World] instead of on the cube. The host supplies that world and its words;
// package dwarf/script does so for the maze.
//
// # Adding a statement
//
// show.go is a model: one file has the statement's translation and its execution. A new one also needs a kind
// and a keyword in internal/syntax/line.go, an opcode and operands in code.go, a case in translator.translate,
// a case in Machine.execute (or in Machine.runSteps if it can take long), and one in [Machine.Next].
package rublan
