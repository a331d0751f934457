package output

import (
	"encoding/csv"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/tui/safe"
)

// Table prints rows, the first of them the header, in columns. Columns of numbers are set flush right.
func Table(w io.Writer, rows [][]string) {
	rows = mapCells(rows, safe.Line)
	widths := map[int]int{}
	hasWords := map[int]bool{}
	for y, row := range rows {
		for x, cell := range row {
			widths[x] = max(widths[x], lipgloss.Width(cell))
			hasWords[x] = hasWords[x] || (y > 0 && strings.Trim(cell, "0123456789.-") != "")
		}
	}
	for _, row := range rows {
		for x, cell := range row {
			gap := strings.Repeat(" ", widths[x]-lipgloss.Width(cell))
			if hasWords[x] {
				row[x] = cell + gap
			} else {
				row[x] = gap + cell
			}
		}
		fmt.Fprintln(w, strings.TrimRight(strings.Join(row, "  "), " "))
	}
}

// CSV prints rows, the first of them the header. No cell can start a formula.
func CSV(w io.Writer, rows [][]string) {
	_ = csv.NewWriter(w).WriteAll(mapCells(rows, csvCell))
}

// csvCell puts an apostrophe before text that a spreadsheet would take for a formula. Numbers stay numbers.
func csvCell(text string) string {
	text = safe.Line(text)
	start := strings.TrimSpace(text)
	if start == "" || !strings.ContainsRune("=+-@", rune(start[0])) {
		return text
	}
	if _, err := strconv.ParseFloat(text, 64); err == nil && !strings.ContainsFunc(text, unicode.IsLetter) {
		return text
	}
	return "'" + text
}

func mapCells(rows [][]string, change func(string) string) [][]string {
	changed := make([][]string, len(rows))
	for y, row := range rows {
		for _, cell := range row {
			changed[y] = append(changed[y], change(cell))
		}
	}
	return changed
}

// OrBlank replaces the figures by blank if they were computed from no samples. A 0 would look like the best result.
func OrBlank(figures []string, samples int, blank string) []string {
	if samples == 0 {
		return slices.Repeat([]string{blank}, len(figures))
	}
	return figures
}

// Decimals returns a number with n digits after its point.
func Decimals(value float64, n int) string { return strconv.FormatFloat(value, 'f', n, 64) }

// Count returns a number with its noun, as in "1000 cubes". The digits are not grouped, since programs read them too.
func Count(n int, noun string) string { return strconv.Itoa(n) + " " + english.PluralWord(n, noun, "") }
