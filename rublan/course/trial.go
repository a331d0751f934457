package course

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/budget"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan"
)

// A Trial is a maze or a cube on which a script must succeed: a [*CubeTrial], or what a [Judge] has made.
type Trial interface {
	// Where names it for a verdict, as in "in the maze a.dat".
	Where() string
	// Difficulty orders the trials of a lesson. Of those that fail, a verdict has the lowest. A maze's is its squares.
	Difficulty() int
	// Run starts a machine, and runs it to the end or until ctx is done. The error says why the script has failed.
	Run(ctx context.Context, m *rublan.Machine) (moves int, err error)
}

// sortTrials puts the simplest first. A cube that needs nothing comes last: that a script spoils it tells a pupil little.
func sortTrials(trials []Trial) []Trial {
	difficulty := make(map[Trial]int, len(trials))
	for _, trial := range trials {
		difficulty[trial] = cmp.Or(trial.Difficulty(), math.MaxInt)
	}
	return slices.SortedStableFunc(slices.Values(trials), func(a, b Trial) int { return cmp.Compare(difficulty[a], difficulty[b]) })
}

// A Judge makes the trials of a world other than the cube.
type Judge interface {
	// Vocabulary returns the words of its world.
	Vocabulary() *rublan.Vocabulary
	// Read returns the trial in a file of a lesson. An error names the file.
	Read(name string, data []byte) (Trial, error)
	// Generate returns the same trials at every call.
	Generate(Generate) ([]Trial, error)
}

// Generate is the key of that name in a lesson's front matter. What is left out there is zero, but Count is at least 1.
type Generate struct {
	Algorithm, Size string
	Braid           float64
	Count           int
}

// A CubeTrial is a cube that a script must bring to the lesson's goal.
type CubeTrial struct {
	Cube cube.Cube
	// Scramble leads to the cube from a solved one, if it is known to be that near.
	Scramble cube.Sequence

	goal *goal.Goal
}

// dealCubes returns random cubes of which from holds, the same at every call.
func dealCubes(from, to *goal.Goal, count int) ([]Trial, error) {
	rng := rand.New(rand.NewPCG(1, 1))
	trials := make([]Trial, count)
	for i := range trials {
		trial := &CubeTrial{goal: to}
		var err error
		if from == nil {
			trial.Cube = cube.Random(rng)
		} else if trial.Cube, err = from.Random(rng); err != nil {
			return trials[:i], err
		}
		trials[i] = trial
	}
	// The first is shown, so it should have something left to do.
	if i := slices.IndexFunc(trials, func(t Trial) bool { return t.Difficulty() > 0 }); i > 0 {
		trials[0], trials[i] = trials[i], trials[0]
	}
	return trials, nil
}

// nearCubes yields the cubes of which from holds that are up to three face turns from solved, nearest first.
// A failure is much easier to follow on one of these than on a random cube.
func nearCubes(from, to *goal.Goal) iter.Seq[Trial] {
	const depth = 3
	turns, _ := cube.Parse("U U' U2 R R' R2 F F' F2 D D' D2 L L' L2 B B' B2", nil)
	return func(yield func(Trial) bool) {
		queue := []*CubeTrial{{Cube: cube.Solved(), goal: to}}
		seen := map[cube.Cube]bool{cube.Solved(): true}
		for ; len(queue) > 0; queue = queue[1:] {
			near := queue[0]
			if (from == nil || from.Holds(near.Cube)) && !to.Holds(near.Cube) && !yield(near) {
				return
			}
			if len(near.Scramble) == depth {
				continue
			}
			for _, turn := range turns {
				if next := near.Cube.Turn(turn); !seen[next] {
					seen[next] = true
					queue = append(queue, &CubeTrial{Cube: next, Scramble: append(slices.Clip(near.Scramble), turn), goal: to})
				}
			}
		}
	}
}

// Where implements [Trial].
func (t *CubeTrial) Where() string {
	switch {
	case len(t.Scramble) > 0:
		return fmt.Sprintf("after the scramble %v", t.Scramble)
	case t.goal.Holds(t.Cube):
		return "on a cube that was right already"
	}
	return "on one of the cubes"
}

// Difficulty implements [Trial]. It counts the pieces that are wrong.
func (t *CubeTrial) Difficulty() int { return len(t.goal.Wrong(t.Cube)) }

// Run implements [Trial]. It counts moves in the half-turn metric. The goal is judged as SOLVED judges it:
// on the cube as it is held at the end.
func (t *CubeTrial) Run(ctx context.Context, m *rublan.Machine) (moves int, err error) {
	meter := moveMeter{ctx: ctx, budget: budget.Of(ctx)}
	m.Sink = &meter
	m.Mute = true
	if err := m.Start(t.Cube, ""); err != nil {
		return 0, err
	}
	if err := m.Run(ctx); err != nil {
		return 0, err
	}
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	if err := ShortOfGoal(t.goal, m.Cube()); err != nil {
		return 0, err
	}
	return meter.counter.Counts().HTM, nil
}

// ShortOfGoal names the pieces that a script has left wrong, or is nil if the goal holds. A single one is also put in words.
func ShortOfGoal(g *goal.Goal, c cube.Cube) error {
	const mostNamed = 4
	if g.Holds(c) {
		return nil
	}
	wrong := g.Wrong(c)
	switch {
	case len(wrong) == 1:
		return fmt.Errorf("the script ends while %s (%s) is still wrong", wrong[0], strings.TrimSpace(faceWords.Replace(wrong[0])))
	case len(wrong) <= mostNamed:
		return fmt.Errorf("the script ends while the pieces %s are still wrong", english.WordSeries(wrong, "and"))
	}
	return fmt.Errorf("the script ends while %d pieces are still wrong, among them %s", len(wrong), english.WordSeries(wrong[:2], "and"))
}

var faceWords = strings.NewReplacer("U", "up ", "D", "down ", "F", "front ", "B", "back ", "R", "right ", "L", "left ")

// moveMeter is the [rublan.Sink] that counts moves.
type moveMeter struct {
	rublan.Discard

	counter cube.Counter
	ctx     context.Context
	budget  *budget.Budget
}

func (m *moveMeter) Moves(moves cube.Sequence) {
	m.budget.Spend(len(moves))
	if m.ctx.Err() == nil { // a machine looks at its context only every few thousand lines, each of up to a million moves
		m.counter.Add(moves)
	}
}
