//go:build unix

package mms

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"testing"
	"time"
)

// A fake clock cannot stand in for a suspended process, so this test takes real time.
func TestTimeSpentSuspendedIsNotSilence(t *testing.T) {
	host := exec.CommandContext(t.Context(), os.Args[0], "mouse", "impatient")
	wake, err := host.StdinPipe()
	if err != nil {
		t.Fatal(err)
	}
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
	time.Sleep(shortPatience * 5 / 4)
	_ = host.Process.Signal(syscall.SIGCONT)
	fmt.Fprintln(wake)
	lines.Scan()
	if got := lines.Text(); got != "awake <nil>" {
		t.Errorf("the host heard %q", got)
	}
	_ = host.Wait()
}
