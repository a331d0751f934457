package main

import (
	"context"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/cubemaze/cubemaze/tui"
)

// gracePeriod is how long a command may take to clean up after a signal. Without a limit, one that is blocked
// on a full pipe would never stop.
const gracePeriod = 2 * time.Second

// An interruption is the cause of the cancelled context after a signal.
type interruption struct{ signal os.Signal }

func (interruption) Error() string { return "interrupted" }

// exit dies of the signal, so that the parent can tell why the program ended. Only then does a shell leave its loop after Ctrl+C.
func (i interruption) exit() {
	sig, _ := i.signal.(syscall.Signal)
	dieOf(sig)
	time.Sleep(time.Second / 10) // another thread may be the one that takes the signal
	os.Exit(exitSignalBase + int(sig))
}

// cancelOnSignal turns the first signal into a cancelled context, so that commands can clean up.
func cancelOnSignal(cancel context.CancelCauseFunc) {
	// With a listener, a write to a closed pipe fails and does not kill the program on the spot.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	signals := make(chan os.Signal, 1)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGQUIT)
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signal.Notify(signals, syscall.SIGHUP)
	}
	go func() {
		stop := interruption{<-signals}
		for (stop.signal == os.Interrupt || stop.signal == syscall.SIGQUIT) && tui.TerminalIsLent() {
			stop.signal = <-signals // that key was meant for the editor
		}
		cancel(stop)
		// Many short sleeps, because one long sleep would run out while the program is suspended.
		const sleeps = 20
		for range sleeps {
			time.Sleep(gracePeriod / sleeps)
		}
		stop.exit()
	}()
}
