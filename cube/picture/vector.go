package picture

import (
	"math"

	"github.com/cubemaze/cubemaze/cube"
)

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
