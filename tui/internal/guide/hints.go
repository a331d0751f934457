package guide

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// disclosure is how much of a task is told.
type disclosure uint8

const (
	aimOnly disclosure = iota
	withReasons
	withMoves
)

func (g *Guide) toggleHidden() {
	g.player.Pause()
	g.hidden, g.hints, g.news = !g.hidden, aimOnly, ""
}

// hint tells one thing more. It must be true of the cube as it stands, so after other turns it first solves again.
func (g *Guide) hint() tea.Cmd {
	next := min(g.told()+1, withMoves)
	tell := tab.Do(func() {
		g.hints, g.hinted, g.news = next, g.task(), ""
		if !g.hasReason() {
			g.hints = withMoves
		}
	})
	if g.astray() {
		return g.goOn(tell)
	}
	return tell()
}

// told returns how much of the present task is shown.
func (g *Guide) told() disclosure {
	switch {
	case !g.hidden:
		return withMoves
	case g.hinted != g.task():
		return aimOnly
	}
	return g.hints
}

// aim names what a row is for, and gives nothing away.
func aim(row solution.Row) string { return cmp.Or(row.Aim, row.Stage, "solve the cube") }

// present returns the row of the move to make, which is empty at the end.
func (g *Guide) present() solution.Row {
	if rows := g.walk.Solution().Rows; g.row() < len(rows) {
		return rows[g.row()]
	}
	return solution.Row{}
}

// feat names the present task for when it is done. Its stage may not be done by then.
func (g *Guide) feat() string {
	row := g.present()
	return cmp.Or(row.Aim, row.Text, aim(row))
}

// hasReason reports whether the present task has a text to give as a hint.
func (g *Guide) hasReason() bool {
	first, end := g.walk.Task(g.row())
	return slices.ContainsFunc(g.walk.Solution().Rows[first:end], func(row solution.Row) bool { return row.Text != "" })
}
