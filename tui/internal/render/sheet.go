package render

import (
	"image"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// Sheet is pictures of one cube on one plate: the solid, its far side, and the net. Any of them may be left out,
// and they may reach into each other's empty corners.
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
func (h Sheet) views(yield func(image.Rectangle, picture.Camera) bool) {
	if !h.Near.Empty() && !yield(h.Near, h.Camera) {
		return
	}
	if !h.Far.Empty() {
		yield(h.Far, h.Camera.Opposite())
	}
}

// Draw returns the sheet as lines of styled text, all of one width. The net always shows the scene's own state.
func (h Sheet) Draw(s Scene, pose Pose) string {
	c := s.canvas(h.Size)
	if h.HasNet {
		c.paste(h.Net.paint(s), h.NetAt)
	}
	if h.Captions {
		caption(c, s, h.Camera, h.Near, h.Far)
		caption(c, s, h.Camera.Opposite(), h.Far, h.Near)
	}
	solids := s.canvas(h.Size)
	for area, camera := range h.views {
		v := newSolid(s, h.Shape, pose, camera, area)
		v.draw(solids)
		v.release()
		s.Next = cube.Move{} // from behind, an arrow would seem to say the opposite
	}
	solids.paste(c, image.Point{})
	return solids.String()
}

// MoveAt returns the move of the net's button in a cell.
func (h Sheet) MoveAt(s Scene, at image.Point) (cube.Move, bool) {
	if !h.HasNet {
		return cube.Move{}, false
	}
	return h.Net.MoveAt(s, at.Sub(h.NetAt))
}

// StickerAt returns the sticker that a cell shows at rest.
func (h Sheet) StickerAt(s Scene, at image.Point) (cube.Position, bool) {
	if p, ok := h.Net.StickerAt(s, at.Sub(h.NetAt)); ok && h.HasNet {
		return p, true
	}
	for area, camera := range h.views {
		if !at.In(area) {
			continue
		}
		v := newSolid(s, h.Shape, Pose{}, camera, area)
		p, count := v.stickerIn(at.Sub(v.area.Min))
		v.release()
		if count > 0 {
			return p, true
		}
	}
	return 0, false
}
