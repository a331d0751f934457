package render

import (
	"image"
	"image/color"
	"slices"

	"github.com/cubemaze/cubemaze/cube/picture"
)

// A cell can show one block character in two colours. Each character splits the cell's samples in two
// parts, and the mean colour of a part serves it best. Of all splits, the one with the least squared error
// has the largest sum of |total colour|² / samples over its parts. So the totals of the cell's rows, columns
// and quarters are all that is needed to try every character.

// fine is the samples that a cell has each way: one for each eighth that a character can cover.
const fine = 8

var (
	lowerEighths = []rune(" ▁▂▃▄▅▆▇")
	leftEighths  = []rune(" ▏▎▍▌▋▊▉")
	// quarterGlyphs go by the order top left, top right, bottom left, bottom right.
	quarterGlyphs = []rune("▘▝▖▗")
)

// total is a sum of colours, with 16 bits for each channel.
type total uint64

func totalOf(c color.RGBA) total { return total(c.R)<<32 | total(c.G)<<16 | total(c.B) }

func (t total) channels() (r, g, b int) { return int(t >> 32), int(t >> 16 & 0xffff), int(t & 0xffff) }

func (t total) mean(count int) color.RGBA {
	r, g, b := t.channels()
	return color.RGBA{uint8(r / count), uint8(g / count), uint8(b / count), 0xff}
}

// merit is how much of a part's samples their mean explains.
func (t total) merit(count int) float32 {
	r, g, b := t.channels()
	return float32(r*r+g*g+b*b) / float32(count)
}

// split is a character, and the samples that it covers.
type split struct {
	glyph   rune
	covered total
	count   int
	merit   float32
}

// patch is the samples of a cell.
type patch struct {
	rows, columns [fine]total
	quarters      [4]total
	all           total
	// colors has those of the samples, in as many as count. A cell seldom has more than three.
	colors [8]color.RGBA
	count  int
}

func (p *patch) read(f *picture.Frame, cell image.Point) {
	*p = patch{}
	var last color.RGBA
	var t total
	for y := range fine {
		for x, sample := range (*[fine]picture.Sample)(f.Samples[(cell.Y*fine+y)*f.Width+cell.X*fine:]) {
			if sample.Color != last {
				last, t = sample.Color, totalOf(sample.Color)
				p.note(last)
			}
			p.rows[y] += t
			p.columns[x] += t
			p.quarters[y/4*2+x/4] += t
		}
		p.all += p.rows[y]
	}
}

func (p *patch) note(c color.RGBA) {
	if p.count < len(p.colors) && !slices.Contains(p.colors[:p.count], c) {
		p.colors[p.count] = c
		p.count++
	}
}

// bestSplit returns the character that suits a patch of several colours.
func (p *patch) bestSplit() (best split) {
	try := func(glyph rune, covered total, count int) {
		if merit := covered.merit(count) + (p.all - covered).merit(fine*fine-count); merit > best.merit {
			best = split{glyph, covered, count, merit}
		}
	}
	var lower, left total
	for eighths := 1; eighths < fine; eighths++ {
		lower, left = lower+p.rows[fine-eighths], left+p.columns[eighths-1]
		try(lowerEighths[eighths], lower, eighths*fine)
		try(leftEighths[eighths], left, eighths*fine)
	}
	for i, quarter := range p.quarters {
		try(quarterGlyphs[i], quarter, fine*fine/4)
	}
	try('▚', p.quarters[0]+p.quarters[3], fine*fine/2)
	return best
}

// sharpen takes a part's mean colour a third of the way to the nearest that the patch really has, since the mean alone
// blurs. With fewer colours it goes the whole way, because they would give a blend another hue.
func (p *patch) sharpen(mean color.RGBA, palette Palette) color.Color {
	nearest := slices.MinFunc(p.colors[:p.count], func(a, b color.RGBA) int { return difference(a, mean) - difference(b, mean) })
	if palette != AllColors {
		return nearest
	}
	return (totalOf(nearest) + 2*totalOf(mean)).mean(3)
}

func difference(a, b color.RGBA) int {
	red, green, blue := int(a.R)-int(b.R), int(a.G)-int(b.G), int(a.B)-int(b.B)
	return red*red + green*green + blue*blue
}

// fitBlocks draws a frame of 8x8 samples a cell with its top left in a cell. It leaves cells of bare plate alone.
func fitBlocks(c *canvas, f *picture.Frame, origin image.Point, palette Palette) {
	var p patch
	for y := range f.Height / fine {
		for x := range f.Width / fine {
			p.read(f, image.Pt(x, y))
			switch target := c.cell(origin.X+x, origin.Y+y); {
			case p.count > 1:
				best := p.bestSplit()
				fore, back := best.covered.mean(best.count), (p.all - best.covered).mean(fine*fine-best.count)
				*target = cell{char: best.glyph, ink: ink{fore: p.sharpen(fore, palette), back: p.sharpen(back, palette)}}
			case p.colors[0] != picture.PlateColor:
				var paint color.Color = p.colors[0] // behind the glyph too, for fonts whose blocks do not quite meet
				*target = cell{char: '█', ink: ink{fore: paint, back: paint}}
			}
		}
	}
}
