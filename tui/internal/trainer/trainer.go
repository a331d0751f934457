// Package trainer is the drill on the screen, as a component that a tab can hold.
//
// [Trainer.OpenMethod] asks for a stage and its cases, and [Trainer.OpenGoal] needs no more than its goal. Space then
// goes round three steps: the scramble, the timer, and the time with the method's answer. The tab shows the trainer's
// View and Scene, and adds its Actions to its own.
//
// Package [drill] deals the scrambles, in a job and one ahead, so that the next is there at once. Package [times] works
// out the figures, and the host's memory keeps the attempts.
package trainer

import (
	"context"
	"math/rand/v2"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// A step is a state of the drill's loop.
type step uint8

const (
	waiting    step = iota // for a choice, or for a scramble to be dealt
	scrambling             // the scramble is shown
	timing                 // the stopwatch runs
	timed                  // the result is shown
)

// Trainer holds a drill, from the choice of its stage on.
type Trainer struct {
	host    tab.Host
	rules   cube.Puzzle
	rng     *rand.Rand
	dealing job.Job // reads the method, or deals the next problem
	finding job.Job // finds the stage's cases
	reading job.Job // reads the earlier times

	subject       subject
	pendingChoice func() tea.Cmd // made before the cases were found, and run once they are

	step      step
	problem   drill.Problem
	next      *drill.Problem // dealt while the user is busy with this one
	stopwatch stopwatch
	last      times.Attempt // of this problem, once it is timed
	history   history
	warnings  []string // of the script and the file of times; told again after each choice of cases, since a dialog hides a notice
}

// New returns a trainer that has nothing to drill yet.
func New(host tab.Host, seed uint64) *Trainer {
	return &Trainer{host: host, rng: rand.New(rand.NewPCG(seed, 0))}
}

// Close ends the drill. A time that is still running is not kept.
func (t *Trainer) Close() {
	t.reading.Stop()
	t.finding.Stop()
	t.dealing.Stop()
	t.stopwatch.cancel()
	if t.subject.stage != "" { // this trainer has asked for releases
		t.host.OnSpaceRelease(nil)
	}
	t.subject = subject{}
	t.pendingChoice = nil
	t.history = history{}
	t.warnings = nil
	t.step = waiting
	t.problem = drill.Problem{}
	t.next = nil
}

// Timing reports whether the timer runs.
func (t *Trainer) Timing() bool { return t.step == timing }

// Actions returns its keys. Esc is among them only while the timer runs.
func (t *Trainer) Actions() []tab.Action {
	space := func(at step, name, hint string) tab.Action {
		return tab.Action{Keys: []string{"space"}, Name: name, Hint: hint, Off: t.step != at, Run: t.pressSpace}
	}
	penalty := func(key, name string, p times.Penalty) tab.Action {
		return tab.Action{Keys: []string{key}, Name: name, Hint: p.String(), Off: t.step != timed, Run: tab.Do(func() { t.togglePenalty(p) })}
	}
	return []tab.Action{
		space(scrambling, "Start the timer", "start"),
		space(timing, "Stop the timer", "stop"),
		space(timed, "Go on to the next scramble", "next"),
		{Keys: []string{"esc"}, Name: "Stop, and drop this attempt", Hint: "drop", Ends: true, Off: t.step != timing, Run: tab.Do(t.drop)},
		penalty("P", "Add two seconds, or take them off again", times.PlusTwo),
		penalty("!", "Mark it as not finished, or as finished", times.DidNotFinish),
		{Keys: []string{"g"}, Name: "Get another scramble", Words: "skip", Hint: "another", Off: t.step != scrambling, Run: t.advance},
		{Name: "Select the cases", Off: t.step == timing || len(t.subject.cases) == 0, Run: tab.Do(t.chooseCases)},
		{Name: "List the cases by time", Off: t.step == timing || len(t.history.standings) == 0, Run: tab.Do(t.listCases)},
	}
}

// Scramble returns the present scramble with its grip, if there is one.
func (t *Trainer) Scramble() cube.Sequence { return t.problem.Setup() }

// Scene shows the scrambled cube, so that the real one can be held against it.
func (t *Trainer) Scene() render.Scene {
	return render.Scene{Cube: cube.Solved().Apply(t.problem.Setup()), Scheme: t.rules.Scheme}
}

func (t *Trainer) pressSpace() tea.Cmd {
	key := t.host.Keystroke()
	if key.Repeat {
		return t.holdSpace(key)
	}
	switch t.step {
	case scrambling:
		t.step = timing
		return t.stopwatch.startAt(key)
	case timing:
		t.finish(t.stopwatch.stopAt(key))
		return nil
	default:
		return t.advance()
	}
}

// holdSpace takes a repeat or the release of Space. Only those of the stroke that started the timer count.
func (t *Trainer) holdSpace(key tab.Keystroke) tea.Cmd {
	if t.step != timing || !t.stopwatch.startedBy(key) {
		return nil
	}
	return t.stopwatch.startAt(key)
}

func (t *Trainer) drop() {
	t.stopwatch.cancel()
	t.step = scrambling
}

// finish ends an attempt.
func (t *Trainer) finish(took time.Duration) {
	var caseText string
	if len(t.subject.chosen) > 0 { // the time of a whole stage is not that of the case which it met
		caseText = t.problem.Case
	}
	t.step = timed
	t.last = times.Attempt{
		Subject:  t.subject.timesOf(caseText),
		When:     time.Now(),
		Scramble: t.problem.Setup().String(),
		Took:     took.Truncate(time.Millisecond),
	}
	t.keepLast()
}

func (t *Trainer) togglePenalty(penalty times.Penalty) {
	if t.last.Penalty == penalty {
		penalty = times.NoPenalty
	}
	t.last.Penalty = penalty
	t.keepLast()
}

func (t *Trainer) keepLast() {
	t.host.Memory().AddTime(t.last)
	t.history.add(t.last)
	t.history.summarise(t.subject.chosen)
}

// restart begins the loop with other cases.
func (t *Trainer) restart(chosen []*drill.Case) tea.Cmd {
	t.dealing.Stop()
	t.subject.chosen = chosen
	t.pendingChoice = nil
	t.next = nil
	t.history.summarise(chosen)
	t.showWarnings()
	return t.advance()
}

func (t *Trainer) showWarnings() {
	if len(t.warnings) > 0 {
		t.host.Notify(strings.Join(t.warnings, ". "))
	}
}

// advance shows the next problem, as soon as there is one, and has another dealt.
func (t *Trainer) advance() tea.Cmd {
	t.step = waiting
	t.problem = drill.Problem{}
	if t.next != nil {
		t.step = scrambling
		t.problem = *t.next
		t.next = nil
	}
	if t.dealing.Running() {
		return nil
	}
	deal := t.subject.deal
	rng := rand.New(rand.NewPCG(t.rng.Uint64(), 0))
	if len(t.subject.chosen) > 0 {
		deal = drill.Pick(t.rng, t.subject.chosen, t.history.standings).Deal
	}
	return t.dealing.Start(t.host.Context(), func(ctx context.Context) job.Finish {
		problem, err := deal(ctx, rng)
		return func() tea.Cmd { return t.receive(problem, err) }
	})
}

// receive takes a dealt problem. An error is shown only if the user is waiting; otherwise the deal is tried again when they are.
func (t *Trainer) receive(problem drill.Problem, err error) tea.Cmd {
	if err == nil {
		t.next = &problem
	}
	switch {
	case t.step != waiting:
		return nil
	case err != nil:
		t.host.Fail("No scramble", err)
		return nil
	default:
		return t.advance()
	}
}
