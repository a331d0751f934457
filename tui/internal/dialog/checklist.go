package dialog

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// Checklist lets the user tick any of the items, of which it uses Text and Detail. Ticked holds indexes
// into items in the order of ticking, and so does the argument of submit, whose error is shown in place.
func Checklist(title string, items []Item, ticked []int, submit func(ticked []int) (tea.Cmd, error)) tab.Dialog {
	return &checklist{title: title, items: items, ticked: slices.Clone(ticked), submit: submit}
}

type checklist struct {
	title  string
	items  []Item
	ticked []int
	submit func([]int) (tea.Cmd, error)
	scroll scroller
	err    error
}

func (c *checklist) Update(msg tea.Msg) (cmd tea.Cmd, done bool) {
	key, clicked := keyName(msg), c.scroll.click(msg, 0, len(c.items))
	switch {
	case key == "enter":
		cmd, c.err = c.submit(c.ticked)
		return cmd, c.err == nil
	case ((key == "space" || key == "x") && len(c.items) > 0) || clicked:
		c.err = nil
		if i := slices.Index(c.ticked, c.scroll.selected); i >= 0 {
			c.ticked = slices.Delete(c.ticked, i, i+1)
		} else {
			c.ticked = append(c.ticked, c.scroll.selected)
		}
	default:
		c.scroll.move(msg, len(c.items))
	}
	return nil, false
}

func (c *checklist) View(look *theme.Theme, width, height int) tab.View {
	width = textWidth(wideWidth, width)
	problem := errorLines(look, c.err, width, height/2)
	var lines []string
	columns := columnsOf(c.items, width)
	columns.key = len("[ ]")
	from, to := c.scroll.window(height-2-len(problem), len(c.items))
	for i := from; i < to; i++ {
		item := c.items[i]
		item.Key = "[ ]"
		if place := slices.Index(c.ticked, i); place >= 0 {
			item.Key = "[" + strconv.Itoa(place+1) + "]"
		}
		lines = append(lines, item.view(look, columns, i == c.scroll.selected))
	}
	return tab.View{Content: box(look, theme.Pane{Title: c.title}, append(lines, problem...), width)}
}

func (c *checklist) Hints() []tab.Action {
	return []tab.Action{chooseHint, keyHint("space", "tick"), acceptHint, escapeHint}
}
