package userfile

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// maxLineSize is the longest line that a [LineScanner] reads, in bytes.
const maxLineSize = 1 << 20

// A LineScanner reads a text file to which programs add lines, and tells how to add more in the file's own style.
//
// It decodes as [Read] does, but a line at a time: the lines may come from programs that write different encodings,
// and one that was cut short inside a character must not change how the others are read.
type LineScanner struct {
	scanner *bufio.Scanner
	source  *countingReader
	charset charset
	line    []byte
	lineEnd string // of the first line
	unended bool   // the latest line has no line end
}

// NewLineScanner returns a scanner at the start of a file.
func NewLineScanner(file io.Reader) *LineScanner {
	s := &LineScanner{source: &countingReader{reader: file}}
	buffer := bufio.NewReaderSize(s.source, bufferSize)
	head, _ := buffer.Peek(signatureSize) // an error comes again when the lines are read
	if marked := detect(head); marked.mark() != "" {
		s.charset = marked
		_, _ = buffer.Discard(len(marked.mark()))
	}
	var text io.Reader = buffer
	if s.isUTF16() {
		text = s.charset.decoder().Reader(buffer)
	}
	s.scanner = bufio.NewScanner(text)
	s.scanner.Buffer(make([]byte, bufferSize), maxLineSize)
	s.scanner.Split(splitAfterLineEnd)
	return s
}

func (s *LineScanner) isUTF16() bool { return s.charset == utf16Little || s.charset == utf16Big }

// Scan advances to the next line. It reports false at the end of the file, or after an error.
func (s *LineScanner) Scan() bool {
	if !s.scanner.Scan() {
		return false
	}
	whole := s.scanner.Bytes()
	s.line = bytes.TrimRight(whole, "\r\n")
	s.unended = len(s.line) == len(whole)
	if s.lineEnd == "" {
		s.lineEnd = string(whole[len(s.line):])
	}
	if !utf8.Valid(s.line) {
		s.line = []byte(windows1250.decode(s.line))
		if s.charset == utf8Plain {
			s.charset = windows1250
		}
	}
	return true
}

// Line returns the line in UTF-8, without its end. The caller may change it, and it is valid until the next scan.
func (s *LineScanner) Line() []byte { return s.line }

// Err returns the error that ended the scan, or nil at the end of the file.
func (s *LineScanner) Err() error {
	if errors.Is(s.scanner.Err(), bufio.ErrTooLong) {
		return fmt.Errorf("a line is longer than the limit of %s", byteCount(maxLineSize))
	}
	return s.scanner.Err()
}

// Addition returns the bytes that add lines to the file, in its encoding and with its line ends. A line that
// Windows-1250 cannot hold stays UTF-8. The file must have been scanned to its end.
func (s *LineScanner) Addition(lines []string) []byte {
	lineEnd := s.lineEnd
	if lineEnd == "" {
		lineEnd = "\n"
	}
	var addition []byte
	if s.isUTF16() && s.source.count%2 != 0 { // the file was cut short inside a character
		addition = append(addition, 0)
	}
	if s.unended {
		addition = append(addition, s.encode(lineEnd)...)
	}
	for _, line := range lines {
		addition = append(addition, s.encode(line+lineEnd)...)
	}
	return addition
}

func (s *LineScanner) encode(text string) []byte {
	text = strings.ToValidUTF8(text, "\ufffd")
	data, unencodable := s.charset.encode(text)
	if unencodable != "" {
		return []byte(text)
	}
	return data[len(s.charset.mark()):]
}

// splitAfterLineEnd is a [bufio.SplitFunc] for lines that keep their LF, CRLF or CR.
func splitAfterLineEnd(data []byte, atEOF bool) (advance int, line []byte, err error) {
	const window = 256 // so that a file of CRs is not searched to its end for each line's LF
	for start := 0; start < len(data); start += window {
		part := data[start:min(start+window, len(data))]
		end := bytes.IndexByte(part, '\n')
		if end >= 0 {
			part = part[:end]
		}
		if cr := bytes.IndexByte(part, '\r'); cr >= 0 {
			end = cr
		}
		if end < 0 {
			continue
		}
		rest := data[start+end:]
		if string(rest) == "\r" && !atEOF {
			return 0, nil, nil
		}
		advance = start + end + 1
		if bytes.HasPrefix(rest, []byte("\r\n")) {
			advance++
		}
		return advance, data[:advance], nil
	}
	if atEOF && len(data) > 0 {
		return len(data), data, nil
	}
	return 0, nil, nil
}

type countingReader struct {
	reader io.Reader
	count  int64
}

func (c *countingReader) Read(p []byte) (int, error) {
	n, err := c.reader.Read(p)
	c.count += int64(n)
	return n, err
}
