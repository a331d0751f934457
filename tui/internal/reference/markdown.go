package reference

import (
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// kind is the Markdown block that a passage came from.
type kind uint8

const (
	paragraph kind = iota
	heading
	columns // the first row of a table
	row     // of a table
	code    // a fenced block
)

// passage is a block of a page.
type passage struct {
	kind kind
	term string // a row's first cell
	text string
}

var (
	link        = regexp.MustCompile(`\[([^\]]+)\]\((?:#[^)]*|[^)]+\.[a-z][^)]*)\)`)
	emphasis    = regexp.MustCompile(`(^|\s)\*{1,2}(\pL[^*` + "`" + `]*)\*{1,2}`)
	tableRule   = regexp.MustCompile(`^\|[-:| ]+$`)
	cellEscapes = strings.NewReplacer(`\|`, "|", "|", "\n")
)

// parse reads as much Markdown as the manual uses. Back quotes stay in the text; links and emphasis do not.
func parse(page string) (passages []passage) {
	lines := strings.Split(userfile.PlainLineEnds(page), "\n")
	columnCount := 0 // the columns of the present table, or half of them if it is two side by side
	for len(lines) > 0 {
		line := lines[0]
		length := 1
		switch {
		case line == "" || strings.HasPrefix(line, "!["): // a terminal cannot show a picture
		case strings.HasPrefix(line, "```"):
			length = blockLength(lines, func(line string) bool { return line != "```" })
			passages = append(passages, passage{kind: code, text: strings.Join(lines[1:length], "\n")})
			length = min(length+1, len(lines))
		case line[0] == '#':
			passages = append(passages, passage{kind: heading, text: strings.TrimLeft(line, "# ")})
		case line[0] == '|' && len(lines) > 1 && tableRule.MatchString(lines[1]):
			titles := cells(line)
			columnCount = len(titles)
			length = 2
			if half := columnCount / 2; slices.Equal(titles[:half], titles[half:]) {
				columnCount = half
			}
			passages = append(passages, tableRow(columns, titles[:columnCount]))
		case line[0] == '|':
			for part := range slices.Chunk(cells(plain(line)), max(columnCount, 1)) {
				passages = append(passages, tableRow(row, part))
			}
		default:
			length = blockLength(lines, func(line string) bool { return line != "" && !strings.HasPrefix(line, "- ") })
			passages = append(passages, passage{text: plain(strings.Join(lines[:length], " "))})
		}
		lines = lines[length:]
	}
	return passages
}

// section returns a heading and what follows it, up to the next.
func section(passages []passage, title string) []passage {
	start := slices.Index(passages, passage{kind: heading, text: title})
	if start < 0 {
		return nil
	}
	return sectionAt(passages, start)
}

// sectionAt is section for the heading with an index.
func sectionAt(passages []passage, start int) []passage {
	return passages[start:][:blockLength(passages[start:], func(p passage) bool { return p.kind != heading })]
}

// blockLength counts the first item and the items after it for which goesOn holds.
func blockLength[T any](items []T, goesOn func(T) bool) int {
	length := 1
	for length < len(items) && goesOn(items[length]) {
		length++
	}
	return length
}

func cells(line string) []string {
	cells := strings.Split(strings.Trim(cellEscapes.Replace(line), "\n"), "\n")
	for i, cell := range cells {
		cells[i] = strings.TrimSpace(cell)
	}
	return cells
}

func tableRow(kind kind, cells []string) passage {
	return passage{kind: kind, term: cells[0], text: strings.Join(cells[1:], " · ")}
}

// plain removes links and emphasis, and keeps their text.
func plain(text string) string {
	return emphasis.ReplaceAllString(link.ReplaceAllString(text, "$1"), "$1$2")
}

// codeSpans yields the parts of a text in turn, and whether each stands in back quotes.
func codeSpans(text string) iter.Seq2[string, bool] {
	return func(yield func(string, bool) bool) {
		for i, part := range strings.Split(text, "`") {
			if !yield(part, i%2 == 1) {
				return
			}
		}
	}
}
