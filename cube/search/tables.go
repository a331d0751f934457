package search

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// tables is what all searches for one target in one set of moves share.
type tables struct {
	*coordinateSpace
	usage

	id    int
	built sync.Once

	projector    cubie.Projector
	reachability func() *reachability
	// symmetries returns those that keep the distance of every state.
	symmetries func() []cubie.Symmetry

	// pruning table is nil until the tables are built, and then firstBall or one grown from it.
	pruningTable      atomic.Pointer[pruningTable]
	firstPruningTable *pruningTable
	// spent is the states that searches have looked at since the pruning table last began to grow.
	visited atomic.Int64
	// fixedBytes is what all but the pruning table takes.
	fixedBytes int
}

func (t *tables) build(goal *cubie.Target, moves Moves) {
	constraint, states := pruningGoal(goal)
	turns := newTurnAutomaton(moves.set())
	t.coordinateSpace = &coordinateSpace{turns, coordinatesOf(featuresOf(&constraint), states, turns)}
	t.projector = cubie.NewProjector(goal.Constraint)
	t.reachability = sync.OnceValue(func() *reachability { return newReachability(goal, moves.set()) })
	t.symmetries = sync.OnceValue(func() []cubie.Symmetry { return goal.Symmetries(moves.set()) })

	const besideCoordinates = 100 << 10 // the turns and the proof, roughly
	t.fixedBytes = besideCoordinates
	for _, c := range t.coordinates {
		t.fixedBytes += c.bytes()
	}
	t.firstPruningTable = newPruningTable(t.coordinateSpace, states)
	t.pruningTable.Store(t.firstPruningTable)
}

func (t *tables) depth() int { return t.pruningTable.Load().depth() }

func (t *tables) bytes() int {
	b := t.pruningTable.Load()
	if b == nil {
		return 0
	}
	return t.fixedBytes + b.bytes()
}

// grow makes the pruning table a turn larger. The only error is the context's.
func (t *tables) grow(ctx context.Context) error {
	t.visited.Store(0) // so other searches go on with the smaller pruning table for a while, rather than wait
	larger, err := t.pruningTable.Load().grown(ctx, t.coordinateSpace)
	if err != nil {
		return err
	}
	t.visited.Store(0)
	t.pruningTable.Store(larger)
	return nil
}
