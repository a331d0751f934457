package guide

import (
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

const (
	// instructionRows is the least height of the instruction, so that the rows below it stand still.
	instructionRows = 4
	// maxWidth keeps a row's moves within sight of its text.
	maxWidth = 64
)

// View shows the grip, what to do next, and as much of the solution around that as fits.
func (g *Guide) View(th *theme.Theme, width, height int) string {
	width = min(width, maxWidth)
	// The grip is named as it is now, so that a user who has put the puzzle down can pick it up again.
	head := lipgloss.Wrap("Hold "+th.Strong.Render(solution.GripInWords(g.walk.Cube(), g.puzzle.Scheme)), width, "") + "\n"
	head += lipgloss.Wrap(th.Accent.Render(safe.Line(g.notice)), width, "") + "\n"
	head += lipgloss.NewStyle().Width(width).Height(instructionRows).Render(g.instruction(th, width)) + "\n"
	return head + "\n" + list{g, th, width}.view(max(height-lipgloss.Height(head), 1))
}

func (g *Guide) instruction(th *theme.Theme, width int) string {
	key := th.Key.Render
	next, _ := g.walk.Next()
	switch {
	case g.ended() && g.walk.Cube().IsSolved():
		return th.Good.Bold(true).Render("Solved.")
	case g.ended():
		return th.Good.Render("That was the last move.")
	case g.offSolution() && g.disclosed() == withMoves:
		return th.Warning.Render(g.deviation()) + "\n" + key("backspace") + " takes it back, and\n" + key("w") + " solves on from here."
	case g.disclosed() < withMoves:
		return g.taskPrompt(th)
	}
	const (
		leastWords   = 16 // columns for the move in words
		leastLetters = 8  // columns for its large letters
	)
	big := theme.Large(next.String())
	words := solution.InWords(next, g.walk.Cube(), g.puzzle.Scheme)
	column := max(lipgloss.Width(big), leastLetters) + 2
	if width-column < leastWords {
		return th.Selected.Bold(true).Render(" "+next.String()+" ") + " " + words
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, th.Accent.Width(column).Render(big), lipgloss.Wrap(words, width-column, ""))
}

// deviation says how the user has left the solution.
func (g *Guide) deviation() string {
	text := "You turned " + lastFew(g.walk.Own())
	if moves := g.currentRow().Moves; len(moves) > 0 {
		text += ", not " + moves[g.walk.Done()-g.walk.Before(g.row())].String()
	}
	return text + "."
}

// lastFew writes the last few of some moves.
func lastFew(moves cube.Sequence) string {
	const written = 6
	if len(moves) > written {
		return "… " + moves[len(moves)-written:].String()
	}
	return moves.String()
}

// taskPrompt sets the task for a user who finds the moves.
func (g *Guide) taskPrompt(th *theme.Theme) string {
	text := "Your turn: " + th.Strong.Render(safe.Line(aim(g.currentRow()))) + "\n"
	if own := g.walk.Own(); len(own) > 0 {
		return text + th.Syntax.Move.Render(lastFew(own))
	}
	return text + th.Muted.Render("u d l r f b turn a face, y the whole cube; with Shift, the other way.")
}
