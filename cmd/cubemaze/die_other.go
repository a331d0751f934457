//go:build !linux

package main

import (
	"os"
	"strconv"
	"syscall"
)

// dieOf ends the program by the default action of a signal. Package signal cannot restore that action for SIGQUIT,
// but exec does, so the process becomes kill(1) and signals itself. On Windows this fails, and the caller exits with a status.
func dieOf(sig syscall.Signal) {
	_ = syscall.Exec("/bin/kill", []string{"kill", "-" + strconv.Itoa(int(sig)), strconv.Itoa(os.Getpid())}, nil)
}
