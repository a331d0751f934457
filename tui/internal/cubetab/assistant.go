package cubetab

import (
	"cmp"
	"errors"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/guide"
	"github.com/cubemaze/cubemaze/tui/internal/paint"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/trainer"
)

// phase is what the owner of a real puzzle is in the middle of.
type phase uint8

const (
	idle phase = iota
	painting
	solving
	following
	comparing // their puzzle with the one that the solution expects
	drilling
)

// assistant serves the owner of a real puzzle: it is painted, solved, and the solution followed, or a stage drilled.
// Unless it is idle, it takes the script's place on the screen.
type assistant struct {
	host     tab.Host
	puzzle   Puzzle
	board    *board
	maxSteps int64
	begun    func()      // called when it takes the screen
	entered  func(state) // called with a puzzle that has been painted in full

	phase   phase
	painter *paint.Painter // keeps what is half entered
	checker *paint.Painter // while comparing
	solver  Solver         // who is solving, or has solved
	goal    string         // that was last asked for
	heading string         // of the solution
	search  guide.Search
	guide   *guide.Guide
	trainer *trainer.Trainer
}

func newAssistant(host tab.Host, puzzle Puzzle, b *board, maxSteps int64, begun func()) *assistant {
	a := &assistant{host: host, puzzle: puzzle, board: b, maxSteps: maxSteps, begun: begun}
	a.guide = guide.New(host, puzzle.Rules, cube.Solved(), solution.Solution{}, nil)
	a.painter = paint.New(puzzle.Entry, func(c cube.Cube, scheme cube.Scheme) {
		a.phase = idle
		a.enter(state{c, scheme})
		host.Notify("Your cube is entered: w solves it, and W lets you choose a method")
	})
	return a
}

func (a *assistant) enter(painted state) {
	a.board.set(painted, "Painted by hand")
	a.entered(painted)
}

// startActions returns the keys that lead in.
func (a *assistant) startActions() []tab.Action {
	actions := []tab.Action{
		{Keys: []string{"w"}, Name: "Solve the cube as it stands", Hint: "solve", Run: func() tea.Cmd { return a.solve(a.puzzle.quickest()) }},
		{Keys: []string{"W"}, Name: "Solve by a method or by this script", Run: tab.Do(a.chooseMethod)},
		{Keys: []string{"I"}, Name: "Enter a real cube by painting it", Hint: "enter a cube", Run: tab.Do(func() { a.begin(painting) })},
		a.drillAction(),
		{Name: "Review a solve", Off: !a.puzzle.ordinary(), Run: tab.Do(a.askReview)},
	}
	for _, solver := range a.puzzle.Solvers {
		actions = append(actions, tab.Action{
			Keys: []string{solver.Key}, Name: "Solve by " + solver.Name + ": " + solver.Summary, Hint: solver.Hint,
			Run: func() tea.Cmd { return a.solve(solver) },
		})
	}
	return actions
}

// rareActions returns further ways in, which have no keys.
func (a *assistant) rareActions() []tab.Action {
	return []tab.Action{
		{Name: "Solve as far as a goal", Off: !a.puzzle.ordinary(), Run: tab.Do(a.askGoal)},
		{Name: "Repaint the cube as it stands", Run: tab.Do(func() {
			a.painter.Load(a.board.cube, a.board.rules.Scheme)
			a.begin(painting)
		})},
	}
}

// actions returns the keys of each phase.
func (a *assistant) actions() []tab.Action {
	leave := func(name, hint string) tab.Action {
		return tab.Action{Keys: []string{"esc"}, Name: name, Hint: hint, Run: tab.Do(a.leave)}
	}
	stopPainting := leave("Stop painting for now", "leave")
	if a.phase == comparing {
		stopPainting.Name, stopPainting.Run = "Back to the solution", tab.Do(func() { a.phase = following })
	}
	return slices.Concat(
		tab.Group("Painting", a.brush() != nil, append(cmp.Or(a.brush(), a.painter).Actions(), stopPainting)...),
		a.drillActions(),
		tab.Group("Solution", a.phase == solving, leave("Stop solving", "stop")),
		tab.Group("Solution", a.phase == following, append(a.guide.Actions(),
			tab.Action{Keys: []string{"I"}, Name: "My cube looks different", Hint: "differs", Run: tab.Do(a.compare)},
			leave("Leave the solution", "leave"),
			tab.Action{Keys: []string{"C"}, Name: "Copy the solution", Run: func() tea.Cmd { return copyText(a.host, a.guide.Solution().Moves().String()) }},
		)...),
	)
}

// turn makes the user's turns: in the solution that they follow, or else on the board.
func (a *assistant) turn(moves cube.Sequence) error {
	turn, before := a.board.turn, a.cube()
	if a.phase == following {
		turn = a.guide.Turn
	}
	err := turn(moves)
	a.board.blame(before, err)
	if _, blocked := errors.AsType[*cube.MoveError](err); blocked || err == nil && a.cube() == before {
		a.board.inVain = moves
	}
	return err
}

// tell shows how a text was read, if there is anything to say: where all of it has room, and stays a while.
func (a *assistant) tell(note string) {
	switch {
	case note == "":
	case a.phase == following:
		a.guide.Say("Note: " + note + ".")
	default:
		a.board.ide.Output.Remark("Note: " + note)
	}
}

// cube returns the puzzle that the user's turns are made on.
func (a *assistant) cube() cube.Cube {
	if a.phase == following {
		return a.guide.Scene().Cube
	}
	return a.board.cube
}

// compare lets the user paint what they see. A slip is mended, and any other cube is solved afresh.
func (a *assistant) compare() {
	expected := a.cube()
	a.guide.Pause()
	a.phase = comparing
	explain := func(seen cube.Cube, faces int) (string, []cube.Cube) {
		doubt, candidates := a.guide.Explain(seen, faces)
		if doubt == "" {
			a.phase = following
		}
		return doubt, candidates
	}
	a.checker = paint.Over(a.puzzle.Entry, expected, a.board.rules.Scheme, explain, func(c cube.Cube, scheme cube.Scheme) {
		a.leave()
		a.enter(state{c, scheme})
		a.host.Start(a.solve(a.solver))
	})
}

func (a *assistant) begin(next phase) {
	a.leave()
	a.phase = next
	a.begun()
}

// leave goes back to the script. The moves that were followed stay made.
func (a *assistant) leave() {
	was := a.phase
	a.phase = idle
	switch was {
	case solving:
		a.search.Stop()
	case following, comparing:
		if err := a.board.turn(a.guide.Close()); err != nil {
			a.host.Fail("The solution was refused", err)
		}
	case drilling:
		a.trainer.Close()
	case idle, painting:
	}
}

// solve starts a solver off the update loop, and follows its answer.
func (a *assistant) solve(solver Solver) tea.Cmd {
	a.begin(solving)
	c := a.board.cube
	a.solver, a.heading = solver, "Solution by "+solver.Name
	return a.search.Run(a.host.Context(), solver.Solve, a.board.rules, c, func(rows []solution.Row, err error) {
		a.leave()
		a.follow(c, rows, err)
		for _, warning := range a.search.Warnings() {
			a.board.ide.Output.Remark(warning)
			a.host.Notify(warning) // a low window shows no output beside a solution
		}
	})
}

func (a *assistant) follow(c cube.Cube, rows []solution.Row, err error) {
	if err != nil {
		a.host.Fail("No solution", err)
		return
	}
	switch arranged := solution.Arrange(a.board.rules, c, rows); {
	case len(arranged.Rows) > 0:
		a.guide = guide.New(a.host, a.board.rules, c, arranged, a.solver.Solve)
		a.guide.Say("Make each move, then press n.")
		a.begin(following)
	case c.IsSolved():
		a.host.Notify("The cube is solved already")
	default:
		a.host.Notify("There is no move to make")
	}
}
