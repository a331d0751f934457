package main

import (
	"syscall"
	"unsafe"
)

// dieOf ends the program by the default action of a signal. Package signal cannot restore that action:
// after signal.Reset, Go answers SIGQUIT with a dump of its stacks and status 2.
func dieOf(sig syscall.Signal) {
	_ = syscall.Setrlimit(syscall.RLIMIT_CORE, &syscall.Rlimit{}) // after cleaning up, a core file would show nothing
	const signalSetSize = 8
	var defaultAction [4]uint64 // a struct sigaction; SIG_DFL is 0
	_, _, _ = syscall.RawSyscall6(syscall.SYS_RT_SIGACTION, uintptr(sig), uintptr(unsafe.Pointer(&defaultAction)), 0, signalSetSize, 0, 0)
	_ = syscall.Kill(syscall.Getpid(), sig) // if anything fails, the caller exits with a status
}
