package load

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// Script reads the Rublan script at a path, or else the built-in one of that name.
func Script(name string) (rublan.Source, error) {
	method, builtIn := methods.Find(name)
	if builtIn && !isFile(name) {
		return rublan.Source{Name: name, Text: method.Text}, nil
	}
	source, err := readScriptFile(name)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(name, `./\`) {
		err = fmt.Errorf("%w, and no built-in script has that name ('cubemaze methods' lists them)", err)
	}
	if err != nil {
		return source, err
	}
	return source, CheckScript(name, source.Text)
}

// Used is the [rublan.Loader] for users' scripts. USE names a file beside the script, with or without its .rub,
// or else a built-in script. A built-in script uses only other built-in ones.
func Used(from, name string) (rublan.Source, error) {
	if _, fromBuiltIn := methods.Find(from); !fromBuiltIn {
		path := filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
		if !filepath.IsAbs(path) {
			path = filepath.Join(filepath.Dir(from), path)
		}
		switch {
		case isFile(path):
			return readScriptFile(path)
		case isFile(path+".rub") && path+".rub" != filepath.Clean(from): // one's own cfop.rub may USE cfop
			return readScriptFile(path + ".rub")
		}
	}
	if method, ok := methods.Find(name); ok {
		return rublan.Source{Name: name, Text: method.Text}, nil
	}
	return rublan.Source{}, unknownScriptError(name)
}

// unknownScriptError is a name after USE that is neither a file nor a built-in script.
type unknownScriptError string

func (name unknownScriptError) Error() string {
	return fmt.Sprintf("%q is neither a file beside this script nor a built-in script", string(name))
}

func (unknownScriptError) Unwrap() error { return fs.ErrNotExist }

// ScriptOptions returns the options for compiling a user's script: USE may name files, built-in scripts and worlds.
func ScriptOptions(puzzle cube.Puzzle) rublan.Options {
	return rublan.Options{Puzzle: puzzle, Load: Used, Worlds: script.Worlds()}
}

// readScriptFile reads a script from a file. A file with the name of a built-in script is called ./name, to tell them apart.
func readScriptFile(path string) (rublan.Source, error) {
	file, err := userfile.Read(path, rublan.MaxScriptSize)
	name := userfile.DisplayName(path)
	if _, taken := methods.Find(name); taken {
		name = "." + string(filepath.Separator) + name
	}
	return rublan.Source{Name: name, Text: file.Text}, err
}
