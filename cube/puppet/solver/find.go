package solver

import (
	"context"
	"fmt"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/rdb"
)

// MaxFindLength is the longest algorithm that [Find] looks for. Each further
// turn would triple its time and memory.
const MaxFindLength = 20

// Query says which algorithms to find.
type Query struct {
	// MaxLength is the most face turns, up to [MaxFindLength].
	MaxLength int
	// Match says whether an effect is wanted. Without it every effect is.
	Match func(cube.Cycles) bool
	// Limit, if not 0, ends the search once so many are found.
	Limit int
}

// Find returns the shortest sequences from the cube shape to the cube shape that
// have a wanted effect, shortest first. It returns one for each class of
// effects: those that a symmetry or inversion makes alike count as one. An
// algorithm has a name if one of [puppet.Grip.Algorithms] is in its class.
func Find(ctx context.Context, g puppet.Grip, q Query) ([]puppet.Algorithm, error) {
	if q.MaxLength > MaxFindLength {
		return nil, fmt.Errorf("a search for algorithms goes up to %d turns, not %d", MaxFindLength, q.MaxLength)
	}
	m := sharedModel()
	f := finder{model: m, ctx: ctx, query: q, seen: map[uint64]bool{m.hash(&m.solved): true}, names: m.namedClasses()}
	_, f.hold = rdb.Upright(cube.Solved(), g.Scheme())
	for length := 1; length <= q.MaxLength; length++ {
		f.extend(&m.solved, nil, length)
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return f.found, nil
}

type finder struct {
	*model
	ctx   context.Context
	query Query
	hold  rdb.Hold
	// seen and names go by the hashes of effects.
	seen  map[uint64]bool
	names map[uint64]string
	found []puppet.Algorithm
}

// extend tries each way from a state to the cube shape in exactly left turns.
func (f *finder) extend(from *state, turns []rdb.Turn, left int) {
	switch {
	case f.query.Limit > 0 && len(f.found) == f.query.Limit, left >= contextCheckDepth && f.ctx.Err() != nil:
		return
	case left == 0:
		f.consider(from, turns)
		return
	}
	choices := f.Next[from.shape][:2]
	lastFace := noFace // by symmetry, start with R or R2
	if len(turns) > 0 {
		choices = f.Next[from.shape][:]
		lastFace = turns[len(turns)-1].Face()
	}
	var next state
	for turn, shape := range choices {
		if shape != rdb.Blocked && rdb.Turn(turn).Face() != lastFace && int(f.Distance[shape]) < left {
			f.turn(&next, from, rdb.Turn(turn), shape)
			f.extend(&next, append(turns, rdb.Turn(turn)), left-1)
		}
	}
}

func (f *finder) consider(effect *state, turns []rdb.Turn) {
	hash := f.hash(effect)
	if f.seen[hash] {
		return
	}
	inverse := f.solved
	for i := range turns {
		f.turn(&inverse, &inverse, turns[len(turns)-1-i].Inverse(), rdb.CubeShape)
	}
	f.seen[hash], f.seen[f.hash(&inverse)] = true, true
	moves := f.hold.Rename(f.Moves(rdb.CubeShape, turns))
	if f.query.Match == nil || f.query.Match(cube.Solved().Apply(moves).Cycles()) {
		f.found = append(f.found, puppet.Algorithm{Name: f.names[hash], Moves: moves})
	}
}

// namedClasses returns the first name for each effect, or inverse of one.
func (m *model) namedClasses() map[uint64]string {
	names := map[uint64]string{}
	for _, a := range puppet.RDB.Algorithms() {
		for _, moves := range []cube.Sequence{a.Moves, a.Moves.Inverse()} {
			effect := m.read(cube.Solved().Apply(moves))
			if hash := m.hash(&effect); names[hash] == "" {
				names[hash] = a.Name
			}
		}
	}
	return names
}
