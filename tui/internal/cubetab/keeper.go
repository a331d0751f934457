package cubetab

import (
	"cmp"
	"fmt"
	"reflect"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/internal/paint"
	"github.com/cubemaze/cubemaze/tui/internal/store"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

const bringBackKey = "ctrl+p"

// keeper keeps the user's real puzzle from one start to the next: the one that was last painted in full, their
// place in its solution, and the draft of the next. It writes only what has changed.
type keeper struct {
	m       *Model
	entered store.Entered
	draft   store.Draft
}

// recall reads what was kept, and offers what is unfinished.
func (k *keeper) recall() {
	host := k.m.host
	painted, err := host.Memory().Painted(k.m.variant.Title)
	k.draft = painted.Draft
	if k.hasDraft() {
		k.m.painting.painter.Resume(cube.Cube(k.draft.Cube), cube.Scheme(k.draft.Scheme))
	}
	if err == nil {
		err = k.check(painted.Entered)
	}
	if err != nil {
		host.Notify(err.Error())
		return
	}
	k.entered = painted.Entered
	switch {
	case k.unsolved() && k.hasDraft():
		host.Notify("The cube that you painted is kept: " + bringBackKey + " brings it back. I has your draft")
	case k.unsolved():
		host.Notify("The cube that you painted is kept, as far as you had solved it: " + bringBackKey + " brings it back")
	case k.hasDraft():
		host.Notify("The cube that you began to paint is kept: I goes on with it")
	}
}

// check refuses a file that someone has changed into what the puzzle cannot be.
func (k *keeper) check(entered store.Entered) error {
	if entered.Scheme == (store.Scheme{}) { // only a file without a cube has no scheme
		return nil
	}
	for _, c := range []store.Stickers{entered.Cube, cmp.Or(entered.Now, entered.Cube)} {
		if _, err := k.m.puzzle.ReadState(cube.Cube(c).String()); err != nil {
			return fmt.Errorf("the kept cube is not used: %w", err)
		}
	}
	return nil
}

func (k *keeper) hasEntered() bool { return k.entered.Cube != store.Stickers{} }
func (k *keeper) hasDraft() bool   { return k.draft != store.Draft{} }
func (k *keeper) unsolved() bool   { return k.hasEntered() && !k.now().IsSolved() }

// now returns the state that the real puzzle is in.
func (k *keeper) now() cube.Cube { return cube.Cube(cmp.Or(k.entered.Now, k.entered.Cube)) }

// holds reports whether a cube is the kept one, as it was at its solution's start or as it is now.
func (k *keeper) holds(c cube.Cube) bool { return c == cube.Cube(k.entered.Cube) || c == k.now() }

// keepPainted replaces the kept puzzle.
func (k *keeper) keepPainted(c cube.Cube, scheme cube.Scheme) {
	k.keepEntered(store.Entered{Cube: store.Stickers(c), Scheme: store.Scheme(scheme)})
}

// keepPlace keeps a solution of the kept puzzle, and how far it has been followed.
func (k *keeper) keepPlace(start cube.Cube, solver string, g *guide.Guide) {
	place := g.Place()
	k.keepEntered(store.Entered{
		Cube: store.Stickers(start), Scheme: k.entered.Scheme, Solver: solver, Solution: store.Solution(g.Solution()),
		Done: place.Done, Own: store.Moves(place.Own), Now: store.Stickers(place.Cube),
	})
}

func (k *keeper) keepEntered(entered store.Entered) {
	if !reflect.DeepEqual(entered, k.entered) {
		k.entered = entered
		k.m.host.Memory().ChangePainted(k.m.variant.Title, func(p *store.Painted) { p.Entered = entered })
	}
}

// keepDraft keeps what is half painted.
func (k *keeper) keepDraft(painter *paint.Painter) {
	if draft := painter.Draft(); draft != k.draft {
		k.draft = draft
		k.m.host.Memory().ChangePainted(k.m.variant.Title, func(p *store.Painted) { p.Draft = draft })
	}
}

func (k *keeper) action() tab.Action {
	return tab.Action{
		Keys: []string{bringBackKey}, Name: "Bring back the cube that you painted",
		Off: !k.hasEntered() && !k.hasDraft(), Run: k.bringBack,
	}
}

// bringBack goes to where the user left off: a place in a solution, a painted puzzle, or else a draft.
func (k *keeper) bringBack() tea.Cmd {
	m := k.m
	switch {
	case k.hasDraft() && !k.unsolved():
		m.painting.begin()
		return nil
	case k.entered.Solver == "":
		k.setBoard(k.now())
		return nil
	}
	solver := m.solving.solverNamed(k.entered.Solver)
	if k.resume(solver, solution.Solution(k.entered.Solution)) {
		return nil
	}
	// The file lacks the solution, so it is worked out again. If that does not pass through the real puzzle's
	// state, the puzzle is solved afresh from there.
	k.setBoard(k.now())
	return m.solving.run(solver, cube.Cube(k.entered.Cube), func(found solution.Solution) {
		if !k.resume(solver, found) {
			m.host.Start(m.solving.solve(solver))
		}
	})
}

// resume follows a solution from the kept place. It reports false if the solution does not pass there.
func (k *keeper) resume(solver Solver, s solution.Solution) bool {
	start := cube.Cube(k.entered.Cube)
	puzzle := k.m.board.Puzzle()
	puzzle.Scheme = cube.Scheme(k.entered.Scheme)
	if _, err := puzzle.Apply(start, s.Moves()); err != nil || len(s.Rows) == 0 {
		return false
	}
	g := guide.New(k.m.host, puzzle, start, s, k.m.solving.afterWrongTurn(solver))
	if !g.Resume(guide.Place{Done: k.entered.Done, Own: cube.Sequence(k.entered.Own), Cube: k.now()}) {
		return false
	}
	k.setBoard(start)
	k.m.following.begin(g, solver)
	return true
}

func (k *keeper) setBoard(c cube.Cube) {
	k.m.ide.Set(cubepane.State{Cube: c, Scheme: cube.Scheme(k.entered.Scheme), OwnColors: true}, "The cube that you painted")
}
