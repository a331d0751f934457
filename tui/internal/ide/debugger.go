package ide

import (
	"context"
	"errors"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/debug"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const (
	playInterval = time.Second / 20
	// A method looks at the cube for dozens of lines before it turns it. So that a newcomer does not wait for that,
	// the first openingSteps play in batches of openingBatch at the usual speed, until something moves.
	openingSteps, openingBatch = 100, 10
	// A long run goes in slices, so that a key waits for no more than one slice and one frame.
	sliceTime = 5 * time.Millisecond
	// A run's first steps are taken whatever the clock says, so that a short one is over before the next key.
	firstSteps = 5000
	// Steps differ a thousandfold in cost, so later slices start with few, and double them while there is time.
	sliceSteps = 128
	// Each stretch of a run backwards first replays from a checkpoint, which few steps would not repay.
	backSteps = 8000
)

var playIntervals = []time.Duration{
	time.Second, time.Second / 2, time.Second / 5, time.Second / 10, time.Second / 50, time.Second / 200, time.Second / 1000,
}

// runActions returns the keys that run the script. The function keys are those of other debuggers, and work
// in the editor too.
func (m *Model) runActions() []tab.Action {
	keys, play := m.Script.Keys, "play"
	if m.Busy() {
		play = "pause"
	}
	return []tab.Action{
		{Keys: keys("space"), Name: "Play or pause", Hint: play, Run: m.toggle},
		{Keys: keys("n", "f11"), Name: "Step forward, into a call", Hint: "step", Run: m.stepping((*debug.Session).StepInto)},
		{Keys: keys("p"), Name: "Step back", Hint: "back", Run: tab.Do(m.back)},
		{Keys: keys("enter", "f5"), Name: "Run to the end or a breakpoint", Hint: "run", Run: m.running((*debug.Session).Continue)},
		{Keys: keys("+", "="), Name: "Play faster", Run: m.paced(m.player.Faster)},
		{Keys: keys("-"), Name: "Play slower", Run: m.paced(m.player.Slower)},
		{Keys: []string{"esc"}, Name: "Stop running", Off: !m.Busy() || m.Script.Editing(), Run: tab.Do(m.Pause)},
	}
}

// debugActions returns the finer ways to run the script.
func (m *Model) debugActions() []tab.Action {
	keys := m.Script.Keys
	return []tab.Action{
		{Keys: keys("N", "f10"), Name: "Step over a call", Run: m.stepping((*debug.Session).StepOver)},
		{Keys: keys("O", "shift+f11"), Name: "Step out of the macro", Run: m.stepping((*debug.Session).StepOut)},
		{Keys: keys("g", "f4"), Name: "Run to the cursor", Run: m.runToCursor},
		{Keys: keys("P"), Name: "Run back to a breakpoint or the start", Run: m.runBack},
		{Keys: []string{"ctrl+r"}, Name: "Restart on the " + m.options.Noun + " that the last run began with", Run: m.restart},
		{Keys: keys("G"), Name: "Start afresh on the " + m.options.Noun + " as it stands", Run: tab.Do(m.afresh)},
		{Keys: keys("_"), Name: "Run a macro with arguments", Run: tab.Do(func() { m.askMacro("Run", m.running((*debug.Session).Continue)) })},
		{Name: "Step through a macro with arguments", Run: tab.Do(func() { m.askMacro("Step through", tab.Do(m.Pause)) })},
	}
}

// Busy reports whether the script is running or playing.
func (m *Model) Busy() bool {
	return m.goal != nil || m.player.Playing() || m.search.Running() || m.Script.Awaited()
}

// Pause stops the run where it is.
func (m *Model) Pause() {
	m.player.Pause()
	m.search.Stop()
	m.Script.StopAwaiting()
	m.goal, m.stop = nil, debug.Reached
}

func (m *Model) activity() string {
	switch {
	case m.Script.Checking():
		return "checking"
	case m.session == nil:
		return "has errors"
	case m.search.Running():
		return "searching"
	case m.goal != nil:
		return fmt.Sprintf("running, step %d", m.session.Steps())
	case m.player.Playing():
		return "playing " + m.player.Rate()
	case m.session.Err() != nil:
		return "failed"
	case m.session.Done():
		return "ended"
	case m.stop == debug.AtBreakpoint:
		return "at a breakpoint"
	}
	return "paused"
}

func (m *Model) ended() bool { return m.session != nil && m.session.Done() }

func (m *Model) paced(change func() tea.Cmd) func() tea.Cmd {
	return func() tea.Cmd {
		cmd := change()
		m.host.Notify("Steps play at " + m.player.Rate())
		return cmd
	}
}

// forward prepares to go forward, and then does: in the script as it stands here and on disk, and from the
// start if the last run has ended. It explains why a script cannot run.
func (m *Model) forward(then func() tea.Cmd) tea.Cmd {
	m.Pause()
	m.Script.StopEditing()
	if m.ended() || !m.underWay() && m.call.macro == "" { // a named macro has done so already
		m.Script.Refresh()
	}
	if m.ended() {
		m.Rewind()
	}
	return m.Script.Await(func() tea.Cmd {
		if err := m.whyNoRun(); err != nil {
			m.showErrors(err)
			return m.host.Done("", err)
		}
		if !m.underWay() {
			m.MarkStart(false)
		}
		return then()
	})
}

// whyNoRun returns the script's errors or, if it has none, why the subject refuses it. It is nil if there is a session.
func (m *Model) whyNoRun() error {
	switch program := m.Script.Program(); {
	case m.session != nil:
		return nil
	case program == nil:
		return m.Script.Diagnostics().Err()
	default:
		return m.start(program, call{})
	}
}

func (m *Model) showErrors(err error) {
	if first, ok := errors.AsType[*rublan.Error](err); ok && first.Line > 0 {
		m.Script.GoTo(first.Place, first.Column)
	}
	m.host.Fail("The script cannot run", err)
}

func (m *Model) toggle() tea.Cmd {
	if m.Busy() {
		m.Pause()
		return nil
	}
	return m.forward(func() tea.Cmd {
		m.show(true)
		return m.player.Play()
	})
}

// play takes the steps that the player finds due.
func (m *Model) play(count int) tea.Cmd {
	m.takeBreakpoints()
	goal := m.session.Continue()
	stop := goal.Pursue(count)
	for taken := 1; taken < openingBatch && stop == debug.Unfinished && m.opening(); taken++ {
		stop = goal.Pursue(1)
	}
	return m.arrive(stop)
}

func (m *Model) opening() bool {
	return m.session.Turns() == 0 && m.session.Steps() < openingSteps && m.player.Interval() == playInterval
}

func (m *Model) running(aim func(*debug.Session) *debug.Goal) func() tea.Cmd {
	return func() tea.Cmd {
		if m.search.Running() { // it is the same line's, so it need not start again
			m.goal, m.least = aim(m.session), sliceSteps
			return nil
		}
		return m.forward(func() tea.Cmd { return m.seek(aim(m.session), sliceSteps) })
	}
}

// stepping is running that stays at the end, so that a key held down does not start the script again.
func (m *Model) stepping(aim func(*debug.Session) *debug.Goal) func() tea.Cmd {
	if m.ended() && !m.Script.Editing() {
		return tab.Do(func() {
			m.host.Notify("The script has ended: G starts it afresh, ctrl+r on the " + m.options.Noun + " that it began with")
		})
	}
	return m.running(aim)
}

func (m *Model) runToCursor() tea.Cmd {
	cursor := m.Script.Cursor()
	return m.running(func(s *debug.Session) *debug.Goal { return s.RunTo(cursor) })()
}

func (m *Model) runBack() tea.Cmd {
	if m.session == nil {
		return nil
	}
	return m.seek(m.session.RunBack(), backSteps)
}

// seek pursues a goal at full speed, in slices of at least some steps.
func (m *Model) seek(goal *debug.Goal, least int) tea.Cmd {
	m.Pause()
	m.goal, m.least = goal, least
	return m.pursue(goal, max(least, firstSteps))
}

// takeBreakpoints gives the session the editor's breakpoints. One whose condition an edit has broken always stops,
// so that the run cannot pass it unseen.
func (m *Model) takeBreakpoints() {
	breakpoints := m.Script.Breakpoints()
	for place, condition := range breakpoints {
		if condition == "" {
			continue
		}
		if err := m.Script.CheckCondition(condition); err != nil {
			breakpoints[place] = ""
			m.host.Notify(fmt.Sprintf("The breakpoint at %v always stops: %v", place, err))
		}
	}
	if err := m.session.SetBreakpoints(breakpoints); err != nil {
		m.host.Notify(err.Error())
	}
}

// pursue runs a slice of at least some steps, and comes back for the next after any keys that are waiting.
func (m *Model) pursue(goal *debug.Goal, steps int) tea.Cmd {
	if goal != m.goal {
		return nil
	}
	m.takeBreakpoints() // they may be set while it runs
	for start, spent := time.Now(), time.Duration(0); spent < sliceTime; {
		stop := goal.Pursue(steps)
		if stop != debug.Unfinished {
			return m.arrive(stop)
		}
		spent = time.Since(start)
		if spent < sliceTime/4 {
			steps *= 2
		}
	}
	m.show(true)
	return func() tea.Msg { return tab.CallMsg(func() tea.Cmd { return m.pursue(goal, m.least) }) }
}

func (m *Model) arrive(stop debug.Stop) tea.Cmd {
	if stop == debug.Waiting {
		return m.await()
	}
	if stop != debug.Unfinished {
		m.Pause()
		m.stop = stop
	}
	m.show(true)
	switch stop {
	case debug.Failed:
		m.host.Fail("The script failed", m.session.Err())
		return m.host.Done("", m.session.Err())
	case debug.Ended:
		return m.host.Done(m.subject.Result(), nil)
	default:
		return nil
	}
}

// await does the search that the next line needs, and then goes on as before: to the goal, or playing.
func (m *Model) await() tea.Cmd {
	m.player.Pause()
	m.show(true)
	work := m.session.Work()
	return m.search.Start(m.host.Context(), func(ctx context.Context) job.Finish {
		_ = work(ctx) // it fails only when it is stopped, and then nothing follows
		return func() tea.Cmd {
			if m.goal == nil {
				return m.player.Play()
			}
			return m.pursue(m.goal, m.least)
		}
	})
}

func (m *Model) back() {
	m.Pause()
	back := m.subject.Undo
	if m.session != nil {
		back = m.session.Back
	}
	if !back() {
		m.host.Notify("This is the start of the run")
	}
	m.show(true)
}
