package syntax

import (
	"iter"
	"slices"
	"strings"
)

// MaxLineSize is the most bytes in a line, after substitution.
const MaxLineSize = 64 << 10

// TooLong is the fault of a line past that limit.
func TooLong() *Fault { return Errorf(0, "the line is longer than the limit of 64 KiB") }

// WithArguments substitutes the arguments, and scans the result.
func (l Line) WithArguments(args []string) (Line, *Fault) {
	text := Substitute(l.Text, args)
	if len(text) > MaxLineSize {
		return Line{}, TooLong()
	}
	if l.Kind.IsKeyword() { // "IF$0" is still an IF when $0 is a word
		text = cutComment(text, 0)
		return Line{Kind: l.Kind, Text: text, Body: min(l.Body, len(text))}, nil
	}
	line := Scan(text)
	if line.Kind >= UseLine {
		return Line{}, Errorf(0, "%s must be written out: a keyword cannot come from an argument", line.Keyword())
	}
	return line, nil
}

// NoArgument follows the last of the [Segments] of a line.
const NoArgument = -1

// NextArgument returns the offset of the first $0 to $9 in text, or -1.
func NextArgument(text string) int {
	for i := range len(text) - 1 {
		if text[i] == '$' && '0' <= text[i+1] && text[i+1] <= '9' {
			return i
		}
	}
	return -1
}

// HasArguments reports whether text has any of $0 to $9 in it.
func HasArguments(text string) bool { return NextArgument(text) >= 0 }

// Segments yields each segment of literal text with the number of the argument
// that follows it.
func Segments(text string) iter.Seq2[string, int] {
	return func(yield func(string, int) bool) {
		rest := text
		for i := NextArgument(rest); i >= 0; i = NextArgument(rest) {
			if !yield(rest[:i], int(rest[i+1]-'0')) {
				return
			}
			rest = rest[i+2:]
		}
		yield(rest, NoArgument)
	}
}

// Substitute replaces each $0 to $9 once. It stops as soon as the line is
// longer than the limit.
func Substitute(text string, args []string) string {
	var line strings.Builder
	for literal, n := range Segments(text) {
		line.WriteString(literal)
		if n != NoArgument && n < len(args) {
			line.WriteString(args[n])
		}
		if line.Len() > MaxLineSize {
			break
		}
	}
	return line.String()
}

// MissingArguments returns the start of a message that names the arguments which text uses and the call
// did not give, or "" if there are none.
func MissingArguments(text string, args []string) string {
	var missing []string
	for _, n := range Segments(text) {
		if name := "$" + string(rune('0'+n)); n >= len(args) && !slices.Contains(missing, name) {
			missing = append(missing, name)
		}
	}
	switch len(missing) {
	case 0:
		return ""
	case 1:
		return "argument " + missing[0] + " was not given: "
	default:
		return "arguments " + strings.Join(missing, ", ") + " were not given: "
	}
}

// CanBecome reports whether some arguments turn pattern into name.
func CanBecome(pattern, name string) bool {
	first := true
	for literal, n := range Segments(pattern) {
		if n == NoArgument {
			return name == literal || !first && strings.HasSuffix(name, literal)
		}
		i := strings.Index(name, literal)
		if i < 0 || first && i > 0 {
			break
		}
		name = name[i+len(literal):]
		first = false
	}
	return false
}
