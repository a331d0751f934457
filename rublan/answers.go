package rublan

import (
	"sync"

	"github.com/cubemaze/cubemaze/cube"
)

// problem is a SOLVE line, after substitution, and the cube that it meets.
type problem struct {
	line string
	cube cube.Cube
}

type answer struct {
	moves cube.Sequence
	err   error
}

// answers remembers searches. It stands outside the state of any run, so that
// going back or starting again finds them done.
type answers struct {
	mutex sync.Mutex
	known map[problem]answer
}

// maxAnswers is where all are forgotten, at some 25 MB.
const maxAnswers = 100_000

func (a *answers) find(p problem) (answer, bool) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	found, ok := a.known[p]
	return found, ok
}

func (a *answers) keep(p problem, found answer) {
	a.mutex.Lock()
	defer a.mutex.Unlock()
	if a.known == nil || len(a.known) == maxAnswers {
		a.known = map[problem]answer{}
	}
	a.known[p] = found
}
