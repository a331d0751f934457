package learntab

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file has the pupil's scripts as files. Only their own typing ever changes one.

// scriptsIn returns the scripts of a kept folder, which may be empty for none.
func scriptsIn(folder string) course.Scripts {
	if folder == "" {
		return func(*course.Lesson) (rublan.Source, error) { return rublan.Source{}, fs.ErrNotExist }
	}
	return course.InFolder(folder)
}

func (s *scripting) author() course.Scripts { return scriptsIn(s.folder) }

func (s *scripting) path() string { return filepath.Join(s.folder, s.lesson.File()) }

// openScript opens the lesson's file. If that fails, the lesson is done on a text without one, which the user is
// asked to save as in any other tab.
func (s *scripting) openScript() {
	err := errors.New("there is no folder for kept files")
	if s.folder != "" {
		err = s.script().OpenAutosaved(s.path(), s.lesson.Start.Text)
	}
	if err != nil {
		s.script().LoadUnsaved(s.lesson.File(), s.lesson.Start.Text)
		s.m.host.Notify("Your script is not saved as you type: " + err.Error())
	}
}

// startAgain moves the script to a folder of its own below the others, and opens the lesson's start.
func (s *scripting) startAgain() tea.Cmd {
	path := s.path()
	folder := s.folder
	return s.leave(func() tea.Cmd {
		aside, err := os.MkdirTemp(folder, time.Now().Format("before-20060102-150405-"))
		if err == nil {
			err = os.Rename(path, filepath.Join(aside, filepath.Base(path)))
		}
		if err != nil {
			s.m.host.Fail("Not started again", err)
		} else {
			s.m.host.Notify("Your earlier script is kept in " + aside)
		}
		return s.begin()
	})
}

// handInAction copies a course's scripts to a folder.
func (m *Model) handInAction(e *entry) tab.Action {
	return tab.Action{
		Name: "Hand in: copy my scripts to a folder", Words: "teacher export submit homework", Off: e == nil || len(e.Scripted()) == 0,
		Run: tab.Do(func() {
			m.scripting.pause()
			m.host.Show(dialog.Prompt("Hand in", "A folder for your scripts, such as one with your name", "", func(typed string) (tea.Cmd, error) {
				return nil, m.handIn(e, dialog.RealPath(strings.TrimSpace(typed)))
			}))
		}),
	}
}

// handIn asks first if the folder has other scripts of the same names: they may be another pupil's.
func (m *Model) handIn(e *entry, folder string) error {
	if folder == "" {
		return errors.New("type the name of a folder")
	}
	scripts, err := m.written(e)
	if err != nil {
		return err
	}
	var taken []string
	for _, script := range scripts {
		there, err := userfile.Read(filepath.Join(folder, script.Name), rublan.MaxScriptSize)
		if !errors.Is(err, fs.ErrNotExist) && there.Text != script.Text {
			taken = append(taken, script.Name)
		}
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return userfile.Error(folder, err)
	}
	if len(taken) == 0 {
		return m.copyScripts(scripts, folder)
	}
	question := fmt.Sprintf("%s has other scripts with the names of yours: %s.", folder, english.WordSeries(taken, "and"))
	m.host.Show(dialog.Confirm("Hand in", question, "Replace them with mine", tab.Do(func() {
		if err := m.copyScripts(scripts, folder); err != nil {
			m.host.Fail("Not handed in", err)
		}
	})))
	return nil
}

// written returns the scripts that the pupil has changed, by the names of their files. The open one is as the editor has it.
func (m *Model) written(e *entry) (scripts []rublan.Source, _ error) {
	kept := scriptsIn(m.host.Memory().ScriptFolder(e.key))
	for _, l := range e.Scripted() {
		script, err := kept(l)
		if l == m.scripting.lesson {
			script, err = m.scripting.script().Source(), nil
		}
		switch {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return nil, err
		case script.Text != l.Start.Text:
			scripts = append(scripts, rublan.Source{Name: l.File(), Text: script.Text})
		}
	}
	if len(scripts) == 0 {
		return nil, errors.New("you have not written a script for this course yet")
	}
	return scripts, nil
}

func (m *Model) copyScripts(scripts []rublan.Source, folder string) error {
	for _, script := range scripts {
		if _, err := (userfile.File{}).Save(context.Background(), filepath.Join(folder, script.Name), script.Text); err != nil {
			return err
		}
	}
	m.host.Notify(fmt.Sprintf("Copied %s to %s", english.Plural(len(scripts), "script", ""), realPath(folder)))
	return nil
}
