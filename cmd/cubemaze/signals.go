package main

import (
	"context"
	"errors"
	"os"
	"os/signal"
	"syscall"
	"time"
)

// windUpTime is how long a command may take to stop after a signal. One whose output nobody takes never would.
const windUpTime = 2 * time.Second

var errInterrupted = errors.New("interrupted")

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
		<-signals
		cancel(errInterrupted)
		const slices = 20 // a suspended program uses up only one, and so still has time when it goes on
		for range slices {
			time.Sleep(windUpTime / slices)
		}
		os.Exit(exitInterrupted)
	}()
}
