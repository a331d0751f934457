package script_test

import (
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/rublan/editing"
)

// The built-in courses are tested here, where both worlds are known.
func builtInCourse(t testing.TB, name string) *course.Course {
	t.Helper()
	c, err := course.BuiltIn(name, script.Judge{})
	if err != nil {
		t.Fatal(err)
	}
	return c
}

func verdictOn(t *testing.T, lesson *course.Lesson, text string) course.Verdict {
	t.Helper()
	verdict, err := lesson.Judge(t.Context(), rublan.Source{Name: "mine.rub", Text: text}, course.Answers)
	if err != nil {
		t.Fatal(err)
	}
	return verdict
}

func TestEachBuiltInLessonNeedsItsIdea(t *testing.T) {
	for _, name := range course.Names() {
		if testing.Short() && name != "dwarf" {
			continue // tens of thousands of cubes are slow under the race detector
		}
		c := builtInCourse(t, name)
		if err := c.Check(t.Context()); err != nil {
			t.Error(err)
		}
		lessons := c.Scripted()
		for i, lesson := range lessons {
			if verdict := verdictOn(t, lesson, lesson.Start.Text); verdict.Status != course.Failed {
				t.Errorf("%s should compile and fail: %s", lesson.Start.Name, verdict.Reason)
			}
			if i > 0 && verdictOn(t, lesson, lessons[i-1].Answer.Text).Status == course.Passed {
				t.Errorf("%s is passed by the answer before it", lesson.Name)
			}
		}
	}
}

func TestTheBuiltInLessonsAreTidy(t *testing.T) {
	const mostLines = 6 // of 76 columns, beside a maze and an editor on a small screen
	for _, name := range course.Names() {
		for _, lesson := range builtInCourse(t, name).Scripted() {
			if lines := wrappedLines(lesson.Text, 76); lines > mostLines || len(lesson.Hints) == 0 {
				t.Errorf("%s has %d lines of text and %d hints", lesson.Name, lines, len(lesson.Hints))
			}
			for _, source := range []rublan.Source{lesson.Start, lesson.Answer} {
				if editing.Format(source.Text) != source.Text {
					t.Errorf("%s is not indented", source.Name)
				}
			}
		}
	}
}

// wrappedLines counts the lines that Markdown takes on a screen.
func wrappedLines(markdown string, width int) (lines int) {
	for paragraph := range strings.SplitSeq(markdown, "\n\n") {
		if strings.HasPrefix(paragraph, "```") {
			lines += strings.Count(paragraph, "\n") - 1
			continue
		}
		column := width
		for word := range strings.FieldsSeq(strings.ReplaceAll(paragraph, "`", "")) {
			column += 1 + len(word)
			if column > width {
				lines++
				column = len(word)
			}
		}
	}
	return lines
}

// A way that is spelt out is the same in every maze, so it fails once two of them need different ways.
func TestOnceLoopsAreKnownNoWayCanBeSpeltOut(t *testing.T) {
	lessons := builtInCourse(t, "dwarf").Lessons
	first := slices.IndexFunc(lessons, func(l *course.Lesson) bool { return strings.Contains(l.Answer.Text, "WHILENOT") })
	for _, lesson := range lessons[first:] {
		for _, trial := range lesson.Trials() {
			path, _ := trial.(*script.Trial).Maze.ShortestPath()
			actions := ""
			heading := 0
			for _, way := range path.Steps {
				actions += strings.Repeat("right ", (int(way)-heading+4)%4) + "step "
				heading = int(way)
			}
			if verdictOn(t, lesson, "USE dwarf\nMACRO main\n!"+actions+"\nENDMACRO").Status == course.Passed {
				t.Errorf("%s is passed by the way %s", lesson.Name, trial.Where())
			}
		}
	}
}

func TestAVerdictHasTheSmallestMazeThatFails(t *testing.T) {
	verdict := verdictOn(t, builtInCourse(t, "dwarf").Lesson("05-loop"), "USE dwarf\nMACRO main\n!step3 right step2\nENDMACRO")
	if trial, _ := verdict.Trial.(*script.Trial); trial == nil || trial.Name != "maze-2.dat" || !strings.Contains(verdict.Reason, "line 3") {
		t.Errorf("got %+v", verdict)
	}
}

func TestATrialStopsInTheMiddleOfALine(t *testing.T) {
	program, _ := rublan.Compile(rublan.Source{Text: "USE dwarf\nMACRO main\n:go\n!left9 step3\nENDMACRO"}, rublan.Options{Worlds: script.Worlds()})
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	m := rublan.NewMachine(program)
	m.Sink = rublan.PrintFunc(func(string) { cancel() })
	if _, err := builtInCourse(t, "dwarf").Lessons[0].Trials()[0].Run(ctx, m); err == nil || !strings.Contains(err.Error(), "canceled") {
		t.Errorf("got %v", err)
	}
}

func TestAMistakeInALessonsMazesIsNamed(t *testing.T) {
	for _, test := range []struct{ front, maze, want string }{
		{"", "###\n#F#\n###\n#S#\n###\n", "a.dat:4:2: no path"},
		{"generate: {size: big}", "", "lesson.md:2:1: size: want a width and a height"},
		{"generate: {size: 10x10}", "", "lesson.md:2:1: "},
		{"generate: {algorithm: magic}", "", "lesson.md:2:1: "},
		{"generate: {size: 1001x1001, count: 2}", "", "limit of 2,000,000 squares"},
		{"", largeMaze(t), "a.dat: the maze has more than the limit of 2,000,000 squares"},
		{"goal: cross", "###\n#F#\n#S#\n###\n", "lesson.md:2:1: a lesson with a goal is for the cube"},
	} {
		folder := t.TempDir()
		files := fstest.MapFS{"1/lesson.md": {Data: []byte("---\n" + test.front + "\n---\n# Title")}, "1/answer.rub": {}}
		if test.maze != "" {
			files["1/a.dat"] = &fstest.MapFile{Data: []byte(test.maze)}
		}
		if err := os.CopyFS(folder, files); err != nil {
			t.Fatal(err)
		}
		if _, err := course.Open(folder, script.Judge{}); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("got %v, want %s", err, test.want)
		}
	}
}

// largeMaze returns a PNG of a room that is just past a lesson's limit.
func largeMaze(t *testing.T) string {
	t.Helper()
	const side = 1415
	room := image.NewGray(image.Rect(0, 0, side, side))
	draw.Draw(room, room.Rect.Inset(1), image.White, image.Point{}, draw.Src)
	room.Set(1, 0, color.White)
	room.Set(1, side-1, color.White)
	room.Set(2, 2, color.Black)
	var file strings.Builder
	if err := png.Encode(&file, room); err != nil {
		t.Fatal(err)
	}
	return file.String()
}

// largeJudge gives each lesson one maze of 2,000,000 squares, without the work of making it.
type largeJudge struct{ script.Judge }

type largeTrial struct{ course.Trial }

func (largeJudge) Generate(course.Generate) ([]course.Trial, error) {
	return []course.Trial{largeTrial{}}, nil
}

func (largeTrial) Difficulty() int { return 2_000_000 }

func TestTheMazesOfACourseHaveALimitTogether(t *testing.T) {
	files := fstest.MapFS{}
	for lesson := range 9 {
		files[strconv.Itoa(lesson+1)+"/lesson.md"] = &fstest.MapFile{Data: []byte("---\ngenerate: {}\n---\n# Title")}
		files[strconv.Itoa(lesson+1)+"/answer.rub"] = &fstest.MapFile{}
	}
	folder := t.TempDir()
	if err := os.CopyFS(folder, files); err != nil {
		t.Fatal(err)
	}
	want := filepath.Join(folder, "6") + ": with this lesson, the mazes of the course have more than the limit of 10,000,000 squares"
	if _, err := course.Open(folder, largeJudge{}); err == nil || err.Error() != want {
		t.Errorf("got %v, want %s", err, want)
	}
}

func TestAVerdictNamesTheLineThatWasMeantToCloseABlock(t *testing.T) {
	lesson := builtInCourse(t, "dwarf").Lesson("05-loop")
	for ends, want := range map[string]string{
		"END WHILE\nENDMACRO": `line 5: unknown line "END"; ENDWHILE is one word`,
		"ENDWHLE\nEND MACRO":  `line 5: unknown line "ENDWHLE"; did you mean`,
		"ENDWHILE\nEND MACRO": `line 6: unknown line "END"; ENDMACRO is one word`,
		"ENDIF\nENDMACRO":     "line 5: ENDIF has no IF before it",
		"ENDMACRO":            "line 3: this WHILENOT is never closed",
	} {
		if got := verdictOn(t, lesson, "USE dwarf\nMACRO main\nWHILENOT 0\n!step\n"+ends).Reason; !strings.HasPrefix(got, want) {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

// Thirty pupils hand in every lesson: half of them its answer, and half its start.
func BenchmarkMark(b *testing.B) {
	c := builtInCourse(b, "dwarf")
	files := fstest.MapFS{}
	for pupil := range 30 {
		for _, lesson := range c.Lessons {
			source := []rublan.Source{lesson.Answer, lesson.Start}[pupil%2]
			files[strconv.Itoa(pupil)+"/"+lesson.File()] = &fstest.MapFile{Data: []byte(source.Text)}
		}
	}
	class := b.TempDir()
	if err := os.CopyFS(class, files); err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		if _, err := c.Mark(b.Context(), class, nil); err != nil {
			b.Fatal(err)
		}
	}
}

func TestAHugePictureIsRefusedBeforeItIsDecoded(t *testing.T) {
	header := binary.BigEndian.AppendUint32([]byte("IHDR"), 5001)
	header = binary.BigEndian.AppendUint32(header, 5000)
	header = append(header, 8, 0, 0, 0, 0) // grey, in 8 bits
	file := append([]byte("\x89PNG\r\n\x1a\n\x00\x00\x00\x0d"), header...)
	file = binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(header))
	if _, err := (script.Judge{}).Read("huge.png", file); err == nil || !strings.Contains(err.Error(), "25,000,000 pixels") {
		t.Errorf("got %v", err)
	}
}
