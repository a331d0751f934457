package kept

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// AddTime adds a row to the file. A time with the When and the Scramble of an earlier one takes its place.
func (s Store) AddTime(t Time) error {
	if s.folder == "" {
		return nil
	}
	if err := s.addRow(t.row()); err != nil {
		return fmt.Errorf("the time is not kept: %w", err)
	}
	return nil
}

// addRow locks the file, since a row that another program is still writing would look cut short.
func (s Store) addRow(row []string) error {
	if err := os.MkdirAll(s.folder, 0o700); err != nil {
		return err
	}
	file, err := lockedfile.OpenFile(filepath.Join(s.folder, timesFile), os.O_RDWR|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	defer file.Close()
	text, err := addition(file, row)
	if err != nil {
		return leftAlone(file.Name(), err)
	}
	written, err := file.Write(text)
	if err != nil {
		takeBack(file, int64(written))
	}
	return cmp.Or(err, file.Close())
}

// addition returns a row in the file's own style, after whatever the file still lacks before it.
func addition(file *lockedfile.File, row []string) ([]byte, error) {
	var text bytes.Buffer
	writer := csv.NewWriter(&text)
	rows, err := openRows(file)
	if errors.Is(err, io.EOF) {
		err = writer.WriteAll([][]string{timesHeading, row})
		return text.Bytes(), err
	}
	if err != nil {
		return nil, err
	}
	last, err := lastLine(file)
	if err != nil {
		return nil, err
	}
	if isOfLaterVersion(last, rows.Comma) {
		return nil, errLaterVersion
	}
	if !strings.HasSuffix(last, "\n") { // ends a row that was cut short
		text.WriteString(strings.Repeat(`"`, strings.Count(last, `"`)%2) + "\n")
	}
	writer.Comma = rows.Comma
	err = writer.WriteAll([][]string{row})
	return text.Bytes(), err
}

// lastLine returns the file's last line, with its line end if it has one.
func lastLine(file *lockedfile.File) (string, error) {
	const longest = 8 << 10
	size, err := file.Seek(0, io.SeekEnd)
	if err != nil {
		return "", err
	}
	tail := make([]byte, min(size, longest))
	_, err = file.ReadAt(tail, size-int64(len(tail)))
	return string(tail[bytes.LastIndexByte(tail[:max(len(tail)-1, 0)], '\n')+1:]), err
}

func isOfLaterVersion(line string, separator rune) bool {
	cells := csv.NewReader(strings.NewReader(line))
	cells.Comma = separator
	row, _ := cells.Read()
	return len(row) >= len(timesHeading) && errors.Is(checkVersion(row[versionCell]), errLaterVersion)
}

// takeBack removes the part of a row that a full disk took. Where it stays, it is told of as a damaged row.
func takeBack(file *lockedfile.File, written int64) {
	if end, err := file.Seek(0, io.SeekEnd); err == nil {
		_ = os.Truncate(file.Name(), end-written) // on Windows a file that is open for appending cannot be cut
	}
}
