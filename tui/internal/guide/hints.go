package guide

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file has the hints for a user who finds the moves.

// disclosure is how much of a task is shown.
type disclosure uint8

const (
	aimOnly disclosure = iota
	withReasons
	withMoves
)

func (g *Guide) toggleHidden() {
	g.player.Pause()
	g.hidden = !g.hidden
	g.hints = aimOnly
	g.notice = ""
}

// hint discloses one level more. It must be true of the cube as it stands, so after other turns it first solves again.
func (g *Guide) hint() tea.Cmd {
	next := min(g.disclosed()+1, withMoves)
	tell := tab.Do(func() {
		g.hints = next
		g.hintedTask = g.task()
		g.notice = ""
		if !g.hasReason() {
			g.hints = withMoves
		}
	})
	if g.offSolution() {
		return g.solveFromHere(tell)
	}
	return tell()
}

// disclosed returns how much of the present task is shown.
func (g *Guide) disclosed() disclosure {
	switch {
	case !g.hidden:
		return withMoves
	case g.hintedTask != g.task():
		return aimOnly
	}
	return g.hints
}

// aim names what a row is for, without giving its moves away.
func aim(row solution.Row) string { return cmp.Or(row.Aim, row.Stage, "solve the cube") }

// currentRow returns the row of the move to make, which is empty at the end.
func (g *Guide) currentRow() solution.Row {
	if rows := g.walk.Solution().Rows; g.row() < len(rows) {
		return rows[g.row()]
	}
	return solution.Row{}
}

// taskName names the present task, to tick it off. It avoids the stage's name, since the stage may go on.
func (g *Guide) taskName() string {
	row := g.currentRow()
	return cmp.Or(row.Aim, row.Text, aim(row))
}

// hasReason reports whether the present task has a text to give as a hint.
func (g *Guide) hasReason() bool {
	first, end := g.walk.Task(g.row())
	return slices.ContainsFunc(g.walk.Solution().Rows[first:end], func(row solution.Row) bool { return row.Text != "" })
}
