package course_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/course"
)

func moves(t *testing.T, text string) cube.Sequence {
	t.Helper()
	parsed, err := cube.Parse(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func byHand(t *testing.T, front, text string) *course.Lesson {
	t.Helper()
	return open(t, map[string]string{"1/lesson.md": "---\nby: hand\n" + front + "\n---\n# T\n" + text}).Lessons[0]
}

func deal(t *testing.T, l *course.Lesson, number int, seed uint64) *course.Round {
	t.Helper()
	r, err := l.Deal(number, rand.New(rand.NewPCG(seed, uint64(number))))
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// followHints makes the hints' moves one by one until the goal is reached, and returns their reasons.
// Before each move it calls slip, which may make another.
func followHints(t *testing.T, r *course.Round, slip func()) (reasons []string) {
	t.Helper()
	for range 1000 {
		if slip != nil {
			slip()
		}
		if r.Standing() == course.Reached {
			return reasons
		}
		r.Ask()
		r.Ask()
		step, told := r.Hint()
		if told != course.MovesTold || step.Reason == "" || len(step.Left) == 0 {
			t.Fatalf("after %v the hint is %+v", r.Made(), step)
		}
		if len(step.Made) == 0 {
			reasons = append(reasons, step.Reason)
		}
		r.Turn(step.Left[:1])
		if slip == nil && (r.Standing() == course.Broken || r.Standing() == course.Astray) {
			t.Fatalf("the hint's own moves %v are told off", r.Made())
		}
	}
	t.Fatalf("the hints do not end: %v", r.Made())
	return nil
}

func TestTheCubeCourseIsDoneByItsHints(t *testing.T) {
	c, err := course.BuiltIn("cube", noMazes{})
	if err != nil {
		t.Fatal(err)
	}
	for _, l := range c.Lessons {
		t.Run(l.Name, func(t *testing.T) {
			for number := range l.Rounds {
				for seed := range uint64(2) {
					r := deal(t, l, number, seed)
					followHints(t, r, nil)
					if number < len(l.First) && !slices.Equal(r.Made(), l.First[number].Moves) {
						t.Errorf("round %d took %v, and its author has set %v", number+1, r.Made(), l.First[number].Moves)
					}
					if !r.Suits() && number > 1 {
						t.Errorf("round %d is not a cube that the lesson starts from", number+1)
					}

					rng := rand.New(rand.NewPCG(seed, 7))
					slips := 6
					r = deal(t, l, number, seed)
					followHints(t, r, func() {
						for slips > 0 && rng.IntN(4) == 0 {
							slips--
							r.Turn(cube.Sequence{{Layer: cube.Layer(rng.IntN(int(cube.Layers))), Quarters: 1}})
						}
					})
				}
			}
		})
	}
}

func TestEachTurnIsJudged(t *testing.T) {
	l := byHand(t, "from: cross DFR DFL DBR DBL\ngoal: f2l\nfirst: [U R U' R' U' F' U F]", "Or `U' F' U F U R U' R'`.")
	for turns, want := range map[string]course.Standing{
		"U":                          course.Whole,
		"y":                          course.Whole,
		"D":                          course.Broken,
		"D D'":                       course.Whole,
		"U R":                        course.UnderWay,
		"U R U":                      course.Broken,
		"U R U U'":                   course.UnderWay,
		"U R U U' U' R' U' F' U F":   course.Reached,
		"U' F' U":                    course.UnderWay, // the lesson's other algorithm
		"x2 x2 U R U' R' U' F' U F":  course.Reached,
		"y' U B U' B' U' R' U R":     course.Reached, // the same in another grip
		"U R U' R' U' F' U F D L F2": course.Reached, // turns after the goal are not made
	} {
		r := deal(t, l, 0, 1)
		r.Turn(moves(t, turns))
		if got := r.Standing(); got != want {
			t.Errorf("%s: the standing is %d, want %d", turns, got, want)
		}
	}
}

func TestInASetRoundAWrongTurnLeadsBack(t *testing.T) {
	r := deal(t, byHand(t, "from: cross DFR DFL DBR DBL\ngoal: f2l\nfirst: [U' F' U F]", ""), 0, 1)
	r.Turn(moves(t, "U"))
	r.Ask()
	if step, _ := r.Hint(); r.Standing() != course.Astray || step.Left.String() != "U'" {
		t.Errorf("the standing is %d, and the hint %+v", r.Standing(), step)
	}
}

func TestABreakIsShownAndTakenBack(t *testing.T) {
	r := deal(t, byHand(t, "from: cross\ngoal: cross DFR\nfirst: [R U R']", ""), 0, 1)
	start := r.Cube()
	r.Turn(moves(t, "L F"))
	r.Ask()
	step, _ := r.Hint()
	if len(r.Displaced()) != 4 || r.Strayed() != 2 || step.Left.String() != "F' L'" {
		t.Errorf("displaced %v, strayed %v, hint %v", r.Displaced(), r.Strayed(), step.Left)
	}
	r.TakeBack()
	r.TakeBack()
	if _, more := r.TakeBack(); more || r.Cube() != start || r.Standing() != course.Whole {
		t.Error("taking back has not led to the start")
	}
}

func TestAHintGivesTheReasonAndThenTheMoves(t *testing.T) {
	r := deal(t, byHand(t, "from: DR DB DL\ngoal: cross\nfirst: [U2 F2]", ""), 0, 1)
	for _, want := range []course.Disclosure{course.ReasonTold, course.MovesTold} {
		r.Ask()
		if step, told := r.Hint(); told != want || step.Aim != "white-green edge" || step.Reason != "bring it over its place" {
			t.Fatalf("told %d of %+v", told, step)
		}
	}
	r.Turn(moves(t, "U'"))
	if step, _ := r.Hint(); step.Left.String() != "U'" {
		t.Errorf("half of U2 leaves %v", step.Left)
	}
	r.Turn(moves(t, "U'"))
	if _, told := r.Hint(); told != course.Untold || r.Hints() != 1 {
		t.Errorf("the next step is told unasked, after %d hints", r.Hints())
	}
}

func TestRoundsLieWithinTheirDepth(t *testing.T) {
	for _, front := range []string{
		"goal: all\ndepth: 3", "goal: cross\ndepth: 2", "goal: first-block\ndepth: 4", "goal: eo\ndepth: 1",
		"from: cross DFR DFL DBR DBL\ngoal: f2l\ndepth: 9", "from: f2l oriented(edges)\ngoal: oll\ndepth: 16",
	} {
		l := byHand(t, front, "")
		for number := range l.Rounds {
			r := deal(t, l, number, 5)
			suits := r.Suits()
			followHints(t, r, nil)
			if turns := len(r.Made()); !suits || turns < 1 || turns > l.Depth {
				t.Errorf("%q: round %d takes %v", front, number+1, r.Made())
			}
		}
	}
}

func TestOnesOwnCubeIsHeldWithWhiteAtTheBottom(t *testing.T) {
	l := byHand(t, "goal: cross", "")
	// Its yellow layer is solved, and the beginner's method alone would go on from there.
	c := cube.Solved().Apply(moves(t, "R U R' U R U2 R' F R U R' U' F'"))
	for _, scheme := range []cube.Scheme{cube.Western, cube.Rubikarna} {
		r, err := l.Own(c.Apply(moves(t, "x y")), scheme)
		if err != nil {
			t.Fatal(err)
		}
		followHints(t, r, nil)
		if s := r.Scheme(); s[cube.Down] != cube.White || s[cube.Front] != cube.Green || len(r.Made()) > 30 {
			t.Errorf("held as %v, the cross takes %v", s, r.Made())
		}
	}
	if r, err := l.Own(cube.Solved(), cube.Western); err != nil || r.Standing() != course.Reached {
		t.Errorf("a solved cube has something to do: %v", err)
	}
}

func TestAMistakeInTheRoundsHasItsLine(t *testing.T) {
	for front, want := range map[string]string{
		"goal: all\nfirst: R":                   "lesson.md:4:8: first: want a list",
		"goal: all\nfirst:\n- R\n- Q: Turn it.": "lesson.md:6:3: first: ",
		"goal: cross\nfirst: [U]":               "lesson.md:4:1: first: the goal holds before the end of U",
		"goal: all\nfirst: [R, U]\nrounds: 1":   "lesson.md:5:1: rounds counts the rounds of first too",
		"from: f2l\ngoal: oll\ndepth: 2":        "lesson.md:5:1: depth: no cube",
		"from: f2l\ngoal: cross":                "lesson.md:4:1: the goal cross holds from the start",
	} {
		_, err := course.Open(folder(t, map[string]string{"1/lesson.md": "---\nby: hand\n" + front + "\n---\n# T"}), noMazes{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", front, err, want)
		}
	}
}
