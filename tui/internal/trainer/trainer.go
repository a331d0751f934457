// Package trainer is the drill on the screen: a scramble, a timer, and then the time with the method's answer.
// Package [drill] makes the scrambles, package [times] the figures, and the screen's memory keeps the times.
package trainer

import (
	"context"
	"math/rand/v2"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// step is where in its loop a drill is.
type step uint8

const (
	waiting step = iota // for a choice, or for a scramble
	scrambling
	timing
	timed
)

// Trainer holds a drill, from the choice of its stage on.
type Trainer struct {
	host    tab.Host
	rules   cube.Puzzle
	rng     *rand.Rand
	dealing job.Job // reads the method, or deals the next problem
	finding job.Job // finds the stage's cases
	reading job.Job // reads the earlier times

	subject   subject
	onceFound func() tea.Cmd // what was chosen before the cases were found

	step    step
	problem drill.Problem
	next    *drill.Problem // dealt while the user is busy with this one
	watch   stopwatch
	last    times.Attempt // of this problem, once it is timed
	history history
	warning string // told again after each choice of cases, since a dialog hides a notice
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
	t.watch.cancel()
	if t.subject.stage != "" {
		t.host.OnSpaceRelease(nil)
	}
	t.subject, t.onceFound, t.history, t.warning = subject{}, nil, history{}, ""
	t.step, t.problem, t.next = waiting, drill.Problem{}, nil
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
		{Keys: []string{"esc"}, Name: "Stop, and drop this attempt", Hint: "drop", Off: t.step != timing, Run: tab.Do(t.drop)},
		penalty("t", "Add two seconds, or take them off again", times.PlusTwo),
		penalty("d", "Mark it as not finished, or as finished", times.DidNotFinish),
		{Keys: []string{"n"}, Name: "Next scramble", Hint: "skip", Off: t.step != scrambling, Run: t.advance},
		{Keys: []string{"s"}, Name: "Select the cases", Hint: "cases", Off: t.step == timing || len(t.subject.cases) == 0, Run: tab.Do(t.chooseCases)},
		{Keys: []string{"l"}, Name: "List the cases by time", Hint: "times", Off: t.step == timing || len(t.history.standings) == 0, Run: tab.Do(t.listCases)},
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
		return t.watch.startAt(key)
	case timing:
		t.finish(t.watch.stopAt(key))
		return nil
	default:
		return t.advance()
	}
}

// holdSpace takes a repeat or the release of Space. Only those of the stroke that started the timer count.
func (t *Trainer) holdSpace(key tab.Keystroke) tea.Cmd {
	if t.step != timing || !t.watch.startedBy(key) {
		return nil
	}
	return t.watch.startAt(key)
}

func (t *Trainer) drop() {
	t.watch.cancel()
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
	t.subject.chosen, t.onceFound, t.next = chosen, nil, nil
	t.history.summarise(chosen)
	if t.warning != "" {
		t.host.Notify(t.warning)
	}
	return t.advance()
}

// advance shows the next problem, as soon as there is one, and has another dealt.
func (t *Trainer) advance() tea.Cmd {
	t.step, t.problem = waiting, drill.Problem{}
	if t.next != nil {
		t.step, t.problem, t.next = scrambling, *t.next, nil
	}
	if t.dealing.Running() {
		return nil
	}
	deal, rng := t.subject.deal, rand.New(rand.NewPCG(t.rng.Uint64(), 0))
	if len(t.subject.chosen) > 0 {
		deal = drill.Pick(t.rng, t.subject.chosen, t.history.standings).Deal
	}
	return t.dealing.Start(t.host.Context(), func(ctx context.Context) job.Finish {
		problem, err := deal(ctx, rng)
		return func() tea.Cmd { return t.take(problem, err) }
	})
}

// take receives a problem. An error is told only to a user who waits for it, since it comes again then.
func (t *Trainer) take(problem drill.Problem, err error) tea.Cmd {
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
