package cubetab

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/internal/kept"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// keeper keeps the puzzle that was last painted, its place in a solution, and the one that is being painted,
// from one start to the next. It watches the assistant.
type keeper struct {
	*assistant

	whole    kept.Entered
	draft    kept.Draft
	resuming bool // the solution is being worked out again
}

const bringBackKey = "ctrl+p"

func newKeeper(a *assistant) *keeper {
	k := &keeper{assistant: a}
	a.entered = func(s state) {
		k.keep(kept.Entered{Cube: kept.Stickers(s.cube), Scheme: kept.Scheme(s.scheme)})
		if len(a.puzzle.Schemes) > 0 {
			a.host.Memory().Choose(func(settings *kept.Settings) { settings.Scheme = kept.Scheme(inUsualGrip(s.scheme)) })
		}
	}
	return k
}

// inUsualGrip returns the colours of a real cube as it is held for a scramble, however it was held for painting.
func inUsualGrip(scheme cube.Scheme) cube.Scheme {
	usual := scheme
	c := cube.Solved()
	for _, tip := range []cube.Layer{cube.X, cube.X, cube.Z, cube.X, cube.X, cube.Z} { // brings each face to the top
		for range 4 {
			c = c.Turn(cube.Move{Layer: cube.Y, Quarters: 1})
			switch _, held := c.AsHeld(scheme); {
			case held == cube.Rubikarna:
				return held
			case held[cube.Up] == cube.White && held[cube.Front] == cube.Green:
				usual = held
			}
		}
		c = c.Turn(cube.Move{Layer: tip, Quarters: 1})
	}
	return usual
}

// recall reads what was kept, and offers what is unfinished.
func (k *keeper) recall() {
	painted, err := k.host.Memory().Painted(k.puzzle.Title)
	if err == nil {
		err = k.check(painted.Entered)
	}
	if err != nil {
		k.host.Notify(err.Error())
	} else {
		k.whole = painted.Entered
	}
	k.draft = painted.Draft
	if k.hasDraft() {
		k.painter.Resume(cube.Cube(k.draft.Cube), cube.Scheme(k.draft.Scheme))
	}
	switch {
	case err != nil:
	case k.unsolved() && k.hasDraft():
		k.host.Notify("The cube that you painted is kept: " + bringBackKey + " brings it back. I has your draft")
	case k.unsolved():
		k.host.Notify("The cube that you painted is kept, as far as you had solved it: " + bringBackKey + " brings it back")
	case k.hasDraft():
		k.host.Notify("The cube that you began to paint is kept: " + bringBackKey + " brings it back")
	}
}

func (k *keeper) hasWhole() bool { return k.whole.Cube != kept.Stickers{} }

func (k *keeper) hasDraft() bool { return k.draft != kept.Draft{} }

func (k *keeper) unsolved() bool { return k.hasWhole() && !cube.Cube(k.now()).IsSolved() }

func (k *keeper) now() kept.Stickers { return cmp.Or(k.whole.Now, k.whole.Cube) }

// check refuses a file that someone has changed into what the puzzle cannot be.
func (k *keeper) check(e kept.Entered) error {
	for _, c := range []kept.Stickers{e.Cube, e.Now} {
		if c == (kept.Stickers{}) && e.Scheme == (kept.Scheme{}) {
			continue
		}
		if _, err := k.puzzle.ReadState(cube.Cube(cmp.Or(c, e.Cube)).String(), cube.Scheme(e.Scheme)); err != nil {
			return fmt.Errorf("the kept cube is not used: %w", err)
		}
	}
	return nil
}

func (k *keeper) action() tab.Action {
	return tab.Action{Keys: []string{bringBackKey}, Name: "Bring back the cube that you painted", Off: !k.hasWhole() && !k.hasDraft(), Run: k.bringBack}
}

func (k *keeper) keep(whole kept.Entered) {
	if !reflect.DeepEqual(whole, k.whole) {
		k.write(func(p *kept.Painted) { p.Entered = whole })
	}
	k.whole = whole
}

func (k *keeper) write(change func(*kept.Painted)) {
	k.host.Memory().ChangePainted(k.puzzle.Title, change)
}

// watch notes the stickers while they are painted, and the place in a solution of the painted puzzle.
func (k *keeper) watch() {
	if k.resuming && k.phase != solving {
		k.resuming = false
		k.findPlace()
	}
	var draft kept.Draft
	if scene := k.painter.Scene(); scene.Cube != k.puzzle.Entry.Blank {
		draft = kept.Draft{Cube: kept.Stickers(scene.Cube), Scheme: kept.Scheme(scene.Scheme)}
	}
	if draft != k.draft {
		k.draft = draft
		k.write(func(p *kept.Painted) { p.Draft = draft })
	}
	start := kept.Stickers(k.board.cube) // the board waits there until the solution is left
	if k.phase == following && (start == k.whole.Cube || start == k.whole.Now) {
		place := k.guide.Place()
		k.keep(kept.Entered{
			Cube: start, Scheme: k.whole.Scheme, Solver: k.solver.Name, Solution: kept.Solution(k.guide.Solution()),
			Done: place.Done, Own: kept.Moves(place.Own), Now: kept.Stickers(place.Cube),
		})
	}
}

func (k *keeper) bringBack() tea.Cmd {
	if k.hasDraft() && !k.unsolved() {
		k.begin(painting)
		return nil
	}
	if k.whole.Solver == "" {
		k.setBoard(k.now())
		return nil
	}
	k.setBoard(k.whole.Cube)
	solver := k.solverNamed(k.whole.Solver)
	way := solution.Solution(k.whole.Solution)
	if _, err := k.board.rules.Apply(k.board.cube, way.Moves()); err != nil || len(way.Rows) == 0 {
		k.resuming = true
		return k.solve(solver)
	}
	k.solver, k.heading = solver, "Solution by "+solver.Name
	k.guide = guide.New(k.host, k.board.rules, k.board.cube, way, solver.Solve)
	k.begin(following)
	k.findPlace()
	return nil
}

func (k *keeper) setBoard(c kept.Stickers) {
	k.board.set(state{cube.Cube(c), cube.Scheme(k.whole.Scheme)}, "The cube that you painted")
}

// findPlace goes to where the real puzzle is. If the solution does not pass there, it is solved afresh from there.
func (k *keeper) findPlace() {
	solved := k.phase == following
	if solved && k.guide.Resume(guide.Place{Done: k.whole.Done, Own: cube.Sequence(k.whole.Own), Cube: cube.Cube(k.now())}) {
		return
	}
	k.leave()
	k.setBoard(k.now())
	if solved {
		k.host.Start(k.solve(k.solver))
	}
}

// solverNamed finds the solver of a kept solution. If that is gone, as a script that is no longer open is,
// the quickest one goes on in its name.
func (k *keeper) solverNamed(name string) Solver {
	solvers := slices.Concat(k.puzzle.Solvers, k.scripts())
	if i := slices.IndexFunc(solvers, func(s Solver) bool { return s.Name == name }); i >= 0 {
		return solvers[i]
	}
	return Solver{Name: name, Solve: k.puzzle.Solve}
}
