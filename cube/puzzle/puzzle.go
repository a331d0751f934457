// Package puzzle describes each of the two puzzles whole: its rules, how its stickers are read, and
// its solver. Commands and tabs take a [cube.Puzzle] from here, and ask that what it can do.
package puzzle

import (
	"context"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	puppetsolver "github.com/cubemaze/cubemaze/cube/puppet/solver"
	"github.com/cubemaze/cubemaze/cube/solver"
)

// Rubik returns the ordinary cube in some colours. The zero scheme leaves them to the script that is compiled for it.
func Rubik(scheme cube.Scheme) cube.Puzzle {
	return cube.Puzzle{Kind: cube.Rubik, Scheme: scheme, Solve: solver.Solve}
}

// Puppet returns the Puppet Cube in a grip.
func Puppet(grip puppet.Grip) cube.Puzzle {
	p := grip.Puzzle()
	p.Solve = func(ctx context.Context, c cube.Cube) (cube.Sequence, error) {
		return puppetsolver.Quick().Solve(ctx, grip, c)
	}
	return p
}
