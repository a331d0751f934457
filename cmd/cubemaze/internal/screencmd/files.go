package screencmd

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/load"
)

// open reads a FILE into the options of its tab. Where there is no such file, it may name a built-in script.
func (s *screenCommand) open(name string) error {
	file, err := load.Open(name)
	if err != nil {
		if method, ok := methods.Find(name); ok {
			return s.setScript(name, load.ScriptKind(name, method.Text), nil)
		}
		return err
	}
	defer file.Close()
	if !file.Kind.IsScript() {
		return s.openMaze(name, file)
	}
	script, err := readScript(name, file)
	if err != nil {
		return err
	}
	return s.setScript(name, file.Kind, &script)
}

// setScript gives a script to the Cube tab or, if it is a dwarf's, to the Maze tab. The file is nil for a built-in script.
func (s *screenCommand) setScript(name string, kind load.Kind, file *userfile.File) error {
	if s.hasScript {
		return cli.UsageErrorf("%s is a second script; the screen opens one script and one maze", name)
	}
	s.hasScript = true
	builtIn := ""
	if file == nil {
		builtIn = name
	}
	if kind == load.DwarfScript {
		s.preferTab(mazeTab)
		s.options.Maze.Script = file
		s.options.Maze.BuiltIn = builtIn
	} else {
		s.preferTab(cubeTab)
		s.options.Cube.Script = file
		s.options.Cube.BuiltIn = builtIn
	}
	return nil
}

// readScript reads a regular file again by its name, to learn the encoding and the line ends to save it with.
// A pipe can be read only once and cannot be saved to, so its script has no name.
func readScript(name string, pipe io.Reader) (userfile.File, error) {
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && name != userfile.Stdin {
		return userfile.Read(name, rublan.MaxScriptSize)
	}
	text, err := io.ReadAll(io.LimitReader(pipe, rublan.MaxScriptSize+1))
	if len(text) > rublan.MaxScriptSize {
		return userfile.File{}, fmt.Errorf("%s: a script may have at most %d MiB", userfile.DisplayName(name), rublan.MaxScriptSize>>20)
	}
	return userfile.File{Text: userfile.PlainLineEnds(string(text))}, err
}

func (s *screenCommand) openMaze(name string, file load.File) error {
	tab := &s.options.Maze
	if tab.Maze != nil {
		return cli.UsageErrorf("%s is a second maze; the screen opens one script and one maze", name)
	}
	m, err := load.ReadMaze(name, file.Stream, *s.mazes)
	if wrongKind, ok := errors.AsType[*load.KindError](err); ok {
		wrongKind.Wanted = "a maze or a script"
	}
	if err != nil {
		return err
	}
	s.preferTab(mazeTab)
	tab.Name = userfile.DisplayName(name)
	tab.Maze = m
	return nil
}

// defaultScript is where Rubikarna kept its script.
var defaultScript = filepath.Join("scripts", "default.txt")

func (s *screenCommand) openDefaultScript() {
	file, err := userfile.Read(defaultScript, rublan.MaxScriptSize)
	if err == nil {
		s.options.Cube.Script = &file
	} else if !errors.Is(err, fs.ErrNotExist) {
		s.options.Cube.Problem = err // the user did not ask for this file, so the screen opens all the same
	}
}
