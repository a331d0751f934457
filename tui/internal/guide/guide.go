// Package guide leads the owner of a real puzzle through a solution: a move at a time, or with the moves hidden, for
// them to find. What it shows is a [solution.Walk].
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

// The speeds are those of hands, not of eyes.
var intervals = []time.Duration{5 * time.Second, 3 * time.Second, 2 * time.Second, time.Second / 2, time.Second / 4}

const (
	keptTrail = 200 // of the latest moves, which the pictures are told of
	pageLines = 8   // by which a key scrolls the list
)

// Guide is a solution and how far it has been followed.
type Guide struct {
	host   tab.Host
	puzzle cube.Puzzle
	walk   *solution.Walk
	player *player.Player
	trail  cube.Sequence // the latest changes to the cube
	news   string        // of the last change
	scroll int           // lines by which the user has moved the list since then
	// jumpedFrom is where the user was before a jump to the start or the end, until they move on from there.
	// A jump may be a stray key, so this is the place that is kept.
	jumpedFrom *Place

	solver Solver // goes on from wherever the user has turned to
	search Search

	notes     map[string]string // by stage
	annotator job.Job

	hidden bool // the user finds the moves
	hints  disclosure
	hinted int // the task that they are for, by its first row
}

// New returns a guide at the start of a solution for c.
func New(host tab.Host, puzzle cube.Puzzle, c cube.Cube, s solution.Solution, solver Solver) *Guide {
	g := &Guide{host: host, puzzle: puzzle, walk: solution.NewWalk(puzzle, c, s), solver: solver}
	g.player = player.New(host.Context(), time.Second, intervals, func(count int) tea.Cmd {
		g.moved(g.walk.GoTo(g.shortOfTheEnd(g.walk.Done() + count)))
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
	w, astray := g.walk, g.astray()
	change := func(by func() cube.Sequence) func() tea.Cmd {
		return tab.Do(func() {
			g.Pause()
			g.moved(by())
		})
	}
	goTo := func(done int) func() tea.Cmd { return change(func() cube.Sequence { return w.GoTo(done) }) }
	hintUnless := func(quiet bool, hint string) string {
		if quiet {
			return ""
		}
		return hint
	}
	hide := tab.Action{Keys: []string{"t"}, Name: "Try it yourself: hide the moves", Hint: "try it", Run: tab.Do(g.toggleHidden)}
	if g.hidden {
		hide.Name, hide.Hint = "Show the moves again", "show moves"
	}
	return []tab.Action{
		{Keys: []string{"h"}, Name: "Give a hint: the reason, and then the moves", Hint: "hint", Off: !g.hidden || g.ended(), Run: g.hint},
		{Keys: []string{"backspace", "<"}, Name: "Take back the last turn", Hint: hintUnless(!astray, "take back"), Run: change(g.takeBack)},
		{Keys: []string{"enter"}, Name: "Start again from this cube, the same way", Hint: "go on from here", Off: !astray, Run: func() tea.Cmd { return g.goOn(nil) }},
		{Keys: []string{"n", "right"}, Name: "Next move", Hint: hintUnless(g.hidden, "next"), Off: astray, Run: goTo(w.Done() + 1)},
		{Keys: []string{"p", "left"}, Name: "Previous move", Hint: hintUnless(g.hidden || astray, "back"), Run: change(w.TakeBack)},
		{Keys: []string{"down"}, Name: "Next row", Hint: hintUnless(g.hidden, "row"), Off: astray, Run: goTo(g.shortOfTheEnd(w.Before(min(g.row()+1, len(w.Solution().Rows)))))},
		{Keys: []string{"up"}, Name: "Previous row", Off: astray, Run: goTo(w.Before(w.RowOf(max(w.Done()-1, 0))))},
		hide,
		{Keys: []string{"space"}, Name: "Play or pause the moves", Off: astray, Run: g.player.Toggle},
		{Keys: []string{"end"}, Name: "Go to the last move of the solution", Off: astray || g.ended(), Run: tab.Do(func() { g.jump(w.Len() - 1) })},
		{Keys: []string{"home"}, Name: "Go to the start of the solution", Run: tab.Do(func() { g.jump(0) })},
		{Keys: []string{"["}, Name: "Look back in the list", Run: tab.Do(func() { g.Scroll(-pageLines) })},
		{Keys: []string{"]"}, Name: "Look ahead in the list", Run: tab.Do(func() { g.Scroll(pageLines) })},
		{Keys: []string{"+", "="}, Name: "Play the moves faster", Run: g.player.Faster},
		{Keys: []string{"-"}, Name: "Play the moves slower", Run: g.player.Slower},
	}
}

// Say adds to what is told above the next move, until that changes.
func (g *Guide) Say(news string) { g.news = strings.TrimSpace(g.news + " " + news) }

// Scroll moves the list by some lines, until the next move.
func (g *Guide) Scroll(lines int) { g.scroll += lines }

// Pause stops playing, and any search for a way on.
func (g *Guide) Pause() {
	g.player.Pause()
	g.search.Stop()
}

func (g *Guide) moved(by cube.Sequence) {
	g.trail = append(g.trail, by...)
	g.trail, g.news, g.scroll = g.trail[max(len(g.trail)-keptTrail, 0):], "", 0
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
	g.moved(g.walk.GoTo(done))
	if from.Done != done || len(from.Own) > 0 {
		g.jumpedFrom = &from
		g.news = "Backspace goes back to where you were."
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
	task, feat := g.task(), g.feat()
	if err := g.walk.Turn(moves); err != nil {
		return err
	}
	g.Pause()
	g.moved(moves)
	praise := tab.Do(func() { g.news = "✓ " + feat })
	switch {
	case g.walk.Achieved():
		g.host.Start(g.goOn(praise))
	case g.hidden && g.task() > task:
		praise()
	}
	return nil
}

// goOn solves again from the cube as it stands, and then calls then, which may be nil.
func (g *Guide) goOn(then func() tea.Cmd) tea.Cmd {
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
	return Place{g.walk.Done(), slices.Clone(g.walk.Own()), g.walk.Cube()}
}

// Resume goes to a place that was reached before. It reports false, and stays at the start, if this solution does not pass there.
func (g *Guide) Resume(place Place) bool {
	g.walk.GoTo(place.Done)
	g.news = ""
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
	if g.told() == withMoves {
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

func (g *Guide) ended() bool { return g.walk.Done() == g.walk.Len() && len(g.walk.Own()) == 0 }

// astray reports whether the user's turns have left the solution.
func (g *Guide) astray() bool {
	_, onTheWay := g.walk.Next()
	return !onTheWay && !g.ended()
}
