package solver

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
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
	_, f.hold = shapes.Upright(cube.Solved(), g.Scheme())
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
	hold  shapes.Hold
	// The keys of seen and names are the hashes of effects.
	seen  map[uint64]bool
	names map[uint64]string
	found []puppet.Algorithm
}

// extend tries each way from a state to the cube shape in exactly left turns.
func (f *finder) extend(from *state, turns []shapes.Turn, left int) {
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
		if shape != shapes.Blocked && shapes.Turn(turn).Face() != lastFace && int(f.Distance[shape]) < left {
			f.turn(&next, from, shapes.Turn(turn), shape)
			f.extend(&next, append(turns, shapes.Turn(turn)), left-1)
		}
	}
}

// consider keeps a sequence if its effect is wanted and is the first of its class.
func (f *finder) consider(effect *state, turns []shapes.Turn) {
	hash := f.hash(effect)
	if f.seen[hash] {
		return
	}
	inverse := f.solved
	for i := range turns {
		f.turn(&inverse, &inverse, turns[len(turns)-1-i].Inverse(), shapes.CubeShape)
	}
	f.seen[hash] = true
	f.seen[f.hash(&inverse)] = true
	moves := f.hold.Rename(f.Moves(shapes.CubeShape, turns))
	if f.query.Match == nil || f.query.Match(cube.Solved().Apply(moves).Cycles()) {
		f.found = append(f.found, puppet.Algorithm{Name: f.names[hash], Moves: moves})
	}
}

// namedClasses returns the first name for each effect, or inverse of one.
func (m *model) namedClasses() map[uint64]string {
	names := map[uint64]string{}
	for _, a := range puppet.RDB.Algorithms() {
		for _, moves := range []cube.Sequence{a.Moves, a.Moves.Inverse()} {
			effect := m.stateOf(cube.Solved().Apply(moves))
			if hash := m.hash(&effect); names[hash] == "" {
				names[hash] = a.Name
			}
		}
	}
	return names
}

// Pattern says which cycles an effect must have among one kind of piece. The zero Pattern allows any.
type Pattern struct {
	fixed  bool
	cycles []cube.Cycle
}

// ParsePattern reads a cycle type such as "3", "2 2" or "1*,1*", in any order, or "none" or "any".
func ParsePattern(text string) (Pattern, error) {
	switch text {
	case "any":
		return Pattern{}, nil
	case "none", "-":
		return Pattern{fixed: true}, nil
	}
	p := Pattern{fixed: true}
	for _, word := range strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == '+' }) {
		digits, twisted := strings.CutSuffix(word, "*")
		length, err := strconv.Atoi(digits)
		if err != nil || length < 1 || length > 9 || length == 1 && !twisted {
			return Pattern{}, errors.New(`want cycles such as 3, "2* 2*" or 1*,1*, or none or any`)
		}
		p.cycles = append(p.cycles, cube.Cycle{Length: length, Twisted: twisted})
	}
	slices.SortFunc(p.cycles, compareCycles)
	return p, nil
}

// Matches reports whether the pattern allows these cycles.
func (p Pattern) Matches(cycles []cube.Cycle) bool {
	return !p.fixed || slices.Equal(p.cycles, slices.SortedFunc(slices.Values(cycles), compareCycles))
}

func compareCycles(a, b cube.Cycle) int { return strings.Compare(a.String(), b.String()) }
