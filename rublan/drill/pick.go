package drill

import (
	"math/rand/v2"

	"github.com/cubemaze/cubemaze/cube/times"
)

// maxWeight is how many times as often the slowest case may come as the quickest.
const maxWeight = 16

// Pick chooses the next of some cases, of which there must be one. A case's chance grows with the square of its time
// and with its DNFs, up to 16 times that of the quickest. One that was never tried counts as slow.
func Pick(rng *rand.Rand, cases []*Case, standings []times.Standing) *Case {
	byCase := map[string]times.Standing{}
	quickest := times.DNF
	for _, standing := range standings {
		byCase[standing.Case] = standing
		quickest = min(quickest, max(standing.Mean, 1))
	}
	var chosen *Case
	var total float64
	for _, c := range cases {
		weight := float64(maxWeight)
		if standing, tried := byCase[c.Text]; tried && standing.Mean != times.DNF {
			slowness := max(float64(standing.Mean)/float64(quickest), 1)
			weight = min(slowness*slowness*float64(1+standing.DNFs), maxWeight)
		}
		total += weight
		if rng.Float64()*total < weight { // weighted reservoir sampling
			chosen = c
		}
	}
	return chosen
}
