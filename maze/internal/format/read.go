package format

import (
	"bufio"
	"cmp"
	"errors"
	"fmt"
	"image"
	"io"
	"slices"
	"strings"
)

// A Name says which format a file is read as.
type Name string

// The formats of text.
const (
	MovingAI       Name = "Moving AI map"
	MMSNum         Name = "mms num"
	MicromouseText Name = "micromouse text"
	Underscores    Name = "underscores"
	Lattice        Name = "lattice"
	BoxLines       Name = "box lines"
	MMSMap         Name = "mms map"
	Decimals       Name = "grid of decimals"
	SpacedGrid     Name = "spaced grid"
	BlockText      Name = "block text"

	// These two are any of the grid formats with another legend. They are never detected.
	ZeroWalls Name = "zero walls"
	DrawnWay  Name = "drawn way"
)

// The formats of a picture. PNG is the one that is detected, and finds out the colour of the walls.
const (
	PNG        Name = "PNG"
	DarkWalls  Name = "dark walls"
	LightWalls Name = "light walls"
	Pixels     Name = "pixels"
)

// Flag returns the name as one word, for a command line.
func (n Name) Flag() string { return strings.ReplaceAll(strings.ToLower(string(n)), " ", "-") }

// A textFormat is one way to write a maze as text.
type textFormat struct {
	name   Name
	detect func(page) bool
	// parse gives the parser its layout, with the ends that the file marks.
	parse func(*parser, page) error
	// parseChosen, if set, is for a user who names the format. It takes pages that detect does not, and never
	// falls back on another format.
	parseChosen func(*parser, page) error
}

// textFormats are tried in order, from the most distinctive to the least.
var textFormats = append([]textFormat{
	{MovingAI, isMovingAI, parseMovingAI, nil},
	{MMSNum, isNum, parseNum, nil},
	{MicromouseText, isMicromouse, parseMicromouse, parseAsMMS},
	{Underscores, isUnderscores, parseUnderscores, nil},
	{Lattice, hasPosts, parsePosts, parseAnyLattice},
	{BoxLines, isBoxLines, parseBoxLines, nil},
	{MMSMap, isMMSMap, parseMMSMap, parseAsMMS},
	{Lattice, hasBlankPosts, parseBlankPosts, parseAnyLattice},
}, gridFormats...)

// gridFormats have a character or a number for each square. The last takes any page.
var gridFormats = []textFormat{
	{Decimals, isDecimals, parseDecimals, nil},
	{SpacedGrid, isSpaced, parseSpaced, nil},
	{BlockText, func(page) bool { return true }, parseBlocks, nil},
}

var pictureFormats = []Name{PNG, DarkWalls, LightWalls, Pixels}

// Names returns every format that can be chosen.
func Names() []Name {
	var names []Name
	for _, f := range textFormats {
		if !slices.Contains(names, f.name) {
			names = append(names, f.name)
		}
	}
	return slices.Concat(names, []Name{ZeroWalls, DrawnWay}, pictureFormats)
}

// Options are those of maze.Options.
type Options struct {
	Format        Name
	Start, Finish *image.Point
	Pad           bool
}

// A Result is a file that has been read.
type Result struct {
	Layout *Layout
	Format Name
	Notes  []string // what was assumed or left out, in a sentence each
	// NoPathHint is an assumption that is too usual for a note, but worth telling if the maze has no path.
	NoPathHint string
}

// A parser is the state of reading one file.
type parser struct {
	Result

	opts          Options
	body          text     // the lines that are not margin
	start, finish mark     // the first mark of each kind
	lattice       *lattice // nil unless the maze is drawn as cells
	shortRow      error    // for the first row that is too short, which a gap in the border may yet excuse
	rival         Name     // another legend that may fit the grid as well
	positionHint  string   // how to count positions in the file's own characters or pixels
}

// Read reads a PNG or UTF-8 text. A fault in the file is an *Error; the result then has the format and the
// notes so far, which may explain it.
func Read(file io.Reader, opts Options) (Result, error) {
	p := &parser{opts: opts}
	err := p.parseFile(file)
	if err == nil {
		err = p.placeGivenEnds()
	}
	return p.Result, err
}

func (p *parser) parseFile(file io.Reader) error {
	buffered := bufio.NewReader(file)
	content := io.Reader(buffered)
	head, err := buffered.Peek(signatureSize)
	if errors.Is(err, io.EOF) { // a terminal would wait for its end a second time
		content = io.LimitReader(buffered, int64(len(head)))
	} else if err != nil {
		return err
	}
	if err := CheckSignature(head); err != nil {
		return err
	}
	chosen := p.opts.Format
	wantsPicture := slices.Contains(pictureFormats, chosen)
	switch {
	case chosen != "" && !slices.Contains(Names(), chosen):
		return errorf("there is no format %q", chosen)
	case isPNG(head) && (chosen == "" || wantsPicture):
		p.Format = cmp.Or(chosen, PNG)
		return parsePNG(p, content)
	case isPNG(head):
		return errorf("this is a PNG, and --format %s is for text", chosen.Flag())
	case wantsPicture:
		return errorf("this is no PNG, which --format %s is for", chosen.Flag())
	}
	return p.parseText(&newlineReader{source: content}, sizeHint(file))
}

// sizeHint returns how many bytes to expect from a file, or 0 if it does not say.
func sizeHint(file io.Reader) int {
	if sized, ok := file.(interface{ Size() int64 }); ok {
		return int(min(max(sized.Size(), 0), maxText))
	}
	return 0
}

func (p *parser) parseText(content io.Reader, size int) error {
	if p.opts.Format == "" || p.opts.Format == BlockText {
		layout, replay, err := readCleanDat(content, size)
		if layout != nil || err != nil {
			p.Format = BlockText
			p.Layout = layout
			return err
		}
		content = replay
	}
	whole, err := readText(content, size)
	if err != nil {
		return err
	}
	pg, err := newPage(whole)
	if err != nil {
		return err
	}
	p.body = pg.withHeader()
	// A short row comes before any later fault, and may well be its cause.
	if err := p.parsePage(pg); err != nil {
		return cmp.Or(p.shortRow, err)
	}
	p.noteTitles(whole)
	if err := p.checkHeader(pg); err != nil {
		return cmp.Or(p.shortRow, err)
	}
	return p.supplyEnds(pg.firstLine())
}

func (p *parser) parsePage(pg page) error {
	if p.opts.Format != "" {
		return p.parseChosen(pg)
	}
	f := detect(textFormats, pg)
	p.Format = f.name
	if err := f.parse(p, pg); err != nil {
		return err
	}
	return p.checkRival(pg)
}

// parseChosen parses the page in the format of the options.
func (p *parser) parseChosen(pg page) error {
	p.Format = p.opts.Format
	if p.Format == ZeroWalls || p.Format == DrawnWay {
		return detect(gridFormats, pg).parse(p, pg)
	}
	err := errMisfit
	f := textFormats[slices.IndexFunc(textFormats, func(f textFormat) bool { return f.name == p.Format })]
	if f.parseChosen != nil {
		err = f.parseChosen(p, pg)
	} else if f.detect(pg) {
		err = f.parse(p, pg)
	}
	if !errors.Is(err, errMisfit) {
		return err
	}
	p.Format = ""
	return pg.firstLine().errorf(0, "--format %s does not fit this file, which looks like %s", f.name.Flag(), detect(textFormats, pg).name)
}

// errMisfit says that the page has nothing of the format that the user chose.
var errMisfit = errors.New("the format does not fit")

// detect returns the first of the formats that detects the page.
func detect(formats []textFormat, pg page) textFormat {
	return formats[slices.IndexFunc(formats, func(f textFormat) bool { return f.detect(pg) })]
}

func (p *parser) note(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

// allocate gives the parser a layout that is all wall. A size past the limit is blamed on l.
func (p *parser) allocate(l line, width, height int) error {
	layout, err := newLayout(width, height)
	if err != nil {
		return l.errorf(0, "%v", err)
	}
	p.Layout = layout
	return nil
}

// checkLength refuses a row that does not reach from column left to column right. A short one before the last
// is only remembered, since an editor that trims lines makes one of each gap in the right wall.
func (p *parser) checkLength(l line, left, right int) error {
	_, end := l.span()
	isLong := end > right
	isLast := l.number == p.body.lastNumber()
	if !isLong {
		if p.opts.Pad || len(l.chars) >= right || p.shortRow != nil && !isLast {
			return nil
		}
		end = len(l.chars)
	}
	isEmpty := end <= left
	advice := "--pad fills short rows with floor"
	if isEmpty {
		advice = "a file holds one maze, with no blank line in it; " + advice
	}
	err := l.errorf(min(end, right), "this row is %d long, but most are %d (%s)", max(end-left, 0), right-left, advice)
	if isLong || isEmpty || isLast {
		return err
	}
	p.shortRow = err
	return nil
}
