package mazecmd

import (
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// DwarfFlags choose the dwarves, and their pace.
type DwarfFlags struct {
	Mice   []mms.Program // set once the lineup is made
	Strict bool
	Step   time.Duration

	spawn           time.Duration
	names           []string // of --dwarves; nil without it
	commands        []string // of --mouse
	folder, command string   // of --mice and --command
	patience        time.Duration
	squares         bool
	log             func(mouse, line string) // nil unless the logs of mice are passed on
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
	for _, script := range methods.OfKind(methods.Dwarf) {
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

// timeFrom returns a parser of durations that are at least so long.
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
	opts := mms.Options{Limits: mms.Limits{Silence: f.patience}, Squares: f.squares, Log: f.log}
	if f.patience == 0 {
		opts.Silence = -1
	}
	return opts
}
