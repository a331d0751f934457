package cubecmd

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/fingers"
	"github.com/cubemaze/cubemaze/cube/picture"
	"github.com/cubemaze/cubemaze/rublan/cases"
)

type cubeJSON struct {
	puzzles.StateJSON
	puzzles.EffectJSON

	CenterCycles []string   `json:"center_cycles"`
	CornerPieces [][]string `json:"corner_pieces"`
	EdgePieces   [][]string `json:"edge_pieces"`
	Fingers      float64    `json:"fingers"`
	Case         string     `json:"case,omitempty"`
}

func newShowCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show [ALG]",
		Short: "Draw the cube after some moves, with its counts, cycles and order",
		Long: "Draw the cube after ALG, with the counts of the moves, what they cost the fingers, the cycles of the pieces and the order. " +
			"A cycle marked * brings its pieces back twisted or flipped. In its brackets, the sticker on each place belongs on the next. " +
			"If two layers are solved, it names the OLL or PLL case.",
		Example: `cubemaze cube show "R U R' U'"
cubemaze cube show --random --scheme rubikarna
cubemaze cube show "R U R' U'" --picture moves.gif`,
	}
	start := puzzles.AddStartFlags(cmd, puzzles.AddFlags(cmd))
	asJSON := cli.AddJSONFlag(cmd)
	pictureFlag := puzzles.AddPictureFlag(cmd, picture.Cube)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, moves, err := start.PositionAfter(args)
		if err != nil {
			return err
		}
		if err := pictureFlag.Write(cmd.Context(), p, moves); err != nil {
			return err
		}
		corners, edges := p.Cube.Traces()
		result := cubeJSON{
			CornerPieces: stickersOf(corners),
			EdgePieces:   stickersOf(edges),
			StateJSON:    puzzles.StateOf(p),
			EffectJSON:   puzzles.EffectOf(p.Cube, moves),
			CenterCycles: puzzles.CycleWords(p.Cube.Cycles().Centers),
			Fingers:      fingers.Cost(moves),
			Case:         cases.Name(p.Cube),
		}
		out := cmd.OutOrStdout()
		if *asJSON {
			return output.JSON(out, result)
		}
		puzzles.PrintNet(out, p)
		puzzles.PrintFacts(out, puzzles.StateFacts(p)...)
		puzzles.PrintFacts(out, puzzles.Fact{Name: "case", Value: result.Case})
		puzzles.PrintFacts(out, puzzles.CountsFact(moves.Counts()), fingersFact(result.Fingers), traceFact("corners", corners), traceFact("edges", edges))
		puzzles.PrintFacts(out, puzzles.ListFact("centres", result.CenterCycles), puzzles.Fact{Name: "order", Value: strconv.Itoa(result.Order)})
		return nil
	}
	return cmd
}

// fingersFact gives the cost of the moves, if there are any.
func fingersFact(cost float64) puzzles.Fact {
	if cost == 0 {
		return puzzles.Fact{}
	}
	return puzzles.Fact{Name: "fingers", Value: fmt.Sprintf("%.1f (R is 1)", cost)}
}

func stickersOf(traces []cube.Trace) [][]string {
	stickers := make([][]string, len(traces))
	for i, trace := range traces {
		stickers[i] = trace.Stickers
	}
	return stickers
}

// traceFact gives cycles with their pieces, such as "3 (URF FLU BRD)".
func traceFact(name string, traces []cube.Trace) puzzles.Fact {
	words := make([]string, len(traces))
	for i, trace := range traces {
		words[i] = fmt.Sprintf("%v (%s)", trace.Cycle, strings.Join(trace.Stickers, " "))
	}
	return puzzles.Fact{Name: name, Value: strings.Join(words, ", ")}
}
