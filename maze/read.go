package maze

import (
	"bufio"
	"errors"
	"io"
	"strings"
)

// How a file is read:
//
//  1. Its first bytes tell a PNG (format_png.go), or a kind that is refused by name (kind.go).
//  2. A clean maze.dat is packed as it comes (clean.go). Any other text is held whole, as lines (text.go).
//  3. Its margins and its header are cut off, which leaves a page (page.go).
//  4. The first of the formats that matches the page reads it (format_*.go). Those with a character for
//     a square go by a legend (legend.go), and those with cells by a lattice (lattice.go).
//  5. The ends that the file does not mark are supplied (ends.go).

// Options change how a file is read. The zero value reads it as it is.
type Options struct {
	// Start and Finish, where set, take the place of those in the file.
	Start, Finish *Point
	// Pad fills short rows with floor instead of refusing them.
	Pad bool
}

// A format is one way to write a maze as text.
type format struct {
	name    string
	matches func(page) bool
	// read gives the reading its draft, with the start and finishes that the file marks.
	read func(*reading, page) error
}

// The formats that are written as well.
const (
	blockText      = "block text"
	micromouseText = "micromouse text"
	mmsNum         = "mms num"
	pngPicture     = "PNG"
)

// formats are tried in order. The last is that of maze.dat, and takes whatever is left.
var formats = []format{
	{"Moving AI map", isMovingAI, readMovingAI},
	{mmsNum, isNum, readNum},
	{micromouseText, isMicromouse, readMicromouse},
	{"underscores", isUnderscores, readUnderscores},
	{"lattice", hasPosts, readPosts},
	{"box lines", isBoxLines, readBoxLines},
	{"mms map", isLooseMap, readLooseMap},
	{"grid of decimals", isDecimals, readDecimals},
	{"spaced grid", isSpaced, readSpaced},
	{blockText, func(page) bool { return true }, readBlocks},
}

// Read reads a maze from a PNG, or from UTF-8 text in any of the formats, which it tells apart by content:
// maze.dat and other grids of characters, lattices of many kinds, mms num and Moving AI. [Maze.Format] and
// [Maze.Notes] say what it took the file for. A fault in the file is an *Error that carries name. Read does
// not check that there is a path.
func Read(name string, file io.Reader, opts Options) (*Maze, error) {
	r := &reading{opts: opts}
	err := r.readFile(name, file)
	if err == nil {
		err = r.opts.place(r.draft)
	}
	if fault, ok := errors.AsType[*Error](err); ok {
		fault.Name, fault.details = name, strings.Join(r.details(), "\n")
	}
	if err != nil {
		return nil, err
	}
	return &Maze{r.draft.grid, new(r.origin)}, nil
}

func (r *reading) readFile(name string, file io.Reader) error {
	buffered, size := bufio.NewReader(file), sizeOf(file)
	head, err := buffered.Peek(signatureSize)
	rest := io.Reader(buffered)
	switch {
	case errors.Is(err, io.EOF): // a terminal would wait for its end a second time
		rest = io.LimitReader(buffered, int64(len(head)))
	case err != nil:
		return err
	}
	if err := CheckKind(name, head); err != nil {
		return err
	}
	if isPNG(head) {
		r.format = pngPicture
		return readPNG(r, rest)
	}
	r.draft, rest, err = readClean(&lineEnds{r: rest}, size)
	if r.draft != nil || err != nil {
		r.format = blockText
		return err
	}
	whole, err := readText(rest, size)
	if err != nil {
		return err
	}
	return r.readPage(whole)
}

func (r *reading) readPage(whole text) error {
	p, err := newPage(whole)
	if err != nil {
		return err
	}
	r.used = p.withHeader()
	for _, f := range formats {
		if f.matches(p) {
			r.format = f.name
			err = f.read(r, p)
			break
		}
	}
	if err != nil {
		return r.firstFault(err)
	}
	r.noteTitles(whole)
	if err := r.checkHeader(p); err != nil {
		return r.firstFault(err)
	}
	return r.findEnds(p.head())
}

// sizeOf returns how many bytes to expect from r, or 0 if it does not say.
func sizeOf(r io.Reader) int {
	if sized, ok := r.(interface{ Size() int64 }); ok {
		return int(min(max(sized.Size(), 0), maxText))
	}
	return 0
}

func (o Options) placesAnEnd() bool { return o.Start != nil || o.Finish != nil }

// check returns an error unless the start and the finish, where they are set, are floor in d.
func (o Options) check(d *Draft) error {
	if err := checkFloor(d, "start", o.Start); err != nil {
		return err
	}
	return checkFloor(d, "finish", o.Finish)
}

// place puts the start and the finish where the options want them.
func (o Options) place(d *Draft) error {
	if err := o.check(d); err != nil {
		return err
	}
	if o.Start != nil {
		d.start = *o.Start
	}
	if o.Finish != nil {
		clear(d.finishes.words)
		d.finishes.Add(*o.Finish)
	}
	return nil
}

func checkFloor(d *Draft, what string, p *Point) error {
	switch {
	case p == nil:
	case !d.Contains(*p):
		return faultf("the %s %v is outside the maze, which runs from 0,0 to %v", what, p, Point{d.Width() - 1, d.Height() - 1})
	case !d.Open(*p):
		return faultf("the %s %v is a wall", what, p)
	}
	return nil
}
