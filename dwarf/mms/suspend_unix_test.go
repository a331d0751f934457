//go:build unix

package mms

import (
	"bufio"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

func TestTimeSpentSuspendedIsNotSilence(t *testing.T) {
	host := exec.CommandContext(t.Context(), os.Args[0], "mouse", "impatient")
	output, err := host.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	if err := host.Start(); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(output)
	lines.Scan()
	_ = host.Process.Signal(syscall.SIGSTOP)
	time.Sleep(nap - shortPatience/4)
	_ = host.Process.Signal(syscall.SIGCONT)
	lines.Scan()
	if got := lines.Text(); got != "awake <nil>" {
		t.Errorf("the host heard %q", got)
	}
	_ = host.Wait()
}
