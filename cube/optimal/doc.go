// Package optimal finds a shortest solution of any cube, in face turns, and proves that none is shorter.
//
// # The search
//
// It is Richard Korf's IDA*: a depth-first search for a solution of exactly n turns, for one n after
// the other, which gives up a branch when a pruning table shows that its turns cannot suffice.
//
// # The pruning table
//
// The table says how many turns it takes to untwist the corners, unflip the edges, and bring the
// four edges of the U-D slice into their slice in the right order but for double swaps. That makes
// 13 billion cases, and the 16 symmetries that keep the U-D axis cut them to 985 million. Almost all
// take 9, 10 or 11 turns, so two bits are enough for each; see [pruningTable].
//
// # Six look-ups for a cube
//
// These ideas are from Michael Reid's solver and from Tomas Rokicki's nxopt.
//
//   - The table serves each of the three axes, and the cube's inverse, which is as far from solved.
//   - A turn of U or D cannot be the one that completes the U-D axis' goal. So if that goal needs all
//     the turns that are left, the solution does not end with U or D.
//   - The end of a solution is the start of the inverse's, so the search may go on from either end.
//     It takes the one that has fewer turns left to try.
//
// # Waiting for memory
//
// Nearly every look-up misses the processor's caches. The search therefore expands many nodes at a
// time, in loops without branches, so that the processor waits for dozens of look-ups at once. On
// amd64 a few lines of assembly prefetch the entries, which saves another eighth of the time.
//
// # The last length
//
// Each length takes 13 times as long as the one before, so it matters how soon the last one finds
// its solution. The search first tries the openings that came nearest at the length before, as Andrew
// Skalski's vcube does. And the two-phase solver gets a small share of the time, because it often
// finds a shortest solution long before that is proved to be one.
package optimal
