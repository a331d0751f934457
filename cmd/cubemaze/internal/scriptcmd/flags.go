package scriptcmd

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// GoalFlags are a command's flags that take a goal, and --use, which gives them a script's goals.
type GoalFlags struct {
	// Use names the script, or is empty.
	Use string

	cmd    *cobra.Command
	names  goal.Names
	loaded bool // the script of --use has been read
}

// AddUseFlag adds --use.
func AddUseFlag(cmd *cobra.Command) *GoalFlags {
	f := &GoalFlags{cmd: cmd}
	cmd.Flags().StringVar(&f.Use, "use", "", "know the goals that `SCRIPT` defines")
	cli.CompleteFlag(cmd, "use", cli.CompleteFiles)
	return f
}

// Add adds a flag that takes a goal.
func (f *GoalFlags) Add(name, byDefault, usage string) {
	f.cmd.Flags().String(name, byDefault, usage)
	goalNames := slices.DeleteFunc(goal.Words(), func(word string) bool { return goal.CheckName(word) != nil })
	cli.CompleteFlag(f.cmd, name, cli.CompleteWords(goalNames))
}

// Goal returns the goal of a flag.
func (f *GoalFlags) Goal(name string) (*goal.Goal, error) {
	if err := f.readNames(); err != nil {
		return nil, err
	}
	return puzzles.ParseFlag(name, f.cmd.Flag(name).Value.String(), func(text string) (*goal.Goal, error) { return goal.Parse(text, f.names) })
}

// readNames reads the script of --use, but only once, since it may be standard input.
func (f *GoalFlags) readNames() error {
	if f.Use == "" || f.loaded {
		return nil
	}
	source, err := read(f.cmd.Context(), f.Use)
	if err != nil {
		return err
	}
	names, diagnostics := rublan.Goals(source, rublan.Options{Load: load.Used})
	if err := diagnostics.Err(); err != nil {
		return err
	}
	// A script that only defines goals needs no main, and the full check would fault it for that.
	if hasMain(source) {
		diagnostics = editing.Analyze(source, load.ScriptOptions(cube.Puzzle{})).Diagnostics
	}
	for _, d := range diagnostics {
		if d.Warning {
			cli.PrintError(f.cmd, d)
		}
	}
	f.names = names
	f.loaded = true
	return nil
}

func addMacroFlag(cmd *cobra.Command) *string {
	name := cmd.Flags().String("macro", "", "start at the macro `NAME` instead of main")
	cli.CompleteFlag(cmd, "macro", completeMacros)
	return name
}

// AddMaxStepsFlag adds --max-steps.
func AddMaxStepsFlag(cmd *cobra.Command) *int64 {
	limit := int64(rublan.DefaultMaxSteps)
	cmd.Flags().Var(cli.WithDefault(&limit, func(text string) (int64, error) {
		n, err := strconv.ParseUint(text, 10, 63)
		if err != nil {
			return 0, errors.New("want a whole number, or 0 for no limit")
		}
		return int64(n), nil
	}), "max-steps", "stop a script after `N` lines; 0 is no limit")
	return &limit
}

func builtInScripts() []cobra.Completion {
	var scripts []cobra.Completion
	for _, method := range methods.OfKind(methods.Solving, methods.Example, methods.Part) {
		scripts = append(scripts, cobra.CompletionWithDesc(method.Name, method.Summary))
	}
	return scripts
}

// CompleteScripts offers the scripts in the working folder, the built-in ones and some more words.
// When none of these fits, the shell offers files.
func CompleteScripts(more ...cobra.Completion) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
		var scripts []cobra.Completion
		entries, _ := os.ReadDir(".")
		for _, entry := range entries {
			if name := entry.Name(); slices.Contains([]string{".rub", ".txt"}, filepath.Ext(name)) && name == safe.Line(name) {
				scripts = append(scripts, name)
			}
		}
		scripts = slices.Concat(scripts, builtInScripts(), more)
		return slices.DeleteFunc(scripts, func(s string) bool { return !strings.HasPrefix(s, typed) }), cobra.ShellCompDirectiveDefault
	}
}

// completeMacros offers the macros of the script that is the command's first argument, and of those that it uses.
func completeMacros(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) == 0 || args[0] == userfile.Stdin {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	source, _ := load.Script(args[0]) // what cannot be read has no macros
	var names []cobra.Completion
	offered := map[string]bool{}
	for _, macro := range editing.Analyze(source, rublan.Options{Load: load.Used}).Macros() {
		if !offered[macro.Name] {
			offered[macro.Name] = true
			names = append(names, safe.Line(macro.Name))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
