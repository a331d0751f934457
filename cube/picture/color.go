package picture

import (
	"image/color"

	"github.com/cubemaze/cubemaze/cube"
)

// The colours that are no sticker's.
var (
	// PlateColor lies behind a body. It is dark, so that white stickers show on a light page too.
	PlateColor = color.RGBA{0x1c, 0x1c, 0x1c, 0xff}
	// RingColor marks stickers that are looked at, or are in the way. Arrows have it too.
	RingColor = color.RGBA{0xff, 0x32, 0xff, 0xff}
	// PointerColor marks the piece that is being placed, or the sticker that is being entered.
	PointerColor = color.RGBA{0x5f, 0xff, 0xff, 0xff}

	plasticColor = color.RGBA{0x00, 0x00, 0x00, 0xff}
	bareColor    = color.RGBA{0x44, 0x44, 0x4c, 0xff} // a side without a sticker
)

// These stay distinct when a terminal reduces them to 256 or to 16 colours.
var stickerColors = [...]color.RGBA{
	cube.Red:    {0xc2, 0x1a, 0x24, 0xff},
	cube.Green:  {0x1f, 0xb8, 0x4f, 0xff},
	cube.Orange: {0xff, 0x87, 0x00, 0xff},
	cube.Yellow: {0xff, 0xee, 0x22, 0xff},
	cube.Blue:   {0x24, 0x68, 0xff, 0xff},
	cube.White:  {0xf8, 0xf8, 0xf8, 0xff},
	cube.Colors: {0x76, 0x76, 0x76, 0xff},
}

// StickerColor returns a sticker's colour in full light, with a mark. One that is none of the six is grey.
func StickerColor(c cube.Color, mark Mark) color.RGBA {
	full := stickerColors[min(c, cube.Colors)]
	if mark != Dimmed {
		return full
	}
	fade := func(channel uint8) uint8 { return 0x2c + channel/5 }
	return color.RGBA{fade(full.R), fade(full.G), fade(full.B), full.A}
}

// shaded returns a colour in a share of the full light.
func shaded(c color.RGBA, light float64) color.RGBA {
	dim := func(channel uint8) uint8 { return uint8(float64(channel) * light) }
	return color.RGBA{dim(c.R), dim(c.G), dim(c.B), c.A}
}

// lightOn returns the share of light on a side that faces one way from the camera. The lamp is above the
// viewer's left shoulder, and no side is so dark that orange would pass for brown.
func lightOn(normal vector) float64 {
	lamp := vector{-0.35, 0.65, 0.67}
	return min(0.82+0.24*max(normal.dot(lamp), 0), 1)
}
