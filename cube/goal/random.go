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

// heap is some states to draw from, of which those count in which its target holds.
type heap struct {
	target *target.Target
	box    target.Box
	dealer *target.Dealer
}

// Random returns a cube of which the goal holds, each as likely as any other, with its centres at home.
// It fails only for a goal whose upto leaves no such cube, or too few to come across.
func (g *Goal) Random(rng *rand.Rand) (cube.Cube, error) {
	var (
		heaps []heap
		ends  []float64 // the deals of all heaps up to each
		total float64
	)
	for _, t := range g.targets() {
		boxes, _ := t.Cover()
		for _, box := range boxes {
			box = box.Home(target.Places(t.Anchor))
			if dealer := target.NewDealer(box); dealer.Deals() > 0 {
				total += dealer.Deals()
				heaps, ends = append(heaps, heap{t, box, dealer}), append(ends, total)
			}
		}
	}
	for deals := 0; deals < maxDeals && total > 0; deals++ {
		chosen, _ := slices.BinarySearch(ends, rng.Float64()*total)
		s, ok := heaps[chosen].dealer.Deal(rng)
		if !ok {
			continue
		}
		c := s.Cube()
		if c.Validate(cube.Western) != nil {
			continue
		}
		// A cube that several heaps have would come too often, so only the first may give it.
		if slices.IndexFunc(heaps, func(h heap) bool { return h.has(&c) }) == chosen {
			return c.Pieces().Cube(), nil
		}
	}
	return cube.Cube{}, fmt.Errorf("%v holds of too few cubes to draw one at random; give its upto fewer moves", g)
}

func (h *heap) has(c *cube.Cube) bool {
	s, _ := h.target.Read(c, c)
	return h.box.Has(&s) && h.target.Has(&s)
}
