// Package search finds the shortest way to a [goal.Goal] in any set of moves, and lists the cases between two goals.
//
// # Meeting in the middle
//
// The search tries every sequence of length 0, 1, 2 and so on, depth first. Each further turn costs about
// 13 times the work, so it is met half way by a ball: the states within some turns of the goal, found by
// turning backwards from it. A branch with d turns left lives only if its state is within d turns.
// The ball is kept as one Bloom filter for each radius, at 11 bits a state. A filter may let a hopeless
// branch live a turn longer, but never cuts a good one, and whatever arrives is checked against the goal itself.
//
// A ball starts as the goal alone, and grows by a turn once searches have done as much work as that will take.
// So one easy cube pays for no table, and a thousand hard ones share a large one. Nothing is kept in files.
//
// # Coordinates
//
// The search sees only what the goal sees: where this edge is, which edges are flipped, which slots those four
// stand in. Each such feature has few values, so its turns are a table. Small features are joined into
// larger coordinates, and a state is a handful of numbers. Where a coordinate alone is too far from
// the goal, a branch ends before it meets the ball.
//
// # The same answer everywhere
//
// The answer is the first of the shortest in a fixed order: by grip, by the way in which the goal holds, and
// then by turn, as U U2 U' R and so on. A ball changes how soon that is found, not which it is.
// A search gives up only when one length costs too much with the largest ball that it is allowed,
// and so that too is the same on every machine, whatever has been solved before.
//
// # Narrowing
//
// A search that is not over at once asks the group of its moves whether they can reach the goal at all.
// That takes about a millisecond, however long the way would be. It also drops each grip and each first
// turn that is only a mirrored or rotated copy of an earlier one.
package search
