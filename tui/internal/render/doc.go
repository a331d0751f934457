// Package render draws the screen's pictures as styled text: a cube as a net, the frames of package picture
// as the characters that fit them best, a maze, and charts. It also tells what a picture shows in a cell, for
// the mouse. Its functions are pure, and know nothing of the tabs. Package draw is its public face.
package render
