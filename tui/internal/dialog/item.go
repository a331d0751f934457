package dialog

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// An Item is a row of a menu.
type Item struct {
	Key    string // shown before the text
	Text   string
	Detail string // shown after it, muted
	Group  string // stands at the right of the first of the rows that share it
	More   string // shown under the list while the item is selected
	// Run is called when the item is chosen. An error is shown in place, and the menu stays.
	Run func() (tea.Cmd, error)

	completion string // what Tab puts in the field; so does Enter if there is no Run
}

// columns are the widths in which a list's rows line up.
type columns struct{ key, text, all int }

func columnsOf(items []Item, width int) columns {
	c := columns{all: width}
	for _, item := range items {
		c.key = max(c.key, ansi.StringWidth(item.Key))
		if item.Detail != "" {
			c.text = max(c.text, min(ansi.StringWidth(item.Text), width/2))
		}
	}
	return c
}

func (item Item) view(look *theme.Theme, c columns, selected bool) string {
	key, text, detail, group := "", safe.Line(item.Text), safe.Line(item.Detail), " "
	if c.key > 0 {
		key = theme.Fit(item.Key, c.key+2, 1)
	}
	if detail != "" {
		text += strings.Repeat(" ", 2+max(c.text-ansi.StringWidth(text), 0))
	}
	if item.Group != "" && ansi.StringWidth(" "+key+text+"  "+item.Group) <= c.all {
		group = " " + item.Group + " "
	}
	if selected {
		return look.Selected.Render(theme.Spread(" "+key+text+detail, group, c.all))
	}
	return theme.Spread(" "+look.Key.Render(key)+text+look.Muted.Render(detail), look.Muted.Render(group), c.all)
}

// filter keeps the items that have every word of the query: first the one that it names, then those whose
// text starts with it, then those whose text has the words, then the rest.
func filter(items []Item, query string) []Item {
	name := strings.TrimSpace(query)
	query = strings.ToLower(name)
	words := strings.Fields(query)
	var named, starting, having, others []Item
	for _, item := range items {
		switch text := strings.ToLower(item.Text); {
		case item.Text == name:
			named = append(named, item)
		case strings.HasPrefix(text, query):
			starting = append(starting, item)
		case hasWords(text, words):
			having = append(having, item)
		case hasWords(text+strings.ToLower(" "+item.Detail+" "+item.Group+" "+item.Key), words):
			others = append(others, item)
		}
	}
	return slices.Concat(named, starting, having, others)
}

func hasWords(text string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}
