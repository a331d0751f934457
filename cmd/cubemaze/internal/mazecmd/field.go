package mazecmd

import (
	"os"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// A field is those who take part: the dwarves, and then the mice.
type field struct {
	entrants []dwarf.Entrant
	scripts  map[int]string // the files of those entrants that have one
	broken   []error        // for each script that cannot take part
}

// scriptsAndMazes tells a command's files apart.
func scriptsAndMazes(files []string) (scripts, mazes []string) {
	for _, name := range files {
		found := userfile.DwarfScripts(name)
		if found == nil {
			mazes = append(mazes, name)
		}
		scripts = append(scripts, found...)
	}
	return scripts, mazes
}

// field enters the dwarves of --dwarves and some more scripts, or else the default ones, and then the mice.
func (f *DwarfFlags) field(scripts, byDefault []string) (field, error) {
	const longestGap = 1 << 24
	all := field{scripts: map[int]string{}}
	if f.spawn/f.Step > longestGap {
		return all, cli.UsageErrorf("--spawn may be at most %d times --step", longestGap)
	}
	names, err := f.findMice()
	if err != nil {
		return all, err
	}
	names = slices.Concat(names, scripts)
	if f.names == nil && scripts == nil {
		names = slices.DeleteFunc(byDefault, func(name string) bool { return slices.ContainsFunc(f.Mice, isCalled(name)) })
	}
	if len(names)+len(f.Mice) == 0 {
		return all, cli.UsageErrorf("--dwarves names no dwarf")
	}
	for _, name := range names {
		if err := all.addDwarf(name, len(all.entrants)*f.Gap()); err != nil {
			return all, err
		}
	}
	mice, err := mms.Enter(f.Mice, f.MouseOptions())
	if err != nil {
		return all, cli.UsageError{Err: err}
	}
	all.entrants = append(all.entrants, mice...)
	all.tellNamesakesApart()
	return all, nil
}

func isCalled(name string) func(mms.Program) bool {
	return func(mouse mms.Program) bool { return mouse.Name == name }
}

// findMice sets Mice. Where --dwarves names some of those in the folder, it takes only them. It returns the other names.
func (f *DwarfFlags) findMice() (names []string, _ error) {
	f.Mice = nil
	for i, command := range f.commands {
		f.Mice = append(f.Mice, mms.ParseProgram(command, i))
	}
	switch {
	case (f.folder == "") != (f.command == ""):
		return nil, cli.UsageErrorf("--mice FOLDER and --command COMMAND go together")
	case f.folder == "":
		return f.names, nil
	}
	class, err := userfile.MiceIn(f.folder, f.command)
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
	return names, err
}

// addDwarf adds a built-in dwarf, or else a script.
func (f *field) addDwarf(name string, spawn int) error {
	if builtIn, err := dwarf.Lineup([]string{name}, 0); err == nil {
		builtIn[0].Spawn = spawn
		f.entrants = append(f.entrants, builtIn[0])
		return nil
	}
	if !namesScript(name) {
		return cli.UsageErrorf("no dwarf is called %q: there are %s, and scripts of your own", name, strings.Join(dwarfNames(), ", "))
	}
	script, err := userfile.ReadDwarf(name)
	if err != nil {
		f.broken = append(f.broken, err)
		return nil
	}
	script.Spawn, f.scripts[len(f.entrants)] = spawn, name
	f.entrants = append(f.entrants, script)
	return nil
}

func namesScript(name string) bool {
	_, isBuiltIn := methods.Find(name)
	_, err := os.Stat(name)
	return isBuiltIn || err == nil || strings.ContainsAny(name, `./\`)
}

// tellNamesakesApart calls a script by its whole path where its name is not its own, as with each pupil's main.rub.
func (f *field) tellNamesakesApart() {
	bearers := map[string]int{}
	for _, e := range f.entrants {
		bearers[e.Name]++
	}
	for i, path := range f.scripts {
		if bearers[f.entrants[i].Name] > 1 {
			f.entrants[i].Name = path
		}
	}
}
