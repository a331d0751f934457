package course

import (
	"errors"
	"fmt"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan"
)

// A Lesson is one idea and one task.
type Lesson struct {
	// Name is that of the lesson's folder. A pupil's script is named after it.
	Name  string
	Title string
	// Text and each of the Hints are Markdown.
	Text  string
	Hints []string
	// Start is what the editor starts with. Without a start.rub, its text is an empty main.
	// A lesson by hand has neither a start nor an answer.
	Start, Answer rublan.Source

	// MaxLines and MaxMoves are limits on the [Score], or 0.
	MaxLines int
	MaxMoves float64
	// Allow has the built-in scripts that a script may use besides, and SOLVE if it may search.
	Allow []string

	// Goal must hold at the end, on cubes of which From holds. From is nil for any cube, and both are nil in the maze.
	From, Goal *goal.Goal
	// ByHand means that the pupil turns Rounds cubes, each at most Depth turns from the goal. A Depth of 0 is no limit.
	ByHand        bool
	Rounds, Depth int
	// First are the rounds that come first, as the author has set them.
	First []SetRound

	course  *Course
	earlier []*Lesson
	// Cubes are dealt when they are first needed, so that a course opens at once.
	trials, simplestFirst func() []Trial
	// The answer is judged once, when it is first needed.
	mutex        sync.Mutex
	judgedAnswer *judgedAnswer
}

// InMaze reports whether the lesson is for a dwarf, and not for the cube.
func (l *Lesson) InMaze() bool { return l.Goal == nil }

// Trials returns what a script must succeed on. The first is the one to show. A lesson by hand has none.
func (l *Lesson) Trials() []Trial { return l.trials() }

// File returns the name that a pupil's script for this lesson has.
func (l *Lesson) File() string { return l.Name + ".rub" }

// scriptEnding matches .rub and .txt, and also the .rub.txt that Notepad makes of the first.
var scriptEnding = regexp.MustCompile(`(?i)(\.rub|\.txt)+$`)

// IsCalled reports whether a name, with or without a script's ending, is the lesson's.
func (l *Lesson) IsCalled(name string) bool {
	return sameName(l.Name, scriptEnding.ReplaceAllString(name, ""))
}

// load reads the lesson's folder.
func (l *Lesson) load() error {
	c := l.course
	files, _, err := list(c.files, l.Name)
	if err != nil {
		return userfile.Error(c.path(l.Name), err)
	}
	if i := slices.IndexFunc(l.earlier, func(other *Lesson) bool { return sameName(other.Name, l.Name) }); i >= 0 {
		return fmt.Errorf("%s: a pupil's script could not tell this lesson from %s", c.path(l.Name), l.earlier[i].Name)
	}
	page, err := l.read(files, lessonFile)
	if err != nil {
		return err
	}
	if page.Name == "" {
		return fmt.Errorf("%s: every folder of a course is a lesson, and this one has no %s", c.path(l.Name), lessonFile)
	}
	front, err := l.parse(page)
	if err != nil {
		return err
	}
	mazes := slices.DeleteFunc(slices.Clone(files), func(name string) bool {
		return slices.Contains([]string{".md", ".rub"}, strings.ToLower(path.Ext(name)))
	})
	l.trials = func() []Trial { return nil }
	l.simplestFirst = sync.OnceValue(func() []Trial { return sortTrials(l.trials()) })
	switch {
	case l.InMaze():
		err = l.loadMazes(mazes, front)
	case len(mazes) > 0:
		err = front.errorAt("goal", fmt.Errorf("a lesson with a goal is for the cube, so it cannot have the maze %s", mazes[0]))
	case l.ByHand && c.Folder == "": // the tests deal the built-in rounds, and the screen need not wait for that
	case l.ByHand:
		err = l.checkRounds(front)
	default:
		err = l.prepareCubes(front)
	}
	if err != nil {
		return err
	}
	return l.loadScripts(files, front)
}

// read returns a text file of the lesson. One that is not there has no name.
func (l *Lesson) read(files []string, name string) (rublan.Source, error) {
	spelling := findName(files, name)
	if spelling == "" {
		return rublan.Source{}, nil
	}
	file := path.Join(l.Name, spelling)
	text, err := l.course.readText(file)
	return rublan.Source{Name: l.course.path(file), Text: text}, err
}

// prepareCubes deals one cube now, to learn whether there is any.
func (l *Lesson) prepareCubes(front *frontMatter) error {
	if _, err := dealCubes(l.From, l.Goal, 1); err != nil {
		return front.errorAt("from", err)
	}
	l.trials = sync.OnceValue(func() []Trial {
		trials, _ := dealCubes(l.From, l.Goal, front.cubes) // it keeps those before an error, and the first has none
		return trials
	})
	return nil
}

func (l *Lesson) loadMazes(names []string, front *frontMatter) error {
	c := l.course
	var mazes []Trial
	for _, name := range names {
		file := path.Join(l.Name, name)
		data, err := readFile(c.files, file)
		if err != nil {
			return userfile.Error(c.path(file), err)
		}
		trial, err := c.judge.Read(c.path(file), data)
		if err != nil {
			return err
		}
		if err := c.countSquares(l, trial); err != nil {
			return err
		}
		mazes = append(mazes, trial)
	}
	if front.has("generate") {
		trials, err := c.judge.Generate(front.generate)
		if err != nil {
			return front.errorAt("generate", err)
		}
		if err := c.countSquares(l, trials...); err != nil {
			return err
		}
		mazes = append(mazes, trials...)
	}
	if len(mazes) == 0 {
		return front.errorAtOffset(0, errors.New("the lesson has no task: put a maze in its folder, or give it generate or goal"))
	}
	l.trials = func() []Trial { return mazes }
	return nil
}

func (l *Lesson) loadScripts(files []string, front *frontMatter) (err error) {
	if l.Start, err = l.read(files, startFile); err != nil {
		return err
	}
	if l.Answer, err = l.read(files, answerFile); err != nil {
		return err
	}
	switch {
	case l.ByHand && l.Start.Name+l.Answer.Name != "":
		return front.errorAt("by", fmt.Errorf("a lesson by hand has neither %s nor %s", startFile, answerFile))
	case l.ByHand:
	case l.Answer.Name == "":
		return fmt.Errorf("%s: the lesson has no %s, a script that passes", l.course.path(l.Name), answerFile)
	case l.Start.Name == "":
		l.Start = rublan.Source{Name: l.course.path(path.Join(l.Name, startFile)), Text: "MACRO main\nENDMACRO\n"}
		if l.InMaze() {
			l.Start.Text = "USE " + l.course.judge.Vocabulary().Name + "\n" + l.Start.Text
		}
	}
	return nil
}
