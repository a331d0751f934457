package screencmd

import (
	"context"
	"errors"
	"io/fs"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet/solver"
	"github.com/cubemaze/cubemaze/cube/tablestore"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui"
)

// defaultScript is where the original program kept its script.
var defaultScript = filepath.Join("scripts", "default.txt")

// choosePuzzle lets --tab puppet and --puzzle puppet each stand for the other, unless that is given too.
func (s *screenCommand) choosePuzzle(cmd *cobra.Command) {
	if s.options.Tab == puppetTab && !cmd.Flags().Changed("puzzle") {
		s.start.Kind = cube.Puppet
	}
	if s.start.Kind == cube.Puppet {
		s.preferTab(puppetTab)
	}
}

// prepareCubes gives the state and the script to the tab of the chosen puzzle.
func (s *screenCommand) prepareCubes() error {
	p, err := s.start.Position()
	if err != nil {
		return err
	}
	o := &s.options
	if s.start.Given() {
		o.Cube.State = &p.Cube
		s.preferTab(cubeTab)
	}
	o.Seed, o.MaxSteps = uint64(*s.start.Seed), *s.maxSteps
	if s.start.Kind == cube.Puppet {
		o.Puppet, o.Cube, p.Puzzle.Scheme = o.Cube, tui.CubeOptions{}, s.start.Scheme
	}
	if p.SchemeGiven {
		o.Scheme = p.Puzzle.Scheme
	}
	tables := tablestore.New()
	o.LoadTable = func(ctx context.Context, note func(error), progress func(done, total int)) (*solver.Table, error) {
		return solver.LoadOptimal(ctx, tables, tablestore.Observer{Note: note, Progress: progress})
	}
	if o.Cube.Script == nil && o.Cube.BuiltIn == "" {
		s.openDefaultScript()
	}
	return nil
}

func (s *screenCommand) openDefaultScript() {
	file, err := userfile.Read(defaultScript, rublan.MaxScriptSize)
	if err == nil {
		s.options.Cube.Script = &file
	} else if !errors.Is(err, fs.ErrNotExist) {
		s.options.Cube.Problem = err // nobody asked for this file, so it keeps nobody from the screen
	}
}
