package practicetab

import (
	"slices"
	"strings"
	"unicode"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// A query is what the user has typed to find a case.
type query string

// edited returns the query after a key.
func (q query) edited(key tea.KeyPressMsg) query {
	const maxLength = 60
	switch letters := []rune(q); {
	case key.String() == "backspace":
		return query(letters[:max(len(letters)-1, 0)])
	case key.String() == "ctrl+u":
		return ""
	case len(letters) >= maxLength:
		return q
	}
	return query(strings.TrimLeft(string(q)+key.Text, " "))
}

func wordsOf(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

// filter returns the charts in whose names the query's words start words, the closest first: "t" finds the T perm
// before "top", and "g" all four G perms. If there are none, it looks at the families too.
func (q query) filter(charts []drill.Chart) []drill.Chart {
	wanted := wordsOf(string(q))
	var whole, started, ofFamily []drill.Chart
	for _, chart := range charts {
		words := wordsOf(chart.Text)
		switch {
		case hasAll(words, wanted, func(word, part string) bool { return word == part }):
			whole = append(whole, chart)
		case hasAll(words, wanted, strings.HasPrefix):
			started = append(started, chart)
		case hasAll(wordsOf(chart.Text+" "+chart.Family), wanted, strings.HasPrefix):
			ofFamily = append(ofFamily, chart)
		}
	}
	if len(wanted) > 0 { // "sune" means Sune before Anti-Sune
		slices.SortStableFunc(whole, func(a, b drill.Chart) int { return len(wordsOf(a.Text)) - len(wordsOf(b.Text)) })
	}
	if byName := slices.Concat(whole, started); len(byName) > 0 {
		return byName
	}
	return ofFamily
}

func hasAll(words, wanted []string, matches func(word, part string) bool) bool {
	for _, part := range wanted {
		if !slices.ContainsFunc(words, func(word string) bool { return matches(word, part) }) {
			return false
		}
	}
	return true
}

// view draws the query as a field, and returns the column of its cursor.
func (q query) view(th *theme.Theme, placeholder string) (line string, cursor int) {
	line = th.Key.Render("› ") + safe.Line(string(q))
	cursor = lipgloss.Width(line)
	if q == "" {
		line += th.Muted.Render(placeholder)
	}
	return line, cursor
}
