// Package batch reads files that list cubes, one on each line.
package batch

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
)

const maxLine = 64 << 10 // bytes

// Line is a line of a batch file.
type Line struct {
	Number int
	Text   string
	Err    error // it is too long, or could not be read
}

// Lines yields lines that end in LF, CRLF or CR as they arrive.
func Lines(r io.Reader) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		source := bufio.NewReader(r)
		var (
			text     []byte
			previous byte
		)
		for number := 1; ; {
			b, err := source.ReadByte()
			endsCRLF := previous == '\r' && b == '\n'
			previous = b
			switch {
			case endsCRLF:
			case err == nil && b != '\n' && b != '\r':
				text = append(text[:min(len(text), maxLine)], b)
			case errors.Is(err, io.EOF) && strings.Trim(string(text), "\x1a") == "":
				return
			default:
				if !yield(newLine(number, text, err)) || err != nil {
					return
				}
				number, text = number+1, text[:0]
			}
		}
	}
}

func newLine(number int, text []byte, readErr error) Line {
	line := Line{Number: number}
	switch {
	case readErr != nil && !errors.Is(readErr, io.EOF):
		line.Err = readErr
	case len(text) > maxLine:
		line.Err = fmt.Errorf("the line is longer than %d KiB", maxLine>>10)
	default:
		// Joined files have byte order marks inside. A spreadsheet may add empty cells, and quote the full one.
		line.Text = strings.TrimRight(strings.Trim(string(text), "\ufeff\x1a"), ",;\t ")
		if len(line.Text) > 1 && line.Text[0] == '"' && strings.HasSuffix(line.Text, `"`) {
			line.Text = " " + line.Text[1:len(line.Text)-1]
		}
	}
	return line
}
