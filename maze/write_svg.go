package maze

import (
	"bufio"
	"fmt"
	"io"
)

// The drawing counts in squares, with 0,0 at the middle of the first. It fits within the margins of both
// A4 and Letter paper, upright.
const (
	svgMargin             = 1.5      // squares
	pageWidth, pageHeight = 186, 250 // millimetres
	largestPrinted        = 10       // millimetres for a square
	mostPrinted           = 2001     // squares along a side; a tenth of a millimetre each
)

func (m *Maze) checkSVG() (notes []string, _ error) {
	if max(m.Width(), m.Height()) > mostPrinted {
		notes = append(notes, "on one page the walls of so large a maze run together")
	}
	return notes, nil
}

// writeSVG draws black on white: cells with thin lines between them, and any other maze in blocks.
func (m *Maze) writeSVG(w io.Writer, path Path) error {
	out := bufio.NewWriter(w)
	width, height := float64(m.Width()-1)+2*svgMargin, float64(m.Height()-1)+2*svgMargin
	scale := min(pageWidth/width, pageHeight/height, largestPrinted)
	wall, letter := 1.0, 0.9
	if m.checkCells() == nil {
		wall, letter = 0.16, 1.3
	}
	fmt.Fprintf(out, `<svg xmlns="http://www.w3.org/2000/svg" width="%.4gmm" height="%.4gmm" viewBox="%v %[3]v %v %v">`+"\n",
		width*scale, height*scale, -svgMargin, width, height)
	fmt.Fprintf(out, "<title>A maze of %dx%d squares</title>\n", m.Width(), m.Height())
	fmt.Fprintf(out, `<rect x="%v" y="%[1]v" width="%v" height="%v" fill="white"/>`+"\n", -svgMargin, width, height)
	if len(path.Steps) > 0 {
		fmt.Fprint(out, `<path fill="none" stroke="#e8503a" stroke-width="0.3" stroke-linejoin="round" d="`)
		drawPath(out, path)
		fmt.Fprint(out, "\"/>\n")
	}
	fmt.Fprintf(out, `<path fill="none" stroke="black" stroke-width="%v" stroke-linecap="square" d="`, wall)
	m.drawWalls(out)
	fmt.Fprint(out, "\"/>\n")
	fmt.Fprintf(out, `<g font-family="sans-serif" font-weight="bold" font-size="%v" text-anchor="middle">`+"\n", letter)
	label := func(p Point, text string) {
		fmt.Fprintf(out, `<circle cx="%d" cy="%d" r="%.2f" fill="white"/><text x="%[1]d" y="%.2[4]f">%s</text>`+"\n",
			p.X, p.Y, 0.5*letter, float64(p.Y)+0.36*letter, text)
	}
	for p := range m.Finishes() {
		label(p, "F")
	}
	label(m.start, "S")
	fmt.Fprint(out, "</g>\n</svg>\n")
	return out.Flush()
}

// drawWalls draws a line through each straight run of walls, and a dot for a wall that stands alone.
func (m *Maze) drawWalls(out io.Writer) {
	isWall := func(p Point) bool { return m.Contains(p) && !m.Open(p) }
	run := func(p Point, d Direction) (length int) {
		if isWall(p.Step(d.Back())) {
			return 0
		}
		for p = p.Step(d); isWall(p); p = p.Step(d) {
			length++
		}
		return length
	}
	for y := range m.Height() {
		for x := range m.Width() {
			p := Point{x, y}
			if !isWall(p) {
				continue
			}
			right, down := run(p, Right), run(p, Down)
			if right > 0 {
				fmt.Fprintf(out, "M%d %dh%d", x, y, right)
			}
			if down > 0 {
				fmt.Fprintf(out, "M%d %dv%d", x, y, down)
			}
			if right+down == 0 && !isWall(p.Step(Left)) && !isWall(p.Step(Up)) {
				fmt.Fprintf(out, "M%d %dh.001", x, y) // not every printer draws a line of no length
			}
		}
		fmt.Fprintln(out)
	}
}

func drawPath(out io.Writer, path Path) {
	fmt.Fprintf(out, "M%d %d", path.Start.X, path.Start.Y)
	length := 0
	for i, d := range path.Steps {
		length++
		if i == len(path.Steps)-1 || path.Steps[i+1] != d {
			fmt.Fprintf(out, "%s%d", [...]string{Up: "v-", Right: "h", Down: "v", Left: "h-"}[d], length)
			length = 0
		}
	}
}
