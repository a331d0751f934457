package output

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/dustin/go-humanize"
)

const (
	progressDelay    = 200 * time.Millisecond // quick work shows no bar at all
	progressInterval = 80 * time.Millisecond
	progressCells    = 30
)

// Progress shows on a terminal how far long work has come.
// Its methods may be called from any goroutine.
type Progress struct {
	out   io.Writer
	width int // 0 when there is no terminal
	label string

	mutex sync.Mutex
	due   time.Time // when it may next be drawn
	shown bool
}

// NewProgress returns a bar. Call its Clear method before printing anything else, and at the end.
func NewProgress(w io.Writer, label string) *Progress {
	return &Progress{out: w, width: Width(w), label: label, due: time.Now().Add(progressDelay)}
}

// Set reports that done out of total parts are finished.
func (p *Progress) Set(done, total int) {
	if total > 0 {
		p.SetAndCount(done, total, 0, "")
	}
}

// SetAndCount is Set for work whose parts may take long. It also shows a count of something smaller, such as
// "moves", unless that is 0. Work of one part, or of an unknown size, has only the count.
func (p *Progress) SetAndCount(done, total int, count int64, unit string) {
	if p.width == 0 {
		return
	}
	p.mutex.Lock()
	defer p.mutex.Unlock()
	now := time.Now()
	if now.Before(p.due) {
		return
	}
	p.due = now.Add(progressInterval)
	p.shown = true
	line := p.label
	if total > 1 || count == 0 {
		share := min(max(float64(done)/float64(max(total, 1)), 0), 1)
		full := int(share * progressCells)
		line += fmt.Sprintf(" %s%s %3.0f%%", strings.Repeat("█", full), strings.Repeat("░", progressCells-full), share*100)
	}
	if count > 0 {
		line += "  " + humanize.Comma(count) + " " + unit
	}
	fmt.Fprint(p.out, "\r", ansi.Truncate(line, p.width-1, ""), ansi.EraseLineRight)
}

// Clear removes the bar until the next Set.
func (p *Progress) Clear() {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.shown {
		fmt.Fprint(p.out, "\r", ansi.EraseLineRight)
		p.shown = false
	}
}

// Status is a line on a terminal that says what long work has found so far.
// Its methods may be called from any goroutine.
type Status struct {
	out   io.Writer
	width int // 0 when there is no terminal

	mutex sync.Mutex
	text  string
	// timer draws the line once the work has proved to be long. Only then is it shown.
	timer          *time.Timer
	shown, cleared bool
}

// NewStatus returns an empty line. Call its Clear method at the end.
func NewStatus(w io.Writer) *Status {
	s := &Status{out: w, width: Width(w)}
	s.timer = time.AfterFunc(progressDelay, s.Redraw)
	return s
}

// Set changes the text.
func (s *Status) Set(text string) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.text = text
	if s.shown {
		s.draw()
	}
}

// Redraw shows the line now, over whatever else has been drawn in its place.
func (s *Status) Redraw() {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.shown = s.width > 0 && !s.cleared
	if s.shown {
		s.draw()
	}
}

// Clear removes the line for good.
func (s *Status) Clear() {
	s.timer.Stop()
	s.Set("")
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.shown = false
	s.cleared = true
}

func (s *Status) draw() {
	fmt.Fprint(s.out, "\r", ansi.Truncate(s.text, s.width-1, "…"), ansi.EraseLineRight)
}
