// Package search finds the shortest way to a [goal.Goal] in any set of moves, and lists the cases between two goals.
//
// The algorithm is IDA* with a pruning table. Unlike in package solver, the goal and the moves are known only at
// run time, so the coordinates, the move tables and the pruning table are all made on demand. Nothing is kept in files.
//
// # Iterative deepening (search.go, dfs.go, stack.go)
//
// The search tries every sequence of length 0, then of length 1, 2 and so on, so the first solution is a shortest.
// Each iteration is a depth-first search to one length. A goal has a target for each of its alternatives, and the
// cube may be held in several orientations. Each pair of the two is a start, and every start tries one length
// before any tries the next. A small automaton leaves out sequences that only reorder or split parallel turns
// (automaton.go).
//
// # Coordinates and move tables (feature.go, coordinate.go)
//
// The search sees only what the target asks about: where this edge is, which edges are flipped, which slots those
// four stand in. Each such feature has few values, so a move table holds what each turn does to it. Small features
// are joined into larger coordinates, and a state is a handful of numbers. Their exclusive or is its Zobrist hash.
//
// # The pruning table (pruning.go, bloom.go)
//
// Each further turn costs about 13 times the work, so the search is met half way by a pruning table: the states
// within some turns of the target, found by turning backwards from it. A node with d turns left is pruned unless
// its state is within d turns. The table is one Bloom filter for each depth, at 11 bits a state. A filter may let a
// hopeless branch live a turn longer, but never cuts a good one, and every solution is checked against the target
// itself. Beyond the table's depth, each coordinate's own distance from the target prunes a little.
//
// A table starts as the target alone, and grows by a turn once searches have done as much work as that will take.
// So one easy cube pays for no table, and a thousand hard ones share a large one (cache.go).
//
// # Reachability and symmetry (start.go, reachability.go)
//
// A search that is not over at once asks the group of its moves whether they can reach the target at all.
// That takes about a millisecond, however long the solution would be. It also drops each start and each first
// turn that is symmetric to an earlier one.
//
// # The same answer everywhere
//
// The answer is the first of the shortest in a fixed order: by orientation, by target, and then by turn, as U U2 U' R
// and so on. The pruning table changes how soon that is found, not which it is. A search gives up only when one
// iteration visits too many nodes with the largest table that it is allowed. So that too is the same on every
// machine, whatever has been solved before.
//
// # More than one way (ways.go)
//
// [Ways] goes on past the first solution, to a length, and keeps the cheapest by a cost that the caller gives. It
// uses no symmetry, since mirror images are different ways.
//
// # Cases (cases.go, census.go, recognition.go)
//
// [ListCases] lists one state for each that the second goal can tell apart among the cubes of the first, and groups
// those that differ only by turns of U. [CaseList.Conditions] finds a few stickers by which to recognise each case.
package search
