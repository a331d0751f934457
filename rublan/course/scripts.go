package course

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// This file finds an author's scripts, and says what each may use.

const (
	solveWord   = "SOLVE"
	westernPart = "western"
)

// Scripts returns one author's script for a lesson. The error for one that is not written is [fs.ErrNotExist].
type Scripts func(*Lesson) (rublan.Source, error)

// Answers are the [Scripts] of the course's own author.
func Answers(l *Lesson) (rublan.Source, error) { return l.Answer, nil }

// InFolder returns the scripts in a pupil's folder. No link leads out of it.
func InFolder(folder string) Scripts {
	return func(l *Lesson) (rublan.Source, error) {
		root, err := os.OpenRoot(folder)
		if err != nil {
			return rublan.Source{}, userfile.Error(folder, err)
		}
		defer root.Close()
		names, _, err := list(root.FS(), ".")
		if err != nil {
			return rublan.Source{}, userfile.Error(folder, err)
		}
		name := l.scriptAmong(names)
		if name == "" {
			return rublan.Source{}, userfile.Error(filepath.Join(folder, l.File()), fs.ErrNotExist)
		}
		source := rublan.Source{Name: filepath.Join(folder, name)}
		data, err := readFile(root.FS(), name)
		if err != nil {
			return source, userfile.Error(source.Name, err)
		}
		file, err := userfile.Decode(source.Name, bytes.NewReader(data), maxFileSize)
		source.Text = file.Text
		return source, err
	}
}

// scriptAmong returns the name of the lesson's script, or "". Of several, that which the screen saves wins.
func (l *Lesson) scriptAmong(names []string) string {
	if slices.Contains(names, l.File()) {
		return l.File()
	}
	if i := slices.IndexFunc(names, l.IsCalled); i >= 0 {
		return names[i]
	}
	return ""
}

// Options returns how a script for the lesson is compiled, so that an editor marks what the judge would refuse.
func (l *Lesson) Options(author Scripts) rublan.Options {
	return rublan.Options{
		Load:        func(from, name string) (rublan.Source, error) { return l.loadUsed(author, from, name) },
		Worlds:      []*rublan.Vocabulary{l.course.judge.Vocabulary()},
		NoSolve:     !slices.Contains(l.Allow, solveWord),
		NoPartHints: true,
	}
}

// loadUsed follows a USE line. The name is never taken as a path.
func (l *Lesson) loadUsed(author Scripts, from, name string) (rublan.Source, error) {
	_, fromBuiltIn := methods.Find(from)
	if fromBuiltIn || name == westernPart || name == l.course.judge.Vocabulary().Name || slices.Contains(l.Allow, name) {
		return rublan.LoadBuiltIn(from, name)
	}
	i := slices.IndexFunc(l.earlier, func(earlier *Lesson) bool { return !earlier.ByHand && earlier.IsCalled(name) })
	if i < 0 {
		return rublan.Source{}, l.refuseUse(name)
	}
	source, err := author(l.earlier[i])
	if errors.Is(err, fs.ErrNotExist) {
		return source, fmt.Errorf("this needs your script for the lesson %s, which is not written yet", l.earlier[i].Name)
	}
	return source, err
}

// refuseUse says what a script may use instead.
func (l *Lesson) refuseUse(name string) error {
	allowed := []string{westernPart}
	if l.InMaze() {
		allowed[0] = l.course.judge.Vocabulary().Name
	}
	for _, script := range l.Allow {
		if script != solveWord {
			allowed = append(allowed, script)
		}
	}
	return fmt.Errorf("this lesson cannot use %s, only %s and your own scripts for earlier lessons", syntax.Quote(name), strings.Join(allowed, ", "))
}

// compile also counts the lines of the script, and of the author's scripts that it uses.
func (l *Lesson) compile(source rublan.Source, author Scripts) (program *rublan.Program, lines int, _ rublan.Diagnostics) {
	lines = countLines(source.Text)
	counted := map[string]bool{source.Name: true}
	options := l.Options(func(earlier *Lesson) (rublan.Source, error) {
		used, err := author(earlier)
		if !counted[used.Name] {
			counted[used.Name] = true
			lines += countLines(used.Text)
		}
		return used, err
	})
	program, diagnostics := rublan.Compile(source, options)
	return program, lines, diagnostics
}

// countLines leaves out blank lines and comments.
func countLines(text string) (lines int) {
	for line := range strings.SplitSeq(text, "\n") {
		if syntax.Scan(line).Kind != syntax.EmptyLine {
			lines++
		}
	}
	return lines
}
