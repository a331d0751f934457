package puppettab

import (
	"fmt"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// algorithmBrowser lists the named algorithms, written for the puzzle as it is held, and hands the chosen one to turn.
func algorithmBrowser(c cube.Cube, turn func(cube.Sequence)) tab.Dialog {
	var items []dialog.Item
	rules := grip.Puzzle()
	for _, algorithm := range grip.Algorithms() {
		moves := asHeld(c, algorithm.Moves)
		_, refusal := rules.Apply(c, moves)
		state := "free from here"
		if refusal != nil {
			state = "blocked from here"
		}
		items = append(items, dialog.Item{
			Text:   algorithm.Name,
			Detail: algorithm.Purpose,
			More:   fmt.Sprintf("%v\n%s, %s. %s", moves, english.Plural(len(moves), "turn", ""), state, grip.Effect(algorithm.Moves)),
			Run: func() (tea.Cmd, error) {
				if refusal == nil {
					turn(moves)
				}
				return nil, refusal
			},
		})
	}
	return dialog.Menu("Algorithms", items)
}
