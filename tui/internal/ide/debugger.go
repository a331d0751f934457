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
	openingSteps = 100
	openingBatch = 10
	// A long run goes in slices, so that a key waits for no more than one slice and one frame.
	sliceTime = 5 * time.Millisecond
	// A run's first steps are taken whatever the clock says, so that a short one is over before the next key.
	firstSteps = 5000
	// Steps differ a thousandfold in cost, so later slices start with few, and double them while there is time.
	sliceSteps = 128
	// A slice of a run backwards first replays from a checkpoint. That is worth it only for many steps.
	backSteps = 8000
)

var playIntervals = []time.Duration{
	time.Second, time.Second / 2, time.Second / 5, time.Second / 10, time.Second / 50, time.Second / 200, time.Second / 1000,
}

// runActions returns the keys that run the script. The function keys are those of other debuggers, and work
// in the editor too.
func (m *Model) runActions() []tab.Action {
	keys := m.Script.Keys
	play := "play"
	if m.Busy() {
		play = "pause"
	}
	return []tab.Action{
		{Keys: keys("space"), Name: "Play or pause the script", Hint: play, Run: m.togglePlay},
		{Keys: keys("n", "f11"), Name: "Step forward by one line", Words: "into call debug", Hint: "step", Run: m.stepping((*debug.Session).StepInto)},
		{Keys: keys("N"), Name: "Step on to the next move", Words: "turn", Hint: "next move", Run: m.stepping((*debug.Session).StepToMove)},
		{Keys: keys("p"), Name: "Step back", Words: "previous", Hint: "back", Run: tab.Do(m.stepBack)},
		{Keys: keys("enter", "f5"), Name: "Run to the end or a breakpoint", Words: "continue", Hint: "run", Run: m.running((*debug.Session).Continue)},
		{Keys: keys("+", "="), Name: "Play faster", Words: "speed", Run: m.changingSpeed(m.player.Faster)},
		{Keys: keys("-"), Name: "Play slower", Words: "speed", Run: m.changingSpeed(m.player.Slower)},
		{Keys: []string{"ctrl+r"}, Name: "Restart on the " + m.options.Noun + " that the run began with", Words: "again rewind", Run: m.restart},
		{Keys: []string{"esc"}, Name: "Stop running", Hint: "stop", Ends: true, Off: !m.Busy() || m.Script.Editing(), Run: tab.Do(m.Pause)},
	}
}

// debugActions returns the finer ways to run the script.
func (m *Model) debugActions() []tab.Action {
	return tab.Rare(
		tab.Action{Keys: []string{"f10"}, Name: "Step over a call", Run: m.stepping((*debug.Session).StepOver)},
		tab.Action{Keys: []string{"shift+f11"}, Name: "Step out of the macro", Run: m.stepping((*debug.Session).StepOut)},
		tab.Action{Keys: []string{"f4"}, Name: "Run to the cursor", Run: m.runToCursor},
		tab.Action{Name: "Run back to a breakpoint or the start", Words: "reverse", Run: m.runBack},
		tab.Action{Name: "Start afresh on the " + m.options.Noun + " as it stands", Words: "again", Run: tab.Do(m.startAfresh)},
		tab.Action{Name: "Run a macro with arguments", Run: tab.Do(func() { m.askMacro("Run", m.running((*debug.Session).Continue)) })},
		tab.Action{Name: "Step through a macro with arguments", Run: tab.Do(func() { m.askMacro("Step through", tab.Do(m.Pause)) })},
	)
}

// Busy reports whether the script is running or playing.
func (m *Model) Busy() bool {
	return m.target != nil || m.player.Playing() || m.search.Running() || m.Script.Awaited()
}

// Pause stops the run where it is.
func (m *Model) Pause() {
	m.player.Pause()
	m.search.Stop()
	m.Script.StopAwaiting()
	m.target = nil
	m.stop = debug.Reached
}

func (m *Model) activity() string {
	switch {
	case m.Script.Checking():
		return "checking"
	case m.session == nil:
		return "has errors"
	case m.search.Running():
		return "searching"
	case m.target != nil:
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

// changingSpeed returns an action that changes the speed and tells the new one.
func (m *Model) changingSpeed(change func() tea.Cmd) func() tea.Cmd {
	return func() tea.Cmd {
		cmd := change()
		m.host.Notify("Steps play at " + m.player.Rate())
		return cmd
	}
}

// whenRunnable calls then once there is a session that can step. Before a new run it reloads files that have
// changed on disk, and after a run that has ended it goes back to the start. If the script cannot run, it says why.
func (m *Model) whenRunnable(then func() tea.Cmd) tea.Cmd {
	m.Pause()
	m.Script.StopEditing()
	if m.ended() || !m.hasStepped() && m.entryPoint.macro == "" { // enterMacro has refreshed already
		m.Script.Refresh()
	}
	if m.ended() {
		m.Rewind()
	}
	return m.Script.Await(func() tea.Cmd {
		if err := m.ensureSession(); err != nil {
			m.showErrors(err)
			return m.host.Done("", err)
		}
		if !m.hasStepped() {
			m.MarkStart(false)
		}
		return then()
	})
}

// ensureSession starts a session if there is none. It returns the script's errors, or why the subject refuses it.
func (m *Model) ensureSession() error {
	switch program := m.Script.Program(); {
	case m.session != nil:
		return nil
	case program == nil:
		return m.Script.Diagnostics().Err()
	default:
		return m.startSession(program, entryPoint{})
	}
}

// GoToError puts the cursor on the line of an error, if it has one.
func (m *Model) GoToError(err error) {
	if first, ok := errors.AsType[*rublan.Error](err); ok && first.Line > 0 {
		m.Script.GoTo(first.Place, first.Column)
	}
}

func (m *Model) showErrors(err error) {
	m.GoToError(err)
	m.host.Fail("The script cannot run", err)
}

func (m *Model) togglePlay() tea.Cmd {
	if m.Busy() {
		m.Pause()
		return nil
	}
	return m.whenRunnable(func() tea.Cmd {
		m.syncPanes(true)
		return m.player.Play()
	})
}

// play takes the steps that the player finds due.
func (m *Model) play(count int) tea.Cmd {
	m.syncBreakpoints()
	target := m.session.Continue()
	stop := target.Run(count)
	for taken := 1; taken < openingBatch && stop == debug.Unfinished && m.inOpening(); taken++ {
		stop = target.Run(1)
	}
	return m.handleStop(stop)
}

// inOpening reports whether the run is in its first steps, which play in batches.
func (m *Model) inOpening() bool {
	return m.session.Turns() == 0 && m.session.Steps() < openingSteps && m.player.Interval() == playInterval
}

// running returns an action that runs at full speed to the target that newTarget picks.
func (m *Model) running(newTarget func(*debug.Session) *debug.RunTarget) func() tea.Cmd {
	return func() tea.Cmd {
		if m.search.Running() { // the new target needs the same search, so that goes on
			m.target = newTarget(m.session)
			m.minSteps = sliceSteps
			return nil
		}
		return m.whenRunnable(func() tea.Cmd { return m.runTo(newTarget(m.session), sliceSteps) })
	}
}

// stepping is like running, but does nothing at the end, so that a key held down does not start the script again.
func (m *Model) stepping(newTarget func(*debug.Session) *debug.RunTarget) func() tea.Cmd {
	if m.ended() && !m.Script.Editing() {
		return tab.Do(func() {
			m.host.Notify("The script has ended: ctrl+r restarts it on the " + m.options.Noun + " that it began with")
		})
	}
	return m.running(newTarget)
}

func (m *Model) runToCursor() tea.Cmd {
	cursor := m.Script.Cursor()
	return m.running(func(s *debug.Session) *debug.RunTarget { return s.RunTo(cursor) })()
}

func (m *Model) runBack() tea.Cmd {
	if m.session == nil {
		return nil
	}
	return m.runTo(m.session.RunBack(), backSteps)
}

// runTo runs to a target at full speed, in slices of at least minSteps steps.
func (m *Model) runTo(target *debug.RunTarget, minSteps int) tea.Cmd {
	m.Pause()
	m.target = target
	m.minSteps = minSteps
	return m.runSlice(target, max(minSteps, firstSteps))
}

// syncBreakpoints gives the session the editor's breakpoints. One whose condition an edit has broken always stops,
// so that the run cannot pass it unseen.
func (m *Model) syncBreakpoints() {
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

// runSlice runs for about sliceTime, and at least the given steps. The next slice comes as a message, and so after
// any keys that are waiting.
func (m *Model) runSlice(target *debug.RunTarget, steps int) tea.Cmd {
	if target != m.target {
		return nil
	}
	m.syncBreakpoints() // they may be set while it runs
	start := time.Now()
	for {
		stop := target.Run(steps)
		if stop != debug.Unfinished {
			return m.handleStop(stop)
		}
		if time.Since(start) < sliceTime/4 {
			steps *= 2
		}
		if time.Since(start) >= sliceTime {
			break
		}
	}
	m.syncPanes(true)
	return func() tea.Msg { return tab.CallMsg(func() tea.Cmd { return m.runSlice(target, m.minSteps) }) }
}

// handleStop shows where the session stands, and acts on why it stopped.
func (m *Model) handleStop(stop debug.Stop) tea.Cmd {
	if stop == debug.Waiting {
		return m.awaitSearch()
	}
	if stop != debug.Unfinished {
		m.Pause()
		m.stop = stop
	}
	m.syncPanes(true)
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

// awaitSearch runs the search of a SOLVE line as a job, and then goes on running or playing as before.
func (m *Model) awaitSearch() tea.Cmd {
	m.player.Pause()
	m.syncPanes(true)
	work := m.session.PendingSearch()
	return m.search.Start(m.host.Context(), func(ctx context.Context) job.Finish {
		_ = work(ctx) // it fails only when it is stopped, and then nothing follows
		return func() tea.Cmd {
			if m.target == nil {
				return m.player.Play()
			}
			return m.runSlice(m.target, m.minSteps)
		}
	})
}

func (m *Model) stepBack() {
	m.Pause()
	var stepped bool
	if m.session != nil {
		stepped = m.session.Back()
	} else {
		stepped = m.subject.Undo()
	}
	if !stepped {
		m.host.Notify("This is the start of the run")
	}
	m.syncPanes(true)
}
