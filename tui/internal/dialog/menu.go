package dialog

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Menu lets the user choose an item, typing to filter them and to find the rare ones.
func Menu(title string, items []Item) tab.Dialog {
	const leastRowsForRare = 8
	placeholder := "type to filter"
	rows := len(filter(items, ""))
	if rows < len(items) {
		placeholder = "type to find more"
		rows = max(rows, min(len(items), leastRowsForRare))
	}
	return newMenu(title, placeholder, rows, func(query string) []Item { return filter(items, query) })
}

type menu struct {
	title, placeholder string
	rows               int // its height stays while the list is filtered, so that the box does not jump
	search             func(query string) []Item
	field              field
	items              []Item
	scroll             scroller
	err                error
}

const (
	menuHeadLines = 2 // the field and a rule
	menuMoreLines = 4
)

func newMenu(title, placeholder string, rows int, search func(string) []Item) *menu {
	return &menu{title: title, placeholder: placeholder, rows: rows, search: search, field: newField(""), items: search("")}
}

func (m *menu) Update(msg tea.Msg) (cmd tea.Cmd, done bool) {
	key := keyName(msg)
	clicked := m.scroll.click(msg, menuHeadLines, len(m.items))
	moved := m.scroll.move(msg, len(m.items))
	switch {
	case key == "enter" || clicked:
		return m.accept()
	case key == "tab":
		m.complete()
	case !moved:
		if changed := m.field.update(msg); changed {
			m.refresh()
		}
	}
	return nil, false
}

// selection returns the selected item, or the zero Item if nothing matches.
func (m *menu) selection() Item {
	if len(m.items) == 0 {
		return Item{}
	}
	return m.items[m.scroll.selected]
}

// accept runs the selected item. One that cannot be run, such as a folder, is completed.
func (m *menu) accept() (cmd tea.Cmd, done bool) {
	run := m.selection().Run
	if run == nil {
		m.complete()
		return nil, false
	}
	cmd, m.err = run()
	return cmd, m.err == nil
}

func (m *menu) complete() {
	if completion := m.selection().completion; completion != "" {
		m.field.set(completion)
		m.refresh()
	}
}

func (m *menu) refresh() {
	m.items = m.search(m.field.text())
	m.scroll.selected = 0
	m.err = nil
}

func (m *menu) View(th *theme.Theme, width, height int) tab.View {
	width = textWidth(wideWidth, width)
	input, cursor := m.field.view(th, m.placeholder, width, 0)
	lines := []string{input, th.Border.Render(strings.Repeat("─", width))}
	problem := errorLines(th, m.err, width, height/2)
	more := m.more(th, width)
	from, to := m.scroll.window(min(m.rows, height-2-menuHeadLines-len(more)-len(problem)), len(m.items))
	columns := columnsOf(m.items, width)
	for i := from; i < to; i++ {
		item := m.items[i]
		if i > from && item.Group == m.items[i-1].Group {
			item.Group = ""
		}
		lines = append(lines, item.view(th, columns, i == m.scroll.selected))
	}
	note := fmt.Sprintf("%d/%d", m.scroll.selected+1, len(m.items))
	if len(m.items) == 0 {
		lines = append(lines, th.Muted.Render(" nothing matches"))
		note = ""
	}
	padding := make([]string, menuHeadLines+m.scroll.rows-len(lines))
	lines = slices.Concat(lines, padding, more, problem)
	return tab.View{Content: box(th, theme.Pane{Title: m.title, Note: note}, lines, width), Cursor: cursor}
}

// more returns a rule and the selected item's further text. Its height is fixed, so that the box does not jump.
func (m *menu) more(th *theme.Theme, width int) []string {
	if m.selection().More == "" {
		return nil
	}
	rule := th.Border.Render(strings.Repeat("─", width))
	picture := ""
	if draw := m.selection().Picture; draw != nil {
		picture = lipgloss.NewStyle().PaddingRight(2).Render(draw(th))
	}
	textWidth := max(width-lipgloss.Width(picture), 1)
	text := strings.Join(wrap(m.selection().More, textWidth), "\n")
	text = theme.Fit(text, textWidth, max(menuMoreLines, lipgloss.Height(picture)))
	return append([]string{rule}, strings.Split(lipgloss.JoinHorizontal(lipgloss.Top, picture, text), "\n")...)
}

func (m *menu) Hints() []tab.Action {
	complete := keyHint("tab", "complete")
	complete.Off = m.selection().completion == ""
	return []tab.Action{chooseHint, acceptHint, complete, escapeHint}
}

// An Item is a row of a menu.
type Item struct {
	Key    string // shown before the text
	Text   string
	Detail string // shown after it, muted
	Group  string // stands at the left of the first of the rows that share it
	More   string // shown under the list while the item is selected
	Words  string // further words that find it
	Rare   bool   // it is listed only once the user types
	Last   bool   // it comes after the other matches, however well it matches
	// Picture, if not nil, is drawn beside More.
	Picture func(*theme.Theme) string
	// Run is called when the item is chosen. An error is shown in place, and the menu stays.
	Run func() (tea.Cmd, error)

	completion string // what Tab puts in the field; so does Enter if there is no Run
}

// columns are the widths in which a list's rows line up.
type columns struct{ group, key, text, total int }

func columnsOf(items []Item, width int) columns {
	c := columns{total: width}
	for _, item := range items {
		c.group = max(c.group, ansi.StringWidth(item.Group))
		c.key = max(c.key, ansi.StringWidth(item.Key))
		if item.Detail != "" {
			c.text = max(c.text, min(ansi.StringWidth(item.Text), width/2))
		}
	}
	return c
}

func (item Item) view(th *theme.Theme, c columns, selected bool) string {
	key := ""
	text := safe.Line(item.Text)
	detail := safe.Line(item.Detail)
	group := " "
	if c.group > 0 {
		group += theme.Fit(item.Group, c.group+2, 1)
	}
	if c.key > 0 {
		key = theme.Fit(item.Key, c.key+2, 1)
	}
	if detail != "" {
		text += strings.Repeat(" ", 2+max(c.text-ansi.StringWidth(text), 0))
	}
	if selected {
		return th.Selected.Render(theme.Spread(group+key+text+detail, " ", c.total))
	}
	return theme.Spread(th.Muted.Render(group)+th.Key.Render(key)+text+th.Muted.Render(detail), " ", c.total)
}

// filter keeps the items that have every word of the query, with the best matches first: a text that equals the
// query, then one that starts with it, one that has its words, and an item that has them anywhere.
// An empty query keeps all but the rare items.
func filter(items []Item, query string) []Item {
	name := strings.TrimSpace(query)
	query = strings.ToLower(name)
	words := strings.Fields(query)
	var exact, byPrefix, byText, byAnything []Item
	for _, item := range items {
		switch text := strings.ToLower(item.Text); {
		case item.Rare && name == "":
		case item.Text == name:
			exact = append(exact, item)
		case strings.HasPrefix(text, query):
			byPrefix = append(byPrefix, item)
		case hasWords(text, words):
			byText = append(byText, item)
		case hasWords(text+strings.ToLower(" "+item.Detail+" "+item.Group+" "+item.Key+" "+item.Words), words):
			byAnything = append(byAnything, item)
		}
	}
	var first, last []Item
	for _, item := range slices.Concat(exact, byPrefix, byText, byAnything) {
		if item.Last {
			last = append(last, item)
		} else {
			first = append(first, item)
		}
	}
	return append(first, last...)
}

func hasWords(text string, words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) })
}
