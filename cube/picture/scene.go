package picture

import (
	"math"

	"github.com/cubemaze/cubemaze/cube"
)

// Scene is all that a picture shows. Scenes can be compared.
type Scene struct {
	Body   Body
	Camera Camera
	Turn   Turn
	// Marks single out stickers, by their positions before the turn.
	Marks [cube.Positions]Mark
	// Arrow, unless it is the zero Move, is painted on its layer.
	Arrow cube.Move
	// Flat leaves out the shading, and makes dimmed stickers grey, for a screen with few colours.
	Flat bool
}

// Mark is a way to single out a sticker.
type Mark uint8

// The marks. A piece whose stickers all have one ring has it on its bare sides too.
const (
	Unmarked Mark = iota
	// Dimmed is faded, as one that does not matter.
	Dimmed
	// Ringed has a ring of [RingColor].
	Ringed
	// Pointed has a ring of [PointerColor].
	Pointed
)

// Camera says from where a body is seen, in degrees. The zero Camera faces the front.
type Camera struct {
	// Yaw goes round towards the right face, and Pitch up towards the top.
	Yaw, Pitch float64
}

// Usual returns the camera that sees the front, the top and the right face.
func Usual() Camera { return Camera{Yaw: 34, Pitch: 30} }

// Opposite returns the camera that sees the faces that c does not.
func (c Camera) Opposite() Camera { return Camera{c.Yaw + 180, -c.Pitch} }

// Sees returns how far a direction points to the right of the picture, up it, and out of it.
func (c Camera) Sees(direction cube.Vector) (right, up, out float64) {
	seen := c.axes().measure(vectorOf(direction))
	return seen.x, seen.y, seen.z
}

func (c Camera) axes() axes {
	sinYaw, cosYaw := math.Sincos(c.Yaw * math.Pi / 180)
	sinPitch, cosPitch := math.Sincos(c.Pitch * math.Pi / 180)
	right := vector{cosYaw, 0, -sinYaw}
	out := vector{sinYaw * cosPitch, sinPitch, cosYaw * cosPitch}
	return axes{right, out.cross(right), out}
}

// Turn is a layer part of the way round. The zero Turn is a body at rest.
type Turn struct {
	Layer cube.Layer
	// Quarters is how far it has gone: clockwise if positive.
	Quarters float64
}

// During returns how far a move has gone after a share of its time, from 0 to 1. It starts and ends gently,
// and goes the way that is written, but at most once round.
func During(m cube.Move, share float64) Turn {
	if m.Quarters > 4 || m.Quarters < -4 {
		m.Quarters %= 4
	}
	return Turn{m.Layer, float64(m.Quarters) * share * share * (3 - 2*share)}
}

// turningAxes returns the axes on which a camera measures the pieces that turn.
func (t Turn) turningAxes(camera axes) axes {
	for i, axis := range camera {
		camera[i] = axis.turned(vectorOf(t.Layer.Face().Normal()), t.Quarters*math.Pi/2)
	}
	return camera
}

// vector is a cube.Vector that may lie between the cells.
type vector struct{ x, y, z float64 }

func vectorOf(v cube.Vector) vector { return vector{float64(v[0]), float64(v[1]), float64(v[2])} }

func (v vector) plus(w vector) vector   { return vector{v.x + w.x, v.y + w.y, v.z + w.z} }
func (v vector) times(n float64) vector { return vector{v.x * n, v.y * n, v.z * n} }
func (v vector) dot(w vector) float64   { return v.x*w.x + v.y*w.y + v.z*w.z }

func (v vector) cross(w vector) vector {
	return vector{v.y*w.z - v.z*w.y, v.z*w.x - v.x*w.z, v.x*w.y - v.y*w.x}
}

// turned returns v after a turn about a unit axis, anticlockwise for one at whom the axis points.
func (v vector) turned(axis vector, radians float64) vector {
	sin, cos := math.Sincos(radians)
	return v.times(cos).plus(axis.cross(v).times(sin)).plus(axis.times(axis.dot(v) * (1 - cos)))
}

// axes are three directions at right angles.
type axes [3]vector

// measure returns how far v goes along each of them.
func (a axes) measure(v vector) vector { return vector{a[0].dot(v), a[1].dot(v), a[2].dot(v)} }
