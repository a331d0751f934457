//go:build unix

package main

import (
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestClosedPipeEndsQuietly(t *testing.T) {
	t.Parallel()
	reader, writer, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer writer.Close()
	reader.Close()
	for _, args := range []string{"maze run", "maze solve --png -", "completion bash", "man", "--version"} {
		var messages strings.Builder
		process := exec.CommandContext(t.Context(), "cubemaze", strings.Fields(args)...)
		process.Stdout, process.Stderr = writer, &messages
		if err := process.Run(); err != nil || messages.Len() > 0 {
			t.Errorf("%s ended with %v and said %q", args, err, messages.String())
		}
	}
}

// stopWhen starts a command, sends it a signal once it is ready, and wants it to stop without a word.
func stopWhen(t *testing.T, sent syscall.Signal, folder, args string, ready func()) {
	t.Helper()
	if sent == syscall.SIGHUP && signal.Ignored(sent) {
		t.Skip("under nohup the program goes on")
	}
	var messages strings.Builder
	process := exec.CommandContext(t.Context(), "cubemaze", strings.Fields(args)...)
	process.Dir, process.Stderr = folder, &messages
	if err := process.Start(); err != nil {
		t.Fatal(err)
	}
	ready()
	_ = process.Process.Signal(sent) // the status tells
	err := process.Wait()
	if statusOf(process.ProcessState) != diedOf(sent) || messages.Len() > 0 {
		t.Errorf("it ended with %v and said %q", err, messages.String())
	}
}

func TestASignalEndsTheWaitForInput(t *testing.T) {
	for args, sent := range map[string]syscall.Signal{
		"run pipe": syscall.SIGINT, "maze solve pipe": syscall.SIGTERM, "cube solve --batch pipe": syscall.SIGHUP, "pipe": syscall.SIGQUIT,
	} {
		t.Run(args, func(t *testing.T) {
			t.Parallel()
			pipe := filepath.Join(t.TempDir(), "pipe")
			if err := syscall.Mkfifo(pipe, 0o600); err != nil {
				t.Fatal(err)
			}
			stopWhen(t, sent, filepath.Dir(pipe), args, func() {
				writer, err := os.OpenFile(pipe, os.O_WRONLY, 0) // this waits for the program to open it
				if err != nil {
					t.Fatal(err)
				}
				t.Cleanup(func() { writer.Close() })
			})
		})
	}
}
