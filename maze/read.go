package maze

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"slices"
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
	// Format, where set, is one of [Formats]. The file is then read as that, whatever it looks like.
	Format string
	// Start and Finish, where set, take the place of those in the file. They never change its walls.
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

// The formats that are offered when a file fits two.
const (
	latticeText = "lattice"
	mmsMap      = "mms map"
	zeroWalls   = "zero walls"
	drawnWay    = "drawn way"
	darkWalls   = "dark walls"
	lightWalls  = "light walls"
	pixels      = "pixels"
)

var pictureFormats = []string{pngPicture, darkWalls, lightWalls, pixels}

// Formats returns the names that [Options] takes and [Maze.Format] gives.
func Formats() []string {
	var names []string
	for _, f := range formats {
		if !slices.Contains(names, f.name) {
			names = append(names, f.name)
		}
	}
	return slices.Concat(names, []string{zeroWalls, drawnWay}, pictureFormats)
}

// FormatFlag returns a format's name as one word, for a command line.
func FormatFlag(format string) string { return strings.ReplaceAll(strings.ToLower(format), " ", "-") }

// ParseFormat returns the format with this name, in any letter case and with hyphens or spaces.
func ParseFormat(name string) (string, error) {
	var words []string
	for _, format := range Formats() {
		if FormatFlag(format) == FormatFlag(name) {
			return format, nil
		}
		words = append(words, FormatFlag(format))
	}
	return "", errors.New("want one of " + strings.Join(words, ", "))
}

// formats are tried in order. The last is that of maze.dat, and takes whatever is left.
var formats = []format{
	{"Moving AI map", isMovingAI, readMovingAI},
	{mmsNum, isNum, readNum},
	{micromouseText, isMicromouse, readMicromouse},
	{"underscores", isUnderscores, readUnderscores},
	{latticeText, hasPosts, readPosts},
	{"box lines", isBoxLines, readBoxLines},
	{mmsMap, isLooseMap, readLooseMap},
	{latticeText, hasBlankPosts, readThinWalls},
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
		err = r.placeEnds()
	}
	if fault, ok := errors.AsType[*Error](err); ok {
		fault.Name = name
		if fault.Readings == nil {
			fault.details = r.details()
		}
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
	chosen := r.opts.Format
	wantsPicture := slices.Contains(pictureFormats, chosen)
	switch {
	case chosen != "" && !slices.Contains(Formats(), chosen):
		return faultf("there is no format %q", chosen)
	case isPNG(head) && (chosen == "" || wantsPicture):
		r.format = cmp.Or(chosen, pngPicture)
		return readPNG(r, rest)
	case isPNG(head):
		return faultf("this is a PNG, and --format %s is for text", FormatFlag(chosen))
	case wantsPicture:
		return faultf("this is no PNG, which --format %s is for", FormatFlag(chosen))
	}
	rest = &lineEnds{r: rest}
	if chosen == "" || chosen == blockText {
		r.draft, rest, err = readClean(rest, size)
		if r.draft != nil || err != nil {
			r.format = blockText
			return err
		}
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
	if err := r.readFormat(p); err != nil {
		return r.firstFault(err)
	}
	r.noteTitles(whole)
	if err := r.checkHeader(p); err != nil {
		return r.firstFault(err)
	}
	return r.findEnds(p.head())
}

// readFormat reads the page in the format that the user chose, or else in the first that matches.
func (r *reading) readFormat(p page) error {
	r.format = r.opts.Format
	switch r.opts.Format {
	case "":
		f := firstMatch(formats, p)
		r.format = f.name
		if err := f.read(r, p); err != nil {
			return err
		}
		return r.checkRivals(p)
	case zeroWalls, drawnWay:
		return firstMatch(gridFormats(), p).read(r, p)
	case blockText:
		return readBlocks(r, p)
	case micromouseText, mmsMap:
		return r.readLattice(p, mouseLattice(p, r.opts.Pad, ""))
	case latticeText:
		if g, ok := anyLattice(p, r.opts.Pad); ok {
			return r.readLattice(p, g)
		}
	}
	for _, f := range formats {
		if f.name == r.opts.Format && f.matches(p) {
			return f.read(r, p)
		}
	}
	r.format = ""
	return p.head().faultf(0, "--format %s does not fit this file, which looks like %s", FormatFlag(r.opts.Format), firstMatch(formats, p).name)
}

// gridFormats returns the formats that have a character or a number for each square.
func gridFormats() []format { return formats[len(formats)-3:] }

func firstMatch(among []format, p page) format {
	return among[slices.IndexFunc(among, func(f format) bool { return f.matches(p) })]
}

// checkRivals refuses a grid whose characters may as well mean something else.
func (r *reading) checkRivals(p page) error {
	if r.rival == "" {
		return nil
	}
	other := reading{opts: Options{Format: r.rival, Pad: r.opts.Pad}, used: r.used}
	if other.readFormat(p) != nil {
		return nil //nolint:nilerr // a reading that fails is no rival
	}
	if r.rival == drawnWay {
		if other.draft.hasWayOutside(r.draft.floor) {
			return ambiguous(Reading{r.format, "+, - and | are walls"}, Reading{drawnWay, "they are a way drawn on the floor"})
		}
		return nil
	}
	gaps := other.draft.gaps()
	if other.draft.start == nowhere && other.draft.finishes.isEmpty() && len(gaps) == 2 {
		other.takeGaps(gaps[0], gaps[1])
	}
	if len(gaps) <= 2 && other.draft.borderFloor() < r.draft.borderFloor() && other.draft.connectsEnds() {
		return ambiguous(Reading{r.format, "1 is wall"}, Reading{zeroWalls, "0 is wall"})
	}
	return nil
}

// placeEnds puts the given ends in. If they do not fit, they may have been counted in another format.
func (r *reading) placeEnds() error {
	err := r.opts.place(r.draft)
	if err != nil && r.otherCount != "" {
		r.note("positions count the maze's %dx%d squares; %s", r.draft.Width(), r.draft.Height(), r.otherCount)
	}
	return err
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
