package puppetcmd

import (
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/cube/picture"
	"github.com/cubemaze/cubemaze/tui/draw"
)

type puppetJSON struct {
	puzzles.StateJSON

	CubeShape     bool     `json:"cube_shape"`
	ShapeDistance int      `json:"shape_distance"`
	FreeTurns     []string `json:"free_turns"`

	puzzles.EffectJSON
}

func newShowCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show [ALG]",
		Short: "Draw the Puppet Cube after some moves, with its shape and cycles",
		Long: "Draw the Puppet Cube after ALG, and tell how far it is from the cube shape and which turns are free.\n\n" +
			"Grip rdb has the block at front-up-left, and ruf at back-down-left. " +
			"ALG may use the names that 'cubemaze puppet algs' lists. In --state, ? stands for a sticker that the others decide.",
		Example: `cubemaze puppet show "R D B"
cubemaze puppet show "e0 b2 e0 d0" --grip ruf
cubemaze puppet show "R D B" --picture puppet.png`,
	}
	start := puzzles.AddStartFlags(cmd, puzzles.AddGripFlag(cmd))
	asJSON := cli.AddJSONFlag(cmd)
	pictureFlag := puzzles.AddPictureFlag(cmd, picture.Puppet)
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, moves, err := start.PositionAfter(args)
		if err != nil {
			return err
		}
		if err := pictureFlag.Write(cmd.Context(), p, moves); err != nil {
			return err
		}
		out := cmd.OutOrStdout()
		distance := start.Grip.ShapeDistance(p.Cube)
		free := strings.Fields(start.Grip.FreeTurns(p.Cube).String())
		result := puppetJSON{
			StateJSON:     puzzles.StateOf(p),
			CubeShape:     distance == 0,
			ShapeDistance: distance,
			FreeTurns:     free,
			EffectJSON:    puzzles.EffectOf(p.Cube, moves),
		}
		if *asJSON {
			return output.JSON(out, result)
		}
		printPuppet(out, p)
		puzzles.PrintNet(out, p)
		puzzles.PrintFacts(out, puzzles.StateFacts(p)...)
		puzzles.PrintFacts(out, shapeFact(distance), puzzles.ListFact("free", free))
		puzzles.PrintFacts(out, result.Facts()...)
		return nil
	}
	return cmd
}

// printPuppet draws the puzzle's true shape, where there is colour to draw it with and room for it.
func printPuppet(w io.Writer, p puzzles.Position) {
	const columns = 62
	if output.HasColor(w) && output.Width(w) >= columns {
		fmt.Fprintln(output.Styled(w), draw.Puppet(p.Cube, p.Puzzle.Scheme, draw.Options{Width: columns}))
	}
}

func shapeFact(distance int) puzzles.Fact {
	if distance == 0 {
		return puzzles.Fact{Name: "shape", Value: "cube"}
	}
	return puzzles.Fact{Name: "shape", Value: output.Count(distance, "turn") + " from the cube shape"}
}
