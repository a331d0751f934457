// Package search finds the shortest way to a [goal.Goal] in any set of moves, and lists the cases between two goals.
//
// # Deepening (search.go, walk.go)
//
// The search tries every sequence of length 0, then of length 1, 2 and so on, so the first that arrives is a shortest.
// Trying one length, depth first, is a walk. A goal has a target for each of its alternatives, and the cube may be
// held in several grips. Each pair of the two is a start, and every start walks one length before any walks the next.
//
// # Meeting in the middle (pruning table.go, filter.go)
//
// Each further turn costs about 13 times the work, so a walk is met half way by a pruning table: the states within some
// turns of the target, found by turning backwards from it. A branch with d turns left lives only if its state is
// within d turns. The pruning table is kept as one Bloom filter for each depth, at 11 bits a state. A filter may let a hopeless
// branch live a turn longer, but never cuts a good one, and whatever arrives is checked against the goal itself.
//
// A pruning table starts as the target alone, and grows by a turn once walks have done as much work as that will take.
// So one easy cube pays for no table, and a thousand hard ones share a large one (cache.go). Nothing is kept in files.
//
// # Coordinates (feature.go, coordinate.go, tree.go)
//
// The search sees only what the target sees: where this edge is, which edges are flipped, which slots those four
// stand in. Each such feature has few values, so its turns are a table. Small features are joined into
// larger coordinates, and a state is a handful of numbers. Where a coordinate alone is too far from
// the target, a branch ends before it meets the pruning table.
//
// # Narrowing (start.go, proof.go)
//
// A search that is not over at once asks the group of its moves whether they can reach the target at all.
// That takes about a millisecond, however long the way would be. It also drops each start and each first
// turn that is only a mirrored or rotated copy of an earlier one.
//
// # The same answer everywhere
//
// The answer is the first of the shortest in a fixed order: by grip, by target, and then by turn, as U U2 U' R and
// so on. A pruning table changes how soon that is found, not which it is. A search gives up only when one walk looks at
// too many states with the largest pruning table that it is allowed. So that too is the same on every machine,
// whatever has been solved before.
//
// # Cases (cases*.go)
//
// [ListCases] makes one state for each look that the second goal can tell among the cubes of the first,
// and groups those that differ only by turns of U. [CaseList.Macro] tells the groups apart by a few stickers.
package search
