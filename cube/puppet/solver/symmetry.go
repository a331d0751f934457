package solver

import (
	"math"
	"math/bits"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/internal/shapes"
)

// symmetries is the number of ways to exchange the three faces that turn: three
// rotations about the block's diagonal, and three mirrors through it.
const symmetries = 6

// blockSymmetries returns the symmetries that leave the block where it is, the identity first.
func blockSymmetries() (all []cube.Symmetry) {
	block := cube.Front.Normal().Plus(cube.Up.Normal()).Plus(cube.Left.Normal())
	for s := range cube.Symmetries {
		if s.Vector(block) == block {
			all = append(all, s)
		}
	}
	return all
}

// imageOf returns what a symmetry of the block makes of a turn.
func imageOf(t shapes.Turn, s cube.Symmetry) shapes.Turn {
	want := s.Move(t.Move())
	var image shapes.Turn
	for image.Move().Layer != want.Layer || image.Move().Quarters&3 != want.Quarters&3 {
		image++
	}
	return image
}

// makeZobristKeys makes the keys of each symmetry hash a state as the identity's keys
// hash its image.
func (m *model) makeZobristKeys() {
	for n, s := range blockSymmetries() {
		key := func(home, at cube.Position) uint64 { return mix(uint64(s.Position(home))<<8 | uint64(s.Position(at))) }
		for i, home := range m.solved.at {
			for at := range cube.Positions {
				m.keys[n][i][at] = key(home, at)
				// A mirror may map an edge's tracked sticker to the other one, so both count.
				if len(home.Piece()) == 2 && len(at.Piece()) == 2 {
					m.keys[n][i][at] += key(partner(home), partner(at))
				}
			}
		}
	}
}

func (m *model) findCanonical() {
	var turnImages [symmetries][shapes.Turns]shapes.Turn
	for n, s := range blockSymmetries() {
		for turn := range shapes.Turns {
			turnImages[n][turn] = imageOf(turn, s)
		}
	}
	// The shapes are numbered outwards, so each is met after one next to it.
	images := make([][symmetries]shapes.Node, len(m.Shapes))
	for shape, row := range m.Next {
		for turn, next := range row {
			if next == shapes.Blocked || int(next) < shape {
				continue
			}
			for n := range symmetries {
				images[next][n] = m.Next[images[shape][n]][turnImages[n][turn]]
			}
		}
	}
	m.canonical = make([]uint8, len(images))
	for shape, row := range images {
		first := slices.Min(row[:])
		for n, image := range row {
			if image == first {
				m.canonical[shape] |= 1 << n
			}
		}
	}
}

// hash returns the same number for a state and its symmetric images.
func (m *model) hash(s *state) uint64 {
	least := uint64(math.MaxUint64)
	for set := m.canonical[s.shape]; set != 0; set &= set - 1 {
		keys := &m.keys[bits.TrailingZeros8(set)]
		sum := uint64(0)
		for i, p := range &s.at {
			sum += keys[i][p&63]
		}
		least = min(least, sum)
	}
	return least
}

// mix scatters the bits of a number, as SplitMix64 does.
func mix(x uint64) uint64 {
	x += 0x9e3779b97f4a7c15
	x = (x ^ x>>30) * 0xbf58476d1ce4e5b9
	x = (x ^ x>>27) * 0x94d049bb133111eb
	return x ^ x>>31
}
