package guide

import (
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

const (
	// instructionRows is the least height of the instruction, so that the rows below it stand still.
	instructionRows = 4
	// mostWidth keeps a row's moves within sight of its text.
	mostWidth = 64
)

// View shows the grip, what to do next, and as much of the solution around that as fits.
func (g *Guide) View(look *theme.Theme, width, height int) string {
	width = min(width, mostWidth)
	// The grip is named as it is now, so that a user who has put the puzzle down can pick it up again.
	head := lipgloss.Wrap("Hold "+look.Strong.Render(solution.GripInWords(g.walk.Cube(), g.puzzle.Scheme)), width, "") + "\n"
	head += lipgloss.Wrap(look.Accent.Render(userfile.Safe(g.news)), width, "") + "\n"
	head += lipgloss.NewStyle().Width(width).Height(instructionRows).Render(g.instruction(look, width)) + "\n"
	return head + "\n" + list{g, look, width}.view(max(height-lipgloss.Height(head), 1))
}

func (g *Guide) instruction(look *theme.Theme, width int) string {
	key := look.Key.Render
	next, _ := g.walk.Next()
	switch {
	case g.ended() && g.walk.Cube().IsSolved():
		return look.Good.Bold(true).Render("Solved.")
	case g.ended():
		return look.Good.Render("That was the last move.")
	case g.astray() && g.told() == withMoves:
		return look.Warning.Render(g.deviation()) + "\n" + key("backspace") + " takes it back, and\n" + key("enter") + " goes on from here."
	case g.told() < withMoves:
		return g.challenge(look)
	}
	const leastWords, leastLetters = 16, 8 // columns
	big, words := theme.Large(next.String()), solution.InWords(next, g.walk.Cube(), g.puzzle.Scheme)
	column := max(lipgloss.Width(big), leastLetters) + 2
	if width-column < leastWords {
		return look.Selected.Bold(true).Render(" "+next.String()+" ") + " " + words
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, look.Accent.Width(column).Render(big), lipgloss.Wrap(words, width-column, ""))
}

// deviation says how the user has left the solution.
func (g *Guide) deviation() string {
	text := "You turned " + latest(g.walk.Own())
	if moves := g.present().Moves; len(moves) > 0 {
		text += ", not " + moves[g.walk.Done()-g.walk.Before(g.row())].String()
	}
	return text + "."
}

// latest writes the last few of some moves.
func latest(moves cube.Sequence) string {
	const written = 6
	if len(moves) > written {
		return "… " + moves[len(moves)-written:].String()
	}
	return moves.String()
}

// challenge sets the task for a user who finds the moves.
func (g *Guide) challenge(look *theme.Theme) string {
	text := "Your turn: " + look.Strong.Render(userfile.Safe(aim(g.present()))) + "\n"
	if own := g.walk.Own(); len(own) > 0 {
		return text + look.Syntax.Move.Render(latest(own))
	}
	return text + look.Muted.Render("u d l r f b turn a face, y the whole cube; with Shift, the other way.")
}
