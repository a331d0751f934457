package times

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// This file turns one line into an attempt and back, in the dialect of CSV that a file has.

// The columns, in the order of a new file. The version stands last, so a row that was cut short lacks it.
const (
	whenColumn = iota
	methodColumn
	stageColumn
	caseColumn
	scrambleColumn
	secondsColumn
	penaltyColumn
	versionColumn
	columns
)

var columnNames = [columns]string{"when", "method", "stage", "case", "scramble", "seconds", "penalty", "version"}

const (
	currentVersion = 1
	whenLayout     = "2006-01-02T15:04:05.000Z07:00"
	maxSeconds     = 1e6
	// deletedMark stands before the penalty, so that deleting needs no further column in a user's file.
	deletedMark = "deleted"
)

var (
	errLaterVersion = errors.New("it is from a later version of cubemaze")
	errTooFewCells  = errors.New("it has too few cells")
	errNoHeader     = fmt.Errorf("its first line is not %s", strings.Join(columnNames[:], ","))
)

// A dialect is the way in which a file writes its rows.
type dialect struct {
	separator   byte
	padded      bool         // spaces follow each separator, and belong to no cell
	decimalMark byte         // 0 until a row has shown it
	place       [columns]int // of each column among a row's cells, since users add their own
}

// newFileDialect is that of a file that no spreadsheet has saved.
var newFileDialect = dialect{separator: ',', decimalMark: '.', place: [columns]int{0, 1, 2, 3, 4, 5, 6, 7}}

// parseHeader finds the separator with which a line names every column, in any letter case and order.
func parseHeader(line []byte) (_ dialect, found bool) {
	for _, separator := range []byte(",;\t|") {
		d := dialect{separator: separator, padded: bytes.Contains(line, []byte{separator, ' '})}
		cells, _ := d.splitCells(nil, bytes.ToLower(line))
		for column, name := range columnNames {
			d.place[column] = slices.IndexFunc(cells, func(cell []byte) bool { return string(bytes.TrimSpace(cell)) == name })
		}
		if !slices.Contains(d.place[:], -1) {
			return d, true
		}
	}
	return dialect{}, false
}

// splitCells appends the cells of a line, and reports whether the last one has a quote that is not closed. It takes
// the quotes out of the line in place.
//
// encoding/csv would read on to the end of the file for the closing quote, and so lose every later row.
func (d *dialect) splitCells(cells [][]byte, line []byte) (_ [][]byte, openQuote bool) {
	for {
		if d.padded {
			line = bytes.TrimLeft(line, " ")
		}
		cell := line[:0]
		if bytes.HasPrefix(line, []byte(`"`)) {
			cell, line, openQuote = unquote(line)
		}
		end := bytes.IndexByte(line, d.separator)
		if end < 0 {
			return append(cells, append(cell, line...)), openQuote
		}
		cells = append(cells, append(cell, line[:end]...))
		line = line[end+1:]
	}
}

// unquote reads the quoted text at the start of a line, in which a quote is written twice.
func unquote(line []byte) (text, rest []byte, open bool) {
	text = line[:0]
	rest = line[1:]
	for {
		end := bytes.IndexByte(rest, '"')
		if end < 0 {
			return append(text, rest...), nil, true
		}
		text = append(text, rest[:end]...)
		rest = rest[end+1:]
		if !bytes.HasPrefix(rest, []byte(`"`)) {
			return text, rest, false
		}
		text = append(text, '"')
		rest = rest[1:]
	}
}

// A row is the cells of our own columns.
type row [columns][]byte

// pick returns our columns among the cells of a line. It reports false if one is missing.
func (d *dialect) pick(cells [][]byte) (r row, complete bool) {
	for column, place := range d.place {
		if place >= len(cells) {
			return row{}, false
		}
		r[column] = cells[place]
	}
	return r, true
}

// text returns a cell without the apostrophe that [textCell] may have put before it.
func (r *row) text(column int) []byte { return bytes.TrimPrefix(r[column], []byte("'")) }

func (r *row) checkVersion() error {
	switch number, ok := parseNumber(r[versionColumn]); {
	case !ok || number < 1:
		return fmt.Errorf("%q is not a version", string(r[versionColumn]))
	case number > currentVersion:
		return errLaterVersion
	}
	return nil
}

func (r *row) attempt(subject *Subject) (Attempt, error) {
	if err := r.checkVersion(); err != nil {
		return Attempt{}, err
	}
	when, err := parseWhen(r[whenColumn])
	if err != nil {
		return Attempt{}, err
	}
	seconds, ok := parseNumber(r[secondsColumn])
	if !ok || seconds < 0 || seconds >= maxSeconds {
		return Attempt{}, fmt.Errorf("%q is not a number of seconds", string(r[secondsColumn]))
	}
	penaltyCell, deleted := bytes.CutPrefix(bytes.TrimSpace(r[penaltyColumn]), []byte(deletedMark))
	penalty, err := parsePenalty(penaltyCell)
	if err != nil {
		return Attempt{}, err
	}
	return Attempt{
		Subject:  subject,
		When:     when,
		Scramble: string(r.text(scrambleColumn)),
		Took:     time.Duration(math.Round(seconds*1000)) * time.Millisecond,
		Penalty:  penalty,
		Deleted:  deleted,
	}, nil
}

// parseWhen reads RFC 3339, also with a space in place of the T or an offset without its colon.
func parseWhen(cell []byte) (when time.Time, err error) {
	const dateLength = len(time.DateOnly)
	cell = bytes.TrimSpace(cell)
	if len(cell) > dateLength && cell[dateLength] == ' ' {
		cell = slices.Concat(cell[:dateLength], []byte("T"), cell[dateLength+1:])
	}
	if when.UnmarshalText(cell) == nil {
		return when, nil
	}
	when, err = time.Parse("2006-01-02T15:04:05Z0700", string(cell))
	if err != nil {
		return when, fmt.Errorf("%q is not a date and a time such as 2026-01-05T18:02:11.000Z", string(cell))
	}
	return when, nil
}

// parseNumber takes a point or a comma for the decimal mark, and makes it a point in place.
func parseNumber(cell []byte) (number float64, ok bool) {
	if comma := bytes.IndexByte(cell, ','); comma >= 0 {
		cell[comma] = '.'
	}
	number, err := strconv.ParseFloat(string(bytes.TrimSpace(cell)), 64)
	return number, err == nil && !math.IsNaN(number)
}

func parsePenalty(cell []byte) (Penalty, error) {
	cell = bytes.TrimSpace(cell)
	if len(cell) == 0 {
		return NoPenalty, nil
	}
	if bytes.EqualFold(cell, []byte("DNF")) {
		return DidNotFinish, nil
	}
	if number, _ := parseNumber(cell); number == 2 { // a spreadsheet saves +2 as a number
		return PlusTwo, nil
	}
	return NoPenalty, fmt.Errorf("%q is not a penalty: write +2 or DNF", string(cell))
}

// learnDecimalMark takes the mark of the first row that has one.
func (d *dialect) learnDecimalMark(r *row) {
	if d.decimalMark != 0 {
		return
	}
	if i := bytes.IndexAny(r[secondsColumn], ".,"); i >= 0 {
		d.decimalMark = r[secondsColumn][i]
	}
}

// format returns an attempt as a line, without its end.
func (d *dialect) format(a Attempt) string {
	usualMark := byte('.')
	if d.separator == ';' { // spreadsheets use it where decimals have a comma
		usualMark = ','
	}
	seconds := strconv.FormatFloat(a.Took.Seconds(), 'f', 3, 64)
	penalty := a.Penalty.String()
	if a.Deleted {
		penalty = strings.TrimSpace(deletedMark + " " + penalty)
	}
	return d.join([columns]string{
		whenColumn:     a.When.Format(whenLayout),
		methodColumn:   textCell(a.Method),
		stageColumn:    textCell(a.Stage),
		caseColumn:     textCell(a.Case),
		scrambleColumn: textCell(a.Scramble),
		secondsColumn:  strings.Replace(seconds, ".", string(cmp.Or(d.decimalMark, usualMark)), 1),
		penaltyColumn:  penalty,
		versionColumn:  strconv.Itoa(currentVersion),
	})
}

func (d *dialect) join(values [columns]string) string {
	cells := make([]string, slices.Max(d.place[:])+1)
	for column, place := range d.place {
		cells[place] = values[column]
	}
	separator := string(d.separator)
	needsQuotes := func(cell string) bool {
		return strings.ContainsAny(cell, separator+`"`) || cell != strings.TrimSpace(cell)
	}
	if !slices.ContainsFunc(cells, needsQuotes) { // a Writer for each row would take a quarter of an import's time
		return strings.Join(cells, separator)
	}
	var line strings.Builder
	writer := csv.NewWriter(&line)
	writer.Comma = rune(d.separator)
	_ = writer.WriteAll([][]string{cells}) // a Builder never fails
	return strings.TrimSuffix(line.String(), "\n")
}

var lineEnds = strings.NewReplacer("\r", " ", "\n", " ")

// textCell keeps text on one line, and puts an apostrophe before what a spreadsheet would take for a formula.
func textCell(text string) string {
	text = lineEnds.Replace(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@'") == 0 {
		return "'" + text
	}
	return text
}
