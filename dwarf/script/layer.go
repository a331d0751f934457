package script

import (
	"slices"

	"github.com/cubemaze/cubemaze/maze"
)

const pageSize = 4096

// A layer has a byte for each square, in pages that are copied on write. So
// a debugger's checkpoints cost only what changes between them.
type layer struct {
	pages []*[pageSize]uint8 // nil while all zero
	// own tells the pages that no copy has. It is nil if there are none.
	own []bool
}

func newLayer(m *maze.Maze) layer {
	return layer{pages: make([]*[pageSize]uint8, m.Width()*m.Height()/pageSize+1)}
}

func (l *layer) get(i int) uint8 {
	if page := l.pages[i/pageSize]; page != nil {
		return page[i%pageSize]
	}
	return 0
}

func (l *layer) set(i int, value uint8) {
	if l.own == nil {
		l.pages = slices.Clone(l.pages)
		l.own = make([]bool, len(l.pages))
	}
	n := i / pageSize
	if !l.own[n] {
		page := new([pageSize]uint8)
		if l.pages[n] != nil {
			*page = *l.pages[n]
		}
		l.pages[n] = page
		l.own[n] = true
	}
	l.pages[n][i%pageSize] = value
}

// clone returns a copy that shares all pages. It does not write to a layer that owns none, so a
// checkpoint may be cloned from several goroutines.
func (l *layer) clone() layer {
	if l.own != nil {
		l.own = nil
	}
	return layer{pages: l.pages}
}
