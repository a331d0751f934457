package mazecmd

import (
	"errors"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/load"
)

// A lineup is those who take part in a run or a race: the dwarves, and then the mice.
type lineup struct {
	entrants []dwarf.Entrant
	scripts  map[int]string // the files of those entrants that have one
	broken   []error        // all the errors of each script that cannot run
	warnings rublan.Diagnostics
	notMice  []string // the loose files in the folder of --mice
}

// Entrants returns the chosen dwarves and then the mice, or with none of those the default four.
// It prints the warnings of their scripts, and refuses one that has errors.
func (f *DwarfFlags) Entrants(cmd *cobra.Command) ([]dwarf.Entrant, error) {
	all, err := f.lineup(nil, dwarf.DefaultNames())
	if err != nil {
		return nil, err
	}
	all.printWarnings(cmd)
	return all.entrants, errors.Join(all.broken...)
}

// lineup enters the dwarves of --dwarves, some more scripts and the mice, or with none of those the default dwarves.
func (f *DwarfFlags) lineup(scripts, byDefault []string) (lineup, error) {
	const longestGap = 1 << 24
	if f.spawn/f.Step > longestGap {
		return lineup{}, cli.UsageErrorf("--spawn may be at most %d times --step", longestGap)
	}
	names, notMice, err := f.findMice()
	if err != nil {
		return lineup{}, err
	}
	if f.names == nil && scripts == nil && f.Mice == nil {
		names = byDefault
	}
	if len(names)+len(scripts)+len(f.Mice) == 0 {
		return lineup{}, cli.UsageErrorf("--dwarves names no dwarf")
	}
	all := lineup{scripts: map[int]string{}, notMice: notMice}
	for _, name := range names {
		if err := all.addNamed(name); err != nil {
			return lineup{}, err
		}
	}
	for _, path := range scripts {
		all.addScript(path)
	}
	all.stagger(f.Gap())
	mice, err := mms.Enter(f.Mice, f.MouseOptions())
	if err != nil {
		return lineup{}, cli.UsageError{Err: err}
	}
	all.entrants = append(all.entrants, mice...)
	all.tellNamesakesApart()
	return all, nil
}

func isCalled(name string) func(mms.Program) bool {
	return func(mouse mms.Program) bool { return mouse.Name == name }
}

// findMice sets Mice. Where --dwarves names some of those in the folder, it takes only them.
// It returns the other names, and the files in the folder that are no mice.
func (f *DwarfFlags) findMice() (names, notMice []string, _ error) {
	f.Mice = nil
	for i, command := range f.commands {
		f.Mice = append(f.Mice, mms.ParseProgram(command, i))
	}
	switch {
	case (f.folder == "") != (f.command == ""):
		return nil, nil, cli.UsageErrorf("--mice FOLDER and --command COMMAND go together")
	case f.folder == "":
		return f.names, nil, nil
	}
	class, notMice, err := load.Mice(f.folder, f.command)
	if err != nil {
		return nil, nil, err
	}
	var chosen []mms.Program
	for _, name := range f.names {
		if i := slices.IndexFunc(class, isCalled(name)); i >= 0 {
			chosen = append(chosen, class[i])
		} else {
			names = append(names, name)
		}
	}
	if chosen == nil {
		chosen = class
	}
	f.Mice = append(f.Mice, chosen...)
	return names, notMice, nil
}

// addNamed adds what a name in --dwarves stands for: a built-in dwarf, or else a script.
func (l *lineup) addNamed(name string) error {
	if builtIn, err := dwarf.Lineup([]string{name}, 0); err == nil {
		l.entrants = append(l.entrants, builtIn...)
		return nil
	}
	_, isBuiltInScript := methods.Find(name)
	_, err := os.Stat(name)
	if !isBuiltInScript && err != nil && !strings.ContainsAny(name, `./\`) {
		return cli.UsageErrorf("no dwarf is called %q: there are %s, and scripts of your own", name, strings.Join(dwarfNames(), ", "))
	}
	l.addScript(name)
	return nil
}

func (l *lineup) addScript(name string) {
	script := load.ReadDwarf(name)
	l.scripts[len(l.entrants)] = name
	l.entrants = append(l.entrants, script.Entrant)
	l.warnings = append(l.warnings, script.Warnings...)
	if script.Errors != nil {
		l.broken = append(l.broken, script.Errors)
	}
}

// stagger lets those that can run appear gap ticks apart.
func (l *lineup) stagger(gap int) {
	tick := 0
	for i, e := range l.entrants {
		if e.Err == nil {
			l.entrants[i].Spawn = tick
			tick += gap
		}
	}
}

// tellNamesakesApart calls a script by its whole path where its name is not its own, as with each pupil's main.rub.
func (l *lineup) tellNamesakesApart() {
	uses := map[string]int{}
	for _, e := range l.entrants {
		uses[e.Name]++
	}
	for i, path := range l.scripts {
		if uses[l.entrants[i].Name] > 1 {
			l.entrants[i].Name = path
		}
	}
}

func (l *lineup) printWarnings(cmd *cobra.Command) {
	for _, path := range l.notMice {
		cli.PrintNote(cmd, path, "left out, as each mouse needs a folder of its own")
	}
	for _, warning := range l.warnings {
		cli.PrintError(cmd, warning)
	}
}

// printFaults prints the warnings and the errors of the scripts.
func (l *lineup) printFaults(cmd *cobra.Command) {
	l.printWarnings(cmd)
	for _, err := range l.broken {
		cli.PrintError(cmd, err)
	}
}

// sortFiles tells a command's scripts from its mazes, and says what it leaves out of a folder.
func sortFiles(cmd *cobra.Command, names []string) (load.RaceFiles, error) {
	files, err := cli.Interruptible(cmd.Context(), func() (load.RaceFiles, error) { return load.SortRaceFiles(names), nil })
	for _, entry := range files.LeftOut {
		cli.PrintNote(cmd, entry.Name, "left out, as it seems to be "+entry.Kind.String())
	}
	return files, err
}
