package mazecmd

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/argv"
	"github.com/cubemaze/cubemaze/dwarf/mms"
)

// watchCommand returns the command that shows one entrant in one course, on the screen.
func (r *raceCommand) watchCommand(cmd *cobra.Command, course, entrant int) string {
	words := r.entrantArguments(cmd, entrant)
	if r.generated {
		gen := slices.Concat([]string{"maze", "gen"}, r.generator.arguments(), []string{"--seed", fmt.Sprint(*r.seed), "--number", strconv.Itoa(course + 1)})
		return commandLine(gen) + " | " + commandLine(append([]string{userfile.Stdin}, words...))
	}
	if r.reading.Format != "" {
		words = append(words, "--format", r.reading.Format.Flag())
	}
	if r.reading.Pad {
		words = append(words, "--pad")
	}
	if r.reading.Start != nil {
		words = append(words, "--start", r.reading.Start.String())
	}
	if r.reading.Finish != nil {
		words = append(words, "--finish", r.reading.Finish.String())
	}
	return commandLine(append([]string{asFile(cmd, r.courses[course].Name)}, words...))
}

// entrantArguments returns the arguments that send one entrant alone. A script is opened in the debugger.
func (r *raceCommand) entrantArguments(cmd *cobra.Command, entrant int) []string {
	f := r.dwarves
	e := r.lineup.entrants[entrant]
	if path, isScript := r.lineup.scripts[entrant]; isScript {
		return []string{asFile(cmd, path)}
	}
	if e.Kind != dwarf.Mouse {
		words := []string{"--dwarves", e.Name}
		if f.Strict {
			words = append(words, "--strict")
		}
		return words
	}
	words := []string{"--mouse", e.Name + "=" + e.About}
	if f.Mice[slices.IndexFunc(f.Mice, isCalled(e.Name))].Folder != "" {
		words = []string{"--mice", f.folder, "--command", f.command, "--dwarves", listItem(e.Name)}
	}
	if f.squares {
		words = append(words, "--squares")
	}
	if f.patience != mms.DefaultSilence {
		words = append(words, "--patience", f.patience.String())
	}
	return words
}

// listItem returns a name as it must be written in the list of --dwarves, which is a line of CSV.
func listItem(name string) string {
	if strings.ContainsAny(name, `,"`) {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}

// commandLine returns a call of cubemaze with these arguments, quoted for the user's shell.
func commandLine(words []string) string { return "cubemaze " + argv.Join(words) }

// asFile keeps the name of a file from being taken for a flag or a command.
func asFile(cmd *cobra.Command, name string) string {
	found, _, _ := cmd.Root().Find([]string{name})
	switch {
	case name == userfile.DisplayName(userfile.Stdin):
		return userfile.Stdin
	case strings.HasPrefix(name, "-") || found != cmd.Root():
		return "." + string(filepath.Separator) + name
	}
	return name
}
