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

	viewer target.Viewer
	proof  func() *proof
	// symmetries returns those that keep the distance of every state.
	symmetries func() []target.Symmetry

	ball atomic.Pointer[ball]
	// spent is the states that searches have looked at since the ball last grew.
	spent atomic.Int64
	// growing is full while the ball grows.
	growing chan struct{}

	memory memory
}

func newTables(t *target.Target, moves Moves) *tables {
	box, goals := aimOf(t)
	turns := newTurnSet(moves.set())
	s := &space{turns, coordinatesOf(featuresOf(&box), goals, turns)}
	values := make([][]value, len(goals))
	for i := range goals {
		values[i], _ = s.read(&goals[i])
	}
	made := &tables{
		space:      s,
		viewer:     target.ViewerOf(t.Box),
		proof:      sync.OnceValue(func() *proof { return newProof(t, moves.set()) }),
		symmetries: sync.OnceValue(func() []target.Symmetry { return t.Symmetries(moves.set()) }),
		growing:    make(chan struct{}, 1),
	}
	made.ball.Store(newBall(s, values))
	return made
}

func (t *tables) bytes() int {
	total := t.ball.Load().bytes() + t.memory.bytes()
	for _, c := range t.coordinates {
		total += 8 * cap(c.after)
	}
	return total
}

// limits bound the work on one state.
type limits struct {
	// states is the most that one walk may look at, and ball the most that one filter may cost.
	states, ball int
}

// rulesOut reports whether the ball as it is shows that a state has no way of some length.
func (t *tables) rulesOut(values []value, length int) bool {
	within := t.ball.Load().within
	return length < len(within) && !within[length].mayHave(hashOf(values))
}

// walk has a walker try the sequences of one length, and grows the ball whenever that would be the quicker way.
// It ends as a walk with the largest ball within the limits would, however large the ball is now.
func (t *tables) walk(w *walker, root root, length int, most limits) (end ending, spent int) {
	w.space = t.space
	for {
		b, radius := t.ball.Load(), 0
		for radius < b.radius() && b.costs[radius+1] <= most.ball {
			radius++
		}
		w.within = b.within[:radius+1]
		cost := b.costs[radius+1]
		if cost > most.ball || radius >= length {
			return w.walk(root, length, most.states), spent + w.spent
		}
		allowance := cost
		if len(t.growing) == 0 { // while another search grows the ball, this one does better to go on than to wait
			allowance -= int(t.spent.Load())
		}
		end = w.walk(root, length, min(allowance, most.states/2))
		spent += w.spent
		t.spent.Add(int64(w.spent))
		if end != exhausted || t.grow(w.ctx, b) != nil {
			return end, spent
		}
	}
}

// grow makes the ball larger than it was, or waits for the search that does. The only error is the context's.
func (t *tables) grow(ctx context.Context, was *ball) error {
	select {
	case t.growing <- struct{}{}:
		defer func() { <-t.growing }()
	case <-ctx.Done():
		return ctx.Err()
	}
	if t.ball.Load() != was {
		return nil
	}
	shared.makeRoom(t, was.costs[was.radius()+1]/statesPerWord*8)
	larger, err := was.grown(ctx, t.space)
	if err != nil {
		return err
	}
	t.spent.Store(0)
	t.ball.Store(larger)
	return nil
}
