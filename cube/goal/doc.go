// Package goal says what must hold of a cube: some pieces solved, others oriented, the rest ignored.
//
// A goal is terms side by side, with spaces or + between them, which must all hold:
//
//	DF, DFR           that piece is home and the right way round; its letters may come in any order
//	oriented(PIECES)  wherever they are, they are oriented: an edge along the F/B axis,
//	                  a corner with its U or D colour up or down
//	among(PIECES)     they stand on one another's places, in any order and any way round
//	upto(MOVES)       the terms beside it hold after some sequence of these moves
//	by(PIECE)         the colours are those of the piece that stands there, not those of the centres
//	cross, f2l, ...   that goal holds; [Source] has the built-in ones
//	a | b, (a | b)    either
//
// Which colour is D or F is fixed at the start, by the centres, which must end where they are.
// With by, only the centres that the goal names (U, F) count.
//
// Package [github.com/cubemaze/cubemaze/cube/search] finds the shortest way to a goal.
//
// # Adding a term
//
// A term that existing ones can express is a line of builtin.rub. A new function needs its name in functions and a
// case in parser.function (parse.go), which says where each piece may be. The search needs no change, since it
// makes its tables from that.
package goal
