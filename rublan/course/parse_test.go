package course

import (
	"errors"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
)

// Any text is a lesson with a title, or has an error at one of its lines.
func FuzzLesson(f *testing.F) {
	f.Add("---\nby: hand\ngoal: cross\nfirst:\n- F2\n- y R: Turn it.\n---\n# T\n`R U R`")
	f.Add("---\nlines: 6\ngenerate: {algorithm: prim, size: 5x5, count: 2, braid: 0.5}\n---\n# Title\nText\n## Hint\nOne\n")
	f.Add("---\nfrom: &g cross\ngoal: *g\nallow: [SOLVE, cfop]\nmoves: 6.5\n...\n# Title\n```\n## Hint\n```")
	f.Add("---\nby: hand\ngoal: |\n  DF\nrounds: 2\n---\n#Title")
	f.Fuzz(func(t *testing.T, text string) {
		text = userfile.PlainLineEnds(text)
		var lesson Lesson
		_, err := lesson.parse(rublan.Source{Name: lessonFile, Text: text})
		if err == nil {
			if lesson.Title == "" {
				t.Error("there is no title")
			}
			return
		}
		if place, ok := errors.AsType[*userfile.TextError](err); !ok || place.Line < 1 || place.Line > 1+strings.Count(text, "\n") {
			t.Errorf("the error has no line: %v", err)
		}
	})
}
