// Package reference shows the manual in a dialog: any of its topics, or the word under the cursor in the pages on Rublan.
//
// The pages are embedded Markdown, so the screen and the manual cannot disagree. markdown.go parses them into
// passages, topics.go lists their headings for the menu, and lookup.go finds the passage that explains a word.
package reference

import (
	"slices"
	"strings"
	"sync"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// The titles of the sections that name the stickers, the terms of goals and a dwarf's words.
const (
	positions = "Positions"
	goals     = "Goals"
	dwarves   = "Dwarves"
)

// page returns the passages of the language's page, and of the sections on goals and on the cube that it refers to.
var page = sync.OnceValue(func() []passage {
	cube := readPage("cube.md")
	return slices.Concat(readPage("rublan.md"), section(readPage("search.md"), goals), section(cube, positions), section(cube, "Moves"))
})

// Open returns the reference, at its start.
func Open() tab.Dialog { return openAt(-1) }

// LookUp returns the reference, at the word that has a column of a script's line, or else at that kind of line.
// The column counts characters from 1.
func LookUp(line string, column int) tab.Dialog { return openAt(find(page(), topics(line, column))) }

func openAt(index int) tab.Dialog { return reader("Rublan reference", page(), index) }

// reader returns a dialog that shows a page at the passage with an index, or at its start for -1.
func reader(title string, page []passage, index int) tab.Dialog {
	passages := make([]dialog.Passage, len(page))
	for i, p := range page {
		passages[i] = dialog.Passage{Text: p.term + " " + p.text, Attached: p.kind == row, Draw: p.draw}
	}
	return dialog.Reader(title, passages, index)
}

// Draw sets a short text in Markdown, such as a lesson's, in lines of a width. A blank line stands between two
// paragraphs, and none round a block of code.
func Draw(th *theme.Theme, markdown string, width int) (lines []string) {
	passages := parse(safe.Lines(markdown))
	for i, p := range passages {
		if i > 0 && p.kind != code && p.kind != row && passages[i-1].kind != code {
			lines = append(lines, "")
		}
		if p.kind == paragraph {
			p.text = bindCode(p.text, width)
		}
		for _, line := range p.draw(th, width) {
			lines = append(lines, strings.ReplaceAll(line, noBreakSpace, " "))
		}
	}
	return lines
}

const noBreakSpace = "\u00a0"

// bindCode keeps what stands in back quotes on one line if it can be: half of an algorithm reads like a whole one.
func bindCode(text string, width int) string {
	parts := strings.Split(text, "`")
	for i := 1; i < len(parts); i += 2 {
		if ansi.StringWidth(parts[i]) < width {
			parts[i] = strings.ReplaceAll(parts[i], " ", noBreakSpace)
		}
	}
	return strings.Join(parts, "`")
}

func (p passage) draw(th *theme.Theme, width int) []string {
	switch p.kind {
	case heading:
		return []string{th.Strong.Underline(true).Render(p.text)}
	case columns:
		return sideBySide(th.Muted.Render(plainCode(p.term)), th.Muted.Render(plainCode(p.text)), width)
	case row:
		return sideBySide(styled(th, p.term), styled(th, p.text), width)
	case code:
		const indent = "  "
		lines := theme.Wrap(p.text, width-len(indent))
		for i, line := range lines {
			lines[i] = indent + th.Accent.Render(line)
		}
		return lines
	default:
		return wrap(styled(th, p.text), width)
	}
}

// sideBySide sets a row in two columns. A term that is too long for the first stands above its text.
func sideBySide(term, text string, width int) []string {
	const gap = 2
	column := width / 3
	var lines []string
	if ansi.StringWidth(term)+gap > column {
		lines = wrap(term, width)
		term = ""
	}
	for _, line := range wrap(text, width-column) {
		lines = append(lines, theme.Fit(term, column, 1)+line)
		term = ""
	}
	return lines
}

func wrap(text string, width int) []string {
	lines := strings.Split(lipgloss.Wrap(text, width, ""), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ") // Wrap leaves the space before a word that starts with a hyphen
	}
	return lines
}

func plainCode(text string) string { return strings.ReplaceAll(text, "`", "") }

// styled sets off what stands in back quotes.
func styled(th *theme.Theme, text string) string {
	var line strings.Builder
	for part, isCode := range codeSpans(text) {
		if isCode {
			part = th.Key.Render(part)
		}
		line.WriteString(part)
	}
	return line.String()
}
