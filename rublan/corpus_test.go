package rublan_test

import (
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

var update = flag.Bool("update", false, "rewrite the results in testdata/rublan")

// TestCorpus runs the scripts of testdata/rublan on a solved cube. In each archive, a
// NAME.rub is followed by NAME.out, its result. One without a result is there to be used.
func TestCorpus(t *testing.T) {
	paths, err := filepath.Glob("../testdata/rublan/*.txtar")
	if err != nil || len(paths) == 0 {
		t.Fatalf("no corpus: %v", err)
	}
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for i, file := range archive.Files {
			name, isResult := strings.CutSuffix(file.Name, ".out")
			if !isResult {
				continue
			}
			t.Run(strings.TrimSuffix(filepath.Base(path), ".txtar")+"/"+name, func(t *testing.T) {
				got := result(t, name, loaderOf(archive))
				if got != string(file.Data) && !*update {
					t.Errorf("got\n%swant\n%s", got, file.Data)
				}
				archive.Files[i].Data = []byte(got)
			})
		}
		if *update {
			if err := os.WriteFile(path, txtar.Format(archive), 0o644); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func loaderOf(archive *txtar.Archive) rublan.Loader {
	return func(_, name string) (rublan.Source, error) {
		i := slices.IndexFunc(archive.Files, func(f txtar.File) bool { return f.Name == name+".rub" })
		if i < 0 {
			return rublan.Source{}, fs.ErrNotExist
		}
		return rublan.Source{Name: name, Text: string(archive.Files[i].Data)}, nil
	}
}

// transcript writes a run as a script would: moves after !, and text after a colon.
type transcript struct {
	rublan.Discard
	strings.Builder
}

func (w *transcript) Moves(moves cube.Sequence) { fmt.Fprintf(w, "!%v\n", moves) }
func (w *transcript) Print(text string)         { fmt.Fprintf(w, ":%s\n", text) }

func (w *transcript) Show(pieces rublan.Pieces, names string) {
	rublan.PrintFunc(w.Print).Show(pieces, names)
}

// result has the checker's messages, what the run does, and its steps or its error.
func result(t *testing.T, name string, load rublan.Loader) string {
	t.Helper()
	source, err := load("", name)
	if err != nil {
		t.Fatal(err)
	}
	var out transcript
	program, diagnostics := rublan.Compile(source, rublan.Options{Load: load, Puzzle: cube.Puzzle{Scheme: cube.Rubikarna}})
	for _, e := range diagnostics {
		fmt.Fprintln(&out, e)
	}
	if program == nil {
		return out.String()
	}
	m := rublan.NewMachine(program)
	m.Sink = &out
	err = errors.Join(m.Start(cube.Solved(), ""), m.Run(t.Context()))
	e, failed := errors.AsType[*rublan.Error](err)
	if !failed {
		return fmt.Sprintf("%ssteps: %d\n", &out, m.Steps())
	}
	if again := m.Step(); fmt.Sprint(again) != e.Error() {
		t.Errorf("after the error, the next step gives %v", again)
	}
	return fmt.Sprintf("%s%v\n  %s\n", &out, e, strings.Join(e.Details(), "\n  "))
}
