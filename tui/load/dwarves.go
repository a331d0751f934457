package load

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan"
)

// A Dwarf is a dwarf's script, ready to take part in a run or a race. One that cannot be read or compiled
// takes part too: the Err of its Entrant is its first error.
type Dwarf struct {
	Entrant  dwarf.Entrant
	Errors   error // all of them, joined
	Warnings rublan.Diagnostics
}

// ReadDwarf compiles a dwarf's script, from a file or built in, and names the dwarf after that.
func ReadDwarf(name string) Dwarf {
	base := filepath.Base(userfile.DisplayName(name))
	dwarfName := strings.TrimSuffix(base, filepath.Ext(base))
	source, err := Script(name)
	if err != nil {
		return brokenDwarf(dwarfName, err, err)
	}
	return CompileDwarf(dwarfName, source)
}

// CompileDwarf is [ReadDwarf] for a script that has been read.
func CompileDwarf(dwarfName string, source rublan.Source) Dwarf {
	program, diagnostics := rublan.Compile(source, ScriptOptions(cube.Puzzle{}))
	if i := slices.IndexFunc(diagnostics, func(d *rublan.Error) bool { return !d.Warning }); i >= 0 {
		return brokenDwarf(dwarfName, diagnostics[i], diagnostics.Err())
	}
	if program.World() == nil {
		err := fmt.Errorf("%s: this script is for the cube; a dwarf's begins with USE dwarf", source.Name)
		return brokenDwarf(dwarfName, err, err)
	}
	return Dwarf{Entrant: script.Entrant(dwarfName, program), Warnings: diagnostics}
}

func brokenDwarf(name string, first, all error) Dwarf {
	return Dwarf{Entrant: dwarf.Entrant{Name: name, Kind: dwarf.Script, Err: first}, Errors: all}
}

// RaceFiles are the files and folders of a run or a race, sorted by their content.
type RaceFiles struct {
	Scripts []string // also those for the cube, whose authors may have forgotten USE dwarf
	Mazes   []Entry  // also a folder with nothing to race, with an Err that says so
	LeftOut []Entry  // what else lies in the folders
}

// SortRaceFiles sorts the named files, and the files in the named folders.
func SortRaceFiles(names []string) RaceFiles {
	var files RaceFiles
	for _, name := range names {
		used := len(files.Scripts) + len(files.Mazes)
		for _, entry := range Expand([]string{name}) {
			files.add(entry)
		}
		if len(files.Scripts)+len(files.Mazes) == used {
			err := userfile.Error(name, errors.New("there is no maze and no script in this folder"))
			files.Mazes = append(files.Mazes, Entry{Name: name, Kind: Folder, Err: err})
		}
	}
	return files
}

func (f *RaceFiles) add(entry Entry) {
	// A file that cannot be opened may have been meant. As a maze it is reported when its turn comes.
	cannotOpen := errors.Is(entry.Err, fs.ErrPermission) || errors.Is(entry.Err, fs.ErrNotExist)
	switch {
	case entry.Kind.IsScript():
		f.Scripts = append(f.Scripts, entry.Name)
	case entry.Kind == MazeFile || entry.Folder == "" || cannotOpen:
		f.Mazes = append(f.Mazes, entry)
	default:
		f.LeftOut = append(f.LeftOut, entry)
	}
}

// Courses returns a course for each of the mazes.
func (f RaceFiles) Courses(opts maze.Options) []race.Course {
	var courses []race.Course
	for _, entry := range f.Mazes {
		read := func(context.Context, *rand.Rand) (*maze.Maze, error) {
			switch {
			case entry.Name == "": // which Maze would take for maze.dat
				return nil, userfile.ErrNoName
			case entry.Kind == Folder:
				return nil, entry.Err
			}
			m, _, err := Maze(entry.Name, opts)
			return m, err
		}
		courses = append(courses, race.Course{Name: userfile.DisplayName(entry.Name), Load: read})
	}
	return courses
}

// Mice returns a mouse for each folder in a folder. It has that folder's name, and runs there.
// The files that lie beside those folders are left out.
func Mice(folder, command string) (mice []mms.Program, leftOut []string, _ error) {
	paths, err := listFolder(folder)
	if err != nil {
		return nil, nil, err
	}
	for _, path := range paths {
		if isFolder(path) {
			mice = append(mice, mms.Program{Name: filepath.Base(path), Command: command, Folder: path})
		} else {
			leftOut = append(leftOut, path)
		}
	}
	if len(mice) == 0 {
		return nil, nil, userfile.Error(folder, errors.New("there is no folder in it, and each mouse needs one of its own"))
	}
	return mice, leftOut, nil
}
