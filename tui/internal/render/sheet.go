package render

import (
	"image"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// Sheet lays out the pictures of one cube on one background: the solid, its far side, and the net. Any of them may be left out,
// and a solid may lie in the net's empty corner.
type Sheet struct {
	Size   image.Point
	Shape  Shape
	Camera picture.Camera
	// Near is the cells of the solid as the camera sees it, and Far those of its other three faces.
	// A solid fills a circle, so it wants twice as many columns as rows.
	Near, Far image.Rectangle
	// Captions names the faces that each solid shows.
	Captions bool
	// Net is shown if HasNet is set, with its top left at NetAt.
	Net    Net
	NetAt  image.Point
	HasNet bool
}

// views yields the cells of each solid, and its camera.
func (sheet Sheet) views(yield func(image.Rectangle, picture.Camera) bool) {
	if !sheet.Near.Empty() && !yield(sheet.Near, sheet.Camera) {
		return
	}
	if !sheet.Far.Empty() {
		yield(sheet.Far, sheet.Camera.Opposite())
	}
}

// Draw returns the sheet as lines of styled text, all of one width. The net always shows the scene's own state.
func (sheet Sheet) Draw(s Scene, pose Pose) string {
	c := s.canvas(sheet.Size)
	if sheet.HasNet {
		c.paste(sheet.Net.canvas(s), sheet.NetAt)
	}
	if sheet.Captions {
		caption(c, s, sheet.Shape, sheet.Camera, sheet.Near, sheet.Far)
		caption(c, s, sheet.Shape, sheet.Camera.Opposite(), sheet.Far, sheet.Near)
	}
	solids := s.canvas(sheet.Size)
	for area, camera := range sheet.views {
		v := newSolid(s, sheet.Shape, pose, camera, area)
		v.draw(solids)
		v.release()
		s.Next = cube.Move{} // from behind, an arrow would seem to say the opposite
	}
	solids.paste(c, image.Point{})
	return solids.String()
}

// MoveAt returns the move of the net's button in a cell.
func (sheet Sheet) MoveAt(at image.Point) (cube.Move, bool) {
	if !sheet.HasNet {
		return cube.Move{}, false
	}
	return sheet.Net.MoveAt(at.Sub(sheet.NetAt))
}

// StickerAt returns the sticker that a cell shows at rest.
func (sheet Sheet) StickerAt(s Scene, at image.Point) (cube.Position, bool) {
	if p, ok := sheet.Net.StickerAt(at.Sub(sheet.NetAt)); ok && sheet.HasNet {
		return p, true
	}
	for area, camera := range sheet.views {
		if !at.In(area) {
			continue
		}
		v := newSolid(s, sheet.Shape, Pose{}, camera, area)
		p, count := v.stickerIn(at.Sub(v.area.Min))
		v.release()
		if count > 0 {
			return p, true
		}
	}
	return 0, false
}
