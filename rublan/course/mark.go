package course

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// Check returns an error for each answer that does not pass, and for each start that does.
func (c *Course) Check(ctx context.Context) error {
	var mistakes []error
	for _, l := range c.Scripted() {
		answer, err := l.judgeAnswer(ctx)
		if err != nil {
			return err
		}
		if answer.verdict.Status != Passed {
			mistakes = append(mistakes, fmt.Errorf("%s: the answer does not pass: %s", l.Answer.Name, answer.verdict.Reason))
		}
		start, err := l.Judge(ctx, l.Start, Answers)
		if err != nil {
			return err
		}
		if start.Status == Passed {
			mistakes = append(mistakes, fmt.Errorf("%s: the start passes, so the lesson leaves nothing to do", l.Start.Name))
		}
	}
	return errors.Join(mistakes...)
}

// A Sheet has the marks of a class.
type Sheet struct {
	// Lessons are those that have a script.
	Lessons []*Lesson
	Pupils  []Pupil
	// Strays are the files that lie in no pupil's folder.
	Strays []string
}

// A Pupil is a row of a [Sheet].
type Pupil struct {
	Name string
	// Marks are in the order of the sheet's lessons.
	Marks []Mark
	// Strays are the files and folders in the pupil's folder that were not marked.
	Strays []string
	// Err says why the folder could not be read. Each mark is then an [Error].
	Err error
}

// A Mark is the verdict on one script.
type Mark struct {
	Verdict

	// File is the path of the script, or empty if there is none.
	File string
}

// Passed counts the lessons that the pupil has passed.
func (p Pupil) Passed() (count int) {
	for _, mark := range p.Marks {
		if mark.Status == Passed {
			count++
		}
	}
	return count
}

// Mark judges the scripts in each folder of a folder. It calls progress, which may be nil, after each pupil.
func (c *Course) Mark(ctx context.Context, class string, progress func(done, total int)) (*Sheet, error) {
	sheet := &Sheet{Lessons: c.Scripted()}
	if len(sheet.Lessons) == 0 {
		return nil, fmt.Errorf("%s: all its lessons are done by hand, so there is no script to mark", c.path("."))
	}
	if class == "" {
		return nil, userfile.ErrNoName
	}
	files, folders, err := list(os.DirFS(class), ".")
	if err != nil {
		return nil, userfile.Error(class, err)
	}
	if len(folders) == 0 {
		return nil, fmt.Errorf("%s: there is no pupil here; give the folder that has a folder for each pupil", class)
	}
	sheet.Strays = files
	for i, name := range folders {
		pupil := Pupil{Name: name}
		inner := unwrap(filepath.Join(class, name))
		folder := filepath.Join(class, name, inner)
		pupil.Strays, pupil.Err = strays(folder, sheet.Lessons)
		for i, stray := range pupil.Strays {
			pupil.Strays[i] = filepath.Join(inner, stray)
		}
		for _, l := range sheet.Lessons {
			mark, err := l.mark(ctx, InFolder(folder))
			if err != nil {
				return nil, err
			}
			pupil.Marks = append(pupil.Marks, mark)
		}
		sheet.Pupils = append(sheet.Pupils, pupil)
		if progress != nil {
			progress(i+1, len(folders))
		}
	}
	return sheet, nil
}

// unwrap returns the path from a pupil's folder to the scripts. An unpacked archive often has them in a folder that
// is all there is in another. A link is not followed, since it may lead to another pupil's.
func unwrap(folder string) (inner string) {
	for {
		here := os.DirFS(filepath.Join(folder, inner))
		files, folders, err := list(here, ".")
		if err != nil || len(files) > 0 || len(folders) != 1 || isLink(here, folders[0]) {
			return inner
		}
		inner = filepath.Join(inner, folders[0])
	}
}

func (l *Lesson) mark(ctx context.Context, author Scripts) (Mark, error) {
	source, unread := author(l)
	mark := Mark{File: source.Name}
	var err error
	switch {
	case unread == nil:
		mark.Verdict, err = l.Judge(ctx, source, author)
		mark.Err = nil // an error may hold 10,000 calls, which a whole class's would add up
	case source.Name == "" && errors.Is(unread, fs.ErrNotExist):
		mark.Verdict = Verdict{Status: Missing, Reason: "there is no " + l.File()}
	default:
		mark.Verdict = Verdict{Status: Error, Reason: unread.Error()}
	}
	return mark, err
}

// strays lists what lies in a pupil's folder besides one script for each lesson.
func strays(folder string, lessons []*Lesson) ([]string, error) {
	files, folders, err := list(os.DirFS(folder), ".")
	if err != nil {
		return nil, userfile.Error(folder, err)
	}
	for _, l := range lessons {
		script := l.scriptAmong(files)
		files = slices.DeleteFunc(files, func(name string) bool { return name == script })
	}
	return append(files, folders...), nil
}
