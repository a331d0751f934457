package guide

import (
	"math/rand/v2"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/methods"
	"github.com/cubemaze/cubemaze/tui/load"
)

var western = cube.Puzzle{Scheme: cube.Western}

func solveBy(t *testing.T, name string, c cube.Cube) solution.Solution {
	t.Helper()
	method, _ := methods.Find(name)
	rows, err := Script(rublan.Source{Name: name, Text: method.Text}, load.Used, 0)(t.Context(), western, c, nil)
	if err != nil {
		t.Fatal(err)
	}
	return solution.Arrange(western, c, rows)
}

// A learner who never turns the whole cube makes other moves than the method's, and must still get through.
func TestTasksAreDoneWithoutTheirRotations(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for _, name := range []string{"beginner", "cfop-2look", "cfop", "roux"} {
		for range 5 {
			c := cube.Random(rng)
			w := solution.NewWalk(western, c, solveBy(t, name, c))
			for tasks := 0; !w.Cube().IsSolved(); tasks++ {
				_, end := w.Task(w.RowOf(w.Done()))
				rest := w.Solution().Moves()[len(w.Made()):][:w.Before(end)-w.Done()]
				if turns := rest.WithoutRotations(); len(turns) > 0 {
					rest = turns
				}
				_ = w.Turn(rest)
				if w.Achieved() {
					w.Continue(solveBy(t, name, w.Cube()))
				}
				if len(w.Own()) > 0 || tasks > 100 {
					t.Errorf("%s on %v is stuck after %d tasks, at %v: %+v", name, c, tasks, w.Own(), w.Solution().Rows[w.RowOf(w.Done())])
					break
				}
			}
		}
	}
}
