//go:build unix

package main

import (
	"bytes"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"sync"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// Each command's examples run in order, as written, in an empty folder.
func TestTheExamplesRun(t *testing.T) {
	forEachCommand(newRootCommand(io.Discard), func(cmd *cobra.Command) {
		t.Run(cmd.CommandPath(), func(t *testing.T) {
			if cmd.Example == "" || cmd.Short == "" {
				t.Fatal("it lacks an example or a summary")
			}
			if _, err := exec.LookPath("bash"); err != nil || testing.Short() {
				t.Skip("the examples need bash, and some build a solver's tables")
			}
			t.Parallel()
			folder := t.TempDir()
			for line := range strings.Lines(cmd.Example + "\n") {
				text, err := runInShell(t, folder, line)
				if err != nil && !bytes.HasPrefix(text, []byte("the screen needs a terminal")) {
					t.Errorf("%s%v\n%s", line, err, text)
				}
			}
		})
	})
}

// Help does not wrap an example, so that it can be copied.
func TestTheExamplesFitEightyColumns(t *testing.T) {
	const room = 72
	forEachCommand(newRootCommand(io.Discard), func(cmd *cobra.Command) {
		for line := range strings.SplitSeq(cmd.Example, "\n") {
			if len(line) > room {
				t.Errorf("too long: %s", line)
			}
		}
	})
}

func TestTheManualNamesEveryCommandAndFlag(t *testing.T) {
	manual, err := os.ReadFile("../../docs/commands.md")
	if err != nil {
		t.Fatal(err)
	}
	want := func(name string) {
		if !regexp.MustCompile("`" + name + "[` ]").Match(manual) {
			t.Errorf("docs/commands.md lacks %s", name)
		}
	}
	forEachCommand(newRootCommand(io.Discard), func(cmd *cobra.Command) {
		if name, _ := strings.CutPrefix(cmd.CommandPath(), "cubemaze "); !strings.HasPrefix(name, "completion ") {
			want(name)
			cmd.Flags().VisitAll(func(flag *pflag.Flag) { want("--" + flag.Name) })
		}
	})
}

func TestHelpAndErrorsDoNotQueryTheTerminal(t *testing.T) {
	t.Parallel()
	for args, status := range map[string]int{"maze --help": exitDone, "maze": exitDone, "run": exitUsage, "run absent": exitFailed} {
		if startTerminal(t, t.TempDir(), strings.Fields(args)...).wantExit(status).queried {
			t.Errorf("%s asked for the terminal's background", args)
		}
	}
}

// alreadyRun has the lines so far. Many stand both in the help and in the docs, and one that uses no file runs only once.
var alreadyRun sync.Map

var (
	trailingComment = regexp.MustCompile(`(^|\s+)#.*|\n`)
	namesFile       = regexp.MustCompile(`[.>/]| -o |mkdir|times|course`)
)

// runInShell runs a line of an example in a folder, which is also the user's home.
func runInShell(t *testing.T, folder, line string) (output []byte, err error) {
	line = trailingComment.ReplaceAllString(line, "")
	if _, again := alreadyRun.LoadOrStore(line, true); again && !namesFile.MatchString(line) {
		return nil, nil
	}
	switch { // these would take half a minute
	case line == "cubemaze maze run":
		line += " --fast"
	case strings.HasPrefix(line, "cubemaze puppet solve") && !strings.Contains(line, "--goal"):
		line = strings.Replace(line, "--optimal", "--optimal --goal shape", 1)
	}
	shell := exec.CommandContext(t.Context(), "bash", "-o", "pipefail", "-c", line)
	shell.Dir = folder
	shell.Env = append(os.Environ(), "HOME="+folder, "XDG_CACHE_HOME="+folder, "XDG_STATE_HOME="+folder)
	return shell.CombinedOutput()
}
