package scriptcmd

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/editing"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/load"
	"github.com/cubemaze/cubemaze/tui/safe"
)

func builtInScripts() (scripts []cobra.Completion) {
	for _, method := range methods.All() {
		scripts = append(scripts, cobra.CompletionWithDesc(method.Name, method.Summary))
	}
	return scripts
}

// CompleteScripts offers the scripts in the working folder, the built-in ones and some more words.
// When none of these fits, the shell offers files.
func CompleteScripts(more ...cobra.Completion) cobra.CompletionFunc {
	return func(_ *cobra.Command, _ []string, typed string) (scripts []cobra.Completion, _ cobra.ShellCompDirective) {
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
func completeMacros(_ *cobra.Command, args []string, _ string) (names []cobra.Completion, _ cobra.ShellCompDirective) {
	if len(args) == 0 || args[0] == userfile.Stdin {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	source, _ := load.Script(args[0]) // what cannot be read has no macros
	offered := map[string]bool{}
	for _, macro := range editing.Analyze(source, rublan.Options{Load: load.Used}).Macros() {
		if !offered[macro.Name] {
			offered[macro.Name] = true
			names = append(names, safe.Line(macro.Name))
		}
	}
	return names, cobra.ShellCompDirectiveNoFileComp
}
