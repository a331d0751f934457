package display

import (
	"image"

	"github.com/cubemaze/cubemaze/tui/internal/render"
)

// This file places the pictures. Each has a rectangle of its own, except that the solid may lie in the empty
// corner of the net, so nothing touches anything else.

const (
	maxRows = 44 // a larger solid would cost more than it shows
	// leastNetScale is the smallest net that is worth giving up room for a solid.
	leastNetScale = 2
	gap           = 1 // cell between two pictures
)

// leastRowsWithNet is the smallest solid that is crisp enough to share the room with the net. The Puppet Cube's
// stickers are smaller, and its net tells less.
var leastRowsWithNet = [...]int{render.CubeShape: 16, render.PuppetShape: 24}

// usefulWidth returns as many of a room's columns as the first view can fill.
func usefulWidth(shape render.Shape, room image.Point) int {
	net := largestNet(room).Size().X
	if both, fits := netAndSolid(render.Sheet{Size: room, Shape: shape}); fits {
		return min(extent(both).Dx()+2*gap, room.X)
	}
	if shape == render.PuppetShape {
		return max(min(2*min(room.Y, maxRows)+4*gap, room.X), net)
	}
	return max(min(net+2*gap, room.X), net)
}

func netOf(scale int) render.Net { return render.Net{Scale: scale, Guides: true} }

func fitsIn(size, room image.Point) bool { return size.X <= room.X && size.Y <= room.Y }

// largestNet returns the largest net that fits a room, or else the smallest.
func largestNet(room image.Point) render.Net {
	scale := render.NetScales - 1
	for scale > 0 && !fitsIn(netOf(scale).Size(), room) {
		scale--
	}
	return netOf(scale)
}

// netAlone fills a sheet with the net.
func netAlone(sheet render.Sheet) render.Sheet {
	sheet.Net = largestNet(sheet.Size)
	sheet.HasNet = true
	sheet.NetAt = sheet.Size.Sub(sheet.Net.Size()).Div(2)
	return sheet
}

// netAndSolid takes the largest net that leaves room for a crisp solid, and centres the two. It reports false if
// there is none.
func netAndSolid(sheet render.Sheet) (render.Sheet, bool) {
	for scale := largestNet(sheet.Size).Scale; scale >= leastNetScale; scale-- {
		sheet.Net = netOf(scale)
		sheet.HasNet = true
		sheet.Near = placeSolid(sheet.Net, sheet.Size)
		if sheet.Near.Dy() < leastRowsWithNet[sheet.Shape] {
			continue
		}
		used := extent(sheet)
		sheet.NetAt = sheet.Size.Sub(used.Size()).Div(2).Sub(used.Min)
		sheet.Near = sheet.Near.Add(sheet.NetAt)
		return sheet, true
	}
	return sheet, false
}

// placeSolid finds the largest solid that shares a room with a net: over the net's empty corner, or beside it.
// The place is counted from the net's top left.
func placeSolid(net render.Net, room image.Point) image.Rectangle {
	size := net.Size()
	notch := net.Notch()
	besideRows := min((room.X-size.X-gap)/2, room.Y, maxRows)
	aboveRows := min((room.X-notch.X)/2, room.Y-size.Y+notch.Y-gap, maxRows)
	if besideRows > aboveRows {
		return square(size.X+gap, (size.Y-besideRows)/2, besideRows)
	}
	return square(notch.X, notch.Y-gap-aboveRows, aboveRows)
}

// extent returns the cells round a sheet's net and its solid.
func extent(sheet render.Sheet) image.Rectangle {
	return image.Rectangle{Max: sheet.Net.Size()}.Add(sheet.NetAt).Union(sheet.Near)
}

// solidAlone fills a sheet with the solid.
func solidAlone(sheet render.Sheet) render.Sheet {
	rows := min(sheet.Size.Y, sheet.Size.X/2, maxRows)
	sheet.Near = square(sheet.Size.X/2-rows, (sheet.Size.Y-rows)/2, rows)
	return sheet
}

// bothSides puts the solid at the top left, and its far side at the bottom right or, where there is room, beside it.
// They are round, so their squares may overlap at a corner.
func bothSides(sheet render.Sheet) render.Sheet {
	for rows := min(sheet.Size.Y, sheet.Size.X/2, maxRows); ; rows-- {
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

// keepClear reports whether the circles of two solids lie apart. It measures in columns and half rows, which are
// alike in length.
func keepClear(a, b image.Rectangle) bool {
	across := (a.Min.X + a.Max.X - b.Min.X - b.Max.X) / 2
	down := a.Min.Y + a.Max.Y - b.Min.Y - b.Max.Y
	radii := a.Dy() + b.Dy()
	return across*across+down*down >= radii*radii
}
