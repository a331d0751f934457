package dialog

import (
	"fmt"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// Menu lets the user choose an item, typing to filter them.
func Menu(title string, items []Item) tab.Dialog {
	return newMenu(title, "type to filter", len(items), func(query string) []Item { return filter(items, query) })
}

type menu struct {
	title, placeholder string
	rows               int // wanted; they stay while the list is filtered, so that the box does not jump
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
	key, clicked, moved := keyName(msg), m.scroll.click(msg, menuHeadLines, len(m.items)), m.scroll.move(msg, len(m.items))
	switch {
	case key == "enter" || key == "tab" || clicked:
		if len(m.items) == 0 {
			break
		}
		item := m.items[m.scroll.selected]
		if key != "tab" && item.Run != nil {
			cmd, m.err = item.Run()
			return cmd, m.err == nil
		}
		if item.completion != "" {
			m.field.set(item.completion)
			m.refresh()
		}
	case !moved:
		changed := m.field.update(msg)
		if changed {
			m.refresh()
		}
	}
	return nil, false
}

func (m *menu) refresh() {
	m.items, m.scroll.selected, m.err = m.search(m.field.text()), 0, nil
}

func (m *menu) View(look *theme.Theme, width, height int) tab.View {
	width = textWidth(wideWidth, width)
	input, cursor := m.field.view(look, m.placeholder, width, 0)
	lines := []string{input, look.Border.Render(strings.Repeat("─", width))}
	problem := errorLines(look, m.err, width, height/2)
	more := m.more(look, width)
	from, to := m.scroll.window(min(m.rows, height-2-menuHeadLines-len(more)-len(problem)), len(m.items))
	columns := columnsOf(m.items, width)
	for i := from; i < to; i++ {
		item := m.items[i]
		if i > from && item.Group == m.items[i-1].Group {
			item.Group = ""
		}
		lines = append(lines, item.view(look, columns, i == m.scroll.selected))
	}
	note := fmt.Sprintf("%d/%d", m.scroll.selected+1, len(m.items))
	if len(m.items) == 0 {
		lines, note = append(lines, look.Muted.Render(" nothing matches")), ""
	}
	lines = append(lines, make([]string, menuHeadLines+m.scroll.rows-len(lines))...)
	return tab.View{Content: box(look, theme.Pane{Title: m.title, Note: note}, slices.Concat(lines, more, problem), width), Cursor: cursor}
}

// more returns a rule and the selected item's further text, in lines that are as many for each item.
func (m *menu) more(look *theme.Theme, width int) []string {
	if len(m.items) == 0 || m.items[m.scroll.selected].More == "" {
		return nil
	}
	lines := make([]string, 1+menuMoreLines)
	lines[0] = look.Border.Render(strings.Repeat("─", width))
	copy(lines[1:], wrap(m.items[m.scroll.selected].More, width))
	return lines
}

func (m *menu) Hints() []tab.Action {
	complete := keyHint("tab", "complete")
	complete.Off = len(m.items) == 0 || m.items[m.scroll.selected].completion == ""
	return []tab.Action{chooseHint, acceptHint, complete, escapeHint}
}
