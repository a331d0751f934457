// Package picture draws a cube or a Puppet Cube from any side, with one layer part of the way round.
// It knows no terminal.
//
// A [Scene] is a [Body], a [Camera] and a [Turn]. [Frame.Draw] gives each sample of a [Frame] its colour and
// its sticker, and [WritePNG] and [WriteGIF] make files from frames.
//
// A body is boxes of one size on a grid. Each side of a box that is not covered and faces the camera is
// drawn a row of samples at a time, and a sample keeps the nearest side. In perspective, a point's place on a
// flat side is a ratio of two linear functions of its place in the frame. So a row's first and last sample
// on the side follow from four inequalities, and each sample between them costs one division.
package picture
