package learntab

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// A shelf has the built-in courses and the folders that the user has opened, each with the progress in it.
type shelf struct {
	host    tab.Host
	entries []*entry
	kept    store.Learning // as it was when the tab was first shown
}

// An entry is a course on the shelf.
type entry struct {
	*course.Course

	// key names its progress and the folder of its scripts. folder is absolute, or empty for a built-in course.
	key, folder string
	progress    store.Progress
}

func newShelf(host tab.Host) *shelf {
	s := &shelf{host: host}
	var err error
	if s.kept, err = host.Memory().Learning(); err != nil {
		host.Notify(err.Error())
	}
	for _, name := range course.Names() {
		s.addOrTell(course.BuiltIn(name, dwarfscript.Judge{}))
	}
	for _, key := range slices.Sorted(maps.Keys(s.kept.Courses)) {
		folder := s.kept.Courses[key].Folder
		if _, err := os.Stat(folder); !errors.Is(err, fs.ErrNotExist) { // one that is gone may come back with its disk
			s.addOrTell(course.Open(folder, dwarfscript.Judge{}))
		}
	}
	return s
}

func (s *shelf) addOrTell(c *course.Course, err error) {
	if err != nil {
		s.host.Notify("A course is left out: " + err.Error())
		return
	}
	s.add(c)
}

// add puts a course on the shelf, in place of the same folder as it was read before.
func (s *shelf) add(c *course.Course) *entry {
	e := &entry{Course: c, folder: realPath(c.Folder)}
	e.key = store.CourseKey(c.Name, e.folder)
	i := slices.IndexFunc(s.entries, func(other *entry) bool { return other.key == e.key })
	if i >= 0 {
		e.progress = s.entries[i].progress
		s.entries[i] = e
	} else {
		e.progress = s.kept.Courses[e.key]
		s.entries = append(s.entries, e)
	}
	return e
}

// realPath returns the one name of a folder, from wherever and by whichever link it was reached. "" stays.
func realPath(folder string) string {
	if folder == "" {
		return ""
	}
	if absolute, err := filepath.Abs(folder); err == nil {
		folder = absolute
	}
	if resolved, err := filepath.EvalSymlinks(folder); err == nil {
		folder = resolved
	}
	return folder
}

// last returns the course that the user was in last, or else the first.
func (s *shelf) last() *entry {
	return s.entries[max(slices.IndexFunc(s.entries, func(e *entry) bool { return e.key == s.kept.Last }), 0)]
}

// visit keeps the lesson that the user is in.
func (s *shelf) visit(e *entry, l *course.Lesson) {
	s.change(e, func(p *store.Progress) { p.Lesson = l.Name })
}

// pass keeps that a lesson is passed.
func (s *shelf) pass(e *entry, l *course.Lesson) {
	s.change(e, func(p *store.Progress) {
		if !slices.Contains(p.Passed, l.Name) {
			p.Passed = append(p.Passed, l.Name)
		}
	})
}

func (s *shelf) change(e *entry, change func(*store.Progress)) {
	change(&e.progress)
	s.host.Memory().ChangeProgress(e.key, func(p *store.Progress) {
		p.Folder = e.folder
		change(p)
	})
}

func (e *entry) hasPassed(l *course.Lesson) bool { return slices.Contains(e.progress.Passed, l.Name) }

// passed counts the lessons that are passed.
func (e *entry) passed() (count int) {
	for _, l := range e.Lessons {
		if e.hasPassed(l) {
			count++
		}
	}
	return count
}

// upNext returns the lesson that the user was in or, if that is passed, the next that is not. With all passed it stays.
func (e *entry) upNext() *course.Lesson {
	at := max(slices.IndexFunc(e.Lessons, func(l *course.Lesson) bool { return l.Name == e.progress.Lesson }), 0)
	for _, l := range slices.Concat(e.Lessons[at:], e.Lessons[:at]) {
		if !e.hasPassed(l) {
			return l
		}
	}
	return e.Lessons[at]
}
