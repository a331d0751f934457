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
func (b *Progress) Set(done, total int) {
	if total > 0 {
		b.SetAndCount(done, total, 0, "")
	}
}

// SetAndCount is Set for work whose parts may take long. It also shows a count of something smaller, such as
// "moves", unless that is 0. Work of one part, or of an unknown size, has only the count.
func (b *Progress) SetAndCount(done, total int, count int64, unit string) {
	if b.width == 0 {
		return
	}
	b.mutex.Lock()
	defer b.mutex.Unlock()
	now := time.Now()
	if now.Before(b.due) {
		return
	}
	b.due = now.Add(progressInterval)
	b.shown = true
	line := b.label
	if total > 1 || count == 0 {
		share := min(max(float64(done)/float64(max(total, 1)), 0), 1)
		full := int(share * progressCells)
		line += fmt.Sprintf(" %s%s %3.0f%%", strings.Repeat("█", full), strings.Repeat("░", progressCells-full), share*100)
	}
	if count > 0 {
		line += "  " + humanize.Comma(count) + " " + unit
	}
	fmt.Fprint(b.out, "\r", ansi.Truncate(line, b.width-1, ""), ansi.EraseLineRight)
}

// Clear removes the bar until the next Set.
func (b *Progress) Clear() {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	if b.shown {
		fmt.Fprint(b.out, "\r", ansi.EraseLineRight)
		b.shown = false
	}
}
