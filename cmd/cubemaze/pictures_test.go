//go:build unix

package main

import (
	"flag"
	"fmt"
	"html"
	"image"
	"image/color"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/vt"
)

// cubeMoves are few, so that the moving pictures together stay under 1 MB.
const cubeMoves = "F' U R D' F L' U"

var pictures = flag.Bool("pictures", false, "redraw the README's pictures")

// TestPictures writes the moving pictures, and then uses each tab in a terminal and saves what it shows:
//
//	go test ./cmd/cubemaze -run TestPictures -pictures
func TestPictures(t *testing.T) {
	if !*pictures {
		t.Skip("-pictures redraws them")
	}
	for name, args := range map[string][]string{
		"cube":   {"--scramble", "(" + cubeMoves + ")'", cubeMoves},
		"puppet": {"--scramble", "f0", "(f0)'"},
	} {
		t.Run("moving "+name, func(t *testing.T) {
			args = append([]string{name, "show", "--force", "--picture", filepath.Join("docs", "pictures", name+".gif")}, args...)
			startTerminal(t, repository, args...).waitFor("order")
		})
	}
	for name, args := range map[string][]string{
		"dwarves":  {"run", "testdata/mazes/loops.dat", "--spawn", "1s", "--seed", "2"},
		"searches": {"solve", "testdata/mazes/wall.dat", "--search", "all"},
	} {
		t.Run("moving "+name, func(t *testing.T) {
			cmd := exec.Command("cubemaze", append(append([]string{"maze"}, args...), "--force", "--picture", filepath.Join("docs", "pictures", name+".gif"))...)
			cmd.Dir = repository
			if out, err := cmd.CombinedOutput(); err != nil {
				t.Fatalf("%v: %s", err, out)
			}
		})
	}
	const width, height = 120, 34
	for tab, use := range map[string]func(*terminal){
		"cube": func(c *terminal) { c.send(strings.Repeat("n", 145)).waitFor("145 steps") },
		"maze": func(c *terminal) {
			c.wait("the last dwarf", func(s string) bool { return !strings.Contains(s, "waiting") })
		},
		"compare": func(c *terminal) { c.send(" ").waitFor("done") },
		"puppet":  func(c *terminal) { c.send("wquickly", keyEnter).waitFor("Hold ").send("nnn") },
		"learn": func(c *terminal) {
			c.send(keyRight, strings.Repeat(keyDown, 11), keyEnter).waitFor("lesson 12 of")
		},
		"practice": func(c *terminal) {
			c.waitFor("Hold ").send("C").waitFor("pll").send("pll", keyEnter).waitFor("Aa perm")
		},
	} {
		t.Run(tab, func(t *testing.T) {
			env := []string{"COLORTERM=truecolor", "XDG_STATE_HOME=" + t.TempDir()}
			c := startTerminalWith(t, env, repository, "testdata/mazes/large.dat", "--tab", tab, "--seed", "1").waitFor("quit")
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
	picture := svg{backs: layer{}, blocks: layer{}}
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
%s%s</g>
%s</svg>
`, screen.Width()*cellWidth+16, screen.Height()*cellHeight+16, plainBack, picture.backs, picture.blocks, &picture.text)
}

// alike reports whether two cells can be drawn as one run.
func alike(a, b *uv.Cell) bool {
	isLetter := func(c *uv.Cell) bool { return c.Content > " " && c.Content <= "~" }
	return a.Style.Equal(&b.Style) && (a.Content == b.Content || isLetter(a) && isLetter(b))
}

type svg struct {
	backs, blocks layer
	text          strings.Builder
}

// layer is rectangles that do not overlap, as one path for each colour.
type layer map[string][]byte

func (l layer) add(r image.Rectangle, colour string) {
	l[colour] = fmt.Appendf(l[colour], "M%d %dh%dv%dH%dz", r.Min.X, r.Min.Y, r.Dx(), r.Dy(), r.Min.X)
}

func (l layer) String() string {
	var paths strings.Builder
	for _, colour := range slices.Sorted(maps.Keys(l)) {
		fmt.Fprintf(&paths, "<path d=%q fill=%q/>\n", l[colour], colour)
	}
	return paths.String()
}

// blockShapes returns the parts of a cell that a block character covers, in eighths. Others have none.
func blockShapes(glyph rune) []image.Rectangle {
	switch {
	case glyph == '▀':
		return []image.Rectangle{image.Rect(0, 0, 8, 4)}
	case glyph == '▐':
		return []image.Rectangle{image.Rect(4, 0, 8, 8)}
	case '▁' <= glyph && glyph <= '█':
		return []image.Rectangle{image.Rect(0, int('█'-glyph), 8, 8)}
	case '▉' <= glyph && glyph <= '▏':
		return []image.Rectangle{image.Rect(0, 0, 8-int(glyph-'█'), 8)}
	}
	var shapes []image.Rectangle
	for i, having := range []string{"▘▙▚▛▜", "▝▛▜▞▟", "▖▙▛▞▟", "▗▙▚▜▟"} {
		if strings.ContainsRune(having, glyph) {
			shapes = append(shapes, image.Rect(0, 0, 4, 4).Add(image.Pt(i%2*4, i/2*4)))
		}
	}
	return shapes
}

func (s *svg) draw(x, y int, run []string, style uv.Style) {
	fore, back := hexColor(style.Fg, plainFore), hexColor(style.Bg, plainBack)
	if style.Attrs&uv.AttrReverse != 0 {
		fore, back = back, fore
	}
	width := len(run) * cellWidth
	glyph, area := []rune(run[0] + " ")[0], image.Rect(x, y, x+width, y+cellHeight)
	if back != plainBack && glyph != '█' {
		s.backs.add(area, back)
	}
	switch shapes := blockShapes(glyph); {
	case glyph == ' ':
	case glyph == '█':
		s.backs.add(area, fore)
	case shapes != nil:
		for left := x; left < x+width; left += cellWidth {
			for _, r := range shapes {
				s.blocks.add(image.Rect(left+r.Min.X*cellWidth/8, y+r.Min.Y*cellHeight/8, left+r.Max.X*cellWidth/8, y+r.Max.Y*cellHeight/8), fore)
			}
		}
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
