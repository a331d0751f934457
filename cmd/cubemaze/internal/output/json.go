package output

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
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
