package dialog

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// An Option is one answer to a question.
type Option struct {
	Key   string // chooses it at once
	Label string
	Run   func() tea.Cmd // may be nil
}

// Choice asks a question. The first option is selected, so it should be one that loses nothing. Cancel is added last.
func Choice(title, question string, options ...Option) tab.Dialog {
	return &choice{title: title, question: question, options: append(options, Option{Key: "esc", Label: "Cancel"})}
}

// Confirm asks before something that cannot be undone: y does it, and Enter alone does not.
func Confirm(title, question, label string, run func() tea.Cmd) tab.Dialog {
	options := []Option{{"y", label, run}, {Key: "n", Label: "Cancel"}}
	return &choice{title: title, question: question, options: options, scroll: scroller{selected: 1}}
}

type choice struct {
	title, question string
	options         []Option
	scroll          scroller
	firstOption     int // its line at the last view
}

func (c *choice) Update(msg tea.Msg) (cmd tea.Cmd, done bool) {
	key, clicked := keyName(msg), c.scroll.click(msg, c.firstOption, len(c.options))
	if i := slices.IndexFunc(c.options, func(o Option) bool { return key != "" && o.Key == key }); i >= 0 {
		c.scroll.selected = i
	} else if key != "enter" && !clicked {
		c.scroll.move(msg, len(c.options))
		return nil, false
	}
	if run := c.options[c.scroll.selected].Run; run != nil {
		cmd = run()
	}
	return cmd, true
}

func (c *choice) View(look *theme.Theme, width, height int) tab.View {
	width = textWidth(usualWidth, width)
	lines := wrap(c.question, width)
	lines = append(lines[:min(len(lines), max(height-3-len(c.options), 1))], "")
	c.firstOption = len(lines)
	from, to := c.scroll.window(height-2-len(lines), len(c.options))
	for i := from; i < to; i++ {
		item := Item{Key: c.options[i].Key, Text: c.options[i].Label}
		lines = append(lines, item.view(look, columns{key: len("esc"), all: width}, i == c.scroll.selected))
	}
	return tab.View{Content: box(look, theme.Pane{Title: c.title}, lines, width)}
}

func (c *choice) Hints() []tab.Action {
	return []tab.Action{chooseHint, acceptHint, escapeHint}
}
