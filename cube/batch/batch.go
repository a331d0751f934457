// Package batch reads files that list cubes, one on each line: a state, a scramble, or a line of a timer's list.
package batch

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"strings"
)

const (
	maxLine = 64 << 10 // bytes
	// endOfFile is Ctrl+Z, with which old Windows programs end a text.
	endOfFile     = "\x1a"
	byteOrderMark = "\ufeff"
)

// Lines yields lines that end in LF, CRLF or CR as they arrive.
func Lines(r io.Reader) iter.Seq[Line] {
	return func(yield func(Line) bool) {
		source := bufio.NewReader(r)
		var (
			text     []byte
			previous byte
			inHeader bool
		)
		for number := 1; ; {
			b, err := source.ReadByte()
			endsCRLF := previous == '\r' && b == '\n'
			previous = b
			switch {
			case endsCRLF:
			case err == nil && b != '\n' && b != '\r':
				text = append(text[:min(len(text), maxLine)], b)
			case errors.Is(err, io.EOF) && strings.Trim(string(text), endOfFile) == "":
				return
			default:
				line := newLine(number, text, err)
				line.inHeader = inHeader
				inHeader = line.continuesHeader()
				if !yield(line) || err != nil {
					return
				}
				number++
				text = text[:0]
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
		line.Text = strings.TrimRight(strings.Trim(string(text), byteOrderMark+endOfFile), ",;\t ")
		if len(line.Text) > 1 && line.Text[0] == '"' && strings.HasSuffix(line.Text, `"`) {
			line.Text = " " + line.Text[1:len(line.Text)-1]
		}
	}
	return line
}
