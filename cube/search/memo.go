package search

import (
	"sync"

	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

const (
	// worthKeeping is the fewest states that a walk must have looked at to be remembered.
	worthKeeping = 1000
	// mostKept walks take about 10 MB.
	mostKept = 50_000
)

// remembered keeps how costly walks ended, since a method's last stages meet the same few cases again and again.
var iterationCache memo

type memo struct {
	mutex sync.Mutex
	walks map[iterationKey]iterationResult
}

// question is all that decides how a walk for the first way ends.
type iterationKey struct {
	tables     int // their id
	projection cubie.Projection
	skipped    turnMask
	length     int
	limits     limits
}

type iterationResult struct {
	outcome  outcome
	solution []turn
	visited  int
}

func (m *memo) recall(q iterationKey) (iterationResult, bool) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	a, ok := m.walks[q]
	return a, ok
}

func (m *memo) keep(q iterationKey, a iterationResult) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.walks == nil || len(m.walks) == mostKept {
		m.walks = map[iterationKey]iterationResult{}
	}
	m.walks[q] = a
}
