package scriptcmd

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

type runCommand struct {
	start         *puzzles.StartFlags
	macro         *string
	maxSteps      *int64
	quiet, asJSON *bool
}

func newRunCommand() *cobra.Command {
	var r runCommand
	cmd := &cobra.Command{
		Use:   "run SCRIPT [ARG...]",
		Short: "Run a Rublan script",
		Long: "Run a Rublan script, and print its text and moves, then the cube and the counts.\n\n" +
			"SCRIPT is a path or the name of a built-in script. The ARGs become $0 to $9 of the first macro.",
		Example: `cubemaze run beginner --random
cubemaze run cfop --scramble "R U F' D2" --macro cross`,
		Args:              needsScript,
		ValidArgsFunction: cli.FirstOnly(CompleteScripts()),
		RunE:              r.run,
	}
	r.start, r.macro, r.maxSteps = puzzles.AddStartFlags(cmd, puzzles.AddFlags(cmd)), addMacroFlag(cmd), AddMaxStepsFlag(cmd)
	r.quiet, r.asJSON = cmd.Flags().BoolP("quiet", "q", false, "print only the final state"), cli.AddJSONFlag(cmd)
	return cmd
}

func (r *runCommand) run(cmd *cobra.Command, args []string) error {
	start, err := r.start.Position()
	if err != nil {
		return err
	}
	puzzle := r.start.PuzzleForScript()
	if start.SchemeGiven {
		puzzle = start.Puzzle
	}
	program, err := CompileToRun(cmd, args[0], puzzle, *r.macro)
	if err != nil {
		return err
	}
	machine := rublan.NewMachine(program)
	machine.MaxSteps = *r.maxSteps
	play := func(sink rublan.Sink) (cube.Cube, error) {
		machine.Sink = sink
		err := machine.Start(start.Cube, *r.macro, args[1:]...)
		if err == nil {
			err = machine.Run(cmd.Context())
		}
		return machine.Cube(), err
	}

	out := cmd.OutOrStdout()
	switch {
	case *r.asJSON:
		return printRunJSON(out, play)
	case *r.quiet:
		end, err := play(nil)
		if err == nil {
			fmt.Fprintln(out, end)
		}
		return err
	}
	end, counts, err := printTranscript(out, play)
	if err == nil {
		puzzles.PrintNet(out, puzzles.Position{Puzzle: program.Puzzle(), Cube: end})
		puzzles.PrintFacts(out, puzzles.SolvedFact(end), puzzles.Fact{Name: "state", Value: end.String()}, puzzles.CountsFact(counts), puzzles.Fact{Name: "steps", Value: fmt.Sprint(machine.Steps())})
	}
	return err
}
