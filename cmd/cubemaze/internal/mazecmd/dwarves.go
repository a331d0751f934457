package mazecmd

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// DwarfFlags choose the dwarves, and their pace.
type DwarfFlags struct {
	Mice        []mms.Program // once Entrants has found them
	Strict      bool
	spawn, Step time.Duration

	names           []string // nil unless the user chose
	commands        []string
	folder, command string // of --mice
	patience        time.Duration
	squares         bool
}

// addDwarfFlags adds --dwarves and --strict, and the flags of mice.
func addDwarfFlags(cmd *cobra.Command, byDefault string) *DwarfFlags {
	f := &DwarfFlags{spawn: dwarf.DefaultSpawn, Step: dwarf.DefaultStep, patience: mms.DefaultSilence}
	flags := cmd.Flags()
	flags.StringSliceVar(&f.names, "dwarves", nil,
		fmt.Sprintf("send the dwarves or scripts of these `NAMES` instead of %s of %s", byDefault, strings.Join(dwarf.Names(), ", ")))
	cli.CompleteFlag(cmd, "dwarves", cli.CompleteList(dwarfNames()))
	flags.BoolVar(&f.Strict, "strict", false, "stop a wall follower that circles")
	flags.StringArrayVar(&f.commands, "mouse", nil,
		"send a `COMMAND` written for the mms simulator, such as \"python3 Main.py\" or \"name=./mouse\"; may be repeated")
	cli.CompleteFlag(cmd, "mouse", cli.CompleteFiles)
	flags.StringVar(&f.folder, "mice", "", "send a mouse from each folder in this `FOLDER`; needs --command")
	cli.CompleteFlag(cmd, "mice", cli.CompleteFiles)
	flags.StringVar(&f.command, "command", "", "start each of the --mice with this `COMMAND`, in its own folder")
	flags.Var(cli.WithDefault(&f.patience, timeFrom(0)), "patience", "stop a mouse that is silent for this `TIME`; 0 waits for ever")
	flags.BoolVar(&f.squares, "squares", false, "let a mouse walk any maze, with each square for a cell")
	return f
}

// dwarfNames returns the built-in dwarves, and then the built-in scripts for them.
func dwarfNames() []string {
	names := dwarf.Names()
	for _, script := range methods.Dwarves() {
		names = append(names, script.Name)
	}
	return names
}

// AddPacedDwarfFlags also adds --spawn and --step, for a run that is watched.
func AddPacedDwarfFlags(cmd *cobra.Command) *DwarfFlags {
	f := addDwarfFlags(cmd, "the first four")
	cmd.Flags().Var(cli.WithDefault(&f.spawn, timeFrom(0)), "spawn", "leave this `TIME` between one dwarf's start and the next")
	cmd.Flags().Var(cli.WithDefault(&f.Step, timeFrom(time.Nanosecond)), "step", "take this `TIME` for a step")
	return f
}

func timeFrom(least time.Duration) func(string) (time.Duration, error) {
	return func(text string) (time.Duration, error) {
		d, err := time.ParseDuration(text)
		if err != nil || d < least {
			return 0, errors.New("want a time such as 100ms or 5s")
		}
		return d, nil
	}
}

// Gap returns the ticks between one dwarf's start and the next.
func (f *DwarfFlags) Gap() int { return int(f.spawn.Round(f.Step) / f.Step) }

// MouseOptions returns how mice are to be run.
func (f *DwarfFlags) MouseOptions() mms.Options {
	opts := mms.Options{Limits: mms.Limits{Silence: f.patience}, Squares: f.squares}
	if f.patience == 0 {
		opts.Silence = -1
	}
	return opts
}

// Entrants returns the chosen dwarves, then the mice. With neither, it returns the default four.
func (f *DwarfFlags) Entrants() ([]dwarf.Entrant, error) {
	field, err := f.field(nil)
	if err != nil {
		return nil, err
	}
	return field.entrants, errors.Join(field.broken...)
}

// A field is those who take part.
type field struct {
	entrants []dwarf.Entrant
	flags    [][]string // that enter each of them alone
	broken   []error    // for each script that cannot
}

// field enters the dwarves of --dwarves, some more scripts, and the mice.
func (f *DwarfFlags) field(scripts []string) (all field, _ error) {
	const longestGap = 1 << 24
	if f.spawn/f.Step > longestGap {
		return all, cli.UsageErrorf("--spawn may be at most %d times --step", longestGap)
	}
	names, err := f.findMice()
	if err != nil {
		return all, err
	}
	names = slices.Concat(names, scripts)
	switch {
	case len(names)+len(f.Mice) > 0:
	case f.names != nil:
		return all, cli.UsageErrorf("--dwarves names no dwarf")
	default:
		names = dwarf.DefaultNames()
	}
	for _, name := range names {
		if err := all.addDwarf(name, f.Gap()); err != nil {
			return all, err
		}
	}
	mice, err := mms.Enter(f.Mice, f.MouseOptions())
	if err != nil {
		return all, cli.UsageError{Err: err}
	}
	for i, mouse := range f.Mice {
		flags := []string{"--mouse", mouse.Name + "=" + mouse.Command}
		if mouse.Folder != "" {
			flags = []string{"--mice", f.folder, "--command", f.command, "--dwarves", listItem(mouse.Name)}
		}
		all.entrants, all.flags = append(all.entrants, mice[i]), append(all.flags, flags)
	}
	return all, nil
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
		i := slices.IndexFunc(class, func(mouse mms.Program) bool { return mouse.Name == name })
		if i >= 0 && !slices.Contains(dwarf.Names(), name) {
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
func (f *field) addDwarf(name string, gap int) error {
	var entrant dwarf.Entrant
	builtIn, unknown := dwarf.Lineup([]string{name}, 0)
	switch {
	case unknown == nil:
		entrant = builtIn[0]
	case !namesScript(name):
		return cli.UsageErrorf("no dwarf is called %q: there are %s, and scripts of your own", name, strings.Join(dwarfNames(), ", "))
	default:
		var err error
		entrant, err = userfile.ReadDwarf(name)
		if err != nil {
			f.broken = append(f.broken, err)
			return nil
		}
		if slices.ContainsFunc(f.entrants, func(e dwarf.Entrant) bool { return e.Name == entrant.Name }) {
			entrant.Name = name // as of two pupils' main.rub
		}
	}
	entrant.Spawn = len(f.entrants) * gap
	f.entrants, f.flags = append(f.entrants, entrant), append(f.flags, []string{"--dwarves", listItem(name)})
	return nil
}

func namesScript(name string) bool {
	_, isBuiltIn := methods.Find(name)
	_, err := os.Stat(name)
	return isBuiltIn || err == nil || strings.ContainsAny(name, `./\`)
}

// listItem returns a name as it must be written in the list of --dwarves, which is a line of CSV.
func listItem(name string) string {
	if strings.ContainsAny(name, `,"`) {
		return `"` + strings.ReplaceAll(name, `"`, `""`) + `"`
	}
	return name
}
