// Package course loads a course, judges a script for one of its lessons, and marks a class.
//
// A course is a folder with a folder for each lesson; docs/courses.md describes the files. The built-in
// courses are such folders, embedded. [Open] loads either kind.
//
// A lesson has trials: the mazes or cubes on which a script must succeed. [Lesson.Judge] runs a script on them and
// gives a [Verdict], and [Course.Mark] does so for every script of a class. This package makes the trials
// of the cube itself. For those of the maze it is given a [Judge], so that it imports no maze.
//
// A lesson by hand has no script. [Lesson.Deal] gives a [Round], which judges each turn of its cube, and has the hints.
package course

import (
	"bytes"
	"cmp"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// The files of a course.
const (
	readmeFile = "README.md"
	lessonFile = "lesson.md"
	startFile  = "start.rub"
	answerFile = "answer.rub"
)

const (
	// maxFileSize is the limit on each file of a course, and on a pupil's script.
	maxFileSize = 1 << 20
	// maxSquares is the limit on all the mazes of a course. They are read or made whenever it is opened.
	maxSquares = 10_000_000
)

var errTooManySquares = errors.New("with this lesson, the mazes of the course have more than the limit of 10,000,000 squares")

// A Course is a row of lessons. It never changes, so goroutines may share it.
type Course struct {
	// Name is that of a built-in course, or the last part of the folder's path.
	Name string
	// Folder is the folder as the user gave it. It is empty for a built-in course.
	Folder string
	// Title and About are the heading of README.md and the text below it. Without that file, the title is the name.
	Title, About string
	Lessons      []*Lesson

	files   fs.FS
	judge   Judge
	squares int // of the mazes that have been loaded
}

//go:embed builtin
var builtIn embed.FS

// Names lists the built-in courses, in the order in which they are offered.
func Names() []string { return []string{"dwarf", "cube", "method"} }

// Files returns the folder of a built-in course.
func Files(name string) (fs.FS, error) {
	if !slices.Contains(Names(), name) {
		return nil, fmt.Errorf("no built-in course is called %q; there are %s", name, english.WordSeries(Names(), "and"))
	}
	return fs.Sub(builtIn, path.Join("builtin", name))
}

// BuiltIn loads a built-in course, whatever folders there are.
func BuiltIn(name string, judge Judge) (*Course, error) {
	files, err := Files(name)
	if err != nil {
		return nil, err
	}
	return load(&Course{Name: name, files: files, judge: judge})
}

// Open loads the course in a folder, or else the built-in one of that name. A folder that has such a name
// wins only if it has a lesson: one called dwarf may as well hold a pupil's scripts.
// The error has the first mistake of each lesson.
func Open(name string, judge Judge) (*Course, error) {
	if name == "" {
		return nil, errors.New("the name of the course is empty")
	}
	files := os.DirFS(name)
	if slices.Contains(Names(), name) && !hasLesson(files) {
		return BuiltIn(name, judge)
	}
	info, err := os.Stat(name)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, fmt.Errorf("%s: no such folder, and the built-in courses are %s", name, english.WordSeries(Names(), "and"))
	case err != nil:
		return nil, userfile.Error(name, err)
	case !info.IsDir():
		return nil, fmt.Errorf("%s: this is a file, and a course is a folder with a folder for each lesson", name)
	}
	absolute, err := filepath.Abs(name)
	if err != nil {
		return nil, err
	}
	return load(&Course{Name: filepath.Base(absolute), Folder: name, files: files, judge: judge})
}

// Lesson returns the lesson that a script's file is named after, in any letter case, or nil.
func (c *Course) Lesson(file string) *Lesson {
	i := slices.IndexFunc(c.Lessons, func(l *Lesson) bool { return l.IsCalled(file) })
	if i < 0 {
		return nil
	}
	return c.Lessons[i]
}

// Scripted returns the lessons that are done by a script, and not by hand.
func (c *Course) Scripted() []*Lesson {
	return slices.DeleteFunc(slices.Clone(c.Lessons), func(l *Lesson) bool { return l.ByHand })
}

// load reads the title and the lessons.
func load(c *Course) (*Course, error) {
	files, folders, err := list(c.files, ".")
	if err != nil {
		return nil, userfile.Error(c.path("."), err)
	}
	if findName(files, lessonFile) != "" {
		return nil, fmt.Errorf("%s: this is one lesson; the course is the folder above it", c.path("."))
	}
	if readme := findName(files, readmeFile); readme != "" {
		text, err := c.readText(readme)
		if err != nil {
			return nil, err
		}
		c.Title, c.About = cutTitle(text)
	}
	c.Title = cmp.Or(c.Title, c.Name)
	if !hasLesson(c.files) {
		return nil, fmt.Errorf("%s: there is no lesson here; a lesson is a folder with a %s", c.path("."), lessonFile)
	}
	var mistakes []error
	for _, folder := range folders {
		lesson := &Lesson{Name: folder, course: c, earlier: slices.Clip(c.Lessons)}
		mistakes = append(mistakes, lesson.load())
		c.Lessons = append(c.Lessons, lesson)
		if c.squares > maxSquares {
			break
		}
	}
	if err := errors.Join(mistakes...); err != nil {
		return nil, err
	}
	return c, nil
}

// countSquares holds the course to its limit as each lesson's mazes are loaded.
func (c *Course) countSquares(l *Lesson, mazes ...Trial) error {
	for _, maze := range mazes {
		c.squares += maze.Difficulty()
	}
	if c.squares > maxSquares {
		return fmt.Errorf("%s: %w", c.path(l.Name), errTooManySquares)
	}
	return nil
}

// hasLesson reports whether any folder in a folder is a lesson. One that cannot be read is none.
func hasLesson(files fs.FS) bool {
	_, folders, _ := list(files, ".")
	return slices.ContainsFunc(folders, func(folder string) bool {
		names, _, _ := list(files, folder)
		return findName(names, lessonFile) != ""
	})
}

// path returns what messages call a file of the course.
func (c *Course) path(name string) string {
	return filepath.Join(cmp.Or(c.Folder, c.Name), filepath.FromSlash(name))
}

func (c *Course) readText(name string) (string, error) {
	data, err := readFile(c.files, name)
	if err != nil {
		return "", userfile.Error(c.path(name), err)
	}
	file, err := userfile.Decode(c.path(name), bytes.NewReader(data), maxFileSize)
	return file.Text, err
}
