package tab

import (
	"os"
	"regexp"
	"time"

	tea "charm.land/bubbletea/v2"
)

// This file has what a timer needs of the keyboard: when Space arrived, and whether it was pressed or is held.

// A Keyboard is a terminal's input that records when each event of the space bar arrives. The update loop may get to
// the key much later, since it waits while the terminal takes a frame, and a timer must not count that.
type Keyboard struct {
	*os.File

	arrivals chan time.Time // in the order of their events
}

// spaceEvent matches Space as plain text, or its press, repeat or release in kitty's keyboard protocol.
var spaceEvent = regexp.MustCompile(`\x1b\[32(?:[:;][0-9:;]*)?u| `)

// NewKeyboard returns the input for Bubble Tea to read.
func NewKeyboard(terminal *os.File) *Keyboard {
	const backlog = 16 // more than Bubble Tea reads ahead
	return &Keyboard{terminal, make(chan time.Time, backlog)}
}

// Read records the time of input that holds nothing but events of the space bar. Spaces among other text are pasted.
func (k *Keyboard) Read(p []byte) (int, error) {
	n, err := k.File.Read(p)
	now := time.Now()
	if len(spaceEvent.ReplaceAll(p[:n], nil)) == 0 {
		room := cap(k.arrivals) - len(k.arrivals)
		for range spaceEvent.FindAll(p[:n], room) {
			k.arrivals <- now
		}
	}
	return n, err
}

// Arrival returns when some input arrived, or else the present. It must be called for all input, in order.
// The keyboard may be nil.
func (k *Keyboard) Arrival(input tea.Msg) time.Time {
	if k == nil {
		return time.Now()
	}
	switch input := input.(type) {
	case tea.KeyMsg:
		if input.Key().Code == tea.KeySpace && len(k.arrivals) > 0 {
			return <-k.arrivals
		}
	case tea.PasteMsg: // one of its spaces may have been read alone
		for len(k.arrivals) > 0 {
			<-k.arrivals
		}
	}
	return time.Now()
}

// A Keystroke is the timing of a key or a click, on the monotonic clock.
type Keystroke struct {
	// Time is when it arrived. Pressed is when its key went down, which is earlier for a repeat or a release.
	Time, Pressed time.Time
	// Repeat is set if it only comes of holding Space.
	Repeat bool
	// Down is set while Space is down in a terminal that is known to report its release.
	Down bool
}

// maxRepeatDelay is the longest that a held key stays silent: 700 ms before its first repeat, and a margin for a
// slow connection. Without releases, a sooner Space cannot be told from a repeat, so it is taken for one.
const maxRepeatDelay = 800 * time.Millisecond

// A SpaceBar tells the presses of Space from its auto-repeat. The zero value is a key that is up.
type SpaceBar struct {
	held            bool // it was pressed, and neither its release nor another key has come since
	pressed, latest time.Time
	// A release must have been seen, since some terminals accept the request for them and send none for Space.
	reportsReleases bool
}

// Track takes every input with the time of its arrival.
func (s *SpaceBar) Track(input tea.Msg, at time.Time) Keystroke {
	event, isKey := input.(tea.KeyMsg)
	_, isRelease := input.(tea.KeyReleaseMsg)
	if !isKey || event.Key().Code != tea.KeySpace {
		if isKey && !isRelease { // only the latest key repeats
			s.held = false
		}
		return Keystroke{Time: at, Pressed: at}
	}
	if isRelease {
		s.held = false
		s.reportsReleases = true
		return Keystroke{Time: at, Pressed: s.pressed}
	}
	repeat := event.Key().IsRepeat || s.held && (s.reportsReleases || at.Sub(s.latest) < maxRepeatDelay)
	if !repeat {
		s.pressed = at
	}
	s.held = true
	s.latest = at
	return Keystroke{Time: at, Pressed: s.pressed, Repeat: repeat, Down: s.reportsReleases}
}
