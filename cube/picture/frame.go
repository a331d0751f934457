package picture

import (
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// NoSticker is the Sticker of a sample that shows none.
const NoSticker = cube.Positions

// Sample is what a frame shows at one point.
type Sample struct {
	// Color is [PlateColor] where there is no body.
	Color color.RGBA
	// Sticker is the position, before the turn, of the sticker that the sample or its seam belongs to.
	Sticker cube.Position
	// Facet tells the flat sides of the pieces apart, bare ones too. It is 0 where there is no body.
	Facet uint16
}

var background = Sample{Color: PlateColor, Sticker: NoSticker}

// Frame is a picture as a grid of samples. Drawing on it again reuses its memory.
type Frame struct {
	Width, Height int
	// Tall is a sample's height over its width. 0 stands for 1.
	Tall float64
	// Samples go row by row from the top left.
	Samples []Sample

	nearness []float32 // the depth buffer: the inverse of each sample's depth
}

// At returns a sample. Beyond the frame there is no body.
func (f *Frame) At(x, y int) Sample {
	if x < 0 || x >= f.Width || y < 0 || y >= f.Height {
		return background
	}
	return f.Samples[y*f.Width+x]
}

// eyeDistance is how many of a body's radii the camera stands from its centre.
const eyeDistance = 8

// Draw fills the frame with a scene. The body is in the middle, and as large as it can be without leaving
// the frame in any turn or from any side.
func (f *Frame) Draw(s *Scene) {
	f.Width, f.Height = max(f.Width, 0), max(f.Height, 0)
	count := f.Width * f.Height
	f.Samples = slices.Grow(f.Samples[:0], count)[:count]
	if count == 0 {
		return
	}
	f.Samples[0] = background
	for done := 1; done < count; done *= 2 {
		copy(f.Samples[done:], f.Samples[:done])
	}
	f.nearness = slices.Grow(f.nearness[:0], count)[:count]
	clear(f.nearness)

	view := f.projection(s.Body.radius)
	for square := range s.sides(view) {
		f.fill(square, view)
	}
}

// Locate returns the sample at the middle of a position on the 3x3x3 at rest, even if a bulge covers it.
// It reports whether that face is towards the camera.
func (f *Frame) Locate(s *Scene, p cube.Position) (image.Point, bool) {
	view := f.projection(s.Body.radius)
	camera := s.Camera.axes()
	normal := camera.measure(vectorOf(p.Face().Normal()))
	centre := camera.measure(vectorOf(p.Place())).plus(normal.times(0.5))
	x, y := view.project(centre)
	return image.Pt(int(math.Round(x)), int(math.Round(y))), normal.z*view.distance > normal.dot(centre)
}

// projection returns the perspective in which a sphere just fits the frame.
func (f *Frame) projection(radius float64) projection {
	tall := f.Tall
	if tall <= 0 {
		tall = 1
	}
	seenRadius := radius * eyeDistance / math.Sqrt(eyeDistance*eyeDistance-1)
	step := 2 * seenRadius / min(float64(f.Width), float64(f.Height)*tall)
	return projection{
		distance: eyeDistance * radius,
		left:     -step * float64(f.Width-1) / 2, top: step * tall * float64(f.Height-1) / 2,
		stepX: step, stepY: -step * tall,
	}
}

// projection is the perspective: it lays a frame's samples on the plane through the body's centre.
type projection struct {
	distance                float64 // of the eye from that plane
	left, top, stepX, stepY float64
}

// linear is a function of a sample's column and row.
type linear struct{ perX, perY, base float64 }

func (a linear) plus(b linear, n float64) linear {
	return linear{a.perX + n*b.perX, a.perY + n*b.perY, a.base + n*b.base}
}

func (a linear) atRow(y int) float64 { return a.base + a.perY*float64(y) }

// ray returns how far the line from the eye to a sample goes in a direction.
func (view projection) ray(direction vector) linear {
	return linear{direction.x * view.stepX, direction.y * view.stepY, direction.dot(vector{view.left, view.top, -view.distance})}
}

// project returns the column and row in which a point is seen.
func (view projection) project(p vector) (x, y float64) {
	p = p.times(view.distance / (view.distance - p.z))
	return (p.x - view.left) / view.stepX, (p.y - view.top) / view.stepY
}

// rows returns the first and last row that a side can cover.
func (view projection) rows(square *side) (first, last int) {
	low, high := math.Inf(1), math.Inf(-1)
	for _, corner := range [...][2]float64{{-0.5, -0.5}, {-0.5, 0.5}, {0.5, -0.5}, {0.5, 0.5}} {
		_, row := view.project(square.centre.plus(square.uAxis.times(corner[0])).plus(square.vAxis.times(corner[1])))
		low = min(low, row)
		high = max(high, row)
	}
	return int(low), int(high) + 1
}

// fill draws a side wherever it is nearer than what is there.
func (f *Frame) fill(square *side, view projection) {
	const half = 0.5 + 1e-6 // so that no sample falls between two sides
	eye := vector{z: view.distance}.plus(square.centre.times(-1))
	// At a sample, the side's point is u/near, v/near.
	near := linear{}.plus(view.ray(square.normal), -1/square.normal.dot(eye))
	u := view.ray(square.uAxis).plus(near, square.uAxis.dot(eye))
	v := view.ray(square.vAxis).plus(near, square.vAxis.dot(eye))
	edge := linear{}.plus(near, half)
	within := [...]linear{edge.plus(u, 1), edge.plus(u, -1), edge.plus(v, 1), edge.plus(v, -1)}
	// Bulges may brush through each other in a turn. Where two lie in one plane, the turning one shows.
	bias := 1.0
	if square.turning {
		bias += 1e-4
	}
	first, last := view.rows(square)
	for y := max(first, 0); y <= min(last, f.Height-1); y++ {
		from, to := span(&within, y, f.Width)
		samples := f.Samples[y*f.Width:][from:to]
		nearness := f.nearness[y*f.Width:][from:to]
		nearAt := near.atRow(y)
		uAt, vAt := u.atRow(y), v.atRow(y)
		for i := range samples {
			x := float64(from + i)
			w := nearAt + near.perX*x
			if depth := float32(w * bias); depth > nearness[i] {
				nearness[i] = depth
				samples[i] = square.sample
				w = 1 / w
				samples[i].Color = square.colorAt((uAt+u.perX*x)*w, (vAt+v.perX*x)*w)
			}
		}
	}
}

// span returns the columns of a row in which no bound is negative. The column to is not included.
func span(bounds *[4]linear, y, width int) (from, to int) {
	low, high := 0.0, float64(width-1)
	for _, b := range bounds {
		switch at := b.atRow(y); {
		case b.perX > 0:
			low = max(low, -at/b.perX)
		case b.perX < 0:
			high = min(high, -at/b.perX)
		case at < 0:
			return 0, 0
		}
	}
	if low > high {
		return 0, 0
	}
	return int(math.Ceil(low)), int(high) + 1
}
