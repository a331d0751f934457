//go:build unix

package mms

import (
	"io"
	"os"
	"os/exec"
	"syscall"
)

// A family is a program and all that it starts: here, a process group.
//
// The group's leader is a guard, a shell that waits on a pipe from this process and then kills the
// group. So the family ends even when this process is killed and can do nothing itself.
type family struct {
	group    int
	program  *os.Process
	guard    *exec.Cmd // nil on a system without a shell
	lifeline io.Closer
}

func startFamily(cmd *exec.Cmd) (*family, error) {
	f := &family{}
	guard := exec.Command("/bin/sh", "-c", `trap "" HUP INT TERM; read _; kill -9 0`)
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := guard.StdinPipe()
	if err == nil {
		err = guard.Start()
	}
	if err == nil {
		f.group, f.guard, f.lifeline = guard.Process.Pid, guard, lifeline
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: f.group}
	if err := cmd.Start(); err != nil {
		f.kill()
		return nil, err
	}
	f.program = cmd.Process
	if f.guard == nil {
		f.group = cmd.Process.Pid
	}
	return f, nil
}

// kill ends every member. Errors only say that some had ended before.
func (f *family) kill() {
	if f.group != 0 {
		_ = syscall.Kill(-f.group, syscall.SIGKILL)
	}
	if f.program != nil {
		_ = f.program.Kill() // it may have left the group
	}
	if f.guard != nil {
		_, _ = f.lifeline.Close(), f.guard.Wait()
	}
}
