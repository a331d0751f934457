package solver

import (
	"context"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// tableSpec describes the table of the quick solver or of the optimal one.
type tableSpec struct {
	// depth is how many turns from solved the table reaches.
	depth int
	// hubs is how many shapes a search and the table may meet in.
	hubs int
	// words is the length of the filter.
	words int
}

// Table is a pruning table of the states near the solved one. It does not change
// once it is built, and serves any number of goroutines.
type Table struct {
	model *model
	tableSpec
	// toHub is the distance from each shape to a hub.
	toHub []uint8
	// near holds the states on the shortest ways from solved that are at a hub after depth turns.
	near bloomFilter
}

func newTable(s tableSpec, near bloomFilter) *Table {
	m := sharedModel()
	return &Table{model: m, tableSpec: s, toHub: m.hubDistances(s.hubs), near: near}
}

// noFace stands for the face turned last, before the first turn.
const noFace = -1

// branch is a state from which one goroutine fills the table.
type branch struct {
	state
	lastFace int
}

// branchDepth gives some thousands of branches: enough to share out evenly, and
// to notice a cancelled context soon.
const branchDepth = 8

// build fills the table's empty filter, on all cores.
func (t *Table) build(ctx context.Context, progress func(done, total int)) error {
	depth := min(branchDepth, t.depth)
	branches := t.branches(depth)
	var (
		group errgroup.Group
		mutex sync.Mutex
		done  int
	)
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, b := range branches {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			near := batchWriter{filter: t.near}
			t.fill(&near, &b.state, b.lastFace, depth)
			near.flush()
			mutex.Lock()
			defer mutex.Unlock()
			done++
			progress(done, len(branches))
			return nil
		})
	}
	return group.Wait()
}

// branches fills the table breadth first, and returns the states at a depth,
// one of each symmetry class.
func (t *Table) branches(depth int) []branch {
	m := t.model
	near := batchWriter{filter: t.near}
	defer near.flush()
	level := []branch{{m.solved, noFace}}
	seen := map[uint64]bool{}
	for distance := 1; distance <= depth; distance++ {
		var further []branch
		for _, b := range level {
			for turn, shape := range m.Next[b.shape] {
				next := branch{lastFace: shapes.Turn(turn).Face()}
				if shape == shapes.Blocked || next.lastFace == b.lastFace {
					continue
				}
				m.turn(&next.state, &b.state, shapes.Turn(turn), shape)
				if hash := m.hash(&next.state); !seen[hash] {
					seen[hash] = true
					further = append(further, next)
					near.add(hash, distance)
				}
			}
		}
		level = further
	}
	return level
}

// fill adds the states beyond one that is at a distance from solved.
func (t *Table) fill(near *batchWriter, s *state, lastFace, distance int) {
	var next state
	m := t.model
	distance++
	for turn, shape := range &m.Next[s.shape] {
		face := shapes.Turn(turn).Face()
		if shape == shapes.Blocked || face == lastFace || int(t.toHub[shape]) > t.depth-distance {
			continue
		}
		m.turn(&next, s, shapes.Turn(turn), shape)
		near.add(m.hash(&next), distance)
		if distance < t.depth {
			t.fill(near, &next, face, distance)
		}
	}
}

// hubDistances returns how far each shape is from the nearest hub. The hubs are
// the n shapes from which most walks lead, and any that tie with them; symmetric
// shapes always tie.
func (m *model) hubDistances(n int) []uint8 {
	const far = 255
	walks := m.countWalks()
	least := slices.Sorted(slices.Values(walks))[max(len(walks)-n, 0)]
	distances := make([]uint8, len(walks))
	var queue []shapes.Node
	for shape, count := range walks {
		distances[shape] = far
		if count >= least {
			distances[shape] = 0
			queue = append(queue, shapes.Node(shape))
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		for _, next := range m.Next[queue[0]] {
			if next != shapes.Blocked && distances[next] == far {
				distances[next] = distances[queue[0]] + 1
				queue = append(queue, next)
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
				if face := shapes.Turn(turn).Face(); next != shapes.Blocked {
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
