package compare

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

type stageMoves struct {
	name   string
	counts cube.Counts
}

// meter is the [rublan.Sink] that counts a run's moves: in all, by stage and by printed text.
// A stage pays for what it adds to the merged count, so the stages add up to the whole.
type meter struct {
	counter cube.Counter
	// stages starts with the first macro's own moves.
	stages  []stageMoves
	current int
	charged cube.Counts

	cases     cases // nil unless they are wanted
	text      string
	textSince int // the count in HTM when text was printed
}

// start begins a run. It reuses the memory of an earlier attempt.
func (m *meter) start(a *attempt, firstMacro string) {
	m.counter.Reset()
	m.stages, m.current, m.charged = a.stages[:0], 0, cube.Counts{}
	m.stages = append(m.stages, stageMoves{name: firstMacro})
	m.cases = a.cases
	clear(m.cases)
}

// finish ends a run.
func (m *meter) finish(a *attempt) {
	m.chargeStage()
	m.chargeText()
	a.counts, a.stages = m.charged, m.stages
}

func (m *meter) Moves(moves cube.Sequence) { m.counter.Add(moves) }

func (m *meter) Print(text string) {
	if len(m.cases) > maxCases {
		return
	}
	m.chargeText()
	tally := m.cases[text]
	tally.count++
	m.cases[text], m.text = tally, text
}

func (m *meter) Show(_ rublan.Pieces, names string) {
	if names != "" {
		m.Print(names)
	}
}

func (m *meter) BeginStage(name string) {
	m.chargeStage()
	m.current = 1 + slices.IndexFunc(m.stages[1:], func(s stageMoves) bool { return s.name == name })
	if m.current == 0 {
		m.current = len(m.stages)
		m.stages = append(m.stages, stageMoves{name: name})
	}
}

func (m *meter) EndStage() {
	m.chargeStage()
	m.current = 0
}

func (m *meter) chargeStage() {
	total, stage := m.counter.Counts(), &m.stages[m.current].counts
	stage.HTM += total.HTM - m.charged.HTM
	stage.QTM += total.QTM - m.charged.QTM
	stage.STM += total.STM - m.charged.STM
	stage.Turns += total.Turns - m.charged.Turns
	m.charged = total
}

func (m *meter) chargeText() {
	total := m.counter.Counts().HTM
	if tally, printed := m.cases[m.text]; printed {
		tally.htm += total - m.textSince
		m.cases[m.text] = tally
	}
	m.textSince = total
}
