package algsheet

import (
	"bufio"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
)

// A Sheet is cases to print.
type Sheet struct {
	Title  string
	Scheme cube.Scheme
	Cards  []Card
}

// A Card is one case of a sheet.
type Card struct {
	// Name is its heading, and Note a few small words after that.
	Name, Note string
	// Cube shows the case. Its stickers that do not matter are [cube.Unknown].
	Cube       cube.Cube
	Algorithms []cube.Sequence
}

// The measures of a sheet, in the units of its drawing. How large those are on paper depends on the number of columns.
const (
	pageMillimetres = 210 // A4
	pageShape       = 297.0 / 210
	margin          = 50
	titleHeight     = 40
	cardGap         = 12
	lineHeight      = 17
	fontSize        = 14
	// letterWidth is on the safe side for moves, which are half primes and spaces.
	letterWidth = 0.53 * fontSize
	// maxAlgorithms keeps a card well within a page.
	maxAlgorithms = 10
)

// A grid is a way to divide the page.
type grid struct{ columns, cardWidth int }

// grids has the roomiest first. In the last, the letters are 6 points high.
var grids = []grid{{2, 390}, {3, 330}, {4, 330}}

// WriteSVG draws a sheet for A4 paper. Up to about 70 cases fit one page. More make a drawing several pages long, in
// which no case lies across two. If only the top layer tells the cases apart it is drawn from above, and otherwise the whole net.
func WriteSVG(w io.Writer, sheet Sheet) error {
	p := printer{Writer: bufio.NewWriter(w), scheme: sheet.Scheme}
	p.showsNet = slices.ContainsFunc(sheet.Cards, func(c Card) bool { return !InTopLayer(c.Cube) })
	var layout layout
	for _, p.grid = range grids {
		if layout = p.arrange(sheet.Cards); layout.pages == 1 {
			break
		}
	}
	height := float64(layout.pages) * layout.width * pageShape
	fmt.Fprintf(p, `<svg xmlns="http://www.w3.org/2000/svg" width="%dmm" height="%.0fmm" viewBox="0 0 %.0f %.1f" `,
		pageMillimetres, pageMillimetres*height/layout.width, layout.width, height)
	fmt.Fprintf(p, "font-family=\"Helvetica, Arial, sans-serif\" font-size=\"%d\">\n<title>%s</title>\n", fontSize, escaped(sheet.Title))
	fmt.Fprintln(p, `<rect width="100%" height="100%" fill="#fff"/>`)
	title := clipped(sheet.Title, int(layout.width-2*margin)/14)
	fmt.Fprintf(p, "<text x=\"%d\" y=\"%d\" font-size=\"22\" font-weight=\"bold\">%s</text>\n", margin, margin+16, escaped(title))
	for i, card := range sheet.Cards {
		fmt.Fprintf(p, "<g transform=\"translate(%.0f %.0f)\">\n", layout.corners[i].x, layout.corners[i].y)
		p.card(card)
		fmt.Fprintln(p, "</g>")
	}
	fmt.Fprintln(p, "</svg>")
	return p.Flush()
}

type printer struct {
	*bufio.Writer
	grid

	scheme   cube.Scheme
	showsNet bool
}

type point struct{ x, y float64 }

// A layout has the top left corner of each card.
type layout struct {
	width   float64
	pages   int
	corners []point
}

// arrange puts the cards in rows, and begins a new page where a row would not fit.
func (p *printer) arrange(cards []Card) layout {
	l := layout{width: float64(2*margin + p.columns*p.cardWidth), pages: 1}
	pageHeight := l.width * pageShape
	y := float64(margin + titleHeight)
	for row := range slices.Chunk(cards, p.columns) {
		height := float64(pictureHeight)
		for _, card := range row {
			height = max(height, float64(lineHeight*(1+len(p.linesOf(card)))+cardGap/2))
		}
		if pageEnd := float64(l.pages) * pageHeight; y+height > pageEnd-margin {
			y = math.Ceil(pageEnd) + margin
			l.pages++
		}
		for column := range row {
			l.corners = append(l.corners, point{float64(margin + column*p.cardWidth), y})
		}
		y += height + cardGap
	}
	return l
}

// textLeft is where a card's words begin.
func (p *printer) textLeft() int {
	if p.showsNet {
		return netWidth + cardGap
	}
	return pictureHeight + cardGap
}

// lettersPerLine is how much of an algorithm fits beside the picture.
func (p *printer) lettersPerLine() int {
	return int(float64(p.cardWidth-cardGap-p.textLeft()) / letterWidth)
}

// linesOf wraps a card's algorithms. Each after the first begins with "or".
func (p *printer) linesOf(card Card) (lines []string) {
	for i, moves := range card.Algorithms[:min(len(card.Algorithms), maxAlgorithms)] {
		line := ""
		if i > 0 {
			line = "or"
		}
		for word := range strings.FieldsSeq(Notation(moves)) {
			if len(line)+1+len(word) > p.lettersPerLine() {
				lines = append(lines, line)
				line = ""
			}
			line = strings.TrimSpace(line + " " + word)
		}
		lines = append(lines, line)
	}
	if more := len(card.Algorithms) - maxAlgorithms; more > 0 {
		lines = append(lines, fmt.Sprintf("and %d more", more))
	}
	return lines
}

func (p *printer) card(card Card) {
	fmt.Fprintln(p, `<g stroke="#222" stroke-width=".8" stroke-linejoin="round">`)
	if p.showsNet {
		p.net(card.Cube)
	} else {
		p.top(card.Cube)
	}
	fmt.Fprintln(p, "</g>")
	const noteSize = 11
	room := p.lettersPerLine() + 2
	name := clipped(card.Name, room)
	fmt.Fprintf(p, `<text x="%d" y="%d"><tspan font-weight="bold">%s</tspan>`, p.textLeft(), fontSize, escaped(name))
	if len([]rune(name+card.Note)) < room {
		fmt.Fprintf(p, `<tspan dx="6" font-size="%d" fill="#555">%s</tspan>`, noteSize, escaped(card.Note))
	}
	fmt.Fprintln(p, "</text>")
	for i, line := range p.linesOf(card) {
		fmt.Fprintf(p, "<text x=\"%d\" y=\"%d\">%s</text>\n", p.textLeft(), fontSize+2+(i+1)*lineHeight, line)
	}
}

// escaped makes any text mere text in XML.
func escaped(text string) string {
	var b strings.Builder
	_ = xml.EscapeText(&b, []byte(text)) // a Builder does not fail
	return b.String()
}

func clipped(text string, letters int) string {
	if runes := []rune(text); len(runes) > letters {
		return string(runes[:letters-1]) + "…"
	}
	return text
}
