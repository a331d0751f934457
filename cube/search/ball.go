package search

import (
	"context"
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/cube/internal/target"
)

// ball is the states within some turns of a goal. It never changes: growing it gives another.
//
// The nearest states are listed, each once. The outer ones are found again for each filter,
// by trying every sequence from the frontier of the list, which meets some twice but needs no memory.
type ball struct {
	// within[d] has the states that are at most d turns from the goal.
	within []filter
	// prices[d] is that of the ball of radius d. It has one more entry, for the next radius.
	prices []price
	list
}

// price is the states that are looked at to fill a ball's outer filter, and the bytes that the whole ball takes.
type price struct{ states, bytes int }

func (p price) fits(limit price) bool { return p.states <= limit.states && p.bytes <= limit.bytes }

func (b *ball) radius() int      { return len(b.within) - 1 }
func (b *ball) bytes() int       { return b.prices[b.radius()].bytes }
func (b *ball) bytesToGrow() int { return b.prices[b.radius()+1].bytes - b.bytes() }

// radiusFor returns how much of the ball a search may use. One with a higher limit may have grown it further.
func (b *ball) radiusFor(limit price) (radius int) {
	for radius < b.radius() && b.prices[radius+1].fits(limit) {
		radius++
	}
	return radius
}

// newBall returns the ball of radius 0 around the states of a goal.
func newBall(s *space, goals []target.State) *ball {
	b := &ball{within: []filter{newFilter(len(goals))}}
	for i := range goals {
		values, _ := s.read(&goals[i])
		b.hashes, b.values, b.frontier = append(b.hashes, hashOf(values)), append(b.values, values...), append(b.frontier, 0)
	}
	b.within[0].add(b.hashes...)
	b.prices = []price{{len(goals), b.filterBytes() + len(goals)*s.bytesToList()}}
	b.prices = append(b.prices, b.nextPrice(s))
	return b
}

func (b *ball) filterBytes() (total int) {
	for _, f := range b.within {
		total += 8 * len(f)
	}
	return total
}

// nextPrice returns the price of the ball that is a turn larger.
// One that lists every state has nothing to gain at any price.
func (b *ball) nextPrice(s *space) price {
	if len(b.frontier) == 0 || b.radius() == maxLength {
		return price{math.MaxInt, math.MaxInt}
	}
	states, listed := b.statesWithin(s, b.radius()+1), len(b.hashes)
	if b.worthListing(states) {
		listed = states
	}
	return price{states, b.filterBytes() + 8*states/statesPerWord + listed*s.bytesToList()}
}

// grown returns the ball that is one turn larger, or the context's error.
func (b *ball) grown(ctx context.Context, s *space) (*ball, error) {
	radius, list := b.radius()+1, b.list
	states := b.prices[radius].states
	if b.worthListing(states) {
		list = list.longer(s)
		states = len(list.hashes)
	}
	f := filler{tree: tree{space: s}, ctx: ctx, filter: newFilter(states)}
	f.filter.add(list.hashes...)
	if list.depth < radius {
		for first := 0; first < len(list.frontier) && ctx.Err() == nil; first += batchSize {
			list.pushFrontier(&f.tree, first)
			f.fill(0, radius-list.depth)
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	larger := &ball{within: append(slices.Clip(b.within), f.filter), list: list}
	larger.prices = append(slices.Clip(b.prices), larger.nextPrice(s))
	return larger, nil
}

// worthListing reports whether to list the states of the next radius one by one. That takes ten times as long
// as adding them to a filter, so many are worth it only where most sequences lead to states that are known.
func (b *ball) worthListing(states int) bool {
	const few, most = 50_000, 400_000
	return b.depth == b.radius() && (states <= few || states <= most && 2*len(b.frontier) < b.tried)
}

// filler adds to a filter what sequences make of some states.
type filler struct {
	tree

	ctx    context.Context
	filter filter
}

// fill adds the states up to so many turns from the nodes between first and the top of the stack.
func (f *filler) fill(first, left int) {
	top := len(f.nodes)
	for ; first < top && (left == 1 || f.ctx.Err() == nil); first += batchSize {
		last := min(first+batchSize, top)
		f.filter.add(f.hashChildren(first, last)...)
		if left > 1 {
			f.pushChildren(first, last)
			f.fill(top, left-1)
			f.cut(top)
		}
	}
}
