package maze

import (
	"bufio"
	"errors"
	"io"
)

// Options change how a file is read. The zero value reads it as it is.
type Options struct {
	// Start and Finish, where set, take the place of those in the file.
	Start, Finish *Point
	// Pad fills short rows with floor instead of refusing them.
	Pad bool
}

// A format is one way to write a maze as text.
type format struct {
	matches func(text) bool
	// read returns the grid, with the start and finishes of the file if it has any.
	read func(text, Options) (*Draft, error)
}

// formats are tried in order. What none of them claims is read as blocks, the format of maze.dat.
var formats = []format{
	{isMovingAI, readMovingAI},
	{isNum, readNum},
	{isLattice, readLattice},
}

// Read reads a maze in any of the formats, which it tells apart by content: maze.dat and other block
// text, micromouse text, mms num, Moving AI and PNG. Text is UTF-8. A fault in the file is an *Error
// that carries name. Read does not check that there is a path.
func Read(name string, r io.Reader, opts Options) (*Maze, error) {
	d, err := readDraft(r, opts)
	if err == nil {
		err = opts.place(d)
	}
	if fault, ok := errors.AsType[*Error](err); ok {
		fault.Name = name
	}
	if err != nil {
		return nil, err
	}
	return &Maze{d.grid}, nil
}

func readDraft(r io.Reader, opts Options) (*Draft, error) {
	buffered, size := bufio.NewReader(r), sizeOf(r)
	head, err := buffered.Peek(len(pngSignature))
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	if isPNG(head) {
		return readPNG(buffered, opts)
	}
	d, whole, err := readClean(&lineEnds{r: buffered}, size)
	if d != nil || err != nil {
		return d, err
	}
	t, err := readText(whole, size)
	if err != nil {
		return nil, err
	}
	for _, f := range formats {
		if f.matches(t) {
			return f.read(t, opts)
		}
	}
	return readBlocks(t, opts)
}

// sizeOf returns how many bytes to expect from r, or 0 if it does not say.
func sizeOf(r io.Reader) int {
	if sized, ok := r.(interface{ Size() int64 }); ok {
		return int(min(max(sized.Size(), 0), maxText))
	}
	return 0
}

// place puts the start and the finish where the options want them.
func (o Options) place(d *Draft) error {
	if o.Start != nil {
		if err := checkFloor(d, "start", *o.Start); err != nil {
			return err
		}
		d.start = *o.Start
	}
	if o.Finish != nil {
		if err := checkFloor(d, "finish", *o.Finish); err != nil {
			return err
		}
		clear(d.finishes.words)
		d.finishes.Add(*o.Finish)
	}
	return nil
}

func checkFloor(d *Draft, what string, p Point) error {
	switch {
	case !d.Contains(p):
		return faultf("the %s %v is outside the maze, which runs from 0,0 to %v", what, p, Point{d.Width() - 1, d.Height() - 1})
	case !d.Open(p):
		return faultf("the %s %v is a wall", what, p)
	}
	return nil
}

// newDraftAt is NewDraft with its error placed on a line.
func newDraftAt(l line, width, height int) (*Draft, error) {
	d, err := NewDraft(width, height)
	if err != nil {
		return nil, l.faultf(0, "%v", err)
	}
	return d, nil
}
