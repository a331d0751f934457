package practicetab

import (
	"context"
	"image"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// A step is a state of the timer's loop.
type step uint8

const (
	waiting    step = iota // for a scramble to be dealt
	scrambling             // the scramble is shown
	inspecting             // the 15 seconds run
	timing                 // the stopwatch runs
)

// timer is the page on which attempts are timed. It is also the content of its cube's pane.
type timer struct {
	m       *Model
	dealing job.Job
	solving job.Job // explains a time

	step    step
	problem drill.Problem
	next    *drill.Problem // dealt while the user is busy with this one

	stopwatch  stopwatch
	inspection time.Time // when it began; zero for an attempt without one
	manner     manner    // of the running attempt, or else of the listed ones

	// The cube on the screen is the scrambled one, with the user's turns.
	cube      cube.Cube
	trail     cube.Sequence
	pane      *cubepane.Pane
	paneRoom  image.Point
	paneSize  image.Point
	wantsCube bool // in a window that has no room for it beside the figures

	list   timeList
	latest outcome
	areas  areas // of the last view
}

// An outcome is what is known only of the attempt that has just ended.
type outcome struct {
	when    time.Time
	problem drill.Problem
	before  times.Figures
}

func newTimer(m *Model) *timer {
	rules := m.draft().Puzzle
	t := &timer{m: m, cube: cube.Solved(), pane: cubepane.New(m.host, rules, cubepane.Options{})}
	t.list.m = m
	t.pane.Show(t)
	return t
}

func (t *timer) running() bool { return t.step >= inspecting }

// idle reports whether it neither has a scramble nor waits for one.
func (t *timer) idle() bool { return t.step == waiting && !t.dealing.Running() }

// capturing keeps a hand that misses Space from quitting, or from leaving the tab.
func (t *timer) capturing() bool { return t.running() }

func (t *timer) actions() []tab.Action {
	m := t.m
	atRest := m.ready() && !t.running()
	canStart := m.ready() && t.step == scrambling
	inspects := m.host.Memory().Settings.Inspection && canStart && len(m.subject.chosen) == 0
	space := func(applies bool, name, hint string) tab.Action {
		return tab.Action{Keys: []string{"space"}, Name: name, Hint: hint, Off: !applies, Run: t.pressSpace}
	}
	var before []tab.Action
	after := tab.Group("Cube", canStart || t.step == inspecting || t.step == timing && t.manner == onScreen, t.cubeActions()...)
	if t.wantsCube { // earlier hints win on a short help line
		before, after = after, before
	}
	return slices.Concat(
		tab.Group(tab.StartHere, true,
			space(inspects, "Start the inspection, and then the timer", "inspect"),
			space(canStart && !inspects || t.step == inspecting, "Start the timer", "start"),
			space(t.step == timing && t.manner == byHand, "Stop the timer", "stop"),
			tab.Action{Keys: []string{"esc", "ctrl+c"}, Name: "Stop, and drop this attempt", Hint: "drop", Ends: true, Off: !t.running(), Run: tab.Do(t.drop)},
			tab.Action{Keys: []string{"esc"}, Name: "Stop loading", Hint: "stop", Ends: true, Off: m.subject == nil || !m.loading.Running(), Run: m.stopLoading},
		),
		tab.Group(tab.StartHere, atRest,
			tab.Action{Keys: []string{"a"}, Name: "Choose a drill: a solve, a stage, a goal", Words: "method train", Hint: "drill", Run: tab.Do(m.chooseDrill)},
			tab.Action{Keys: []string{"C"}, Name: "Show the sheet of cases", Words: "algorithms oll pll select", Hint: "cases", Run: m.chooseSheet},
		),
		before,
		tab.Group("Times", atRest, t.list.actions(t.explain)...),
		tab.Group("Bring along", atRest,
			tab.Action{Keys: []string{"o"}, Name: "Open a timer's export, or your algorithms", Words: "import cstimer twisty", Hint: "import", Run: tab.Do(m.pickFile)},
			m.enterAlgorithmAction(),
		),
		after,
		tab.Group("Timer", atRest, t.settingActions()...),
	)
}

func (t *timer) cubeActions() []tab.Action {
	turns := t.pane.TurnActions()
	turns[0].Name = "Solve the cube on the screen, timed"
	if !t.showsCube() {
		turns[0].Hint = ""
	}
	views := t.pane.ViewActions()
	if !t.cubeFitsBeside() && !t.running() {
		views[0].Name = "Next view: the cube, the figures"
		views[0].Run = tab.Do(func() { t.wantsCube = !t.wantsCube })
	}
	return slices.Concat(views, turns)
}

func (t *timer) settingActions() []tab.Action {
	m := t.m
	inspection := "Switch the inspection of 15 s on"
	if m.host.Memory().Settings.Inspection {
		inspection = "Switch the inspection of 15 s off"
	}
	otherTimes := "List the times of the cube on the screen"
	if t.manner == onScreen {
		otherTimes = "List the times of the real cube"
	}
	return []tab.Action{
		{Keys: []string{"g"}, Name: "Get another scramble", Words: "skip next", Hint: "skip", Off: t.step != scrambling, Run: t.advance},
		{Name: inspection, Words: "wca countdown setting", Run: tab.Do(t.toggleInspection)},
		{Name: otherTimes, Words: "virtual keyboard", Run: tab.Do(t.toggleManner)},
		{Name: "Choose the method that explains a solve", Off: m.subject == nil || m.subject.owner != times.AnyMethod, Run: tab.Do(m.chooseExplainer)},
		{Name: "Copy the scramble", Off: t.step != scrambling, Run: func() tea.Cmd { return dialog.Copy(m.host, t.problem.Setup().String()) }},
	}
}

func (t *timer) toggleInspection() {
	on := !t.m.host.Memory().Settings.Inspection
	t.m.host.Memory().ChangeSettings(func(s *store.Settings) { s.Inspection = on })
}

func (t *timer) toggleManner() {
	if t.manner == onScreen {
		t.listTimes(byHand)
	} else {
		t.listTimes(onScreen)
	}
}

func (t *timer) listTimes(how manner) {
	t.manner = how
	t.recount()
	t.list.selectLatest()
}

func (t *timer) recount() {
	if s := t.m.subject; s != nil {
		t.list.count(t.m, t.manner, s.chosen)
		t.list.move(0)
	}
}

func (t *timer) input(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.PasteMsg:
		if t.m.ready() && !t.running() {
			return t.m.takeText("", msg.Content)
		}
	case tea.MouseMsg:
		if !t.pane.Point(msg, t.areas.cube) && !t.running() {
			t.list.point(msg, t.areas.list)
		}
	}
	return nil
}

// Scene implements [cubepane.Content].
func (t *timer) Scene() render.Scene {
	scene := render.Scene{Cube: t.cube, Scheme: cube.Western, Trail: t.trail}
	if s := t.m.subject; s != nil {
		scene.Scheme = s.rules.Scheme
	}
	return scene
}

// Turn implements [cubepane.Turner]. The first turn starts the timer, and the goal stops it. Rotations are free, since
// they are how one looks at the cube.
func (t *timer) Turn(moves cube.Sequence) error {
	if t.step == waiting || t.step == timing && t.manner == byHand {
		return nil
	}
	key := t.m.host.Keystroke()
	t.cube = t.cube.Apply(moves)
	t.trail = moves
	t.wantsCube = true
	if moves.Turns() == 0 {
		return nil
	}
	if t.step != timing {
		t.m.host.Start(t.start(onScreen, key))
	}
	if t.problem.Solved(t.m.host.Context(), t.cube) {
		t.m.host.Start(t.finish(key))
	}
	return nil
}

func (t *timer) pressSpace() tea.Cmd {
	key := t.m.host.Keystroke()
	switch {
	case key.Repeat:
		return t.holdSpace(key)
	case t.step == timing:
		return t.finish(key)
	case t.step == scrambling && t.m.host.Memory().Settings.Inspection && len(t.m.subject.chosen) == 0:
		t.step = inspecting
		t.inspection = key.Time
		return t.stopwatch.startAt(tab.Keystroke{Time: key.Time, Pressed: key.Pressed})
	default:
		return t.start(byHand, key)
	}
}

func (t *timer) start(how manner, key tab.Keystroke) tea.Cmd {
	if how != t.manner {
		t.listTimes(how)
	}
	t.step = timing
	return t.stopwatch.startAt(key)
}

// holdSpace takes a repeat or the release of Space. Only those of the stroke that started the timer count.
func (t *timer) holdSpace(key tab.Keystroke) tea.Cmd {
	if t.step != timing || !t.stopwatch.startedBy(key) {
		return nil
	}
	return t.stopwatch.startAt(key)
}

// drop goes back to the scramble.
func (t *timer) drop() { t.show(scrambling, t.problem) }

func (t *timer) show(at step, problem drill.Problem) {
	t.stopwatch.cancel()
	t.inspection = time.Time{}
	t.step = at
	t.problem = problem
	t.cube = cube.Solved().Apply(problem.Setup())
	t.trail = nil
}

// finish keeps the attempt, and goes on to the next scramble.
func (t *timer) finish(key tab.Keystroke) tea.Cmd {
	s := t.m.subject
	var caseText string
	if len(s.chosen) > 0 { // the time of a whole stage is not that of the case which it met
		caseText = t.problem.Case
	}
	attempt := times.Attempt{
		Subject:  s.timesOf(t.manner, caseText),
		When:     time.Now(),
		Scramble: t.problem.Setup().String(),
		Took:     t.stopwatch.stopAt(key).Truncate(time.Millisecond),
	}
	if !t.inspection.IsZero() {
		attempt.Penalty = times.InspectionPenalty(t.stopwatch.start.Time.Sub(t.inspection))
	}
	t.latest = outcome{when: attempt.When, problem: t.problem}
	if !t.m.reading.Running() { // otherwise the earlier bests are not known yet
		t.latest.before = t.list.all
	}
	t.m.keep(attempt)
	t.list.selectAttempt(attempt)
	return t.advance()
}

// reset forgets the scrambles of the last drill.
func (t *timer) reset() {
	t.dealing.Stop()
	t.solving.Stop()
	t.next = nil
	t.latest = outcome{}
	t.show(waiting, drill.Problem{})
}

// restart begins the loop with the subject's present cases.
func (t *timer) restart() tea.Cmd {
	t.reset()
	t.listTimes(t.manner)
	return t.advance()
}

// advance shows the next problem, as soon as there is one, and has another dealt.
func (t *timer) advance() tea.Cmd {
	if t.next == nil {
		t.show(waiting, drill.Problem{})
	} else {
		t.show(scrambling, *t.next)
		t.next = nil
	}
	if t.dealing.Running() {
		return nil
	}
	s := t.m.subject
	deal := s.deal
	rng := t.m.newRand()
	if len(s.chosen) > 0 {
		deal = drill.Pick(t.m.rng, s.chosen, t.list.standings).Deal
	}
	return t.dealing.Start(t.m.host.Context(), func(ctx context.Context) job.Finish {
		problem, err := deal(ctx, rng)
		return func() tea.Cmd { return t.receive(problem, err) }
	})
}

// receive takes a dealt problem. An error is shown only if the user is waiting; otherwise the deal is tried again when they are.
func (t *timer) receive(problem drill.Problem, err error) tea.Cmd {
	if err == nil {
		t.next = &problem
	}
	switch {
	case t.step != waiting:
		return nil
	case err != nil:
		t.m.host.Fail("No scramble", err)
		return nil
	default:
		return t.advance()
	}
}
