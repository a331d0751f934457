// Cubemaze is a Rubik's cube with a language for solving methods, and a maze with dwarves, in the
// terminal. Without a command it opens the screen; "cubemaze --help" lists the commands.
//
// This package puts the commands together, and has what belongs to the whole program: help, the manual page,
// signals and the exit status. Each group of commands has a package below internal, with a file for each command.
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"runtime/debug"

	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
)

// Exit statuses.
const (
	exitDone       = 0
	exitFailed     = 1
	exitUsage      = 2
	exitSignalBase = 128 // plus the number of the signal, where the program cannot die of it
)

// softMemoryLimit makes the collector work harder rather than double the heap. The largest scripts keep 600 MiB alive.
const softMemoryLimit = 768 << 20

func main() { os.Exit(runProgram()) }

func runProgram() int {
	if os.Getenv("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(softMemoryLimit)
	}
	if os.Getenv("NO_COLOR") != "" {
		os.Setenv("NO_COLOR", "1") // any value counts (no-color.org), but the libraries know only those that mean true
	}
	lipgloss.EnableLegacyWindowsANSI(os.Stdout)
	lipgloss.EnableLegacyWindowsANSI(os.Stderr)
	ctx, cancel := context.WithCancelCause(context.Background())
	defer cancel(nil)
	cancelOnSignal(cancel)

	root := newRootCommand(output.Watch(os.Stdout, cancel))
	err := execute(ctx, root)
	if cause := context.Cause(ctx); cause != nil {
		err = cause
	}

	if stop, ok := errors.AsType[interruption](err); ok {
		stop.exit()
	}
	switch {
	case err == nil || errors.Is(err, output.ErrPipeClosed):
		return exitDone
	case errors.Is(err, cli.ErrReported):
		return exitFailed
	}
	cli.PrintError(root, err)
	if errors.As(err, new(cli.UsageError)) {
		command, _, _ := root.Find(os.Args[1:])
		fmt.Fprintf(os.Stderr, "Try '%s --help'.\n", command.CommandPath())
		return exitUsage
	}
	return exitFailed
}
