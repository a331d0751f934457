package kept

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"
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

// AddTime adds a row to the file. A time with the When and the Scramble of an earlier one takes its place.
func (s Store) AddTime(t Time) error {
	if s.folder == "" {
		return nil
	}
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return fmt.Errorf("the time is not kept: %w", err)
	}
	if err := appendRow(filepath.Join(s.folder, timesFile), t.row()); err != nil {
		return fmt.Errorf("the time is not kept: %w", err)
	}
	return nil
}

// appendRow makes one write at the end of the file, so the rows of two programs cannot mix.
// Should both find the file empty, it has its heading twice.
func appendRow(path string, row []string) error {
	file, err := os.OpenFile(path, os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	var text bytes.Buffer
	rows := [][]string{row}
	switch _, err := openRows(file); {
	case errors.Is(err, io.EOF):
		rows = [][]string{timesHeading, row}
	case err != nil:
		return leftAlone(path, err)
	default:
		last, err := lastLine(file)
		if err != nil {
			return err
		}
		if cells := strings.Split(strings.TrimSpace(last), ","); errors.Is(checkVersion(cells[len(cells)-1]), errLaterVersion) && strings.HasSuffix(last, "\n") {
			return leftAlone(path, errLaterVersion)
		}
		if !strings.HasSuffix(last, "\n") {
			text.WriteString(strings.Repeat(`"`, strings.Count(last, `"`)%2) + "\n") // ends a row that was cut short
		}
	}
	if err := csv.NewWriter(&text).WriteAll(rows); err != nil {
		return err
	}
	_, err = file.Write(text.Bytes())
	return cmp.Or(err, file.Close())
}

// lastLine returns the file's last line, with its line end if it has one.
func lastLine(file *os.File) (string, error) {
	const longest = 4 << 10
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return "", err
	}
	tail := make([]byte, min(size, longest))
	_, err = file.ReadAt(tail, size-int64(len(tail)))
	return string(tail[bytes.LastIndexByte(tail[:max(len(tail)-1, 0)], '\n')+1:]), err
}

// Times returns the times of one drill, oldest first. Rows that are damaged are left out, and the error names
// the first of them.
func (s Store) Times(method, stage string) ([]Time, error) {
	if s.folder == "" {
		return nil, nil
	}
	path := filepath.Join(s.folder, timesFile)
	file, err := os.Open(path)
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

// openRows reads the heading. Its error is io.EOF for an empty file.
func openRows(file io.Reader) (*csv.Reader, error) {
	rows := csv.NewReader(bufio.NewReaderSize(file, 64<<10))
	rows.ReuseRecord = true
	heading, err := rows.Read()
	if err != nil {
		return nil, err
	}
	heading[0] = strings.TrimPrefix(heading[0], "\ufeff") // which a spreadsheet adds
	if !slices.Equal(heading, timesHeading) {
		return nil, fmt.Errorf("its first line is not %s", strings.Join(timesHeading, ","))
	}
	return rows, nil
}

// readTimes adds the times of a drill to a list, in the order of the file.
func readTimes(times []Time, rows *csv.Reader, method, stage string) (_ []Time, damage error) {
	for {
		row, err := rows.Read()
		if _, damaged := errors.AsType[*csv.ParseError](err); damaged {
			damage = cmp.Or(damage, fmt.Errorf("a row is left out: %w", err))
			continue
		}
		switch {
		case errors.Is(err, io.EOF):
			return times, damage
		case err != nil:
			return times, err
		case row[1] != method || row[2] != stage || row[0] == timesHeading[0]:
			continue
		}
		t, err := parseTime(row)
		if err != nil {
			line, _ := rows.FieldPos(0)
			damage = cmp.Or(damage, fmt.Errorf("line %d is left out: %w", line, err))
			continue
		}
		times = append(times, t)
	}
}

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
