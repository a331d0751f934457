package dialog

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// This file has the dialogs that choose from a fixed list.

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
	options := []Option{{Key: "y", Label: label, Run: run}, {Key: "n", Label: "Cancel"}}
	return &choice{title: title, question: question, options: options, scroll: scroller{selected: 1}}
}

type choice struct {
	title, question string
	options         []Option
	scroll          scroller
	firstOption     int // its line at the last view
}

func (c *choice) Update(msg tea.Msg) (cmd tea.Cmd, done bool) {
	key := keyName(msg)
	clicked := c.scroll.click(msg, c.firstOption, len(c.options))
	byKey := slices.IndexFunc(c.options, func(o Option) bool { return key != "" && o.Key == key })
	switch {
	case byKey >= 0:
		c.scroll.selected = byKey
	case key != "enter" && !clicked:
		c.scroll.move(msg, len(c.options))
		return nil, false
	}
	if run := c.options[c.scroll.selected].Run; run != nil {
		cmd = run()
	}
	return cmd, true
}

func (c *choice) View(th *theme.Theme, width, height int) tab.View {
	width = textWidth(usualWidth, width)
	lines := wrap(c.question, width)
	lines = append(lines[:min(len(lines), max(height-3-len(c.options), 1))], "")
	c.firstOption = len(lines)
	from, to := c.scroll.window(height-2-len(lines), len(c.options))
	for i := from; i < to; i++ {
		item := Item{Key: c.options[i].Key, Text: c.options[i].Label}
		lines = append(lines, item.view(th, columns{key: len("esc"), total: width}, i == c.scroll.selected))
	}
	return tab.View{Content: box(th, theme.Pane{Title: c.title}, lines, width)}
}

func (c *choice) Hints() []tab.Action {
	return []tab.Action{chooseHint, acceptHint, escapeHint}
}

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
	key := keyName(msg)
	clicked := c.scroll.click(msg, 0, len(c.items))
	switch {
	case key == "enter":
		cmd, c.err = c.submit(c.ticked)
		return cmd, c.err == nil
	case ((key == "space" || key == "x") && len(c.items) > 0) || clicked:
		c.err = nil
		c.toggle(c.scroll.selected)
	default:
		c.scroll.move(msg, len(c.items))
	}
	return nil, false
}

func (c *checklist) toggle(index int) {
	if place := slices.Index(c.ticked, index); place >= 0 {
		c.ticked = slices.Delete(c.ticked, place, place+1)
	} else {
		c.ticked = append(c.ticked, index)
	}
}

func (c *checklist) View(th *theme.Theme, width, height int) tab.View {
	width = textWidth(wideWidth, width)
	problem := errorLines(th, c.err, width, height/2)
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
		lines = append(lines, item.view(th, columns, i == c.scroll.selected))
	}
	return tab.View{Content: box(th, theme.Pane{Title: c.title}, append(lines, problem...), width)}
}

func (c *checklist) Hints() []tab.Action {
	return []tab.Action{chooseHint, keyHint("space", "tick"), acceptHint, escapeHint}
}
