package display

import (
	"image"
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/tui/internal/render"
)

// The sizes of solids, in rows.
const (
	maxRows      = 44 // a larger one would cost more than it shows
	leastFarRows = 10
	// A solid with a letter on every sticker is a tangle below leastLetteredRows.
	leastLetteredRows = 17
)

// leastRowsWithNet is the smallest solid that is worth sharing the room with the net. The Puppet Cube's
// stickers are smaller, and its net tells less.
var leastRowsWithNet = [...]int{render.CubeShape: 13, render.PuppetShape: 17}

// usefulSize returns as much of a room as pictures can fill.
func usefulSize(room image.Point) image.Point {
	least := render.Net{}.Size()
	rows := min(room.Y, maxRows)
	width := min(room.X, 2*rows+netFor(image.Pt(room.X, rows)).Size().X+3)
	return image.Pt(max(width, least.X), max(min(rows, width/2+least.Y), least.Y))
}

// netFor returns the net that leaves most of a room to the solid.
func netFor(room image.Point) render.Net {
	return largestNet(room.Add(image.Pt(0, 1)).Div(2))
}

// largestNet returns the largest net that fits a room. It leaves out the one of 45x16 cells,
// whose stickers straddle rows and so have no room for an arrow.
func largestNet(room image.Point) render.Net {
	for _, scale := range []int{4, 3, 1} {
		if net := (render.Net{Scale: scale, Guides: true}); net.Size().X <= room.X && net.Size().Y <= room.Y {
			return net
		}
	}
	return render.Net{Guides: true}
}

// netAlone fills a sheet with the net.
func netAlone(sheet render.Sheet) render.Sheet {
	sheet.Net = largestNet(sheet.Size)
	sheet.HasNet = true
	sheet.NetAt = sheet.Size.Sub(sheet.Net.Size()).Div(2)
	return sheet
}

// netAndSolids puts the net at the bottom left, the solid at the top right, where it may reach into the net's
// empty corner, and the far side in what is left at the top left. It reports whether the solid is large enough.
func netAndSolids(sheet render.Sheet, palette render.Palette) (render.Sheet, bool) {
	leastNear := leastRowsWithNet[sheet.Shape]
	leastFar := leastFarRows
	if palette.NeedsLetters() {
		leastNear = leastLetteredRows
		leastFar = leastLetteredRows
	}
	sheet.Net = netFor(sheet.Size)
	sheet.HasNet = true
	size := sheet.Net.Size()
	notch := sheet.Net.Notch()
	sheet.NetAt = image.Pt(min((sheet.Size.X-size.X)/30, 2), sheet.Size.Y-size.Y)
	net := []image.Rectangle{image.Rect(0, 0, notch.X, size.Y).Add(sheet.NetAt), image.Rect(0, notch.Y, size.X, size.Y).Add(sheet.NetAt)}
	missesNet := func(solid image.Rectangle) bool {
		return !slices.ContainsFunc(net, func(part image.Rectangle) bool { return distance(centre(solid), part) < clearance(solid) })
	}

	for rows := min(sheet.Size.Y, sheet.Size.X/2); sheet.Near.Empty(); rows-- {
		if rows < leastNear {
			return sheet, false
		}
		left := sheet.Size.X - 2*rows + 1 // a body at rest does not reach the last column
		sheet.Near = firstThat(missesNet, square(left, (sheet.Size.Y-rows)/2, rows), square(left, 0, rows))
	}
	for rows := min(sheet.Near.Dy()*2/3, sheet.NetAt.Y); rows >= leastFar && sheet.Far.Empty(); rows-- {
		sheet.Far = firstThat(func(far image.Rectangle) bool { return missesNet(far) && keepClear(far, sheet.Near) },
			square(max(sheet.NetAt.X+size.X/2-rows, 0), (sheet.NetAt.Y-rows)/2, rows), square(0, 0, rows))
	}
	return sheet, true
}

// solidAlone fills a sheet with the solid.
func solidAlone(sheet render.Sheet) render.Sheet {
	rows := min(sheet.Size.Y, sheet.Size.X/2)
	sheet.Near = square(sheet.Size.X/2-rows, (sheet.Size.Y-rows)/2, rows)
	return sheet
}

// solidsAlone puts the solid at the top left, and its far side at the bottom right or, where there is room, beside it.
func solidsAlone(sheet render.Sheet) render.Sheet {
	for rows := min(sheet.Size.Y, sheet.Size.X/2); ; rows-- {
		farRows := rows * 2 / 3
		if sheet.Shape == render.PuppetShape { // the faces that turn are on the far side
			farRows = rows
		}
		spare := max(sheet.Size.X-2*rows-2*farRows, 0) / 3
		sheet.Near = square(spare, 0, rows)
		sheet.Far = square(sheet.Size.X-spare-2*farRows, sheet.Size.Y-farRows, farRows)
		near := sheet.Near.Add(image.Pt(0, (sheet.Size.Y-rows)/2))
		far := sheet.Far.Sub(image.Pt(0, (sheet.Size.Y-farRows)/2))
		if keepClear(near, far) {
			sheet.Near = near
			sheet.Far = far
		}
		if keepClear(sheet.Near, sheet.Far) {
			return sheet
		}
	}
}

// square returns an area that looks square, since a cell is twice as high as it is wide.
func square(x, y, rows int) image.Rectangle { return image.Rect(x, y, x+2*rows, y+rows) }

// firstThat returns the first area that suits, or an empty one.
func firstThat(suits func(image.Rectangle) bool, areas ...image.Rectangle) image.Rectangle {
	if i := slices.IndexFunc(areas, suits); i >= 0 {
		return areas[i]
	}
	return image.Rectangle{}
}

// centre returns the middle of a solid in columns and half rows, which are alike in length.
func centre(solid image.Rectangle) image.Point {
	return image.Pt((solid.Min.X+solid.Max.X)/2, solid.Min.Y+solid.Max.Y)
}

// clearance returns how far from its centre a solid keeps others. A small one cannot afford room for the
// corners that it swings out in a turn.
func clearance(solid image.Rectangle) float64 { return 1.15*float64(solid.Dy()) - 4 }

// distance returns how far a centre is from some cells.
func distance(from image.Point, to image.Rectangle) float64 {
	return math.Hypot(float64(max(to.Min.X-from.X, from.X-to.Max.X, 0)), float64(max(2*to.Min.Y-from.Y, from.Y-2*to.Max.Y, 0)))
}

// keepClear reports whether two solids are far enough apart.
func keepClear(a, b image.Rectangle) bool {
	between := centre(a).Sub(centre(b))
	return math.Hypot(float64(between.X), float64(between.Y)) >= clearance(a)+clearance(b)+1
}
