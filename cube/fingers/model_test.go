package fingers

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
)

// Dropping the ways that cannot catch up changes no cost.
func TestCostIsThatOfTheBestWay(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 500 {
		var moves cube.Sequence
		costs := map[posture]float64{{}: 0}
		for range 8 {
			move := cube.Move{Layer: cube.Layer(rng.IntN(1 + rng.IntN(int(cube.X)))), Quarters: []int32{1, -1, 2}[rng.IntN(3)]}
			moves = append(moves, move)
			next := map[posture]float64{}
			for p, cost := range costs {
				for _, trick := range fitted.tricksFor(move.Layer, int(move.Quarters), nil) {
					w := fitted.after(way{p, cost}, trick)
					if known, ok := next[w.posture]; !ok || w.cost < known {
						next[w.posture] = w.cost
					}
				}
			}
			costs = next
		}
		want := math.Inf(1)
		for _, cost := range costs {
			want = min(want, cost)
		}
		if got := fitted.cost(moves); math.Abs(got-want) > 1e-9 {
			t.Errorf("%v costs %v, want %v", moves, got, want)
		}
	}
}
