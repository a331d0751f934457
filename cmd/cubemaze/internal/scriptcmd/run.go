package scriptcmd

import (
	"bufio"
	"cmp"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/safe"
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
	r.start = puzzles.AddStartFlags(cmd, puzzles.AddFlags(cmd))
	r.macro = addMacroFlag(cmd)
	r.maxSteps = AddMaxStepsFlag(cmd)
	r.quiet = cmd.Flags().BoolP("quiet", "q", false, "print only the final state")
	r.asJSON = cli.AddJSONFlag(cmd)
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
	program, err := CompileToRun(cmd, args[0], puzzle, *r.macro, args[1:]...)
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
		puzzles.PrintFacts(out,
			puzzles.SolvedFact(end),
			puzzles.Fact{Name: "state", Value: end.String()},
			puzzles.CountsFact(counts),
			puzzles.Fact{Name: "steps", Value: fmt.Sprint(machine.Steps())},
		)
	}
	return err
}

// playFunc runs a script from its start, and returns the cube at its end.
type playFunc func(rublan.Sink) (cube.Cube, error)

func printTranscript(w io.Writer, play playFunc) (cube.Cube, cube.Counts, error) {
	t := &transcript{out: bufio.NewWriter(w), onTerminal: output.IsTerminal(w)}
	defer t.out.Flush()
	end, err := play(t)
	t.endLine()
	return end, t.counter.Counts(), err
}

// transcript prints a script's text as it comes, and between the lines its moves, indented.
type transcript struct {
	rublan.Discard
	out        *bufio.Writer
	onTerminal bool // each line is shown as soon as it is printed
	column     int
	counter    cube.Counter
}

func (t *transcript) Moves(moves cube.Sequence) {
	const lineWidth = 76
	t.counter.Add(moves)
	for _, move := range moves {
		if t.column >= lineWidth {
			t.endLine()
		}
		gap := " "
		if t.column == 0 {
			gap = "  "
		}
		n, _ := t.out.WriteString(gap + move.String())
		t.column += n
	}
}

func (t *transcript) Print(text string) {
	t.endLine()
	fmt.Fprintln(t.out, safe.Lines(text))
	if t.onTerminal {
		_ = t.out.Flush()
	}
}

func (t *transcript) Show(_ rublan.Pieces, names string) {
	if names != "" {
		t.Print(names)
	}
}

func (t *transcript) endLine() {
	if t.column > 0 {
		fmt.Fprintln(t.out)
		t.column = 0
	}
}

// printRunJSON holds the text and the moves back until the end, so that a run that fails prints nothing.
func printRunJSON(w io.Writer, play playFunc) error {
	var sink jsonSink
	defer sink.text.Close()
	defer sink.moves.Close()
	end, err := play(&sink)
	if err := cmp.Or(err, sink.text.Err(), sink.moves.Err()); err != nil {
		return err
	}
	fmt.Fprintf(w, `{"state":"%v","solved":%t,"output":`, end, end.IsSolved())
	err = sink.text.Print(w)
	fmt.Fprint(w, `,"moves":`)
	err = cmp.Or(err, sink.moves.Print(w))
	fmt.Fprintln(w, "}")
	return err
}

// jsonSink collects a run's text and moves as the items of two JSON lists.
type jsonSink struct {
	rublan.Discard
	text, moves output.List
}

func (s *jsonSink) Moves(moves cube.Sequence) {
	for _, move := range moves {
		s.moves.Add([]byte(`"` + move.String() + `"`))
	}
}

func (s *jsonSink) Print(text string) { s.text.Add(output.Marshal(text)) }

func (s *jsonSink) Show(_ rublan.Pieces, names string) {
	if names != "" {
		s.Print(names)
	}
}
