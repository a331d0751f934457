package load

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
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
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// Dwarf compiles a dwarf's script, from a file or built in, and names it after that.
func Dwarf(name string) (dwarf.Entrant, error) {
	source, err := Script(name)
	if err != nil {
		return dwarf.Entrant{}, err
	}
	program, diagnostics := rublan.Compile(source, ScriptOptions(cube.Puzzle{}))
	if err := diagnostics.Err(); err != nil {
		return dwarf.Entrant{}, err
	}
	if program.World() == nil {
		return dwarf.Entrant{}, fmt.Errorf("%s: this script is for the cube; a dwarf's begins with USE dwarf", source.Name)
	}
	base := filepath.Base(userfile.DisplayName(name))
	return script.Entrant(strings.TrimSuffix(base, filepath.Ext(base)), program), nil
}

// DwarfScripts returns the scripts that a name stands for: itself, if it is that of a script or of a built-in
// dwarf's, or those in a folder that has no maze. It does not look into a pipe, which could not be read again.
func DwarfScripts(name string) []string {
	_, err := os.Stat(name)
	isBuiltIn := slices.ContainsFunc(methods.Dwarves(), func(script methods.Method) bool { return script.Name == name })
	if isScriptFile(name) || err != nil && isBuiltIn {
		return []string{name}
	}
	paths, _ := listFolder(name) // what is no folder has none
	paths = slices.DeleteFunc(paths, func(path string) bool { return isAside(path) || !isScriptFile(path) })
	if len(paths) == 0 {
		return nil
	}
	if mazes, _ := mazesIn(name, maze.Options{}); len(mazes) > 0 {
		return nil
	}
	return paths
}

func isScriptFile(path string) bool {
	if !isFile(path) {
		return false
	}
	isScript, _ := IsScript(path) // what cannot be opened is none
	return isScript
}

// isAside holds for what lies beside the mazes or the scripts in a folder.
func isAside(path string) bool {
	name := strings.ToLower(filepath.Base(path))
	return !isFile(path) || strings.HasPrefix(name, "readme") || strings.HasPrefix(name, "licen")
}

// MiceIn returns a mouse for each folder in a folder. It has that folder's name, and runs there.
func MiceIn(folder, command string) ([]mms.Program, error) {
	paths, err := listFolder(folder)
	var mice []mms.Program
	for _, path := range paths {
		if name := filepath.Base(path); isFolder(path) && name != "__pycache__" {
			mice = append(mice, mms.Program{Name: name, Command: command, Folder: path})
		}
	}
	if err == nil && len(mice) == 0 {
		err = userfile.Error(folder, errors.New("there is no folder in it, and each mouse needs one of its own"))
	}
	return mice, err
}

// Courses returns a course for each file, and for each maze in a folder. A folder without any gives one
// that says so when it is loaded.
func Courses(names []string, opts maze.Options) (courses []race.Course) {
	for _, name := range names {
		files := []string{name}
		var problem error
		if name == "" {
			problem = userfile.ErrNoName
		} else if isFolder(name) {
			files, problem = mazesIn(name, opts)
		}
		if problem != nil {
			files = []string{name}
		}
		for _, file := range files {
			courses = append(courses, race.Course{Name: userfile.DisplayName(file), Load: func(context.Context, *rand.Rand) (*maze.Maze, error) {
				if problem != nil {
					return nil, problem
				}
				m, _, err := Maze(file, opts)
				return m, err
			}})
		}
	}
	return courses
}

// mazesIn counts a file that is named like a maze even if it cannot be read, so that its fault is told.
func mazesIn(folder string, opts maze.Options) ([]string, error) {
	endings := []string{".dat", ".txt", ".map", ".maze", ".maz", ".num", ".png", ".lay"}
	paths, err := listFolder(folder)
	paths = slices.DeleteFunc(paths, func(path string) bool {
		if isAside(path) {
			return true
		}
		if slices.Contains(endings, strings.ToLower(filepath.Ext(path))) {
			return isScriptFile(path)
		}
		_, _, err := Maze(path, opts)
		return err != nil
	})
	if err == nil && len(paths) == 0 {
		err = userfile.Error(folder, errors.New("there is no maze in this folder"))
	}
	return paths, err
}
