package output

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"unicode"
	"unicode/utf8"
)

// JSON prints a value as one line. Give it empty slices, not nil ones; see [OrEmpty].
func JSON(w io.Writer, value any) error {
	_, err := fmt.Fprintf(w, "%s\n", Marshal(value))
	return err
}

// Marshal returns a value as JSON. It panics if the value has no such form, which is a mistake in the program.
func Marshal(value any) []byte {
	var buffer bytes.Buffer
	encoder := json.NewEncoder(&buffer)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(value); err != nil {
		panic(err)
	}
	return escapeControls(bytes.TrimSpace(buffer.Bytes()))
}

// escapeControls escapes the characters that JSON lets stand although a terminal acts on them.
func escapeControls(text []byte) []byte {
	var escaped []byte
	for {
		at := bytes.IndexFunc(text, func(r rune) bool { return r > '~' && unicode.In(r, unicode.Cc, unicode.Bidi_Control) })
		if at < 0 {
			return append(escaped, text...)
		}
		control, size := utf8.DecodeRune(text[at:])
		escaped = fmt.Appendf(escaped, `%s\u%04x`, text[:at], control)
		text = text[at+size:]
	}
}

// OrEmpty makes a nil slice an empty one, which JSON shows as [] and not as null.
func OrEmpty[E any](list []E) []E {
	if list == nil {
		return []E{}
	}
	return list
}

const maxBuffered = 4 << 20 // bytes

// List holds the items of a JSON list of any length until they are printed. What does not fit in memory
// waits in a temporary file.
type List struct {
	buffer []byte   // the latest items
	file   *os.File // the items before those, or nil
	err    error
}

// Add keeps an item, after a comma unless it is the first.
func (l *List) Add(item []byte) {
	if len(l.buffer) >= maxBuffered {
		l.spill()
	}
	if l.file != nil || len(l.buffer) > 0 {
		l.buffer = append(l.buffer, ',')
	}
	l.buffer = append(l.buffer, item...)
}

// spill moves the buffer to the temporary file.
func (l *List) spill() {
	if l.file == nil && l.err == nil {
		l.file, l.err = os.CreateTemp("", "cubemaze-")
	}
	if l.err == nil {
		_, l.err = l.file.Write(l.buffer)
	}
	l.buffer = l.buffer[:0]
}

// Err reports that some items are lost.
func (l *List) Err() error {
	if l.err != nil {
		return fmt.Errorf("so long an output needs a temporary file: %w", l.err)
	}
	return nil
}

// Print prints the list with its brackets.
func (l *List) Print(w io.Writer) error {
	var err error
	fmt.Fprint(w, "[")
	if l.file != nil {
		_, err = io.Copy(w, io.NewSectionReader(l.file, 0, math.MaxInt64))
	}
	fmt.Fprintf(w, "%s]", l.buffer)
	return err
}

// Close removes the temporary file.
func (l *List) Close() {
	if l.file != nil {
		l.file.Close()
		os.Remove(l.file.Name())
	}
}
