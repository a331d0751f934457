package workbench

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/kept"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// keeper keeps the puzzle that was last painted, and its place in a solution, from one start to the next.
// It watches the assistant.
type keeper struct {
	*assistant

	painted  kept.Painted
	resuming bool // the solution is being worked out again
	refused  bool // the file is no puzzle, and is left as it is
}

const bringBackKey = "ctrl+p"

func newKeeper(a *assistant) *keeper {
	k := &keeper{assistant: a}
	a.entered = func(s state) { k.keep(kept.Painted{Cube: kept.Stickers(s.cube), Scheme: kept.Scheme(s.scheme)}) }
	return k
}

// recall reads what was kept, and offers it unless it has been solved.
func (k *keeper) recall() {
	painted, err := k.host.Memory().Painted(k.puzzle.Title)
	if err == nil {
		err = k.check(painted)
		k.refused = err != nil
	}
	switch {
	case err != nil:
		k.host.Notify(err.Error())
		return
	case painted.Draft:
		k.host.Notify("The cube that you began to paint is kept: " + bringBackKey + " brings it back")
	case painted != kept.Painted{} && !cube.Cube(cmp.Or(painted.Now, painted.Cube)).IsSolved():
		k.host.Notify("The cube that you painted is kept, as far as you had solved it: " + bringBackKey + " brings it back")
	}
	k.painted = painted
}

// check refuses a file that someone has changed into what the puzzle cannot be.
func (k *keeper) check(p kept.Painted) error {
	const refusal = "the kept cube is not used, and is left as it is"
	switch {
	case p == kept.Painted{}:
		return nil
	case p.Scheme == kept.Scheme{}:
		return errors.New(refusal + ": it has no scheme")
	case p.Draft:
		return nil
	}
	for _, c := range []kept.Stickers{p.Cube, cmp.Or(p.Now, p.Cube)} {
		if _, err := k.puzzle.ReadState(cube.Cube(c).String(), cube.Scheme(p.Scheme)); err != nil {
			return fmt.Errorf("%s: %w", refusal, err)
		}
	}
	return nil
}

func (k *keeper) action() tab.Action {
	return tab.Action{Keys: []string{bringBackKey}, Name: "Bring back the cube that you painted", Off: k.painted == kept.Painted{}, Run: k.bringBack}
}

func (k *keeper) keep(p kept.Painted) {
	if p != k.painted && !k.refused {
		k.host.Memory().KeepPainted(k.puzzle.Title, p)
	}
	k.painted = p
}

// watch notes the stickers while they are painted, and the place in a solution of the painted puzzle.
func (k *keeper) watch() {
	if k.resuming && k.phase != solving {
		k.resuming = false
		k.findPlace()
	}
	start := kept.Stickers(k.board.cube) // the board waits there until the solution is left
	switch {
	case k.phase == painting:
		if scene := k.painter.Scene(); scene.Cube != k.puzzle.Entry.Blank {
			k.keep(kept.Painted{Cube: kept.Stickers(scene.Cube), Scheme: kept.Scheme(scene.Scheme), Draft: true})
		}
	case k.phase == following && !k.painted.Draft && (start == k.painted.Cube || start == k.painted.Now):
		done, now := k.guide.Place()
		k.keep(kept.Painted{Cube: start, Scheme: k.painted.Scheme, Solver: k.solver.Name, Done: done, Now: kept.Stickers(now)})
	}
}

func (k *keeper) bringBack() tea.Cmd {
	if k.painted.Draft {
		k.resumePainting()
		return nil
	}
	solver, known := k.solverNamed(k.painted.Solver)
	if !known {
		k.setBoard(cmp.Or(k.painted.Now, k.painted.Cube))
		return nil
	}
	k.setBoard(k.painted.Cube)
	k.resuming = true
	return k.solve(solver)
}

func (k *keeper) setBoard(c kept.Stickers) {
	k.board.set(state{cube.Cube(c), cube.Scheme(k.painted.Scheme)}, "The cube that you painted")
}

func (k *keeper) resumePainting() {
	rules := k.puzzle.Entry
	c := rules.Blank
	for _, p := range rules.Order {
		c[p] = k.painted.Cube[p]
	}
	k.painter.Load(c, cube.Scheme(k.painted.Scheme))
	if i := slices.IndexFunc(rules.Order, func(p cube.Position) bool { return c[p] == cube.Unknown }); i >= 0 {
		k.painter.Point(rules.Order[i])
	}
	k.begin(painting)
}

// findPlace goes to where the real puzzle is. If the solution does not pass there, as after turns of the
// user's own, it is solved afresh from there.
func (k *keeper) findPlace() {
	solved := k.phase == following
	if solved && k.guide.Resume(k.painted.Done, cube.Cube(k.painted.Now)) {
		return
	}
	k.leave()
	k.setBoard(cmp.Or(k.painted.Now, k.painted.Cube))
	if solved {
		k.host.Start(k.solve(k.solver))
	}
}

func (k *keeper) solverNamed(name string) (Solver, bool) {
	solvers := slices.Concat([]Solver{k.puzzle.quickest()}, k.puzzle.Solvers, k.scripts())
	i := slices.IndexFunc(solvers, func(s Solver) bool { return s.Name == name })
	return solvers[max(i, 0)], i >= 0
}
