package scriptcmd

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/load"
)

// A lineup is all that the user asked to compare, in their order.
type lineup []contestant

// A contestant is a script or the solver. A script that cannot run has an error, and still gets its row.
type contestant struct {
	compare.Entry
	err error
}

// lineup compiles the named scripts, and explains the errors of those that are broken.
func (c *compareCommand) lineup(cmd *cobra.Command, names []string) (lineup, error) {
	if len(names) == 0 {
		names = c.defaultNames()
	}
	scripts, err := expandFolders(cmd, names, load.CubeScript)
	if err != nil {
		return nil, err
	}
	var all lineup
	for _, script := range withoutLibraries(cmd, scripts) {
		if script.Name == solverName {
			all = append(all, contestant{Entry: compare.Entry{Name: solverName, Solver: c.solver(cmd.Context())}})
			continue
		}
		program, err := CompileToRun(cmd, script.Name, c.puzzle.PuzzleForScript(), "")
		if interrupted := cmd.Context().Err(); interrupted != nil {
			return nil, interrupted
		}
		// After a mistyped name, or if the only script is broken, no table is worth waiting for.
		if err != nil && script.Folder == "" && (len(scripts) == 1 || isMissing(err)) {
			return nil, err
		}
		if err != nil {
			cli.PrintError(cmd, err)
		}
		all = append(all, contestant{compare.Entry{Name: userfile.DisplayName(script.Name), Program: program}, err})
	}
	return all, nil
}

// isMissing reports whether a script itself does not exist, as opposed to one that it uses.
func isMissing(err error) bool {
	_, hasPlace := errors.AsType[*rublan.Error](err)
	return errors.Is(err, fs.ErrNotExist) && !hasPlace
}

// defaultNames returns the puzzle's methods that a person can carry out, and its solver.
func (c *compareCommand) defaultNames() []string {
	var names []string
	for _, method := range methods.For(c.puzzle.Kind) {
		if !method.Searches() {
			names = append(names, method.Name)
		}
	}
	return append(names, solverName)
}

func (c *compareCommand) solver(ctx context.Context) cube.Plan {
	solve := c.puzzle.Puzzle().Solve
	return func(start cube.Cube) (cube.Sequence, error) { return solve(ctx, start) }
}

func (l lineup) runnable() []compare.Entry {
	var entries []compare.Entry
	for _, one := range l {
		if one.err == nil {
			entries = append(entries, one.Entry)
		}
	}
	return entries
}

// A comparison is a [compare.Report] with a row for each broken script too.
type comparison struct {
	Cubes   int
	Methods []result
}

type result struct {
	compare.Result
	// firstError says why the script could not run. It has then failed on every cube.
	firstError string
}

// results puts the broken scripts back among those of a report.
func (l lineup) results(report compare.Report) comparison {
	all := comparison{Cubes: report.Cubes}
	ran := report.Methods
	for _, one := range l {
		if one.err == nil {
			all.Methods = append(all.Methods, result{Result: ran[0]})
			ran = ran[1:]
			continue
		}
		firstError, _, _ := strings.Cut(one.err.Error(), "\n")
		all.Methods = append(all.Methods, result{compare.Result{Name: one.Name, Failed: report.Cubes}, firstError})
	}
	return all
}

// failures returns an error that names each script that has left a cube unsolved.
func (c comparison) failures() error {
	var errs []error
	for _, r := range c.Methods {
		switch {
		case r.firstError != "":
			errs = append(errs, fmt.Errorf("%s cannot run", r.Name))
		case r.Failed > 0:
			errs = append(errs, fmt.Errorf("%s failed on %d of %s", r.Name, r.Failed, output.Count(c.Cubes, "cube")))
		}
	}
	return errors.Join(errs...)
}
