package userfile

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A charset is an encoding, with or without a byte order mark.
type charset uint8

const (
	utf8Plain charset = iota
	utf8Marked
	utf16Little
	utf16Big
	windows1250
)

var charsets = [...]struct {
	name, mark string
	codec      encoding.Encoding
}{
	utf8Plain:   {"UTF-8", "", unicode.UTF8},
	utf8Marked:  {"UTF-8", "\xef\xbb\xbf", unicode.UTF8},
	utf16Little: {"UTF-16", "\xff\xfe", unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)},
	utf16Big:    {"UTF-16", "\xfe\xff", unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)},
	windows1250: {"Windows-1250", "", charmap.Windows1250},
}

func (c charset) String() string             { return charsets[c].name }
func (c charset) mark() string               { return charsets[c].mark }
func (c charset) decoder() *encoding.Decoder { return charsets[c].codec.NewDecoder() }
func (c charset) encoder() *encoding.Encoder { return charsets[c].codec.NewEncoder() }

// detect finds the charset of data. A byte order mark decides. Without one, what is not valid UTF-8 is Windows-1250.
func detect(data []byte) charset {
	for _, c := range []charset{utf8Marked, utf16Little, utf16Big} {
		if bytes.HasPrefix(data, []byte(c.mark())) {
			return c
		}
	}
	if utf8.Valid(data) {
		return utf8Plain
	}
	return windows1250
}

// unassigned are the bytes to which Windows-1250 gives no character. Windows takes them for the control
// characters of the same numbers, and so must we to save a file as it was: x/text has U+FFFD for them all.
const unassigned = "\u0081\u0083\u0088\u0090\u0098"

// decode returns the text of data, which starts with c's mark. What is damaged becomes U+FFFD.
func (c charset) decode(data []byte) string {
	text, _ := c.decoder().String(string(data[len(c.mark()):])) // these decoders never fail
	if c != windows1250 {
		return text
	}
	runes := []rune(text)
	for i, r := range runes {
		if r == utf8.RuneError {
			runes[i] = rune(data[i])
		}
	}
	return string(runes)
}

// encode returns text as bytes. It stops at a character that c lacks, and returns the rest from there.
func (c charset) encode(text string) (data []byte, rest string) {
	data = []byte(c.mark())
	source := []byte(text)
	for {
		var taken int
		data, taken, _ = transform.Append(c.encoder(), data, source) // after an error, the rest of source starts with the culprit
		source = source[taken:]
		r, size := utf8.DecodeRune(source)
		if !strings.ContainsRune(unassigned, r) {
			return data, string(source)
		}
		data = append(data, byte(r))
		source = source[size:]
	}
}

// validPrefix decodes data up to the first damaged character, which it finds by encoding the text again.
func (c charset) validPrefix(data []byte) (prefix string, whole bool) {
	text := c.decode(data)
	again, _ := c.encode(text)
	if bytes.Equal(again, data) {
		return text, true
	}
	same := 0
	for same < min(len(again), len(data)) && again[same] == data[same] {
		same++
	}
	return strings.TrimRight(c.decode(data[:same]), "\ufffd"), false
}

// refuseBinary refuses data with a NUL character, which no text has and nearly every other file does.
func refuseBinary(name string, data []byte) error {
	if bytes.IndexByte(data, 0) < 0 {
		return nil
	}
	before, _, found := strings.Cut(detect(data).decode(data), "\x00")
	if !found {
		return nil
	}
	cause := errors.New("this is binary data, not text")
	if len(data) >= 4 && (data[0] == 0) != (data[1] == 0) && (data[2] == 0) != (data[3] == 0) {
		cause = errors.New("this is binary data, or UTF-16 without a byte order mark; save it as UTF-8")
	}
	before, _ = splitEnds(before)
	return ErrorAt(DisplayName(name), before+"\x00", len(before), cause)
}
