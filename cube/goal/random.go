package goal

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// maxDeals ends the wait for a state of a goal that has none, or next to none among those that are dealt.
const maxDeals = 200_000

// pool is some states to draw from, of which those count in which its target holds.
type pool struct {
	target *target.Target
	box    target.Box
	dealer *target.Dealer
}

// Random returns a cube of which the goal holds, each as likely as any other, with its centres at home.
// It fails only for a goal whose upto leaves no such cube, or too few to come across.
func (g *Goal) Random(rng *rand.Rand) (cube.Cube, error) {
	var (
		pools []pool
		ends  []float64 // the deals of all pools up to each
		total float64
	)
	for _, t := range g.targets() {
		boxes, _ := t.Cover()
		for _, box := range boxes {
			box = box.Home(target.Places(t.Anchor))
			if dealer := target.NewDealer(box); dealer.Deals() > 0 {
				total += dealer.Deals()
				pools, ends = append(pools, pool{t, box, dealer}), append(ends, total)
			}
		}
	}
	for deals := 0; deals < maxDeals && total > 0; deals++ {
		chosen, _ := slices.BinarySearch(ends, rng.Float64()*total)
		state, ok := pools[chosen].dealer.Deal(rng)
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
	return p.box.Has(&state) && p.target.Has(&state)
}
