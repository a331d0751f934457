package screencmd

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puppetcmd"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/puzzles"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

// defaultScript is where the original program kept its script.
var defaultScript = filepath.Join("scripts", "default.txt")

func (s *screenCommand) hasScript() bool {
	return s.options.Cube.Script != nil || s.options.Cube.BuiltIn != ""
}

// choosePuzzle lets --tab puppet and --puzzle puppet each stand for the other, unless that is given too.
func (s *screenCommand) choosePuzzle(cmd *cobra.Command) {
	if s.options.Tab == puppetTab && !cmd.Flags().Changed("puzzle") {
		s.start.Kind = puzzles.Puppet
	}
	if s.start.Kind == puzzles.Puppet {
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
	if s.start.Kind == puzzles.Puppet {
		o.Puppet, o.Cube, p.Puzzle.Scheme = o.Cube, tui.CubeOptions{}, s.start.Scheme
	}
	if p.SchemeGiven {
		o.Scheme = p.Puzzle.Scheme
	}
	o.LoadTable = puppetcmd.LoadOptimalTable
	if !s.hasScript() {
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

// openScript takes a FILE that is a script: the stream or, without one, the built-in script of that name.
func (s *screenCommand) openScript(name string, stream *userfile.Stream) error {
	if s.hasScript() {
		return cli.UsageErrorf("%s is a second script; the screen opens one script and one maze", name)
	}
	s.preferTab(cubeTab)
	if stream == nil {
		s.options.Cube.BuiltIn = name
		return nil
	}
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && name != userfile.Stdin {
		file, err := userfile.Read(name, rublan.MaxScriptSize)
		s.options.Cube.Script = &file
		return err
	}
	// A pipe can be read only once, and cannot be saved to.
	text, err := io.ReadAll(io.LimitReader(stream, rublan.MaxScriptSize+1))
	if len(text) > rublan.MaxScriptSize {
		return fmt.Errorf("%s: a script may have at most %d MiB", userfile.DisplayName(name), rublan.MaxScriptSize>>20)
	}
	s.options.Cube.Script = &userfile.File{Text: userfile.PlainLineEnds(string(text))}
	return err
}
