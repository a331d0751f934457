package render

import (
	"image"
	"image/color"
	"slices"

	"github.com/cubemaze/cubemaze/cube/picture"
)

// This file turns the samples of a picture.Frame into characters: blocks in colour, and Braille dots without.
//
// A cell can show one block character in two colours. Each character splits the cell's samples in two
// parts, and the mean colour of a part serves it best. Of all splits, the one with the least squared error
// has the largest sum of |sum of colours|² / samples over its parts. So the sums of the cell's rows, columns
// and quarters are all that is needed to try every character.

// samplesPerCell is the number of samples across a cell and down it: one for each eighth that a character can cover.
const samplesPerCell = 8

var (
	lowerEighths = []rune(" ▁▂▃▄▅▆▇")
	leftEighths  = []rune(" ▏▎▍▌▋▊▉")
	// quarterGlyphs go by the order top left, top right, bottom left, bottom right.
	quarterGlyphs = []rune("▘▝▖▗")
)

// colorSum is a sum of colours, with 16 bits for each channel.
type colorSum uint64

func sumOf(c color.RGBA) colorSum { return colorSum(c.R)<<32 | colorSum(c.G)<<16 | colorSum(c.B) }

func (t colorSum) channels() (r, g, b int) {
	return int(t >> 32), int(t >> 16 & 0xffff), int(t & 0xffff)
}

func (t colorSum) mean(count int) color.RGBA {
	r, g, b := t.channels()
	return color.RGBA{uint8(r / count), uint8(g / count), uint8(b / count), 0xff}
}

// score is a part's term in the sum that the best split maximises.
func (t colorSum) score(count int) float32 {
	r, g, b := t.channels()
	return float32(r*r+g*g+b*b) / float32(count)
}

// split is a block character, with the sum and the number of the samples that it covers.
type split struct {
	glyph   rune
	covered colorSum
	count   int
	score   float32
}

// cellSamples holds the sums of the samples in one cell.
type cellSamples struct {
	rows, columns [samplesPerCell]colorSum
	quarters      [4]colorSum
	all           colorSum
	// colors[:count] are the distinct colours among the samples. A cell seldom has more than three.
	colors [8]color.RGBA
	count  int
}

func (p *cellSamples) read(f *picture.Frame, cell image.Point) {
	*p = cellSamples{}
	var last color.RGBA
	var t colorSum
	for y := range samplesPerCell {
		for x, sample := range (*[samplesPerCell]picture.Sample)(f.Samples[(cell.Y*samplesPerCell+y)*f.Width+cell.X*samplesPerCell:]) {
			if sample.Color != last {
				last = sample.Color
				t = sumOf(sample.Color)
				p.addColor(last)
			}
			p.rows[y] += t
			p.columns[x] += t
			p.quarters[y/4*2+x/4] += t
		}
		p.all += p.rows[y]
	}
}

func (p *cellSamples) addColor(c color.RGBA) {
	if p.count < len(p.colors) && !slices.Contains(p.colors[:p.count], c) {
		p.colors[p.count] = c
		p.count++
	}
}

// bestSplit returns the character that best fits a cell of several colours.
func (p *cellSamples) bestSplit() (best split) {
	try := func(glyph rune, covered colorSum, count int) {
		if score := covered.score(count) + (p.all - covered).score(samplesPerCell*samplesPerCell-count); score > best.score {
			best = split{glyph, covered, count, score}
		}
	}
	var lower, left colorSum
	for eighths := 1; eighths < samplesPerCell; eighths++ {
		lower += p.rows[samplesPerCell-eighths]
		left += p.columns[eighths-1]
		try(lowerEighths[eighths], lower, eighths*samplesPerCell)
		try(leftEighths[eighths], left, eighths*samplesPerCell)
	}
	for i, quarter := range p.quarters {
		try(quarterGlyphs[i], quarter, samplesPerCell*samplesPerCell/4)
	}
	try('▚', p.quarters[0]+p.quarters[3], samplesPerCell*samplesPerCell/2)
	return best
}

// sharpen takes a part's mean colour a third of the way to the nearest that the cell really has, since the mean alone
// blurs. With fewer colours it goes the whole way, because they would give a blend another hue.
func (p *cellSamples) sharpen(mean color.RGBA, palette Palette) color.Color {
	nearest := slices.MinFunc(p.colors[:p.count], func(a, b color.RGBA) int { return colorDistance(a, mean) - colorDistance(b, mean) })
	if palette != AllColors {
		return nearest
	}
	return (sumOf(nearest) + 2*sumOf(mean)).mean(3)
}

func colorDistance(a, b color.RGBA) int {
	red := int(a.R) - int(b.R)
	green := int(a.G) - int(b.G)
	blue := int(a.B) - int(b.B)
	return red*red + green*green + blue*blue
}

// fitBlocks draws a frame of 8x8 samples a cell with its top left in a cell. It leaves cells that show only the background alone.
func fitBlocks(c *canvas, f *picture.Frame, origin image.Point, palette Palette) {
	var p cellSamples
	for y := range f.Height / samplesPerCell {
		for x := range f.Width / samplesPerCell {
			p.read(f, image.Pt(x, y))
			switch target := c.cell(origin.X+x, origin.Y+y); {
			case p.count > 1:
				best := p.bestSplit()
				fore := best.covered.mean(best.count)
				back := (p.all - best.covered).mean(samplesPerCell*samplesPerCell - best.count)
				*target = cell{char: best.glyph, ink: ink{fore: p.sharpen(fore, palette), back: p.sharpen(back, palette)}}
			case p.colors[0] != picture.PlateColor:
				var paint color.Color = p.colors[0] // behind the glyph too, for fonts whose blocks do not quite meet
				*target = cell{char: '█', ink: ink{fore: paint, back: paint}}
			}
		}
	}
}

// onOutline reports whether a sample belongs to the outline of a facet, which is one sample thin.
func onOutline(f *picture.Frame, p image.Point) bool {
	toward := func(p, way image.Point) bool {
		here := f.At(p.X, p.Y).Facet
		other := f.At(p.X+way.X, p.Y+way.Y).Facet
		return here != 0 && (other == 0 || here != other && (way == down || way == right))
	}
	sloping := func(p image.Point) bool { return toward(p, up) || toward(p, down) }
	// Each step of a slope is a short upright edge too, which is not drawn a second time.
	upright := func(way image.Point) bool { return toward(p, way) && !sloping(p.Add(way)) }
	return sloping(p) || upright(left) || upright(right)
}

// traceDots draws a frame of 2x4 samples a cell without colours: as its outlines, in the dots of Braille characters.
func traceDots(c *canvas, f *picture.Frame, origin image.Point) {
	dots := [4][2]rune{{0x01, 0x08}, {0x02, 0x10}, {0x04, 0x20}, {0x40, 0x80}}
	for y := range f.Height {
		for x := range f.Width {
			if onOutline(f, image.Pt(x, y)) {
				c.cell(origin.X+x/2, origin.Y+y/4).char |= '\u2800' | dots[y%4][x%2]
			}
		}
	}
}
