package solver

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube/puppet/internal/rdb"
)

// hubDistances returns how far each shape is from the nearest hub. The hubs are
// the n shapes from which most walks lead, and any that tie with them; symmetric
// shapes always tie.
func (m *model) hubDistances(n int) []uint8 {
	const far = 255
	walks := m.countWalks()
	least := slices.Sorted(slices.Values(walks))[max(len(walks)-n, 0)]
	distances := make([]uint8, len(walks))
	var queue []rdb.Node
	for shape, count := range walks {
		distances[shape] = far
		if count >= least {
			distances[shape], queue = 0, append(queue, rdb.Node(shape))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range m.Next[queue[0]] {
			if next != rdb.Blocked && distances[next] == far {
				distances[next], queue = distances[queue[0]]+1, append(queue, next)
			}
		}
	}
	return distances
}

// countWalks returns how many sequences of a few turns are free from each shape.
func (m *model) countWalks() []int {
	const length = 8
	totals := slices.Repeat([]int{1}, len(m.Next))
	byFirstFace := make([][3]int, len(m.Next))
	for range length {
		longer := make([][3]int, len(m.Next))
		for shape, row := range m.Next {
			for turn, next := range row {
				if face := rdb.Turn(turn).Face(); next != rdb.Blocked {
					longer[shape][face] += totals[next] - byFirstFace[next][face]
				}
			}
		}
		byFirstFace = longer
		for shape, counts := range byFirstFace {
			totals[shape] = counts[0] + counts[1] + counts[2]
		}
	}
	return totals
}
