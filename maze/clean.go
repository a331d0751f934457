package maze

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
)

// A clean file is a maze.dat as a program writes it: rows of one length, with nothing but walls,
// spaces, S and F, and nothing around them. Its rows are packed into bits as they come, so that the
// text is never held: getting memory from the system would be most of the time that reading takes.
//
// This is only a fast path. It refuses nothing, and reads nothing that the formats would read otherwise.

const (
	cleanBuffer   = 128 << 10 // holds a row, and stays in the processor's cache
	cleanFinishes = 1000      // the most that it takes
)

// readClean returns the maze in a clean file of about size bytes. For any other file it returns the
// whole text instead, from the start.
func readClean(r io.Reader, size int) (*Draft, io.Reader, error) {
	buffered := bufio.NewReaderSize(r, cleanBuffer)
	p := packer{floor: Set{words: make(bitmap, 0, min(size, MaxSquares)/64+2)}, start: nowhere}
	for {
		row, err := buffered.ReadSlice('\n')
		atEnd := errors.Is(err, io.EOF)
		isClean := err == nil && p.add(row[:len(row)-1])
		switch {
		case isClean:
		case atEnd && p.start != nowhere && p.finishes != nil && len(row) == 0:
			return p.draft(), nil, nil
		case err == nil || atEnd || errors.Is(err, bufio.ErrBufferFull):
			rest := io.Reader(bytes.NewReader(row))
			if !atEnd { // a terminal would wait for its end a second time
				rest = io.MultiReader(rest, buffered)
			}
			return nil, io.MultiReader(&rowReader{rows: p.draft()}, rest), nil
		default:
			return nil, nil, err
		}
	}
}

// A packer holds the clean rows that have been read so far.
type packer struct {
	floor    Set
	start    Point
	finishes []Point
	unmarked []byte // the current row without its marks
}

// add takes the next row, if the file stays clean with it.
func (p *packer) add(row []byte) bool {
	if p.floor.height == 0 {
		p.floor.width = len(row)
		// Such a first row leaves no margin, and is no other format.
		if len(row) < 64 || row[0] != '#' || !bytes.HasSuffix(row, []byte("##")) {
			return false
		}
	}
	if len(row) != p.floor.width || bytes.IndexByte(row, '#') < 0 || CheckSize(len(row), p.floor.height+1) != nil {
		return false
	}
	isPacked := p.pack(row) || p.packMarked(row)
	if isPacked {
		p.floor.height++
	}
	return isPacked
}

// pack sets the bits of the next row, and reports whether it had only walls and spaces.
func (p *packer) pack(row []byte) bool {
	first := p.floor.index(Point{0, p.floor.height})
	words := (int(first)+len(row))/64 + 2
	if words > cap(p.floor.words) {
		p.floor.words = slices.Grow(p.floor.words, words)
	}
	p.floor.words = p.floor.words[:words]
	for x := 0; x < len(row); x += 64 {
		x := min(x, len(row)-64) // the last word overlaps the one before
		word, ok := spacesAmongWalls((*[64]byte)(row[x:]))
		if !ok {
			return false
		}
		p.floor.words.setWord(first+uint32(x), word)
	}
	return true
}

// packMarked is pack for a row with the start or finishes in it.
func (p *packer) packMarked(row []byte) bool {
	start, finishes := p.start, p.finishes
	p.unmarked = append(p.unmarked[:0], row...)
	for x, c := range row {
		switch at := (Point{x, p.floor.height}); {
		case c == 'S' && start == nowhere:
			start, p.unmarked[x] = at, ' '
		case c == 'F' && len(finishes) < cleanFinishes:
			finishes, p.unmarked[x] = append(finishes, at), ' '
		}
	}
	isPacked := p.pack(p.unmarked)
	if isPacked {
		p.start, p.finishes = start, finishes
	}
	return isPacked
}

func (p *packer) draft() *Draft {
	d := &Draft{grid{&p.floor, NewSet(p.floor.width, p.floor.height), p.start}}
	for _, at := range p.finishes {
		d.finishes.Add(at)
	}
	return d
}

// spacesAmongWalls returns a bit for each space among 64 characters, if all the others are '#'. It takes
// them eight at a time: the two characters are 0x20 and 0x23, so the lowest bit tells them apart.
func spacesAmongWalls(cells *[64]byte) (spaces uint64, ok bool) {
	const gather = 0x0102040810204080 // a multiplier that moves the low bit of each byte to the top byte
	var stray uint64
	walls := func(from int) uint64 {
		eight := binary.LittleEndian.Uint64(cells[from:])
		low := eight & eachByte
		stray |= eight ^ (' '*eachByte + ('#'-' ')*low)
		return low * gather >> 56 << from
	}
	all := walls(0) | walls(8) | walls(16) | walls(24) | walls(32) | walls(40) | walls(48) | walls(56)
	return ^all, stray == 0
}

// A rowReader gives packed rows back as the text that they were.
type rowReader struct {
	rows    *Draft
	next    int
	pending bytes.Buffer
}

func (r *rowReader) Read(p []byte) (int, error) {
	if r.pending.Len() == 0 && r.next < r.rows.Height() {
		r.pending.Grow(r.rows.Width() + 1)
		row := r.pending.AvailableBuffer()[:r.rows.Width()]
		r.rows.fillRow(row, r.next, ' ')
		r.pending.Write(append(row, '\n'))
		r.next++
	}
	return r.pending.Read(p)
}
