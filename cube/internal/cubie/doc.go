// Package cubie models the cube by its pieces, and says what a goal means in those terms. Package goal reads
// goals into this form, and package search finds the way to them.
//
// Each piece is followed by its reference sticker: the one of U or D, or else the one of F or B. Where that
// sticker is tells both the piece's slot and its orientation, so a [State] is 26 positions, and a move is a
// [Permutation] of positions.
//
// A [Constraint] allows each reference sticker a set of positions. Every term of a goal is a constraint: a solved
// piece is allowed one position, and an oriented piece the reference position of any slot. A [Target] is a
// constraint together with the moves that may still follow (upto) and the piece that fixes the colours (by).
// A goal is a [Union] of targets, one for each of its alternatives.
//
// Three tools work on constraints. A [Projector] forgets what they do not ask about, a [Sampler] draws states that
// satisfy one, and a [Group] decides whether some moves can satisfy one at all.
package cubie
