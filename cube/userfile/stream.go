package userfile

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/transform"
)

const (
	bufferSize    = 64 << 10
	signatureSize = 4 // enough for any byte order mark
)

// A Stream is an open file that may be too large to hold twice.
type Stream struct {
	reader io.Reader
	buffer *bufio.Reader
	source io.Closer
	name   string
	size   int64
	head   []byte
}

// Open opens a text file. It is decoded as by [Read], but its line ends stay as they are.
func Open(name string) (*Stream, error) {
	s, err := OpenBytes(name)
	if err != nil {
		return nil, err
	}
	if err := s.Decode(); err != nil {
		s.Close()
		return nil, err
	}
	return s, nil
}

// OpenBytes opens a file that may not be text. The caller looks at [Stream.Head], and calls [Stream.Decode] if it is.
func OpenBytes(name string) (*Stream, error) {
	source, size, err := openSource(name)
	if err != nil {
		return nil, err
	}
	return newStream(name, source, size)
}

func newStream(name string, source io.ReadCloser, size int64) (*Stream, error) {
	buffer := bufio.NewReaderSize(source, bufferSize)
	head, err := readHead(buffer)
	if err != nil {
		source.Close()
		return nil, Error(name, err)
	}
	return &Stream{reader: buffer, buffer: buffer, source: source, name: name, size: size, head: head}, nil
}

// Head returns the first bytes of the file, not decoded. They are valid until the first read.
func (s *Stream) Head() []byte { return s.head }

// Decode makes the stream read as UTF-8, or refuses it as binary data. It is called before the first read.
func (s *Stream) Decode() error {
	if err := refuseBinary(s.name, s.head); err != nil {
		return err
	}
	charset := detect(s.head)
	_, err := s.buffer.Discard(len(charset.mark()))
	switch charset {
	case utf8Plain, windows1250: // the head is too short to tell these apart
		s.reader = transform.NewReader(s.buffer, &fallbackDecoder{})
	case utf16Little, utf16Big:
		s.reader = charset.decoder().Reader(s.buffer)
	case utf8Marked:
	}
	return err
}

// Peek returns up to n bytes that the next reads will return again.
func (s *Stream) Peek(n int64) []byte {
	sample, err := io.ReadAll(io.LimitReader(s.reader, n)) // an error comes again when the rest is read
	if err == nil && int64(len(sample)) < n {
		s.reader = bytes.NewReader(sample) // a terminal would wait for its end a second time
	} else {
		s.reader = io.MultiReader(bytes.NewReader(sample), s.reader)
	}
	return sample
}

func (s *Stream) Read(p []byte) (int, error) { return s.reader.Read(p) }

// Close closes the file. Standard input stays open.
func (s *Stream) Close() error { return s.source.Close() }

// Size returns the file's size on disk, a hint for sizing buffers, or 0 if it is not known.
func (s *Stream) Size() int64 { return s.size }

// readHead returns the bytes that have arrived, once they hold a signature or a line. It does not wait to fill
// the buffer, because someone who types a line at a time expects an answer to each.
func readHead(source *bufio.Reader) ([]byte, error) {
	for {
		_, err := source.Peek(source.Buffered() + 1)
		head, _ := source.Peek(source.Buffered())
		switch {
		case errors.Is(err, io.EOF):
			return head, nil
		case err != nil || len(head) >= signatureSize || bytes.ContainsRune(head, '\n'):
			return head, err
		}
	}
}

// A fallbackDecoder applies the rule of [detect] to a stream without a byte order mark. It passes UTF-8 through, and
// decodes all the rest as Windows-1250 once it has met a byte that is not UTF-8.
type fallbackDecoder struct{ legacy transform.Transformer }

func (u *fallbackDecoder) Reset() { u.legacy = nil }

func (u *fallbackDecoder) Transform(dst, src []byte, atEOF bool) (written, taken int, err error) {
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
