package kept

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/rogpeppe/go-internal/lockedfile"
)

const timesFile = "times.csv"

// Penalty is what a judge would add to a time.
type Penalty string

// The penalties.
const (
	NoPenalty Penalty = ""
	PlusTwo   Penalty = "+2"
	DNF       Penalty = "DNF"
)

// Time is one timed solve of a drill. It is kept to the millisecond.
type Time struct {
	When                          time.Time
	Method, Stage, Case, Scramble string
	Took                          time.Duration // without the penalty
	Penalty                       Penalty
}

// Times returns the times of one drill, oldest first. Rows that are damaged are left out, and the error names
// the first of them.
func (s Store) Times(method, stage string) ([]Time, error) {
	if s.folder == "" {
		return nil, nil
	}
	path := filepath.Join(s.folder, timesFile)
	file, err := lockedfile.Open(path)
	if absent(err) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	rows, err := openRows(file)
	if errors.Is(err, io.EOF) {
		return nil, nil
	}
	if err != nil {
		return nil, leftAlone(path, err)
	}
	var times []Time
	if info, err := file.Stat(); err == nil {
		const shortRow, most = 80, 1 << 18
		times = make([]Time, 0, min(info.Size()/shortRow, most)) // growing it would take as long as reading
	}
	times, err = readTimes(times, rows, textCell(method), textCell(stage))
	if err != nil {
		err = fmt.Errorf("%s: %w", path, err)
	}
	return inOrder(times), err
}

// openRows reads the heading, after which a user may have added columns. Its error is io.EOF for an empty file.
func openRows(file io.Reader) (*csv.Reader, error) {
	const byteOrderMark = "\ufeff" // which a spreadsheet adds
	text := bufio.NewReaderSize(file, 64<<10)
	start, _ := text.Peek(len(byteOrderMark + `"when";`)) // the heading's reader meets the same error
	rows := csv.NewReader(text)
	rows.ReuseRecord, rows.FieldsPerRecord = true, -1
	if bytes.ContainsRune(start, ';') { // as a spreadsheet saves it where decimals have a comma
		rows.Comma = ';'
	}
	if bytes.HasPrefix(start, []byte(byteOrderMark)) {
		_, _ = text.Discard(len(byteOrderMark))
	}
	heading, err := rows.Read()
	if _, damaged := errors.AsType[*csv.ParseError](err); err != nil && !damaged {
		return nil, err
	}
	if !slices.Equal(heading[:min(len(heading), len(timesHeading))], timesHeading) {
		return nil, fmt.Errorf("its first line is not %s", strings.Join(timesHeading, ","))
	}
	return rows, nil
}

// readTimes adds the times of a drill to a list, in the order of the file.
func readTimes(times []Time, rows *csv.Reader, method, stage string) (_ []Time, damage error) {
	for {
		row, err := rows.Read()
		if fault, damaged := errors.AsType[*csv.ParseError](err); damaged {
			damage = cmp.Or(damage, leftOut(fault.StartLine, fault.Err))
			continue
		}
		switch {
		case errors.Is(err, io.EOF):
			return times, damage
		case err != nil:
			return times, err
		case len(row) >= len(timesHeading) && (row[methodCell] != method || row[stageCell] != stage || row[whenCell] == timesHeading[whenCell]):
			continue
		}
		t, err := parseTime(row)
		if err != nil {
			line, _ := rows.FieldPos(0)
			damage = cmp.Or(damage, leftOut(line, err))
			continue
		}
		times = append(times, t)
	}
}

func leftOut(line int, cause error) error { return fmt.Errorf("line %d is left out: %w", line, cause) }

// inOrder sorts times, and keeps the last row of each solve.
func inOrder(times []Time) []Time {
	compare := func(a, b Time) int {
		if !a.When.Equal(b.When) {
			return a.When.Compare(b.When)
		}
		return strings.Compare(a.Scramble, b.Scramble)
	}
	if !slices.IsSortedFunc(times, compare) {
		slices.SortStableFunc(times, compare)
	}
	latest := times[:0]
	for i, t := range times {
		if i == len(times)-1 || compare(t, times[i+1]) != 0 {
			latest = append(latest, t)
		}
	}
	return latest
}
