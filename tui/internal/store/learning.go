package store

import (
	"path/filepath"
)

const (
	learningFile  = "learning.json"
	scriptsFolder = "courses"
)

// Learning is how far the user has come in the courses. Their scripts are files of their own.
type Learning struct {
	Version version `json:"version"`
	// Last is the key of the course that the user was in last.
	Last    string              `json:"last,omitempty"`
	Courses map[string]Progress `json:"courses,omitempty"` // by [CourseKey]
}

// Progress is how far the user has come in one course. Lessons go by the names of their folders.
type Progress struct {
	// Folder is where the course is. A built-in one has none.
	Folder string `json:"folder,omitempty"`
	// Lesson is the one that was open last.
	Lesson string   `json:"lesson,omitempty"`
	Passed []string `json:"passed,omitempty"`
}

// CourseKey returns what a course is kept under. Two folders may have one name, or that of a built-in course,
// so a folder's key has a hash of its path.
func CourseKey(name, folder string) string {
	if folder == "" {
		return name
	}
	return withHashOf(folder, filepath.Base(folder))
}

// Learning returns what is kept of the courses, or the zero Learning.
func (s Store) Learning() (Learning, error) { return readJSON[Learning](s, learningFile) }

// ScriptFolder returns the folder for the user's scripts for a course, or "" if nothing is kept.
func (s Store) ScriptFolder(key string) string {
	if s.folder == "" {
		return ""
	}
	return filepath.Join(s.folder, scriptsFolder, key)
}

// ChangeProgress changes what is kept of a course, and makes that the last one. The change is made later,
// to what the file has by then.
func (m *Memory) ChangeProgress(key string, change func(*Progress)) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.learningChanges = append(m.learningChanges, func(l *Learning) {
		if l.Courses == nil {
			l.Courses = map[string]Progress{}
		}
		progress := l.Courses[key]
		change(&progress)
		l.Courses[key] = progress
		l.Last = key
	})
}
