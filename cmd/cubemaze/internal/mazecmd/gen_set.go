package mazecmd

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// setMember matches the names that [genCommand.makeSet] gives, for a set of any size.
var setMember = regexp.MustCompile(`^maze-\d+\.dat$`)

// makeSet writes numbered mazes into a folder. They take the place of the whole set that was there, so two sets never mix.
func (g *genCommand) makeSet(cmd *cobra.Command, opts generate.Options) error {
	batch, err := userfile.NewBatch(g.target)
	if err != nil {
		return err
	}
	defer batch.Close()
	old, err := g.confirmReplacing(nil)
	if err != nil {
		return err
	}
	if err := g.writeSet(cmd, opts, batch); err != nil {
		return err
	}
	if old, err = g.confirmReplacing(old); err != nil { // another program may have made a set meanwhile
		return err
	}
	for _, name := range old {
		if err := os.Remove(filepath.Join(g.target, name)); err != nil {
			return err
		}
	}
	if err := batch.Commit(); err != nil {
		return err
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s in %s, seed %d\n", output.Count(g.count, "maze"), safe.Line(g.target), *g.seed)
	return nil
}

// confirmReplacing returns the set in the folder, once the user agrees to replace it. The agreed one needs no question.
func (g *genCommand) confirmReplacing(agreed []string) ([]string, error) {
	old, err := setIn(g.target)
	if err != nil || len(old) == 0 || slices.Equal(old, agreed) {
		return old, err
	}
	return old, g.files.Confirm(g.target + ": the folder has a set of " + output.Count(len(old), "maze") + " already")
}

func (g *genCommand) writeSet(cmd *cobra.Command, opts generate.Options, batch *userfile.Batch) error {
	bar := output.NewProgress(cmd.ErrOrStderr(), "Generating")
	defer bar.Clear()
	digits := len(strconv.Itoa(g.count))
	for i := range g.count {
		m, err := generate.New(cmd.Context(), opts, race.Source(uint64(*g.seed), i))
		if err != nil {
			return err
		}
		name := fmt.Sprintf("maze-%0*d.dat", digits, i+1)
		if err := batch.Write(cmd.Context(), name, m.Write); err != nil {
			return err
		}
		bar.Set(i+1, g.count)
	}
	return nil
}

// setIn returns the names of the mazes of a set in a folder.
func setIn(folder string) ([]string, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, userfile.Error(folder, err)
	}
	var names []string
	for _, entry := range entries {
		if setMember.MatchString(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, nil
}
