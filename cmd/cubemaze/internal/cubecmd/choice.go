package cubecmd

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube/fingers"
	"github.com/cubemaze/cubemaze/cube/search"
)

// A rank is what makes one way better than another.
type rank string

const (
	byLength  rank = "length"
	byFingers rank = "fingers"
)

// choiceFlags say which ways "cube solve" and "cube cases" print. Each command has a --max-length of its own.
type choiceFlags struct {
	cmd   *cobra.Command
	count int
	rank  rank
}

func addChoiceFlags(cmd *cobra.Command, countUsage string) *choiceFlags {
	f := &choiceFlags{cmd: cmd, count: 1, rank: byLength}
	cmd.Flags().VarP(cli.WithDefault(&f.count, cli.WholeNumber(0, search.MaxWays)), "count", "n", countUsage)
	cli.AddChoiceFlag(cmd, &f.rank, "rank", "prefer the shortest, or the quickest to turn, by `WHAT`", byLength, byFingers)
	return f
}

func (f *choiceFlags) choice(maxLength int) search.Choice {
	choice := search.Choice{Count: f.count}
	if f.cmd.Flags().Changed("max-length") {
		choice.MaxLength = &maxLength
	}
	if f.rank == byFingers {
		choice.Cost = fingers.Cost
	}
	return choice
}

// explainUnfinished words the error of a search that has found some ways, but has given up before it had tried all.
func explainUnfinished(err error) error {
	gaveUp, ok := errors.AsType[*search.GaveUpError](err)
	if !ok {
		return err
	}
	return fmt.Errorf("gave up after trying every way of up to %s, so longer ones may be missing; give --max-length %d, or allow fewer moves",
		output.Count(gaveUp.RuledOut, "turn"), gaveUp.RuledOut)
}
