package editing

import (
	"strings"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

const (
	indentUnit = "  "
	// maxIndent keeps absurd nesting from blowing up the formatted text.
	maxIndent = 50
)

// Format indents a script by two spaces a level and drops white space at the
// ends of lines. It never changes what the script does or the number of a
// line, and formatting again changes nothing.
func Format(text string) string {
	var (
		formatted strings.Builder
		depth     int
	)
	for _, line := range syntax.Lines(text) {
		s := syntax.Scan(line)
		level := 0
		switch {
		case s.OpensMacro():
			depth = 1
		case s.Kind == syntax.EndMacroLine:
			depth = 0
		case depth > 0:
			level = max(depth-levels(s.Kind.Closes()), 1)
			depth = level + levels(s.Kind.Opens())
		}
		line = syntax.Trim(line)
		if line != "" {
			formatted.WriteString(strings.Repeat(indentUnit, min(level, maxIndent)))
		}
		formatted.WriteString(line)
		formatted.WriteByte('\n')
	}
	return formatted.String()
}

// Indent returns the white space that a line should start with, given the
// last line before it that is not blank.
func Indent(previous, line string) string {
	before := syntax.Scan(previous)
	kind := syntax.Scan(line).Kind
	if kind == syntax.MacroLine || kind == syntax.EndMacroLine {
		return ""
	}
	indent := previous[:before.Indent]
	unit := indentUnit
	if strings.HasSuffix(indent, "\t") {
		unit = "\t"
	}
	switch levels(before.Kind.Opens()) - levels(kind.Closes()) {
	case 1:
		return indent + unit
	case -1:
		return strings.TrimSuffix(indent, unit)
	default:
		return indent
	}
}

// levels counts the level that a line opens or closes: 1 if it does, and else 0.
func levels(does bool) int {
	if does {
		return 1
	}
	return 0
}
