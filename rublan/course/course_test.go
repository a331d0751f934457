package course_test

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/course"
)

// noMazes is a judge that knows no maze: the tests with mazes are in dwarf/script.
type noMazes struct{ course.Judge }

func (noMazes) Vocabulary() *rublan.Vocabulary { return &rublan.Vocabulary{Name: "dwarf"} }

const (
	topLesson = "---\nfrom: all upto(U)\ngoal: all\ncubes: 20\n---\n# The top\n"
	topAnswer = "MACRO main\n_top\nENDMACRO\n\n# A comment\nMACRO top\nWHILENOT FR1 ison FR4\n!U\nENDWHILE\nENDMACRO\n"
)

// folder makes a folder with these files.
func folder(t *testing.T, files map[string]string) string {
	t.Helper()
	root := t.TempDir()
	for name, text := range files {
		path := filepath.Join(root, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func open(t *testing.T, files map[string]string) *course.Course {
	t.Helper()
	c, err := course.Open(folder(t, files), noMazes{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func TestACourseIsRead(t *testing.T) {
	c := open(t, map[string]string{
		"README.md":         "\ufeff# Turning\r\n\r\nFor all.\r\n",
		".git/HEAD":         "",
		"10-hand/Lesson.md": "---\nby: hand\ngoal: cross\ndepth: 2\n---\n# By hand\n",
		"2-top/answer.rub":  topAnswer,
		"2-top/lesson.md~":  "",
		"2-top/lesson.md":   "\n--- \r\nGoal: all\r\nlines: 8\r\nallow: [solve, cfop]\r\n---\r\n\r\n# The top #\r\nText\r\n```\r\n## Hint\r\n```\r\n## Hint\r\nOne\r\n## hint 2\r\n\r\nTwo",
		"2-top/teachers.md": "Not a maze",
	})
	top, hand := c.Lessons[0], c.Lessons[1]
	got := []any{c.Title, c.About, top.Title, top.Text, top.Hints, top.MaxLines, top.Allow, len(top.Trials()), hand.ByHand, hand.Rounds, hand.Depth}
	want := []any{"Turning", "For all.", "The top", "Text\n```\n## Hint\n```", []string{"One", "Two"}, 8, []string{"SOLVE", "cfop"}, 1000, true, 3, 2}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAMistakeInALessonHasItsLine(t *testing.T) {
	for page, want := range map[string]string{
		"---\nlnies: 6\n---\n# T":                        `lesson.md:2:1: "lnies" is not a key`,
		"---\ngoal: all\nlines: six\n---\n# T":           "lesson.md:3:8: lines: want a whole number",
		"---\ngoal: all\ncubes: 100001\n---\n# T":        "lesson.md:3:8: cubes: want a whole number from 1 to 100,000",
		"---\ngoal: all\nmoves: NaN\n---\n# T":           "lesson.md:3:8: moves: want a number",
		"---\ngoal: all\ngoal: cross\n---\n# T":          "lesson.md:3:1: goal stands twice",
		"---\ngoal: corss\n---\n# T":                     "lesson.md:2:7: goal: ",
		"---\ngoal:all\n---\n# T":                        "lesson.md:2:1: want keys and values, with a space after each colon",
		"---\ngoal: all\n\tlines: 3\n---\n# T":           "not valid YAML",
		"---\ngoal: all\nallow: [SOLVE, cfpo]\n---\n# T": `lesson.md:3:8: allow: "cfpo" is neither`,
		"---\ngenerate:\n  sise: 5x5\n---\n# T":          `lesson.md:3:3: "sise" is not a key`,
		"---\nfrom: cross\n---\n# T":                     "lesson.md:2:1: from needs a goal",
		"---\ngoal: all\nrounds: 2\n---\n# T":            "lesson.md:3:1: rounds needs by: hand",
		"---\ngoal: all\nby: hand\nlines: 2\n---\n# T":   "lesson.md:4:1: lines is for a script",
		"---\ngoal: all\nby: hand\n---\n# T":             "lesson.md:3:1: a lesson by hand has neither",
		"---\ngoal: all\n# T":                            "lesson.md:1:4: the front matter that starts here needs",
		"---\ngoal: all\n---\n\nText":                    "lesson.md:5:1: a lesson starts with its title",
		"# T":                                            "lesson.md:1:1: the lesson has no task",
	} {
		_, err := course.Open(folder(t, map[string]string{"1/lesson.md": page, "1/answer.rub": topAnswer}), noMazes{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", page, err, want)
		}
	}
}

func TestVerdicts(t *testing.T) {
	c := open(t, map[string]string{
		"1-top/lesson.md":    topLesson,
		"1-top/answer.rub":   topAnswer,
		"2-again/lesson.md":  strings.Replace(topLesson, "cubes", "lines: 12\nmoves: 1\nallow: common\ncubes", 1),
		"2-again/answer.rub": "USE 1-top\n",
	})
	main := func(lines string) string { return "MACRO main\n" + lines + "\nENDMACRO\n" }
	for _, test := range []struct {
		script string
		status course.Status
		reason string
	}{
		{"USE 1-Top.rub\nUSE western\nUSE common\n", course.Passed, ""},
		{"USE 1-top\n" + main("_top\n:done"), course.Failed, "it works, but it has 13 lines in all, and this lesson allows 12"},
		{"USE 1-top\n" + main("_top"), course.Passed, ""},
		{main("!(R U)105\nWHILENOT FR1 ison FR4\n!U\nENDWHILE"), course.Failed, "moves on average, and this lesson allows 1"},
		{main("!U'"), course.Failed, "after the scramble U', the script ends while 8 pieces are still wrong"},
		{main("WHILENOT 0\n:again\nENDWHILE"), course.Failed, "line 2: this loop never ends"},
		{main("") + "!U\n", course.Failed, "still wrong, among them UR and UF; also look at line 4: "},
		{main("_main"), course.Failed, "calls are nested"},
		{main("SOLVE all"), course.Error, "line 2: SOLVE is not allowed here"},
		{main("_do SOLVE all") + "MACRO do\n$0 $1\nENDMACRO\n", course.Failed, "line 5: SOLVE is not allowed here"},
		{"USE cfop\n", course.Error, `cannot use "cfop", only western, common and your own scripts`},
		{"USE 2-again\n", course.Error, "cannot use"},
		{"USE ../1-top/answer\n", course.Error, "cannot use"},
	} {
		verdict, err := c.Lessons[1].Judge(t.Context(), rublan.Source{Name: "mine.rub", Text: test.script}, course.Answers)
		if err != nil || verdict.Status != test.status || !strings.Contains(verdict.Reason, test.reason) || verdict.Answer.Lines != 9 {
			t.Errorf("%q: got %+v, %v; want %s, %s", test.script, verdict, err, test.status, test.reason)
		}
	}
}

func TestNothingIsAdvisedThatTheLessonRefuses(t *testing.T) {
	lesson := open(t, map[string]string{"1/lesson.md": topLesson, "1/answer.rub": topAnswer}).Lessons[0]
	for _, name := range []string{"until", "f2l"} { // a macro of beginner-tools, and a goal
		verdict, err := lesson.Judge(t.Context(), rublan.Source{Text: "MACRO main\n_" + name + "\nENDMACRO"}, course.Answers)
		if want := `line 2: there is no macro "` + name + `"`; err != nil || verdict.Reason != want {
			t.Errorf("got %q, %v; want %q", verdict.Reason, err, want)
		}
	}
}

func TestASearchThatTakesTooLongFails(t *testing.T) {
	if testing.Short() {
		t.Skip("spending the budget is slow under the race detector")
	}
	lesson := open(t, map[string]string{
		"1/lesson.md":  "---\ngoal: DF\ncubes: 1\nallow: SOLVE\n---\n# T",
		"1/answer.rub": "MACRO main\nSOLVE DF\nENDMACRO",
	}).Lessons[0]
	source := rublan.Source{Text: "MACRO main\nSOLVE all\nENDMACRO"}
	if verdict, err := lesson.Judge(t.Context(), source, course.Answers); err != nil || !strings.Contains(verdict.Reason, "take too long") {
		t.Errorf("got %+v, %v", verdict, err)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := lesson.Judge(cancelled, source, course.Answers); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled judge gives %v, and no verdict should count", err)
	}
}

func TestAPupilReadsOnlyTheirOwnFolder(t *testing.T) {
	c := open(t, map[string]string{"1/lesson.md": topLesson, "1/answer.rub": topAnswer, "2/lesson.md": topLesson, "2/answer.rub": topAnswer})
	class := folder(t, map[string]string{
		"anna/1.RUB.txt": topAnswer, "anna/2.rub": "USE 1",
		"ben/2.rub": "USE ../anna/2",
		"cy/2.rub":  "USE 1",
		"dan/1.rub": "\x00\x01\x02", "dan/2.rub": strings.Repeat("\n", 2<<20),
		"eve/handed in/top/1.rub": topAnswer, "eve/__MACOSX/1.rub": "",
		"fay/.DS_Store": "",
	})
	if err := os.Symlink(filepath.Join("..", "anna"), filepath.Join(class, "fay", "mine")); err != nil {
		t.Skip(err)
	}
	if err := os.Symlink(filepath.Join("..", "anna", "1.RUB.txt"), filepath.Join(class, "cy", "1.rub")); err != nil {
		t.Skip(err)
	}
	sheet, err := c.Mark(t.Context(), class, nil)
	if err != nil {
		t.Fatal(err)
	}
	if reason := sheet.Pupils[2].Marks[0].Reason; !strings.Contains(reason, "this link leads to no file within its folder") {
		t.Errorf("the reason for a link is %q", reason)
	}
	got := map[string][]course.Status{}
	for _, pupil := range sheet.Pupils {
		got[pupil.Name] = []course.Status{pupil.Marks[0].Status, pupil.Marks[1].Status}
	}
	want := map[string][]course.Status{
		"anna": {course.Passed, course.Passed},
		"ben":  {course.Missing, course.Error},
		"cy":   {course.Error, course.Error},
		"dan":  {course.Error, course.Error},
		"eve":  {course.Passed, course.Missing},
		"fay":  {course.Missing, course.Missing},
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
