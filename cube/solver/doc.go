// Package solver solves any cube in at most 20 face turns, with Herbert
// Kociemba's two-phase algorithm.
//
// # Two phases
//
// The turns U, D, R2, L2, F2 and B2 never twist a corner, flip an edge or take
// an edge out of the middle layer. Phase one uses all 18 turns to reach any
// state that has those three things right, and phase two finishes with those
// turns alone. Each phase sees the cube as three small numbers, its coordinates,
// which are turned by looking them up in tables.
//
// The shortest phase one rarely starts the shortest solution. So the search
// tries every phase one of length 0, 1, 2 and so on, and asks of each whether
// the turns that are left suffice for phase two.
//
// # Pruning
//
// Both phases are IDA*: depth-first searches to one length after another. Each
// has a pruning table, which is the set of states within d turns of the goal, for
// each d. A branch with d turns left is cut unless its state is in that set. The
// sets reach 7 turns in phase one and 8 in phase two. They are small enough to
// be built on first use, for two reasons. States that are rotations or mirror
// images of one another count as one. And the sets are Bloom filters: one may
// let a hopeless branch live a turn longer, but never cuts a good one.
// Further out, the first coordinate's own distance from home prunes a little.
//
// # More chances
//
// Each further turn of phase one costs 13 times the work, so it pays to find
// more short ones first. The search looks at the cube along each of its three
// axes, and at its inverse, whose solution is the cube's read backwards. It also
// tries pre-moves, an idea from fewest-moves solving that Shuang Chen's
// min2phase uses too: turns that are imagined before the scramble, and so end
// the solution.
package solver
