//go:build unix

package main

import (
	"flag"
	"fmt"
	"html"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
)

var pictures = flag.Bool("pictures", false, "redraw the README's pictures")

// TestPictures uses each tab in a terminal, and saves what it shows:
//
//	go test ./cmd/cubemaze -run TestPictures -pictures
func TestPictures(t *testing.T) {
	if !*pictures {
		t.Skip("-pictures redraws them")
	}
	const width, height = 160, 45
	for tab, use := range map[string]func(*terminal){
		"cube": func(c *terminal) { c.send(strings.Repeat("n", 292)).waitFor("292 steps") },
		"maze": func(c *terminal) {
			c.wait("the last dwarf", func(s string) bool { return !strings.Contains(s, "waiting") })
		},
		"compare": func(c *terminal) { c.send(" ").waitFor("done") },
		"puppet":  func(c *terminal) { c.send("w").waitFor("/").send("nnn") },
	} {
		t.Run(tab, func(t *testing.T) {
			c := startTerminal(t, repository, "testdata/mazes/large.dat", "--tab", tab, "--seed", "1").waitFor("quit")
			use(c.resize(width, height))
			time.Sleep(2 * time.Second) // for the last frame, and for the last dwarf to leave S

			c.mutex.Lock()
			defer c.mutex.Unlock()
			c.must(os.WriteFile(filepath.Join(repository, "docs", "pictures", tab+".svg"), screenAsSVG(c.emulator), 0o644))
		})
	}
}

const (
	cellWidth, cellHeight = 8, 16
	plainFore, plainBack  = "#e4e4e4", "#101010"
)

// screenAsSVG draws block characters as shapes, so that they join up in any font.
func screenAsSVG(screen *vt.Emulator) []byte {
	var picture svg
	for y := range screen.Height() {
		for x := 0; x < screen.Width(); {
			first, run := screen.CellAt(x, y), []string{}
			for cell := first; cell != nil && alike(cell, first); cell = screen.CellAt(x+len(run), y) {
				run = append(run, cell.Content)
			}
			picture.draw(x*cellWidth, y*cellHeight, run, first.Style)
			x += len(run)
		}
	}
	return fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-8 -8 %d %d" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="13.3">
<rect x="-8" y="-8" width="100%%" height="100%%" rx="6" fill="%s"/>
<g shape-rendering="crispEdges">
%s</g>
%s</svg>
`, screen.Width()*cellWidth+16, screen.Height()*cellHeight+16, plainBack, &picture.shapes, &picture.text)
}

// alike reports whether two cells can be drawn as one run.
func alike(a, b *uv.Cell) bool {
	isLetter := func(c *uv.Cell) bool { return c.Content > " " && c.Content <= "~" }
	return a.Style.Equal(&b.Style) && (a.Content == b.Content || isLetter(a) && isLetter(b))
}

type svg struct{ shapes, text strings.Builder }

func (s *svg) draw(x, y int, run []string, style uv.Style) {
	fore, back := hexColor(style.Fg, plainFore), hexColor(style.Bg, plainBack)
	if style.Attrs&uv.AttrReverse != 0 {
		fore, back = back, fore
	}
	width := len(run) * cellWidth
	fill := func(top, bottom int, colour string) {
		fmt.Fprintf(&s.shapes, "<path d=\"M%d %dh%dv%dH%dz\" fill=%q/>\n", x, y+top, width, bottom-top, x, colour)
	}
	if back != plainBack && run[0] != "█" {
		fill(0, cellHeight, back)
	}
	switch glyph := []rune(run[0] + " ")[0]; {
	case glyph == ' ':
	case glyph == '▀':
		fill(0, cellHeight/2, fore)
	case '▁' <= glyph && glyph <= '█':
		fill(cellHeight*int('█'-glyph)/8, cellHeight, fore)
	default:
		weight := ""
		if style.Attrs&uv.AttrBold != 0 {
			weight = ` font-weight="bold"`
		}
		fmt.Fprintf(&s.text, "<text x=\"%d\" y=\"%d\" textLength=\"%d\" fill=%q%s>%s</text>\n",
			x, y+cellHeight*3/4, width, fore, weight, html.EscapeString(strings.Join(run, "")))
	}
}

func hexColor(c color.Color, plain string) string {
	if c == nil {
		return plain
	}
	r, g, b, _ := c.RGBA()
	return fmt.Sprintf("#%02x%02x%02x", r>>8, g>>8, b>>8)
}
