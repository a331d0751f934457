package script

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image/png"
	"path/filepath"
	"strings"

	"github.com/cubemaze/cubemaze/cube/budget"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/course"
)

// Judge is the [course.Judge] of the maze. Each of its trials is a [*Trial].
type Judge struct{}

// A Trial is a maze of a lesson, in which a script's dwarf must reach F.
type Trial struct {
	Maze *maze.Maze
	// Name is that of its file, without the folder, or else such as "random maze 3".
	Name string
}

const (
	// lessonSeed makes a lesson's mazes those of "maze gen --seed 1".
	lessonSeed = 1
	// maxLessonSquares is the limit on a maze's file, and on all the generated mazes of a lesson together.
	maxLessonSquares = 2_000_000
	// maxLessonPixels is the limit on a picture, which is refused before it is decoded.
	maxLessonPixels = 25_000_000
)

// Vocabulary implements [course.Judge].
func (Judge) Vocabulary() *rublan.Vocabulary { return vocabulary }

// Read implements [course.Judge]. It refuses a maze without a way.
func (Judge) Read(name string, data []byte) (course.Trial, error) {
	if size, err := png.DecodeConfig(bytes.NewReader(data)); err == nil && size.Width*size.Height > maxLessonPixels {
		return nil, fmt.Errorf("%s: the picture has more than the limit of 25,000,000 pixels", name)
	}
	text := ""
	if !bytes.HasPrefix(data, []byte("\x89PNG")) {
		if err := maze.CheckKind(name, data); err != nil {
			return nil, err
		}
		file, err := userfile.Decode(name, bytes.NewReader(data), int64(len(data)))
		if err != nil {
			return nil, err
		}
		text = file.Text
		data = []byte(text)
	}
	m, err := maze.Read(name, bytes.NewReader(data), maze.Options{})
	if err != nil {
		return nil, err
	}
	if m.Width()*m.Height() > maxLessonSquares { // a small PNG can hold ten times as many
		return nil, fmt.Errorf("%s: the maze has more than the limit of 2,000,000 squares", name)
	}
	if _, _, err := m.Distance(); err != nil {
		if start := strings.LastIndexByte(text, 'S'); start >= 0 {
			return nil, userfile.ErrorAt(name, text, start, err)
		}
		return nil, userfile.Error(name, err)
	}
	return &Trial{Maze: m, Name: filepath.Base(name)}, nil
}

// Generate implements [course.Judge].
func (Judge) Generate(g course.Generate) ([]course.Trial, error) {
	width, height, err := generate.ParseSize(cmp.Or(g.Size, "21x21"))
	if err != nil {
		return nil, fmt.Errorf("size: %w", err)
	}
	options := generate.Options{Width: width, Height: height, Algorithm: g.Algorithm, Braid: g.Braid}
	if err := options.Check(); err != nil {
		return nil, err
	}
	if width*height > maxLessonSquares/g.Count {
		return nil, errors.New("the mazes together have more than the limit of 2,000,000 squares")
	}
	trials := make([]course.Trial, g.Count)
	for i := range trials {
		m, err := generate.New(context.Background(), options, race.Source(lessonSeed, i))
		if err != nil {
			return nil, err
		}
		trials[i] = &Trial{Maze: m, Name: fmt.Sprintf("random maze %d", i+1)}
	}
	return trials, nil
}

// Where implements [course.Trial].
func (t *Trial) Where() string { return "in " + t.Name }

// Difficulty implements [course.Trial]. It counts squares.
func (t *Trial) Difficulty() int { return t.Maze.Width() * t.Maze.Height() }

// Run implements [course.Trial]. The limits are those of [Debug], so a failure can be stepped through.
func (t *Trial) Run(ctx context.Context, m *rublan.Machine) (moves int, err error) {
	d := &stoppableDwarf{Dwarf: newDwarf(t.Maze), ctx: ctx, budget: budget.Of(ctx)}
	m.MaxSteps, m.MaxCalls = limits(t.Maze)
	if err := m.StartIn(d, ""); err != nil {
		return 0, err
	}
	err = m.Run(ctx)
	return d.moves, err
}

// A stoppableDwarf refuses to act once its context has ended. A machine looks at the context only
// every few thousand lines, and each of those may have 100,000 actions.
type stoppableDwarf struct {
	*Dwarf

	ctx    context.Context
	budget *budget.Budget
}

func (d *stoppableDwarf) Act(action int) (rublan.Effect, error) {
	d.budget.Spend(1)
	if err := d.ctx.Err(); err != nil {
		return rublan.Instant, err
	}
	return d.Dwarf.Act(action)
}
