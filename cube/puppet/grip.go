package puppet

import (
	"math/rand/v2"
	"unicode"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// Grip is a way to hold the puzzle, named for the faces that turn. In either
// grip [cube.Solved] is the solved puzzle, held that way.
type Grip uint8

const (
	// RDB has the block at front-up-left, with red in front and yellow on top.
	RDB Grip = iota
	// RUF has the block at back-down-left, with orange in front and white on
	// top. It is RDB after x2.
	RUF
)

// String returns the grip's name.
func (g Grip) String() string {
	if g == RUF {
		return "ruf"
	}
	return "rdb"
}

// Scheme returns the puzzle's colours in this grip.
func (g Grip) Scheme() cube.Scheme {
	s := shapes.Scheme()
	if g == RUF {
		s[cube.Up], s[cube.Down] = s[cube.Down], s[cube.Up]
		s[cube.Front], s[cube.Back] = s[cube.Back], s[cube.Front]
	}
	return s
}

// Puzzle returns the Puppet Cube in this grip. Its rule refuses a turn with a
// [*BlockedError], its names are those of [Grip.Algorithms] and their inverses, and its plan
// "shape" is [Grip.ToShape].
func (g Grip) Puzzle() cube.Puzzle {
	names := cube.Names{}
	for _, algorithm := range g.Algorithms() {
		names[algorithm.Name] = algorithm.Moves
		if letter, index := algorithm.Name[:1], algorithm.Name[1:]; len(index) == 1 && unicode.IsDigit(rune(index[0])) {
			names[letter+"i"+index] = algorithm.Moves.Inverse() // the essay writes hi4 for h4'
		}
	}
	return cube.Puzzle{
		Kind:     cube.Puppet,
		Complete: g.Complete,
		Scheme:   g.Scheme(),
		Rule:     g.rule(),
		Names:    names,
		Plans:    map[string]cube.Plan{"shape": g.ToShape},
		Deal:     g.Random,
	}
}

// Random returns one of the 2.2e13 reachable states, each as likely as any
// other, whatever its shape.
func (g Grip) Random(rng *rand.Rand) cube.Cube {
	return g.fromUpright(randomState(rng))
}

// fromUpright returns a state of grip RDB as this grip holds it.
func (g Grip) fromUpright(c cube.Cube) cube.Cube {
	if g == RUF {
		c = c.Turn(cube.Move{Layer: cube.X, Quarters: 2})
	}
	return c.Recolor(shapes.Scheme().To(g.Scheme()))
}
