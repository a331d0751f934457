package search

import (
	"sync"

	"github.com/cubemaze/cubemaze/cube/internal/target"
)

const (
	// worthKeeping is the fewest states that a walk must have looked at to be remembered.
	worthKeeping = 1000
	// mostKept walks take about 10 MB.
	mostKept = 50_000
)

// remembered keeps how costly walks ended, since a method's last stages meet the same few cases again and again.
var remembered memo

type memo struct {
	mutex sync.Mutex
	walks map[question]answer
}

// question is all that decides how a walk for the first way ends.
type question struct {
	tables  int // their id
	look    target.Look
	skipped turnMask
	length  int
	limits  limits
}

type answer struct {
	outcome outcome
	way     []turn
	spent   int
}

func (m *memo) recall(q question) (answer, bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	a, ok := m.walks[q]
	return a, ok
}

func (m *memo) keep(q question, a answer) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.walks == nil || len(m.walks) == mostKept {
		m.walks = map[question]answer{}
	}
	m.walks[q] = a
}
