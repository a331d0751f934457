package learntab

import (
	"fmt"
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/reference"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// turning is the mode of a lesson by hand. It is the content of the cube's pane, and a [cubepane.Turner].
type turning struct {
	m *Model

	round  *course.Round
	number int           // of the round, from 0
	own    bool          // the round is on the user's own cube
	trail  cube.Sequence // the latest moves, for the picture to turn by

	// tip is the lesson's own hint that is shown beside the round's, counted from 1, or 0. tipsRead counts those so far.
	tip, tipsRead int

	cubeArea  image.Rectangle
	text      page
	coachArea image.Rectangle
	coach     []string
}

// begin deals the first round of the tab's lesson.
func (t *turning) begin() tea.Cmd {
	t.tipsRead = 0
	t.text.top = 0
	t.deal(0)
	return nil
}

func (t *turning) deal(number int) {
	round, err := t.m.lesson.Deal(number, t.m.rng)
	if err != nil {
		t.m.showList()
		t.m.lesson = nil // so that it is begun anew
		t.m.host.Fail("No cube for this lesson", err)
		return
	}
	t.number = number
	t.play(round, false)
}

// takeOwn begins a round on the user's own cube.
func (t *turning) takeOwn(c cube.Cube, scheme cube.Scheme) {
	t.m.mode = t
	round, err := t.m.lesson.Own(c, scheme)
	if err != nil {
		t.m.host.Fail("The cube is not used", err)
		return
	}
	t.play(round, true)
}

func (t *turning) play(round *course.Round, own bool) {
	t.round = round
	t.own = own
	t.changed(nil)
}

// changed follows every change of the cube.
func (t *turning) changed(trail cube.Sequence) {
	t.trail = trail
	t.tip = 0
	if t.own {
		t.m.painting.follow(t.round.Cube(), t.round.Scheme())
	}
	if t.passes() {
		t.m.shelf.pass(t.m.course, t.m.lesson)
	}
}

func (t *turning) reached() bool { return t.round.Standing() == course.Reached }

func (t *turning) isLastRound() bool { return t.own || t.number == t.m.lesson.Rounds-1 }

// passes reports whether the round passes the lesson. A cube of one's own that needed no turn does not.
func (t *turning) passes() bool { return t.reached() && t.isLastRound() && len(t.round.Made()) > 0 }

// setRound returns the round as the author has set it, and reports whether it is such a one.
func (t *turning) setRound() (course.SetRound, bool) {
	if first := t.m.lesson.First; !t.own && t.number < len(first) {
		return first[t.number], true
	}
	return course.SetRound{}, false
}

// Scene implements [cubepane.Content].
func (t *turning) Scene() render.Scene {
	scene := render.Scene{Cube: t.round.Cube(), Scheme: t.round.Scheme(), Trail: t.trail}
	if _, isSet := t.setRound(); isSet {
		scene.Dimmed = t.round.Ignored()
	}
	if t.round.Standing() == course.Broken {
		scene.Marked = t.round.Displaced()
	}
	step, told := t.round.Hint()
	scene.Shown = step.Shown
	if told == course.MovesTold && len(step.Left) > 0 {
		scene.Next = step.Left[0]
	}
	return scene
}

// Turn implements [cubepane.Turner].
func (t *turning) Turn(moves cube.Sequence) error {
	if t.reached() {
		return errDone
	}
	before := len(t.round.Made())
	t.round.Turn(moves)
	t.changed(t.round.Made()[before:])
	return nil
}

var errDone = doneError{}

// doneError refuses a turn after the goal. It is a whole sentence, since the help line shows it as it is.
type doneError struct{}

func (doneError) Error() string { return "This cube is done: enter goes on" }

func (t *turning) takeBack() {
	move, ok := t.round.TakeBack()
	if !ok {
		t.m.host.Notify("There is no turn to take back")
		return
	}
	t.changed(cube.Sequence{move.Inverse()})
	if t.own {
		t.m.host.Notify(fmt.Sprintf("On your cube, turn %v", move.Inverse()))
	}
}

// hint tells the next step's reason, and then its moves. Each of the lesson's own hints comes once beside a reason,
// and again when there is nothing else to tell.
func (t *turning) hint() {
	tips := len(t.m.lesson.Hints)
	_, told := t.round.Hint()
	t.round.Ask()
	t.tip = 0
	if told == course.Untold && t.tipsRead < tips || told == course.MovesTold && tips > 0 {
		t.tip = t.tipsRead%tips + 1
		t.tipsRead++
	}
}

func (t *turning) goOn() tea.Cmd {
	if t.isLastRound() {
		return t.m.openNext()
	}
	t.deal(t.number + 1)
	return nil
}

func (t *turning) askMoves() {
	t.m.host.Show(dialog.Prompt("Moves", "Such as R U R' U'", "", func(text string) (tea.Cmd, error) {
		moves, _, err := cube.ReadMoves(text, nil)
		if err != nil {
			return nil, err
		}
		if len(moves) > mostTyped {
			return nil, fmt.Errorf("that is %d moves, and a lesson takes %d at a time", len(moves), mostTyped)
		}
		return nil, t.m.pane.TryTurn(moves)
	}))
}

// mostTyped is more moves than a solve has. Each is judged, so a pasted million would hold the screen up.
const mostTyped = 300

func (t *turning) actions() []tab.Action {
	m := t.m
	reached := t.reached()
	step, told := t.round.Hint()
	turns := m.pane.TurnActions()
	if reached {
		turns[0].Hint = ""
	}
	return slices.Concat(
		tab.Group(tab.StartHere, true, slices.Concat(
			[]tab.Action{{Keys: []string{"enter"}, Name: "Open the next cube or lesson", Words: "continue go on", Hint: "go on", Off: !reached, Run: t.goOn}},
			turns,
			[]tab.Action{
				{Keys: []string{"h"}, Name: "Give me a hint", Words: "help stuck", Hint: "hint", Off: reached, Run: tab.Do(t.hint)},
				{Keys: []string{"backspace"}, Name: "Take back a turn", Words: "undo", Hint: tab.HintIf(!reached, "undo"), Run: tab.Do(t.takeBack)},
				{Keys: []string{"I"}, Name: "Do the lesson on your own cube", Words: "enter paint real my", Hint: "my cube", Run: tab.Do(m.painting.offer)},
				{Keys: []string{"g"}, Name: "Get another cube for this round", Words: "shuffle again", Hint: tab.HintIf(reached, "another"), Run: tab.Do(func() { t.deal(t.number) })},
				{
					Keys: []string{"n"}, Name: "Step on by the hint's next move", Off: told != course.MovesTold || len(step.Left) == 0,
					Run: tab.Do(func() { m.pane.Turn(step.Left[:1]) }),
				},
				{Keys: []string{":"}, Name: "Type moves", Words: "algorithm notation", Off: reached, Run: tab.Do(t.askMoves)},
				{Keys: []string{"ctrl+r"}, Name: "Restart the lesson", Words: "again first", Run: t.begin},
			},
			m.lessonActions(true), t.text.actions(),
		)...),
		tab.Group("View", true, m.pane.ViewActions()...),
	)
}

func (*turning) capturing() bool { return false }

func (t *turning) input(msg tea.Msg) tea.Cmd {
	if mouse, ok := msg.(tea.MouseMsg); ok && !t.text.point(msg) {
		t.m.pane.Point(mouse, t.cubeArea)
	}
	return nil
}

// arrange shares the column beside the cube. What the coach says comes first, then the text, and then the aim.
func (t *turning) arrange() {
	const leastTextRows = borderRows + 2
	m := t.m
	th := m.host.Theme()
	m.pane.Show(t)
	t.cubeArea = fitCube(m.pane, m.size)
	column := image.Rect(t.cubeArea.Max.X, 0, m.size.X, m.size.Y)
	width := textWidth(column.Dx())
	text := reference.Draw(th, m.lesson.Text, width)
	t.coach = t.coachLines(th, image.Pt(width, column.Dy()-2*borderRows-len(text)))
	split := min(len(text)+borderRows, max(column.Dy()-len(t.coach)-borderRows, leastTextRows))
	t.text.place(image.Rect(column.Min.X, 0, column.Max.X, split), text)
	t.coachArea = image.Rect(column.Min.X, split, column.Max.X, column.Max.Y)
}

func (t *turning) view(th *theme.Theme) tab.View {
	m := t.m
	name := fmt.Sprintf("Cube %d of %d", t.number+1, m.lesson.Rounds)
	if t.own {
		name = "Your cube"
	}
	made := theme.ShortenStart(joinTwins(t.round.Made()).String(), t.cubeArea.Dx()-len(name)-len("+- ")-len("  -+ ")-4)
	column := t.text.view(th, theme.Pane{Title: m.heading()}) + "\n" + textPane(th, t.coachPane(), t.coachArea.Size(), t.coach)
	return tab.View{Content: lipgloss.JoinHorizontal(lipgloss.Top, m.pane.View(th, name, made), column)}
}

// joinTwins writes a quarter turn that is made twice as a half turn, as the lessons do. Nothing else is merged,
// so that the user finds their place in an algorithm.
func joinTwins(moves cube.Sequence) (joined cube.Sequence) {
	for _, move := range moves {
		if last := len(joined) - 1; last >= 0 && joined[last] == move && move.Quarters%2 != 0 {
			joined[last].Quarters = 2
		} else {
			joined = append(joined, move)
		}
	}
	return joined
}
