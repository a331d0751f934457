package puzzles

import (
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/cube/puzzle"
)

// PuppetGoal is the value of --goal.
type PuppetGoal string

// The goals of the Puppet Cube.
const (
	GoalSolved PuppetGoal = "solved"
	GoalShape  PuppetGoal = "shape" // a state may then leave out all that its shape does not need
)

// Flags are --scheme and --puzzle, or in a puppet command --grip and --goal.
type Flags struct {
	Kind   cube.Kind
	Scheme cube.Scheme
	Grip   puppet.Grip
	Goal   PuppetGoal

	cmd *cobra.Command
}

// AddFlags adds --scheme and --puzzle.
func AddFlags(cmd *cobra.Command) *Flags {
	f := &Flags{Kind: cube.Rubik, Scheme: cube.Western, cmd: cmd}
	cli.AddChoiceFlag(cmd, &f.Scheme, "scheme", "take the colour scheme `NAME`", cube.Western, cube.Rubikarna)
	cli.AddChoiceFlag(cmd, &f.Kind, "puzzle", "work on the puzzle `NAME`", cube.Rubik, cube.Puppet)
	return f
}

// AddGripFlag adds --grip, and returns flags that choose the Puppet Cube.
func AddGripFlag(cmd *cobra.Command) *Flags {
	f := &Flags{Kind: cube.Puppet, Goal: GoalSolved, cmd: cmd}
	cli.AddChoiceFlag(cmd, &f.Grip, "grip", "hold it so that the `FACES` turn", puppet.RDB, puppet.RUF)
	return f
}

// Puzzle returns the chosen puzzle.
func (f *Flags) Puzzle() cube.Puzzle {
	if f.Kind == cube.Rubik {
		return puzzle.Rubik(f.Scheme)
	}
	p := puzzle.Puppet(f.Grip)
	if f.Goal == GoalShape {
		p.Complete = f.Grip.CompleteShape
	}
	return p
}

// PuzzleForScript is Puzzle for a command that compiles a script. Unless --scheme is given, it
// leaves the colours to the script.
func (f *Flags) PuzzleForScript() cube.Puzzle {
	p := f.Puzzle()
	if !p.HasFixedColors() && !f.cmd.Flags().Changed("scheme") {
		p.Scheme = cube.Scheme{}
	}
	return p
}

// StartFlags choose the puzzle and the state that it starts in.
type StartFlags struct {
	*Flags

	Seed            *cli.Seed
	scramble, state string
	random          bool
}

var startFlagNames = []string{"scramble", "state", "random"}

// AddStartFlags adds --scramble, --state, --random and --seed.
func AddStartFlags(cmd *cobra.Command, flags *Flags) *StartFlags {
	f := &StartFlags{Flags: flags}
	cmd.Flags().StringVar(&f.scramble, "scramble", "", "start from a solved cube after the moves `ALG`")
	cmd.Flags().StringVar(&f.state, "state", "", "start from 54 `STICKERS`, as face or colour letters in the order U R F D L B")
	cmd.Flags().BoolVar(&f.random, "random", false, "start from a uniformly random state")
	f.Seed = cli.AddSeedFlag(cmd)
	return f
}

// Given reports whether the user chose a state. Without one the cube is solved.
func (f *StartFlags) Given() bool { return len(cli.GivenFlags(f.cmd, startFlagNames...)) > 0 }

// Position is a puzzle in some state.
type Position struct {
	Puzzle cube.Puzzle
	Cube   cube.Cube
	// SchemeGiven is set if the user chose the colours, by --scheme or in --state.
	SchemeGiven bool
}

// Position returns what the flags choose. Colour letters in --state change the puzzle's scheme.
func (f *StartFlags) Position() (Position, error) {
	p := Position{Puzzle: f.Puzzle(), Cube: cube.Solved(), SchemeGiven: f.cmd.Flags().Changed("scheme")}
	if err := cli.OnlyOne(f.cmd, startFlagNames...); err != nil {
		return p, err
	}
	switch {
	case f.random:
		p.Cube = p.Puzzle.Random(f.Seed.Rand())
	case f.cmd.Flags().Changed("state"):
		source, err := readText(f.cmd.Context(), "--state", f.state)
		if err != nil {
			return p, err
		}
		state, err := p.Puzzle.ReadState(source.text)
		p.Cube = state.Cube
		p.Puzzle.Scheme = state.Scheme
		p.SchemeGiven = p.SchemeGiven || state.Colored && !p.Puzzle.HasFixedColors()
		cli.PrintNote(f.cmd, source.name, state.Note)
		return p, Locate(source.name, err)
	default:
		_, err := p.applyAlg(f.cmd, "--scramble", f.scramble)
		return p, err
	}
	return p, nil
}

// PositionAfter returns the position after a command's ALG, which may be several words, and ALG's moves.
func (f *StartFlags) PositionAfter(args []string) (Position, cube.Sequence, error) {
	p, err := f.Position()
	if err != nil {
		return p, nil, err
	}
	moves, err := p.applyAlg(f.cmd, "moves", strings.Join(args, " "))
	return p, moves, err
}
