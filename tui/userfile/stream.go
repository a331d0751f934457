package userfile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"

	"github.com/cubemaze/cubemaze/maze"
)

const (
	sampleSize   = 64 << 10 // how much of a stream is looked at to tell what it is
	pngSignature = "\x89PNG"
)

// Stream is an open file that reads as UTF-8.
type Stream struct {
	text   io.Reader
	source io.Closer
	name   string
	size   int64
}

// Read reads the file's text.
func (s *Stream) Read(p []byte) (int, error) { return s.text.Read(p) }

// Close closes the file. Standard input stays open.
func (s *Stream) Close() error { return s.source.Close() }

// Size returns the file's size on disk, a hint for sizing buffers, or 0 if it is not known.
func (s *Stream) Size() int64 { return s.size }

// Open opens a file that may be too large to hold twice. It is decoded as by [Read], but its line
// ends stay as they are, and a PNG image passes unchanged.
func Open(name string) (*Stream, error) {
	source, size, err := openSource(name)
	if err != nil {
		return nil, err
	}
	text, err := decodeStream(name, bufio.NewReaderSize(source, sampleSize))
	if err != nil {
		source.Close()
		return nil, err
	}
	return &Stream{text: text, source: source, name: name, size: size}, nil
}

func decodeStream(name string, source *bufio.Reader) (io.Reader, error) {
	head, err := readHead(source)
	if err != nil {
		return nil, fileError(name, err)
	}
	if bytes.HasPrefix(head, []byte(pngSignature)) {
		return source, nil
	}
	if err := cmp.Or(maze.CheckKind(DisplayName(name), head), refuseBinary(name, head)); err != nil {
		return nil, err
	}
	c := detect(head)
	if c.mark() == "" {
		return transform.NewReader(source, &unmarked{}), nil
	}
	_, err = source.Discard(len(c.mark()))
	if c == utf8Marked {
		return source, err
	}
	return c.decoder().Reader(source), err
}

// readHead returns what can be read without waiting, once that holds a signature or a line. A whole
// sample would keep someone who types a line at a time from their answer.
func readHead(source *bufio.Reader) ([]byte, error) {
	for {
		_, err := source.Peek(source.Buffered() + 1)
		head, _ := source.Peek(source.Buffered())
		switch {
		case errors.Is(err, io.EOF):
			return head, nil
		case err != nil || len(head) >= len(pngSignature) || bytes.ContainsRune(head, '\n'):
			return head, err
		}
	}
}

// unmarked is the rule of [detect] for a stream without a mark: it is Windows-1250 once it is not UTF-8.
type unmarked struct{ legacy transform.Transformer }

func (u *unmarked) Reset() { u.legacy = nil }

func (u *unmarked) Transform(dst, src []byte, atEOF bool) (written, taken int, err error) {
	if u.legacy == nil {
		if utf8.Valid(src) { // many times faster than the validator
			return transform.Nop.Transform(dst, src, atEOF)
		}
		written, taken, err = encoding.UTF8Validator.Transform(dst, src, atEOF)
		if !errors.Is(err, encoding.ErrInvalidUTF8) {
			return written, taken, err
		}
		u.legacy = windows1250.decoder()
	}
	return u.legacy.Transform(dst, src, atEOF)
}
