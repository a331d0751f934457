// Package puzzles holds what the commands for the cube, the Puppet Cube and scripts share.
//
//   - flags.go has the flags that choose a puzzle and the [Position] that it starts in.
//   - input.go reads moves, states and --batch files, and says where a mistake in them is.
//   - output.go describes a position in text, in JSON and as a picture.
//   - solve.go and scramble.go are the common parts of the two "solve" and the two "scramble" commands.
package puzzles
