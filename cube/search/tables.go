package search

import (
	"context"
	"sync"
	"sync/atomic"

	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// tables is what all searches for one target in one set of moves share.
type tables struct {
	*space
	usage

	id    int
	built sync.Once

	viewer target.Viewer
	proof  func() *proof
	// symmetries returns those that keep the distance of every state.
	symmetries func() []target.Symmetry

	// ball is nil until the tables are built, and then firstBall or one grown from it.
	ball      atomic.Pointer[ball]
	firstBall *ball
	// spent is the states that searches have looked at since the ball last began to grow.
	spent atomic.Int64
	// fixedBytes is what all but the ball takes.
	fixedBytes int
}

func (t *tables) build(goal *target.Target, moves Moves) {
	box, states := aimOf(goal)
	turns := newTurnSet(moves.set())
	t.space = &space{turns, coordinatesOf(featuresOf(&box), states, turns)}
	t.viewer = target.ViewerOf(goal.Box)
	t.proof = sync.OnceValue(func() *proof { return newProof(goal, moves.set()) })
	t.symmetries = sync.OnceValue(func() []target.Symmetry { return goal.Symmetries(moves.set()) })

	const besideCoordinates = 100 << 10 // the turns and the proof, roughly
	t.fixedBytes = besideCoordinates
	for _, c := range t.coordinates {
		t.fixedBytes += c.bytes()
	}
	t.firstBall = newBall(t.space, states)
	t.ball.Store(t.firstBall)
}

func (t *tables) radius() int { return t.ball.Load().radius() }

func (t *tables) bytes() int {
	b := t.ball.Load()
	if b == nil {
		return 0
	}
	return t.fixedBytes + b.bytes()
}

// grow makes the ball a turn larger. The only error is the context's.
func (t *tables) grow(ctx context.Context) error {
	t.spent.Store(0) // so other searches go on with the smaller ball for a while, rather than wait
	larger, err := t.ball.Load().grown(ctx, t.space)
	if err != nil {
		return err
	}
	t.spent.Store(0)
	t.ball.Store(larger)
	return nil
}
