package main

import (
	"fmt"
	"os"
	"syscall"
	"testing"

	"golang.org/x/sys/unix"
)

func TestASignalRestoresATerminalThatTakesNoOutput(t *testing.T) {
	t.Parallel()
	c := startTerminal(t, t.TempDir(), "--tab", "maze", "--step", "1ms").waitFor("walking")
	number, err := unix.IoctlGetInt(int(c.device.Fd()), unix.TIOCGPTN)
	c.must(err)
	tty, err := os.OpenFile(fmt.Sprint("/dev/pts/", number), os.O_RDWR|unix.O_NOCTTY, 0)
	c.must(err)
	c.must(unix.IoctlSetInt(int(tty.Fd()), unix.TCXONC, unix.TCOOFF))
	tty.Close()
	c.must(c.process.Process.Signal(syscall.SIGTERM))
	c.wantExit(diedOf(syscall.SIGTERM))
}
