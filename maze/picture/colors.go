package picture

import (
	"image/color"
	"slices"
)

func rgb(hex uint32) color.RGBA {
	return color.RGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xff}
}

var (
	paperColor    = rgb(0xffffff)
	inkColor      = rgb(0x1c2230)
	wallColor     = rgb(0x3b4252)
	startColor    = rgb(0x12823b)
	finishColor   = rgb(0xc8202b)
	frontierColor = rgb(0xffb000)
	wayColor      = rgb(0xd1157a)
)

// seriesColors tell dwarves apart. The first six are from Masataka Okabe's and Kei Ito's palette for colour-blind readers.
var seriesColors = []color.RGBA{
	rgb(0x0072b2), rgb(0xd55e00), rgb(0xcc79a7), rgb(0x009e73), rgb(0xe69f00), rgb(0x56b4e9), rgb(0x7a3fc4), rgb(0x8a6a3a),
}

// SeriesColor returns the colour of the i-th of several trails.
func SeriesColor(i int) color.RGBA { return seriesColors[i%len(seriesColors)] }

// distanceColors go from near S to far from it. All are pale, so that the frontier and the way stand out.
var distanceColors = gradient(rgb(0xd3f2dc), rgb(0x7fa3ee), 16)

// partColors tell the parts of a maze apart.
var partColors = []color.RGBA{
	rgb(0x8ecae6), rgb(0xffd166), rgb(0xa7e08f), rgb(0xf7a1c4), rgb(0xc3aef5), rgb(0xffab76), rgb(0x7fe0cf),
	rgb(0xe5e77a), rgb(0x9db4ff), rgb(0xf58f8f), rgb(0xd9b99b),
}

func gradient(from, to color.RGBA, shades int) []color.RGBA {
	colors := make([]color.RGBA, shades)
	for i := range colors {
		mix := func(a, b uint8) uint8 { return uint8((int(a)*(shades-1-i) + int(b)*i) / (shades - 1)) }
		colors[i] = color.RGBA{mix(from.R, to.R), mix(from.G, to.G), mix(from.B, to.B), 0xff}
	}
	return colors
}

// palette has every colour of a picture, with those of the smoothed edges of its letters.
func palette() color.Palette {
	var all color.Palette
	for _, c := range slices.Concat(
		[]color.RGBA{wallColor, frontierColor, wayColor}, seriesColors, distanceColors, partColors,
		gradient(paperColor, inkColor, 8), gradient(paperColor, startColor, 4), gradient(paperColor, finishColor, 4),
	) {
		all = append(all, c)
	}
	return all
}
