package algsheet

import (
	"strings"

	"github.com/cubemaze/cubemaze/cube"
)

// Core returns an algorithm without what only lines it up: turns of the top and y rotations at its start, and any
// rotations at its end. Last turns of the top go too, unless a tilt has made another layer the top.
func Core(moves cube.Sequence) cube.Sequence {
	linesUp := func(m cube.Move) bool { return m.Layer == cube.U || m.Layer == cube.Y }
	for len(moves) > 0 && linesUp(moves[0]) {
		moves = moves[1:]
	}
	for len(moves) > 0 {
		last := moves[len(moves)-1]
		isUpright := cube.Solved().Apply(moves)[cube.Up.Center()] == cube.Up
		if !last.Layer.IsRotation() && (last.Layer != cube.U || !isUpright) {
			break
		}
		moves = moves[:len(moves)-1]
	}
	return moves
}

// Notation writes moves as sheets do, with r for Rw.
func Notation(moves cube.Sequence) string { return shortWides.Replace(moves.String()) }

var shortWides = strings.NewReplacer("Uw", "u", "Rw", "r", "Fw", "f", "Dw", "d", "Lw", "l", "Bw", "b")
