package tab

import (
	"bytes"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A Keyboard is a terminal's input that notes when each Space arrives. The update loop may get to the key much later,
// since it waits while the terminal takes a frame, and a timer must not count that.
type Keyboard struct {
	*os.File

	spaces chan time.Time // in the order of their keys
}

// NewKeyboard returns the input for Bubble Tea to read.
func NewKeyboard(terminal *os.File) *Keyboard {
	const waiting = 16 // more than Bubble Tea reads ahead
	return &Keyboard{terminal, make(chan time.Time, waiting)}
}

// Read notes the spaces that come alone, as keys do.
func (k *Keyboard) Read(p []byte) (int, error) {
	n, err := k.File.Read(p)
	if now := time.Now(); bytes.Count(p[:n], []byte(" ")) == n {
		for range min(n, cap(k.spaces)-len(k.spaces)) {
			k.spaces <- now
		}
	}
	return n, err
}

// Arrival returns when some input arrived, or else the present. It must be asked of all input, in order.
// The keyboard may be nil.
func (k *Keyboard) Arrival(input tea.Msg) time.Time {
	arrival := time.Now()
	if k == nil {
		return arrival
	}
	switch input := input.(type) {
	case tea.KeyPressMsg:
		if input.Code == tea.KeySpace && len(k.spaces) > 0 {
			arrival = <-k.spaces
		}
	case tea.PasteMsg: // one of its spaces may have come alone
		for len(k.spaces) > 0 {
			<-k.spaces
		}
	}
	return arrival
}
