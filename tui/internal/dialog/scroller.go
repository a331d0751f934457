package dialog

import (
	"fmt"

	tea "charm.land/bubbletea/v2"
)

// scroller is a selection in a list of which only some rows show.
type scroller struct {
	selected, top int
	rows          int // shown at the last view
}

// move follows the keys and the wheel that move through a list, and reports whether msg was one of them.
func (s *scroller) move(msg tea.Msg, count int) bool {
	step := 0
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		step = map[string]int{"up": -1, "ctrl+p": -1, "down": 1, "ctrl+n": 1, "pgup": -s.rows, "pgdown": s.rows}[msg.String()]
	case tea.MouseWheelMsg:
		step = map[tea.MouseButton]int{tea.MouseWheelUp: -1, tea.MouseWheelDown: 1}[msg.Button]
	}
	s.selected = max(min(s.selected+step, count-1), 0)
	return step != 0
}

// window returns the part of the list to show in the given number of rows.
func (s *scroller) window(rows, count int) (from, to int) {
	s.rows = max(rows, 1)
	s.top = max(min(s.top, s.selected, count-s.rows), s.selected-s.rows+1, 0)
	return s.top, min(s.top+s.rows, count)
}

// page is window for a text, whose selection is the first line shown. The note says how far down that is, if it scrolls.
func (s *scroller) page(rows, count int) (from, to int, note string) {
	s.rows = max(min(count, rows), 1)
	s.selected = min(s.selected, count-s.rows)
	if s.rows < count {
		note = fmt.Sprintf("%d/%d", s.selected+s.rows, count)
	}
	return s.selected, s.selected + s.rows, note
}

// click selects the row under a click, if there is one. The list starts at line y of the dialog's text.
func (s *scroller) click(msg tea.Msg, y, count int) bool {
	click, ok := msg.(tea.MouseClickMsg)
	row := click.Y - 1 - y
	if !ok || click.Button != tea.MouseLeft || row < 0 || row >= s.rows || s.top+row >= count {
		return false
	}
	s.selected = s.top + row
	return true
}
