package mms

import (
	"sync/atomic"
	"time"
)

// A watchdog notices a wait that lasts too long. It does not read the clock, but counts its own looks at the
// wait. So the time during which this process was suspended, or the machine asleep, counts as one look.
type watchdog struct {
	changes  atomic.Int64 // how often a wait has begun or ended: odd during one
	timedOut atomic.Bool
}

// patientLooks is how many looks make up the patience.
const patientLooks = 20

func (w *watchdog) begin() { w.changes.Add(1) }
func (w *watchdog) end()   { w.changes.Add(1) }

// watch calls giveUp once a wait has outlasted the patience. It returns then, or when done is closed.
func (w *watchdog) watch(patience time.Duration, done <-chan struct{}, giveUp func()) {
	for last, seen := int64(0), 0; seen < patientLooks; {
		select {
		case <-done:
			return
		case <-time.After(patience / patientLooks):
		}
		if now := w.changes.Load(); now == last && now%2 == 1 {
			seen++
		} else {
			last, seen = now, 0
		}
	}
	w.timedOut.Store(true)
	giveUp()
}
