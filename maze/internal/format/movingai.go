package format

import (
	"image"
	"strconv"
	"strings"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
)

// The maps of Nathan Sturtevant's Moving AI benchmarks have four header lines and no start or finish:
//
//	type octile
//	height 2
//	width 4
//	map
//	..@.
//	T...
//
// Its header and its rows both look like titles, so this format goes by the whole file, not by the page's rows.

func isMovingAI(pg page) bool {
	_, ok := findMovingAIHeader(pg.whole)
	return ok
}

// findMovingAIHeader returns the text from the header on, past any title.
func findMovingAIHeader(t text) (text, bool) {
	for l := range t.lines() {
		if words := headerWords(l); len(words) == 2 && words[0] == "type" {
			rest := t.dropFirst(l.number - t.first)
			next := headerWords(rest.lineAt(1))
			return rest, words[1] == "octile" || len(next) > 0 && isDimension(next[0])
		}
		if !l.isMargin() || l.number-t.first == maxMargin {
			break
		}
	}
	return t, false
}

func headerWords(l line) []string {
	chars := l.trimmed()
	return strings.Fields(strings.ToLower(string(chars[:min(len(chars), 100)])))
}

func isDimension(word string) bool { return word == "height" || word == "width" }

func parseMovingAI(p *parser, pg page) error {
	t, _ := findMovingAIHeader(pg.whole)
	if err := p.parseMovingAIHeader(t); err != nil {
		return err
	}
	height := p.Layout.height()
	y := 0
	last := t.lineAt(3)
	for l := range t.dropFirst(4).lines() {
		if len(l.trimmed()) == 0 {
			continue
		}
		if y == height {
			if l.isMargin() && !consistsOf(l.trimmed(), ".GS@OTW") {
				continue
			}
			return l.errorf(0, "a row too many: the header says height %d", height)
		}
		if err := p.parseMovingAIRow(l, y); err != nil {
			return err
		}
		last = l
		y++
	}
	if y < height {
		return last.errorf(0, "the map is cut off: it has %d of the %d rows that its header says", y, height)
	}
	if p.opts.Start == nil || p.opts.Finish == nil {
		return t.firstLine().errorf(0, "a Moving AI map marks no start or finish: give --start X,Y and --finish X,Y")
	}
	p.body = t.between(t.first, last.number)
	return nil
}

// parseMovingAIHeader allocates a layout of the size that the header claims.
func (p *parser) parseMovingAIHeader(t text) error {
	size := map[string]int{}
	for _, l := range []line{t.lineAt(1), t.lineAt(2)} {
		words := headerWords(l)
		if len(words) != 2 || !isDimension(words[0]) || size[words[0]] != 0 {
			return l.errorf(0, `the header needs the lines "height N" and "width N" here`)
		}
		n, err := strconv.Atoi(words[1])
		if err != nil || n < 1 {
			return l.errorf(0, "the %s must be a number from 1 up to %s", words[0], bitgrid.SquareLimit)
		}
		size[words[0]] = n
	}
	if l := t.lineAt(3); strings.Join(headerWords(l), " ") != "map" {
		return l.errorf(0, `the header must end with the line "map"`)
	}
	return p.allocate(t.lineAt(2), size["width"], size["height"])
}

func (p *parser) parseMovingAIRow(l line, y int) error {
	from, to := l.span()
	for column := from; column < to; column++ {
		switch l.chars[column] {
		case '.', 'G', 'S', 'g', 's':
			p.Layout.Floor.Add(image.Pt(column-from, y))
		case '@', 'O', 'T', 'W', 'o', 't', 'w':
		default:
			return l.unexpected(column, "ground is . G or S, and @ O T and W are blocked")
		}
	}
	length := to - from
	width := p.Layout.width()
	if length > width || length < width && !p.opts.Pad {
		return l.errorf(from+min(length, width), "this row is %d long, but the header says width %d (--pad fills short rows with floor)", length, width)
	}
	for x := length; x < width; x++ {
		p.Layout.Floor.Add(image.Pt(x, y))
	}
	return nil
}
