package mms

import (
	"sync/atomic"
	"time"
)

// A watchdog notices a program that keeps its mouse waiting too long. It does not read the clock, but counts
// its own looks at the wait. So the time during which this process was suspended, or the machine asleep,
// counts as one look.
type watchdog struct {
	changes  atomic.Int64 // how often a wait has begun or ended: odd during one
	moves    atomic.Int64 // since the mouse arrived
	timedOut atomic.Bool
	idled    atomic.Bool // the time that ran out was that for idling
}

func (w *watchdog) begin() { w.changes.Add(1) }
func (w *watchdog) end()   { w.changes.Add(1) }

func (w *watchdog) moved(hasArrived bool) {
	if hasArrived {
		w.moves.Add(1)
	}
}

// watch calls giveUp once one wait has outlasted the patience, or the waits for a mouse that has arrived add
// up to idle without a move. A limit that is not positive is none. It returns then, or when done is closed.
func (w *watchdog) watch(patience, idle time.Duration, done <-chan struct{}, giveUp func()) {
	const fewestLooks = 20
	interval := 100 * time.Millisecond
	if patience > 0 {
		interval = max(min(interval, patience/fewestLooks), time.Microsecond)
	}
	var changes, moves int64
	for silent, idled := time.Duration(0), time.Duration(0); patience <= 0 || silent < patience; {
		select {
		case <-done:
			return
		case <-time.After(interval):
		}
		changesBefore, movesBefore := changes, moves
		changes, moves = w.changes.Load(), w.moves.Load()
		isWaiting := changes%2 == 1
		silent += interval
		if !isWaiting || changes != changesBefore {
			silent = 0
		}
		if moves != movesBefore {
			idled = 0
		} else if isWaiting && moves > 0 {
			idled += interval
		}
		if idle > 0 && idled >= idle {
			w.idled.Store(true)
			break
		}
	}
	w.timedOut.Store(true)
	giveUp()
}
