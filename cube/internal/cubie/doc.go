// Package target is what a goal means, for the packages that read goals and search for them.
//
// Each piece is followed by one of its stickers, its key: the one of U or D, else the one of F or B.
// Where the key is tells both the piece's slot and how it is turned there, so a [State] is 26 positions.
// A [Constraint] allows each key a set of positions, and every term of a goal is a constraint: a solved piece is allowed
// one position, and an oriented piece the home of any key. A [Target] is a constraint with the moves that may follow
// and the piece that fixes the colours, and a goal is a [Union] of targets.
package cubie
