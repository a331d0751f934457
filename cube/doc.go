// Package cube models a Rubik's cube that is fixed in space: positions stay,
// and stickers move between them.
//
// A [Cube] is a small comparable value. Each sticker is named by the [Face]
// it belongs to, and a [Scheme] gives the faces their colours. Positions are
// numbered on the net:
//
//	            TO0 TO1 TO2
//	            TO3 TO4 TO5
//	            TO6 TO7 TO8
//	LE0 LE1 LE2 FR0 FR1 FR2 RI0 RI1 RI2 BA0 BA1 BA2
//	LE3 LE4 LE5 FR3 FR4 FR5 RI3 RI4 RI5 BA3 BA4 BA5
//	LE6 LE7 LE8 FR6 FR7 FR8 RI6 RI7 RI8 BA6 BA7 BA8
//	            BO0 BO1 BO2
//	            BO3 BO4 BO5
//	            BO6 BO7 BO8
//
// [Parse] reads moves and [ReadState] reads a cube. A [Puzzle] adds a rule
// that may refuse a turn.
package cube
