package mazetab

import (
	"bytes"
	"image/gif"
	"image/png"
	"os"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
)

const walled = `###############
#             #
#      #      #
#  S   #      #
#      #    F #
#      #      #
###############
`

func TestSearches(t *testing.T) {
	inBubble(t, "one steps both ways", func(t *testing.T) {
		s, _ := start(t, parse(t, walled))
		s.Type("wastar\n").Press("n", "n").Want("searching, paused", "1 from S + 9 to F = 10", "least sum")
		before := s.Text()
		if s.Press("n", "n", "p", "p"); s.Text() != before {
			t.Errorf("two steps on and two back lead to\n%s", s.Text())
		}
		s.Press("space").WaitFor("search done").Want("14, shortest").Golden("search")
		s.Press("up").Want("Greedy ─", "too long").Press("p").Want("searching, paused", "to F")
		s.Press("ctrl+r").Want("searching 5/s").Press("+").Want("searching 10/s").Press("esc").Want("playing 10/s")
	})
	inBubble(t, "the four run side by side where they fit", func(t *testing.T) {
		s, _ := start(t, parse(t, walled))
		s.Colours(colorprofile.ASCII).Press("w", "enter").Elapse(2*time.Second + time.Millisecond).Golden("searches")
		s.Press("enter").Want("search done").Press("v").Want("All four")
	})
	inBubble(t, "or one is shown, and the table has the rest", func(t *testing.T) {
		s, _ := start(t, generated(t, 41))
		s.Press("w", "enter", "enter").Want("A* ─", "All four").Press("down").Want("Breadth-first ─")
		s.Press("v").Want("need a window of 84x46").Resize(84, 46).WantNo("All four").Want("Greedy", "Depth-first")
	})
	inBubble(t, "a wall shows its effect at once", func(t *testing.T) {
		s, m := start(t, parse(t, walled))
		s.Type("wastar\n").Press("i").Want("way 14")
		s.Press("up", "up", "right", "right", "right", "right", "space").Want("no way").Press("ctrl+z").Want("way 14")
		cell, _ := m.pane.CellOf(m.file.editor.Cursor())
		s.Send(tea.MouseClickMsg{X: cell.X, Y: cell.Y + 1, Button: tea.MouseLeft}).Want("no way")
		s.Press("esc").Want("search done", "no way").Press("esc").WaitFor("no path from S")
	})
	inBubble(t, "a large maze has only the one that was chosen", func(t *testing.T) {
		s, _ := start(t, generated(t, 401))
		s.Press("w").WantNo("All four").Type("greedy\n").WaitFor("Greedy ─").Press("enter").WaitFor("search done").WantNo("All four")
	})
}

func TestAGeneratorStepsBothWays(t *testing.T) {
	inBubble(t, "kruskal", func(t *testing.T) {
		s, _ := start(t, parse(t, room))
		s.Colours(colorprofile.ANSI256).Type("gkruskal\n\n").Press("n", "n", "n").Want("step 3 of", "Tries the walls", "a colour for each part")
		before := s.Text()
		if s.Press("n", "n", "p", "p"); s.Text() != before {
			t.Errorf("two steps on and two back lead to\n%s", s.Text())
		}
	})
}

func TestPictures(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, test := range map[string]struct {
		keys   string
		frames int // one for each step, and one before the first
	}{
		"test-dwarves.gif":  {"", 55},
		"test-bfs.gif":      {"wbfs\n", 19},
		"test-searches.gif": {"w\n", 19},
		"test-carving.gif":  {"gprim\n\n", 26},
	} {
		inBubble(t, name, func(t *testing.T) {
			s, _ := start(t, parse(t, room))
			s.Type(test.keys).Press("space").Choose("save a picture").Press("enter").WaitFor("Saved " + name)
			file, err := os.ReadFile(name)
			must(t, err)
			moving, err := gif.DecodeAll(bytes.NewReader(file))
			must(t, err)
			if len(moving.Image) != test.frames {
				t.Errorf("it has %d frames, want %d", len(moving.Image), test.frames)
			}
		})
	}
	inBubble(t, "a still of a script's dwarf", func(t *testing.T) {
		options := parse(t, room)
		options.BuiltIn = "left-hand"
		s, _ := start(t, options)
		s.Choose("save a picture").Press("ctrl+u").Type("a.jpg\n").Want("must end in").Press("ctrl+u").Type("a.png\n").WaitFor("Saved a.png")
		file, err := os.ReadFile("a.png")
		must(t, err)
		_, err = png.Decode(bytes.NewReader(file))
		must(t, err)
		s.Choose("save a picture").Press("ctrl+u").Type("a.png\n").Want("exists already")
	})
	inBubble(t, "too large", func(t *testing.T) {
		s, _ := start(t, generatedOf(t, 603, 5))
		s.Choose("save a picture").Want("too large to see")
	})
}
