package goal

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// maxDraws ends the rejection sampling for a goal that holds of no cube, or of next to none of the samples.
const maxDraws = 200_000

// A pool is the states of one constraint that covers a target. A sample counts only if the target holds of it.
type pool struct {
	target     *cubie.Target
	constraint cubie.Constraint
	sampler    *cubie.Sampler
}

// Random returns a cube of which the goal holds, each as likely as any other, with its centres at home.
// It fails only for a goal whose upto leaves no such cube, or too few to come across.
func (g *Goal) Random(rng *rand.Rand) (cube.Cube, error) {
	var (
		pools []pool
		ends  []float64 // the running total of the pools' outcomes
		total float64
	)
	for _, t := range g.targets() {
		constraints, _ := t.Cover()
		for _, constraint := range constraints {
			constraint = constraint.Home(cubie.PositionSet(t.Anchor))
			if sampler := cubie.NewSampler(constraint); sampler.Outcomes() > 0 {
				total += sampler.Outcomes()
				pools = append(pools, pool{t, constraint, sampler})
				ends = append(ends, total)
			}
		}
	}
	for draws := 0; draws < maxDraws && total > 0; draws++ {
		chosen, _ := slices.BinarySearch(ends, rng.Float64()*total)
		state, ok := pools[chosen].sampler.Sample(rng)
		if !ok {
			continue
		}
		c := state.Cube()
		if c.Validate(cube.Western) != nil {
			continue
		}
		// A cube that several pools have would come too often, so only the first may give it.
		if slices.IndexFunc(pools, func(p pool) bool { return p.has(&c) }) == chosen {
			return c.Pieces().Cube(), nil
		}
	}
	return cube.Cube{}, fmt.Errorf("%v holds of too few cubes to draw one at random; give its upto fewer moves", g)
}

func (p *pool) has(c *cube.Cube) bool {
	state, _ := p.target.Read(c, c)
	return p.constraint.Has(&state) && p.target.Has(&state)
}
