package mazetab

import (
	"math/rand/v2"
	"os"
	"regexp"
	"strings"
	"testing"

	dwarfscript "github.com/cubemaze/cubemaze/dwarf/script"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/rublan/methods"
)

// code leaves out a script's comments and blank lines.
func code(script string) string {
	return regexp.MustCompile(`(?m)^ *(#.*)?\r?\n`).ReplaceAllString(script, "")
}

func TestTutorial(t *testing.T) {
	page, err := os.ReadFile("../../../docs/dwarf-scripts.md")
	blocks := regexp.MustCompile("(?s)```rublan\n(.*?)```").FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r\n", "\n"), -1)
	if len(blocks) != 4 {
		t.Fatalf("the tutorial has %d scripts: %v", len(blocks), err)
	}
	chalk, _ := methods.Find("chalk")
	if blocks[0][1] != code(dwarfscript.Template) || code(blocks[3][1]) != code(chalk.Text) {
		t.Error("the tutorial's first or last script is not the one on the screen")
	}
	t.Chdir(t.TempDir())
	inBubble(t, "from a wall to the left hand", func(t *testing.T) {
		s, _ := start(t, Options{})
		s.Press("S", "enter").WaitFor("steps into the wall").Press("esc")
		s.Press("i", "ctrl+home", "down", "down", "end").Type("\nWHILENOT FLOOR ison AHEAD\n!right\nENDWHILE").Press("esc")
		s.Press("enter").WaitFor("never ends").Press("esc")
		s.Press("i", "ctrl+home", "down", "down", "end").Type("\n!left").Press("esc", "enter").WaitFor("arrived")
		s.Press("ctrl+s", "ctrl+u").Type("hand.rub\n").WaitFor("hand.rub")
		if saved, err := os.ReadFile("hand.rub"); code(string(saved)) != blocks[2][1] {
			t.Errorf("saved %s, %v", saved, err)
		}
	})
	inBubble(t, "the island", func(t *testing.T) {
		island, err := generate.New(t.Context(), generate.Options{Width: 21, Height: 21, Algorithm: generate.Micromouse}, rand.New(rand.NewPCG(1, 0)))
		must(t, err)
		s, _ := start(t, Options{Maze: island})
		s.Type("ohand.rub\n").Press("enter").WaitFor("never ends").Press("esc")
		s.Type("ochalk\n").Press("enter").WaitFor("arrived")
	})
}
