package raster

import (
	"cmp"
	"image"
	"maps"
	"slices"
)

type colour struct{ r, g, b int }

// colourTolerance is how far apart, in a channel of 0 to 255, two colours must be to count as two.
const colourTolerance = 32

// The grounds on which a picture can lie, as the value of each channel.
const (
	black = 0
	white = 0xffff
)

// onGround returns the colour of each pixel, when the picture lies on white or on black.
func onGround(picture image.Image, ground uint32) func(x, y int) colour {
	blend := func(r, g, b, a uint32) colour {
		through := (0xffff - a) & ground
		return colour{int(r+through) >> 8, int(g+through) >> 8, int(b+through) >> 8}
	}
	switch picture := picture.(type) {
	case *image.Paletted:
		var colours [256]colour
		for i, c := range picture.Palette {
			colours[i] = blend(c.RGBA())
		}
		return func(x, y int) colour { return colours[picture.Pix[y*picture.Stride+x]] }
	case image.RGBA64Image: // spares an allocation for each pixel
		return func(x, y int) colour { return blend(picture.RGBA64At(x, y).RGBA()) }
	}
	return func(x, y int) colour { return blend(picture.At(x, y).RGBA()) }
}

func (c colour) lightness() int { return (299*c.r + 587*c.g + 114*c.b) / 1000 }

func (c colour) isVivid() bool { return max(c.r, c.g, c.b)-min(c.r, c.g, c.b) >= 100 }

func (c colour) distance(to colour) int {
	return max(c.r-to.r, to.r-c.r, c.g-to.g, to.g-c.g, c.b-to.b, to.b-c.b)
}

// A scheme is a guess at the colours of wall and floor.
type scheme struct {
	wall, floor     colour
	hasOtherColours bool
}

// isWall holds from a third of the way to the wall's lightness on, since a thin smoothed line gets no
// darker than that. A vivid colour that is not the wall's is a mark or a drawn way.
func (s scheme) isWall(c colour) bool {
	floor := s.floor.lightness()
	contrast := s.wall.lightness() - floor // negative for dark walls
	if 3*(c.lightness()-floor)*contrast <= contrast*contrast {
		return false
	}
	return !c.isVivid() || s.wall.isVivid() && c.distance(s.wall) < 128
}

// guessSchemes returns the guesses with dark walls, the likeliest first, and the one with light walls.
func guessSchemes(at func(x, y int) colour, size image.Point) (dark []scheme, light scheme) {
	main, hasOtherColours := mainColours(at, size)
	// withFloor adds the commonest colour that is lighter than the wall, or darker if the sign is negative.
	withFloor := func(wall colour, sign int) scheme {
		for _, floor := range main {
			if sign*(floor.lightness()-wall.lightness()) > colourTolerance/2 {
				return scheme{wall, floor, hasOtherColours}
			}
		}
		return scheme{}
	}
	byLightness := slices.SortedFunc(slices.Values(main), func(a, b colour) int { return a.lightness() - b.lightness() })
	for _, vivid := range []bool{false, true} {
		for _, wall := range byLightness {
			if wall.isVivid() == vivid {
				dark = append(dark, withFloor(wall, +1))
			}
		}
	}
	return dark, withFloor(byLightness[len(main)-1], -1)
}

// mainColours returns the commonest colours first, and whether there are more than two.
func mainColours(at func(x, y int) colour, size image.Point) (main []colour, hasOtherColours bool) {
	const (
		samples = 1 << 18
		most    = 4
	)
	count := map[colour]int{}
	pixels := size.X * size.Y
	taken := min(pixels, samples)
	for n := range taken {
		i := n
		if taken < pixels {
			i = int(uint64(n) * 2654435761 % uint64(pixels)) // a large prime, so that no pattern in the picture is followed
		}
		c := at(i%size.X, i/size.X)
		count[colour{c.r | 7, c.g | 7, c.b | 7}]++ // the lowest bits are noise
	}
	common := slices.SortedFunc(maps.Keys(count), func(a, b colour) int {
		return cmp.Or(count[b]-count[a], a.r-b.r, a.g-b.g, a.b-b.b)
	})
	for _, c := range common {
		isNew := !slices.ContainsFunc(main, func(known colour) bool { return c.distance(known) <= colourTolerance*3/4 })
		if isNew && len(main) < most && (len(main) < 2 || count[c]*500 >= taken) {
			main = append(main, c)
		}
	}
	return main, len(common) > 2
}
