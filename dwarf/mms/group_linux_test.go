package mms

import (
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"
)

func eventually(t *testing.T, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("never saw %s", what)
		}
	}
}

// wantEnded waits until each process is gone, or is only waiting to be collected.
func wantEnded(t *testing.T, pids ...string) {
	t.Helper()
	for _, pid := range pids {
		eventually(t, "the end of process "+pid, func() bool {
			stat, err := os.ReadFile("/proc/" + pid + "/stat")
			return err != nil || strings.Contains(string(stat), ") Z ")
		})
	}
}

func TestCloseEndsTheProgramAndItsChild(t *testing.T) {
	sim, mouse := start(t, "fork tell:moveForward sleep", Limits{})
	sim.Tick()
	eventually(t, "the log", func() bool { return len(mouse.Log(1)) > 0 })
	_ = sim.Close()
	wantEnded(t, strings.Fields(mouse.Log(1)[0])...)
}

func TestTheyEndWhenTheSimulatorIsKilled(t *testing.T) {
	host := exec.Command(os.Args[0], "mouse", "host")
	output, err := host.StdoutPipe()
	if err == nil {
		err = host.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	var mouse, child string
	_, err = fmt.Fscan(output, &mouse, &child)
	_ = host.Process.Kill()
	_ = host.Wait()
	if err != nil {
		t.Fatal(err)
	}
	wantEnded(t, mouse, child)
}
