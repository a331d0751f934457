package format

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"image"
	"io"

	"github.com/cubemaze/cubemaze/maze/internal/bitgrid"
)

// A clean maze.dat is one as a program writes it: rows of one length, with nothing but walls, spaces, S and F,
// and nothing around them. Its rows are packed into bits as they stream in, so that the text is never held:
// getting memory from the system would be most of the time that reading takes.
//
// This is only a fast path. It refuses nothing, and reads nothing that the formats would read otherwise.

const (
	fastPathBuffer   = 128 << 10 // holds a row, and stays in the processor's cache
	fastPathFinishes = 1000      // a maze with more takes the slow path
)

// readCleanDat returns the maze in a clean file of about size bytes. For any other file it returns a reader
// that replays the text from its start.
func readCleanDat(file io.Reader, size int) (_ *Layout, replay io.Reader, _ error) {
	buffered := bufio.NewReaderSize(file, fastPathBuffer)
	packed := packer{sizeHint: min(size, bitgrid.MaxSquares), floor: bitgrid.New(0, 0), start: nowhere}
	for {
		row, err := buffered.ReadSlice('\n')
		if err == nil && packed.add(row[:len(row)-1]) {
			continue
		}
		atEnd := errors.Is(err, io.EOF)
		switch {
		case atEnd && len(row) == 0 && packed.start != nowhere && packed.finishes != nil:
			return packed.layout(), nil, nil
		case atEnd: // a terminal would wait for its end a second time
			return nil, io.MultiReader(&unpacker{layout: packed.layout()}, bytes.NewReader(row)), nil
		case err == nil || errors.Is(err, bufio.ErrBufferFull):
			return nil, io.MultiReader(&unpacker{layout: packed.layout()}, bytes.NewReader(row), buffered), nil
		}
		return nil, nil, err
	}
}

// A packer holds the clean rows that have been read so far.
type packer struct {
	sizeHint int
	floor    *bitgrid.Grid
	start    image.Point
	finishes []image.Point

	words    []uint64 // the current row as bits
	unmarked []byte   // the current row without its marks
}

// add takes the next row, and reports whether the file is still clean with it.
func (p *packer) add(row []byte) bool {
	if p.floor.Height() == 0 {
		// Such a first row leaves no margin, and is no other format.
		if len(row) < 64 || row[0] != '#' || !bytes.HasSuffix(row, []byte("##")) {
			return false
		}
		p.floor = bitgrid.NewGrowing(len(row), p.sizeHint)
	}
	if len(row) != p.floor.Width() || bytes.IndexByte(row, '#') < 0 || bitgrid.CheckSize(len(row), p.floor.Height()+1) != nil {
		return false
	}
	return p.addPlain(row) || p.addMarked(row)
}

// addPlain takes a row if it has only walls and spaces.
func (p *packer) addPlain(row []byte) bool {
	words := p.words[:0]
	for x := 0; x < len(row); x += 64 {
		from := min(x, len(row)-64) // the last 64 characters overlap those before them
		word, ok := spacesAmongWalls((*[64]byte)(row[from:]))
		if !ok {
			return false
		}
		words = append(words, word>>uint(x-from))
	}
	p.words = words
	p.floor.AppendRow(words)
	return true
}

// addMarked takes a row that has the start or finishes besides.
func (p *packer) addMarked(row []byte) bool {
	start, finishes := p.start, p.finishes
	p.unmarked = append(p.unmarked[:0], row...)
	for x, c := range row {
		switch {
		case c == 'S' && start == nowhere:
			start = image.Pt(x, p.floor.Height())
			p.unmarked[x] = ' '
		case c == 'F' && len(finishes) < fastPathFinishes:
			finishes = append(finishes, image.Pt(x, p.floor.Height()))
			p.unmarked[x] = ' '
		}
	}
	if !p.addPlain(p.unmarked) {
		return false
	}
	p.start, p.finishes = start, finishes
	return true
}

func (p *packer) layout() *Layout {
	m := &Layout{Floor: p.floor, Finishes: bitgrid.New(p.floor.Width(), p.floor.Height()), Start: p.start}
	for _, at := range p.finishes {
		m.Finishes.Add(at)
	}
	return m
}

// spacesAmongWalls returns a bit for each space among 64 characters, if all the others are '#'. It takes
// them eight at a time: the two characters are 0x20 and 0x23, so the lowest bit tells them apart.
func spacesAmongWalls(chars *[64]byte) (spaces uint64, ok bool) {
	const gather = 0x0102040810204080 // a multiplier that moves the low bit of each byte to the top byte
	var stray uint64                  // not 0 once a character is neither
	walls := func(from int) uint64 {
		eight := binary.LittleEndian.Uint64(chars[from:])
		low := eight & eachByte
		stray |= eight ^ (' '*eachByte + ('#'-' ')*low)
		return low * gather >> 56 << from
	}
	all := walls(0) | walls(8) | walls(16) | walls(24) | walls(32) | walls(40) | walls(48) | walls(56)
	return ^all, stray == 0
}

// An unpacker gives packed rows back as the text that they were.
type unpacker struct {
	layout  *Layout
	nextRow int
	pending bytes.Buffer
}

func (u *unpacker) Read(buffer []byte) (int, error) {
	if u.pending.Len() == 0 && u.nextRow < u.layout.height() {
		u.pending.Grow(u.layout.width() + 1)
		row := u.pending.AvailableBuffer()[:u.layout.width()]
		u.layout.drawRow(row, u.nextRow, datSymbols, nil)
		u.pending.Write(append(row, '\n'))
		u.nextRow++
	}
	return u.pending.Read(buffer)
}
