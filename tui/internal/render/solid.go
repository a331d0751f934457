package render

import (
	"cmp"
	"image"
	"sync/atomic"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
)

// Shape is the kind of body that a cube's stickers belong to.
type Shape uint8

// The shapes.
const (
	CubeShape Shape = iota
	PuppetShape
)

// Pose is a solid on its way to the state of its scene. The zero Pose has arrived.
type Pose struct {
	// Earlier takes the scene's stickers back to where they were before the turn.
	Earlier *cube.Permutation
	Turn    picture.Turn
}

// solid is a scene as one camera sees it in some cells.
type solid struct {
	Scene

	shape Shape
	seen  picture.Scene
	area  image.Rectangle
	frame *picture.Frame
}

// spareFrame is kept for the next solid, because a frame is large and one is needed fifty times a second.
// A sync.Pool would lose it to the collector, and keep one for each processor.
var spareFrame atomic.Pointer[picture.Frame]

// newSolid photographs a scene. Release gives its frame back.
func newSolid(s Scene, shape Shape, pose Pose, camera picture.Camera, area image.Rectangle) *solid {
	v := &solid{Scene: s, shape: shape, area: area, frame: cmp.Or(spareFrame.Swap(nil), new(picture.Frame))}
	v.seen = picture.Scene{Camera: camera, Turn: pose.Turn, Marks: s.marks(), Flat: s.Palette != AllColors}
	if pose.Earlier != nil {
		v.goBack(pose.Earlier)
	}
	v.seen.Body = picture.Cube(v.Cube, s.Scheme)
	if shape == PuppetShape {
		// Only one corner reaches as far as a frame allows for, and seldom sideways, so the frame may overhang.
		overhang := image.Pt((min(area.Dx(), 2*area.Dy())+10)/20, (area.Dy()+10)/20)
		v.seen.Body, v.area = picture.Puppet(v.Cube, s.Scheme), image.Rectangle{area.Min.Sub(overhang), area.Max.Add(overhang)}
	}
	v.ringShownStickers()
	if !s.labelled() && !v.small() {
		v.seen.Arrow = v.Next
		if shape == CubeShape { // bulges may hide most of a painted arrow, so they keep their characters too
			v.Next = cube.Move{}
		}
	}

	per := image.Pt(fine, fine) // samples in a cell
	if s.plain() {
		per = image.Pt(2, 4)
	}
	v.frame.Width, v.frame.Height, v.frame.Tall = v.area.Dx()*per.X, v.area.Dy()*per.Y, 2*float64(per.X)/float64(per.Y)
	v.frame.Draw(&v.seen)
	return v
}

// goBack puts the stickers and their marks where they were before a turn. The cursor and the next move are not yet due.
func (v *solid) goBack(earlier *cube.Permutation) {
	marks := v.seen.Marks
	for to, from := range earlier {
		v.seen.Marks[to] = marks[from]
	}
	v.Cube, v.Cursor, v.Next = v.Cube.Permute(earlier), nil, cube.Move{}
}

// ringShownStickers rings the cursor, and passes the rings of a fused block on to the squares that stand for it.
func (v *solid) ringShownStickers() {
	if v.Cursor != nil {
		v.Cursor = new(v.seen.Body.ShownAs(*v.Cursor))
		v.seen.Marks[*v.Cursor] = picture.Pointed
	}
	for p, mark := range v.seen.Marks {
		if shown := v.seen.Body.ShownAs(cube.Position(p)); mark >= picture.Ringed {
			v.seen.Marks[shown] = max(mark, v.seen.Marks[shown])
		}
	}
}

func (v *solid) release() { spareFrame.Store(v.frame) }

func (v *solid) draw(c *canvas) {
	if v.plain() {
		traceDots(c, v.frame, v.area.Min)
	} else {
		fitBlocks(c, v.frame, v.area.Min, v.Palette)
	}
	if v.labelled() || v.Next.Quarters != 0 || v.Cursor != nil || v.small() && len(v.Marked)+len(v.Shown) > 0 {
		v.annotate(c)
	}
}

// small reports whether a ring or a painted arrow would be too thin to be seen.
func (v *solid) small() bool { return v.area.Dy() < [...]int{CubeShape: 16, PuppetShape: 26}[v.shape] }

// probes are points spread over a cell, in eighths.
var probes = [...]image.Point{{2, 3}, {6, 5}, {6, 3}, {2, 5}, {2, 1}, {6, 1}, {2, 7}, {6, 7}}

// probe returns the sample at a point of a cell, which is counted from the area's corner.
func (v *solid) probe(cell, eighths image.Point) picture.Sample {
	at := cell.Mul(8).Add(eighths)
	return v.frame.At(at.X*v.frame.Width/(8*v.area.Dx()), at.Y*v.frame.Height/(8*v.area.Dy()))
}

// stickerIn returns the sticker that has most of a cell, and at how many probes.
func (v *solid) stickerIn(cell image.Point) (most cube.Position, count int) {
	var counts [picture.NoSticker + 1]uint8
	for _, point := range probes {
		p := v.probe(cell, point).Sticker
		if counts[p]++; p != picture.NoSticker && int(counts[p]) > count {
			most, count = p, int(counts[p])
		}
	}
	return most, count
}
