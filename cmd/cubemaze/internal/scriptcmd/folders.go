package scriptcmd

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/load"
)

// aboutFolder ends the help of the commands that take folders.
const aboutFolder = "A FOLDER stands for the scripts in it."

// expandFolders puts the scripts of each folder in its place. Of a folder's files it keeps those of the wanted kinds,
// and names the others on standard error. A file that the user named stays whatever it is, and its reader tells what is wrong.
func expandFolders(cmd *cobra.Command, names []string, wanted ...load.Kind) ([]load.Entry, error) {
	var scripts []load.Entry
	for _, name := range names {
		if info, err := os.Stat(name); err != nil || !info.IsDir() || name == userfile.Stdin || isBuiltIn(name) {
			scripts = append(scripts, load.Entry{Name: name})
			continue
		}
		found, err := scriptsIn(cmd, name, wanted)
		if err != nil {
			return nil, err
		}
		scripts = append(scripts, found...)
	}
	return scripts, nil
}

// isBuiltIn holds for the names that mean the same whatever folders lie about; ./cfop is the folder.
func isBuiltIn(name string) bool {
	_, found := methods.Find(name)
	return found || name == solverName
}

func scriptsIn(cmd *cobra.Command, folder string, wanted []load.Kind) ([]load.Entry, error) {
	var scripts []load.Entry
	for _, entry := range load.Expand([]string{folder}) {
		switch {
		case entry.Folder == "":
			return nil, entry.Err
		case slices.Contains(wanted, entry.Kind), errors.Is(entry.Err, fs.ErrPermission):
			scripts = append(scripts, entry)
		default:
			cli.PrintNote(cmd, entry.Name, "left out, since it seems to be "+entry.Kind.String())
		}
	}
	if scripts == nil {
		return nil, fmt.Errorf("%s: there is no script in this folder", folder)
	}
	return scripts, nil
}

func namesOf(entries []load.Entry) []string {
	names := make([]string, len(entries))
	for i, entry := range entries {
		names[i] = entry.Name
	}
	return names
}

// withoutLibraries leaves out, and names, each script of a folder that has no main and that another script uses.
func withoutLibraries(cmd *cobra.Command, scripts []load.Entry) []load.Entry {
	libraries := map[string]bool{}
	options := rublan.Options{Load: func(from, name string) (rublan.Source, error) {
		source, err := load.Used(from, name)
		if err == nil && !hasMain(source) {
			libraries[filepath.Clean(source.Name)] = true
		}
		return source, err
	}}
	for _, script := range scripts {
		if script.Folder == "" {
			continue
		}
		if source, err := load.Script(script.Name); err == nil {
			rublan.Goals(source, options) // the cheapest way to follow every USE
		}
	}
	return slices.DeleteFunc(scripts, func(script load.Entry) bool {
		isLibrary := script.Folder != "" && libraries[filepath.Clean(script.Name)]
		if isLibrary {
			cli.PrintNote(cmd, script.Name, "it has no main, so it counts only as a part of the scripts that use it")
		}
		return isLibrary
	})
}

func hasMain(source rublan.Source) bool {
	return slices.ContainsFunc(rublan.Parse(source).Macros(), func(macro rublan.Macro) bool { return macro.Name == "main" })
}
