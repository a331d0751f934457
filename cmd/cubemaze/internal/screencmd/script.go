package screencmd

import (
	"fmt"
	"io"
	"os"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/load"
)

// openScript takes a FILE that is a script: the stream or, without one, the built-in script of that name.
// A dwarf's opens beside the maze.
func (s *screenCommand) openScript(name string, stream *userfile.Stream) (err error) {
	if s.hasScript {
		return cli.UsageErrorf("%s is a second script; the screen opens one script and one maze", name)
	}
	s.hasScript = true
	var (
		file    *userfile.File
		builtIn string
	)
	source := rublan.Source{Name: name}
	if stream == nil {
		method, _ := methods.Find(name)
		builtIn, source.Text = name, method.Text
	} else {
		file, err = readScript(name, stream)
		if err != nil {
			return err
		}
		source.Text = file.Text
	}
	if load.IsDwarf(source) {
		s.preferTab(mazeTab)
		s.options.Maze.Script, s.options.Maze.BuiltIn = file, builtIn
	} else {
		s.preferTab(cubeTab)
		s.options.Cube.Script, s.options.Cube.BuiltIn = file, builtIn
	}
	return nil
}

func readScript(name string, stream *userfile.Stream) (*userfile.File, error) {
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && name != userfile.Stdin {
		file, err := userfile.Read(name, rublan.MaxScriptSize)
		return &file, err
	}
	// A pipe can be read only once, and cannot be saved to.
	text, err := io.ReadAll(io.LimitReader(stream, rublan.MaxScriptSize+1))
	if len(text) > rublan.MaxScriptSize {
		return nil, fmt.Errorf("%s: a script may have at most %d MiB", userfile.DisplayName(name), rublan.MaxScriptSize>>20)
	}
	return &userfile.File{Text: userfile.PlainLineEnds(string(text))}, err
}
