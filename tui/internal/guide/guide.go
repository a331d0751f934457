// Package guide leads the owner of a real puzzle through a solution: a move at a time, or with the moves hidden, for
// them to find.
//
// A [Guide] is the keys and the panel over a [solution.Walk], which knows the place in the solution. A task is
// the rows that have one aim, such as one edge. The guide is also content for the pane of package cubepane, and
// takes the user's own turns from there. A [Solver] finds the solution, and finds another when the user has
// left it; a [Search] runs one off the update loop.
//
// Only making the last move ends a solution. Keys that pass several moves stop short of it, and a jump can be
// taken back, so a stray key does not cost the user their place.
package guide

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/player"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// intervals are the speeds of playing. They are slow enough to turn a real cube along.
var intervals = []time.Duration{5 * time.Second, 3 * time.Second, 2 * time.Second, time.Second / 2, time.Second / 4}

const (
	trailLength = 200 // how many of the latest moves the pictures can animate
	pageLines   = 8   // how far a key scrolls the list
)

// Guide is a solution and how far it has been followed.
type Guide struct {
	host   tab.Host
	puzzle cube.Puzzle
	walk   *solution.Walk
	player *player.Player
	trail  cube.Sequence // the latest moves, for the pictures
	notice string        // shown above the next move, until the next change
	scroll int           // lines by which the user has scrolled the list since the last change
	// jumpedFrom is where the user was before a jump to the start or the end, until they move on from there.
	// A jump may be a stray key, so this is the place that is kept.
	jumpedFrom *Place

	solver Solver // goes on from wherever the user has turned to
	search Search

	notes     map[string]string // by stage
	annotator job.Job

	hidden     bool // the moves are hidden, for the user to find
	hints      disclosure
	hintedTask int // the first row of the task that the hints are for
}

// New returns a guide at the start of a solution for c. The solver takes over if the user's turns leave it.
func New(host tab.Host, puzzle cube.Puzzle, c cube.Cube, s solution.Solution, solver Solver) *Guide {
	g := &Guide{host: host, puzzle: puzzle, walk: solution.NewWalk(puzzle, c, s), solver: solver}
	g.player = player.New(host.Context(), time.Second, intervals, func(count int) tea.Cmd {
		g.afterMoves(g.walk.GoTo(g.shortOfTheEnd(g.walk.Done() + count)))
		if g.walk.Done() >= g.walk.Len()-1 {
			g.player.Pause()
		}
		return nil
	})
	g.player.Recall(host.Memory(), "solution")
	return g
}

// Annotate looks for notes on the stages, off the update loop, and shows those of the rows that were last found.
func (g *Guide) Annotate(find func(ctx context.Context, found func([]solution.Row)) error) {
	g.host.Start(g.annotator.StartReporting(g.host.Context(), func(ctx context.Context, report job.Report) job.Finish {
		err := find(ctx, func(rows []solution.Row) {
			notes := map[string]string{}
			for _, row := range rows {
				notes[row.Stage] = row.Note
			}
			report(func() { g.notes = notes })
		})
		if err == nil {
			return nil
		}
		return tab.Do(func() { g.host.Notify(err.Error()) })
	}))
}

// Actions returns the guide's keys.
func (g *Guide) Actions() []tab.Action {
	w := g.walk
	offSolution := g.offSolution()
	change := func(by func() cube.Sequence) func() tea.Cmd {
		return tab.Do(func() {
			g.Pause()
			g.afterMoves(by())
		})
	}
	goTo := func(done int) func() tea.Cmd { return change(func() cube.Sequence { return w.GoTo(done) }) }
	hintUnless := func(quiet bool, hint string) string {
		if quiet {
			return ""
		}
		return hint
	}
	nextRow := w.Before(min(g.row()+1, len(w.Solution().Rows)))
	previousRow := w.Before(w.RowOf(max(w.Done()-1, 0)))
	hide := tab.Action{Keys: []string{"H"}, Name: "Hide the moves, to try it yourself", Hint: "hide moves", Run: tab.Do(g.toggleHidden)}
	if g.hidden {
		hide.Name = "Show the moves again"
		hide.Hint = "show moves"
	}
	playHint := "play"
	if g.player.Playing() {
		playHint = "pause"
	}
	return []tab.Action{
		{Keys: []string{"h"}, Name: "Give a hint: the reason, and then the moves", Hint: "hint", Off: !g.hidden || g.ended(), Run: g.hint},
		{Keys: []string{"backspace"}, Name: "Take back the last turn", Words: "undo", Hint: hintUnless(!offSolution, "take back"), Run: change(g.takeBack)},
		{Keys: []string{"w"}, Name: "Solve on from this cube, the same way", Hint: "solve from here", Off: !offSolution, Run: func() tea.Cmd { return g.solveFromHere(nil) }},
		{Keys: []string{"n", "N", "right"}, Name: "Step on to the next move", Hint: hintUnless(g.hidden, "next"), Off: offSolution, Run: goTo(w.Done() + 1)},
		{Keys: []string{"p", "left"}, Name: "Step back by one move", Words: "previous", Hint: hintUnless(g.hidden || offSolution, "back"), Run: change(w.TakeBack)},
		{Keys: []string{"space"}, Name: "Play or pause the moves", Hint: hintUnless(g.hidden, playHint), Off: offSolution, Run: g.player.Toggle},
		hide,
		{Keys: []string{"down"}, Name: "Next row", Off: offSolution, Run: goTo(g.shortOfTheEnd(nextRow))},
		{Keys: []string{"up"}, Name: "Previous row", Off: offSolution, Run: goTo(previousRow)},
		{Keys: []string{"end"}, Name: "Go to the last move of the solution", Off: offSolution || g.ended(), Run: tab.Do(func() { g.jump(w.Len() - 1) })},
		{Keys: []string{"home"}, Name: "Go to the start of the solution", Run: tab.Do(func() { g.jump(0) })},
		{Keys: []string{"["}, Name: "Scroll the list back", Rare: true, Run: tab.Do(func() { g.Scroll(-pageLines) })},
		{Keys: []string{"]"}, Name: "Scroll the list forward", Rare: true, Run: tab.Do(func() { g.Scroll(pageLines) })},
		{Keys: []string{"+", "="}, Name: "Play faster", Words: "speed", Run: g.player.Faster},
		{Keys: []string{"-"}, Name: "Play slower", Words: "speed", Run: g.player.Slower},
	}
}

// Say adds to what is told above the next move, until that changes.
func (g *Guide) Say(text string) { g.notice = strings.TrimSpace(g.notice + " " + text) }

// Scroll moves the list by some lines, until the next move.
func (g *Guide) Scroll(lines int) { g.scroll += lines }

// Pause stops playing, and any solver that is at work.
func (g *Guide) Pause() {
	g.player.Pause()
	g.search.Stop()
}

// afterMoves notes moves for the pictures, and clears what belonged to the place before them.
func (g *Guide) afterMoves(by cube.Sequence) {
	g.trail = append(g.trail, by...)
	g.trail = g.trail[max(len(g.trail)-trailLength, 0):]
	g.notice = ""
	g.scroll = 0
	g.jumpedFrom = nil
}

// shortOfTheEnd limits a step over several moves to the last move, because only making that one ends a solution.
func (g *Guide) shortOfTheEnd(done int) int {
	if last := g.walk.Len() - 1; g.walk.Done() < last {
		return min(done, last)
	}
	return done
}

// jump goes to where so many moves are made, and remembers the way back.
func (g *Guide) jump(done int) {
	from := g.Place()
	g.Pause()
	g.afterMoves(g.walk.GoTo(done))
	if from.Done != done || len(from.Own) > 0 {
		g.jumpedFrom = &from
		g.notice = "Backspace takes this jump back."
	}
}

// takeBack takes back a jump, or else the last turn.
func (g *Guide) takeBack() cube.Sequence {
	if g.jumpedFrom == nil {
		return g.walk.TakeBack()
	}
	g.Resume(*g.jumpedFrom)
	return nil
}

// Turn makes turns of the user's own, all or none.
func (g *Guide) Turn(moves cube.Sequence) error {
	task := g.task()
	taskName := g.taskName()
	if err := g.walk.Turn(moves); err != nil {
		return err
	}
	g.Pause()
	g.afterMoves(moves)
	praise := tab.Do(func() { g.notice = "✓ " + taskName })
	switch {
	case g.walk.Achieved():
		g.host.Start(g.solveFromHere(praise))
	case g.hidden && g.task() > task:
		praise()
	}
	return nil
}

// solveFromHere solves again from the cube as it stands, and then calls then, which may be nil.
func (g *Guide) solveFromHere(then func() tea.Cmd) tea.Cmd {
	c := g.walk.Cube()
	if c.IsSolved() {
		g.walk.Continue(solution.Solution{})
		return nil
	}
	return g.search.Run(g.host.Context(), g.solver, g.puzzle, c, func(rows []solution.Row, err error) {
		if err != nil {
			g.host.Fail("No solution from here", err)
			return
		}
		g.walk.Continue(solution.Arrange(g.puzzle, c, rows))
		g.hints = aimOnly
		g.jumpedFrom = nil
		if then != nil {
			then()
		}
	})
}

// A Place is how far the user has come in a solution.
type Place struct {
	Done int           // moves of the solution that are made
	Own  cube.Sequence // turns of their own after those
	Cube cube.Cube     // the puzzle as it then stands
}

// Place returns where the user's real puzzle is.
func (g *Guide) Place() Place {
	if g.jumpedFrom != nil {
		return *g.jumpedFrom
	}
	return Place{Done: g.walk.Done(), Own: slices.Clone(g.walk.Own()), Cube: g.walk.Cube()}
}

// Resume goes to a place that was reached before. It reports false, and stays at the start, if this solution does not pass there.
func (g *Guide) Resume(place Place) bool {
	g.walk.GoTo(place.Done)
	g.notice = ""
	if g.walk.Turn(place.Own) != nil || g.walk.Cube() != place.Cube {
		g.walk.GoTo(0)
	}
	return g.walk.Cube() == place.Cube
}

// Close stops the guide's work, and returns the moves that have been made.
func (g *Guide) Close() cube.Sequence {
	g.Pause()
	g.annotator.Stop()
	if g.walk.Done() == 0 && len(g.walk.Own()) == 0 {
		return nil
	}
	return g.walk.Made()
}

// Solution returns the solution as it now stands, with the rows that slips and other turns have added.
func (g *Guide) Solution() solution.Solution { return g.walk.Solution() }

// Scene returns the puzzle as it now stands, with the pieces in hand and the move to make.
func (g *Guide) Scene() render.Scene {
	scene := render.Scene{Cube: g.walk.Cube(), Scheme: g.puzzle.Scheme, Shown: g.walk.Shown(), Trail: g.trail}
	if g.disclosed() == withMoves {
		scene.Next, _ = g.walk.Next()
	}
	return scene
}

// Status gives the number of the move to make, as in "12/20".
func (g *Guide) Status() string {
	status := fmt.Sprintf("%d/%d", min(g.walk.Done()+1, g.walk.Len()), g.walk.Len())
	switch {
	case g.search.Running():
		return status + " · solving"
	case g.annotator.Running():
		return status + " · searching"
	case g.ended():
		return status + " · done"
	case g.player.Playing():
		return status + " · playing " + g.player.Rate()
	}
	return status
}

// row returns the row of the move to make, or the number of rows at the end.
func (g *Guide) row() int { return g.walk.RowOf(g.walk.Done()) }

// task returns the first row of the present task.
func (g *Guide) task() int {
	first, _ := g.walk.Task(g.row())
	return first
}

// ended reports whether the last move has been made, and no other since.
func (g *Guide) ended() bool { return g.walk.Done() == g.walk.Len() && len(g.walk.Own()) == 0 }

// offSolution reports whether the user's turns have left the solution.
func (g *Guide) offSolution() bool {
	_, onTheWay := g.walk.Next()
	return !onTheWay && !g.ended()
}

// Explain looks for the slips that have made the puzzle look as seen. If it is sure of them, it puts in the moves
// that mend them. Otherwise it says why not, with the cubes that it cannot choose between.
func (g *Guide) Explain(seen cube.Cube, faces int) (doubt string, candidates []cube.Cube) {
	found := solution.FindSlips(g.puzzle, g.walk.Cube(), g.walk.Made(), seen)
	for _, diagnosis := range found {
		candidates = append(candidates, diagnosis.Cube)
	}
	if len(found) == 0 {
		return "One or two slips in the last dozen moves do not explain that.", nil
	}
	switch slips := found[0].Slips; {
	case len(slips) == 0 && faces < int(cube.Faces):
		return "So far it looks as it should.", nil
	case len(slips) == 0:
		g.notice = "Your cube is as it should be."
	case len(found) > 1 || len(slips) > faces: // among so many pairs of slips, one may fit a face by chance
		return "That may be a slip, but it takes more to tell.", candidates
	case faces == 1: // it may hide a second slip
		return "Perhaps " + slipsInWords(slips) + ".", candidates
	default:
		g.notice = "It seems " + slipsInWords(slips) + ". Check that the picture is now your cube."
	}
	g.walk.Mend(found[0])
	g.trail = nil
	g.hidden = false
	g.scroll = 0
	g.jumpedFrom = nil
	return "", nil
}

func slipsInWords(slips []solution.Slip) string {
	words := make([]string, len(slips))
	for i, slip := range slips {
		words[i] = slip.String()
	}
	return strings.Join(words, ", and ")
}
