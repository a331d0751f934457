package format

import (
	"bufio"
	"fmt"
	"image"
	"io"
)

// An SVG is for print, and is not read. The drawing counts in squares, with 0,0 at the middle of the first.
// It fits within the margins of both A4 and Letter paper, upright.
const (
	svgMargin      = 1.5  // squares
	svgPageWidth   = 186  // millimetres
	svgPageHeight  = 250  // millimetres
	svgMaxScale    = 10   // millimetres for a square
	svgLegibleSide = 2001 // squares, of a tenth of a millimetre each
)

// CheckSVG never fails, but notes a maze that is too large to print.
func CheckSVG(m *Layout) (notes []string, _ error) {
	if max(m.width(), m.height()) > svgLegibleSide {
		notes = append(notes, "on one page the walls of so large a maze run together")
	}
	return notes, nil
}

// WriteSVG draws black on white: cells with thin lines between them, and any other maze in blocks.
func WriteSVG(w io.Writer, m *Layout, path Path) error {
	width := float64(m.width()-1) + 2*svgMargin
	height := float64(m.height()-1) + 2*svgMargin
	scale := min(svgPageWidth/width, svgPageHeight/height, svgMaxScale)
	wallWidth := 1.0
	fontSize := 0.9
	if m.checkCells() == nil {
		wallWidth = 0.16
		fontSize = 1.3
	}

	out := bufio.NewWriter(w)
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%.4gmm" height="%.4gmm" viewBox="%v %[3]v %v %v">`+"\n",
		width*scale, height*scale, -svgMargin, width, height)
	fmt.Fprintf(out, "<title>A maze of %dx%d squares</title>\n", m.width(), m.height())
	fmt.Fprintf(out, `<rect x="%v" y="%[1]v" width="%v" height="%v" fill="white"/>`+"\n", -svgMargin, width, height)
	if path != nil {
		fmt.Fprint(out, `<path fill="none" stroke="#e8503a" stroke-width="0.3" stroke-linejoin="round" d="`)
		tracePath(out, path)
		fmt.Fprint(out, "\"/>\n")
	}
	fmt.Fprintf(out, `<path fill="none" stroke="black" stroke-width="%v" stroke-linecap="square" d="`, wallWidth)
	traceWalls(out, m)
	fmt.Fprint(out, "\"/>\n")
	fmt.Fprintf(out, `<g font-family="sans-serif" font-weight="bold" font-size="%v" text-anchor="middle">`+"\n", fontSize)
	label := func(at image.Point, letter string) {
		fmt.Fprintf(out, `<circle cx="%d" cy="%d" r="%.2f" fill="white"/><text x="%[1]d" y="%.2[4]f">%s</text>`+"\n",
			at.X, at.Y, 0.5*fontSize, float64(at.Y)+0.36*fontSize, letter)
	}
	for at := range m.Finishes.All() {
		label(at, "F")
	}
	label(m.Start, "S")
	fmt.Fprint(out, "</g>\n</svg>\n")
	return out.Flush()
}

// traceWalls writes path data: a line through each straight run of walls, and a dot for a wall that stands alone.
func traceWalls(out io.Writer, m *Layout) {
	isWall := func(at image.Point) bool { return m.Floor.Contains(at) && !m.Floor.Has(at) }
	// runFrom returns the length of the line that begins on a square, or 0 if none begins there.
	runFrom := func(from, step image.Point) int {
		if isWall(from.Sub(step)) {
			return 0
		}
		length := 0
		for at := from.Add(step); isWall(at); at = at.Add(step) {
			length++
		}
		return length
	}
	for y := range m.height() {
		for x := range m.width() {
			at := image.Pt(x, y)
			if !isWall(at) {
				continue
			}
			right, down := runFrom(at, stepRight), runFrom(at, stepDown)
			if right > 0 {
				fmt.Fprintf(out, "M%d %dh%d", x, y, right)
			}
			if down > 0 {
				fmt.Fprintf(out, "M%d %dv%d", x, y, down)
			}
			if right+down == 0 && !isWall(at.Add(stepLeft)) && !isWall(at.Add(stepUp)) {
				fmt.Fprintf(out, "M%d %dh.001", x, y) // not every printer draws a line of no length
			}
		}
		fmt.Fprintln(out)
	}
}

// tracePath writes path data, with one line for each straight stretch.
func tracePath(out io.Writer, path Path) {
	var corner, heading image.Point // where the current stretch began, and its step
	last := nowhere
	endStretch := func() {
		if stretch := last.Sub(corner); stretch.X != 0 {
			fmt.Fprintf(out, "h%d", stretch.X)
		} else if stretch.Y != 0 {
			fmt.Fprintf(out, "v%d", stretch.Y)
		}
		corner = last
	}
	for at := range path {
		if last == nowhere {
			fmt.Fprintf(out, "M%d %d", at.X, at.Y)
			corner = at
		} else if step := at.Sub(last); step != heading {
			endStretch()
			heading = step
		}
		last = at
	}
	endStretch()
}
