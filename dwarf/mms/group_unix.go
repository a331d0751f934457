//go:build unix

package mms

import (
	"io"
	"os"
	"os/exec"
	"syscall"
)

// A processGroup is a program and all that it starts.
//
// The group's leader is a guard, a shell that waits on a pipe from this process and then kills the
// group. So the group ends even when this process is killed and can do nothing itself.
type processGroup struct {
	id       int
	program  *os.Process
	guard    *exec.Cmd // nil on a system without a shell
	lifeline io.Closer // the pipe that the guard waits on
}

func startGroup(cmd *exec.Cmd) (*processGroup, error) {
	g := &processGroup{}
	guard := exec.Command("/bin/sh", "-c", `trap "" HUP INT TERM; read _; kill -9 0`)
	guard.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	lifeline, err := guard.StdinPipe()
	if err == nil {
		err = guard.Start()
	}
	if err == nil {
		g.id = guard.Process.Pid
		g.guard = guard
		g.lifeline = lifeline
	}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true, Pgid: g.id}
	if err := cmd.Start(); err != nil {
		g.kill()
		return nil, err
	}
	g.program = cmd.Process
	if g.guard == nil {
		g.id = cmd.Process.Pid
	}
	return g, nil
}

// kill ends every member. Errors only say that some had ended before.
func (g *processGroup) kill() {
	if g.id != 0 {
		_ = syscall.Kill(-g.id, syscall.SIGKILL)
	}
	if g.program != nil {
		_ = g.program.Kill() // it may have left the group
	}
	if g.guard != nil {
		_ = g.lifeline.Close()
		_ = g.guard.Wait()
	}
}
