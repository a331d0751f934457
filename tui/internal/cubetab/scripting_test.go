package cubetab

import (
	"slices"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
)

func TestTurningByHand(t *testing.T) {
	runKeyCases(t, demo, []keyCase{
		{name: "a key names its turn", keys: "u R", cube: "U R'", want: texts("U  (TOaCW)", "R'  (LEcCW)", "2 moves")},
		{name: "every layer", keys: "u d l r f b m e s x y z U D L R F B M E S X Y Z", cube: "U D L R F B M E S x y z U' D' L' R' F' B' M' E' S' x' y' z'"},
		{name: "either notation", keys: `: "[R,~U]~TOaCW" enter`, cube: "R U R' U' U", want: texts("R U R' U' U")},
		{name: "bad moves stay to be mended", keys: `: "R~Q" enter`, want: texts("Moves", "^")},
		{name: "reset", keys: "r u ?reset~the", want: texts("Reset", "solved")},
		{name: "undo", keys: "r u f backspace backspace", cube: "R", want: texts("U'  (TOaCC)")},
		{name: "redo", keys: "r u backspace backspace ?redo~a~change", cube: "R"},
		{name: "undo a reset", keys: "r ?reset~the backspace", cube: "R"},
		{name: "undo a shuffle and a random state", keys: "f g ?uniformly ctrl+u enter ?random~turn backspace backspace backspace", cube: "F"},
		{name: "undo a run as a whole", keys: "d enter backspace", cube: "D"},
		{name: "redo a run", keys: "enter backspace ?redo~a~change", cube: "R U'"},
		{name: "a turn ends redo", keys: "r backspace u ?redo~a~change", cube: "U", want: texts("nothing to redo")},
		{name: "nothing to undo", keys: "backspace", want: texts("nothing to undo")},
		{name: "back over a turn", keys: "r u p", cube: "R", wantNo: "TOaCW"},
		{name: "the scheme", keys: "?colour~scheme", want: texts("western", "O O O     G G G     R R R     B B B")},
		{name: "undo the scheme", keys: "?colour~scheme backspace", want: texts("Y Y Y     R R R     G G G     O O O")},
		{name: "numbers", keys: "?numbers", want: texts("FR", "6 7 8     6 7 8")},
		{name: "the net alone", keys: "v v v", want: texts("Y Y Y     R R R")},
		{name: "copy the state", keys: "?copy~the~state enter", want: texts("Sent to the clipboard: UUUUUUUUURRR")},
		{name: "copy the moves", keys: `f n ?copy~the~state "moves" enter`, cube: "F R", want: texts("Sent to the clipboard: F R")},
		{name: "copy the last run's moves", keys: `f ?afresh ?copy~the~state "moves" enter`, cube: "F", want: texts("Sent to the clipboard: F")},
		{name: "a long copy is shown whole", keys: `: "(R~U)30~F" enter ?copy~the~state "moves" enter`, cube: "(R U)30 F", want: texts("Sent to the clipboard", "select it here")},
		{name: "no moves to copy", keys: `f ?reset~the ?copy~the~state "moves" enter`, want: texts("no moves")},
		{name: "a bad shuffle length", keys: `?shuffle~by "x" enter`, want: texts("from 1 to 10000")},
		{name: "clear the output", keys: "r ?reset~the u ?clear~the~output", cube: "U", wantNo: "CW"},
		{name: "scroll the output", keys: "r u u u u u u u u [ [ [", cube: "R", want: texts("R  (LEcCC)", "↓ 5 more")},
		{name: "scroll it forward", keys: "r u u u u u u u u [ ]", cube: "R", wantNo: "more"},
	})
}

func TestShuffleTakesItsLengthAndRewindsTheScript(t *testing.T) {
	b := withScript(t, demo).do(`n n ?shuffle~by ctrl+u "3" enter`)
	b.Want("Shuffled by 3 turns", "0 steps")
	if moves, err := b.do("g").model.ide.Moves(); err != nil || len(moves) != 3 {
		t.Errorf("the next shuffle is %v, %v; want three turns", moves, err)
	}
}

func TestEveryArrowCanBeClicked(t *testing.T) {
	b := withScript(t, demo)
	var codes []string
	for y, row := range strings.Split(b.Text(), "\n") {
		for x, glyph := range []rune(row) {
			if strings.ContainsRune("▴▾◂▸↶↷", glyph) {
				b.Choose("reset the").Click(x, y)
				moves, _ := b.model.ide.Moves()
				codes = append(codes, moves[0].Code())
				b.wantCube(moves.String()).Want(moves[0].Code())
			}
		}
	}
	if slices.Sort(codes); len(slices.Compact(codes)) != 24 {
		t.Errorf("the arrows make %v, want all 24 moves", codes)
	}
	b.Choose("reset the").ClickOn("Y Y Y").Want("LE0 is yellow")
}

func TestPasting(t *testing.T) {
	state := after(t, "R U F'")
	for name, c := range map[string]struct{ text, cube, want string }{
		"moves with comments": {"R U // first\rF’", "R U F'", "R U F'"},
		"54 moves":            {strings.Repeat("R U ", 27), "(R U)27", "54 moves"},
		"face letters":        {state.String(), "R U F'", "A state"},
		"colour letters":      {state.Colors(cube.Western), "R U F'", "A state"},
		"an impossible state": {"R" + cube.Solved().String()[1:], "", "9 stickers"},
		"prose":               {"hello", "", "Not pasted"},
	} {
		t.Run(name, func(t *testing.T) {
			b := withScript(t, demo)
			b.Send(tea.PasteMsg{Content: c.text})
			b.wantCube(c.cube).Want(c.want)
		})
	}
}

func TestTypingAState(t *testing.T) {
	b := withScript(t, demo).choose("Type a state")
	b.Type(after(t, "F2 D").String() + "\n")
	b.wantCube("F2 D").do(`?copy~the~state "colours" enter`).Want("Sent to the clipboard: BBB")
}

func TestLinesPastedIntoThePromptKeepTheirComments(t *testing.T) {
	b := withScript(t, demo).do(":")
	b.Send(tea.PasteMsg{Content: "R U // first\r\nF // second\r\n"}).Want("first↵F")
	b.do(`"D" enter`).wantCube("R U F D")
}

func TestMovesPastedOntoTheFirstShuffleAreAScramble(t *testing.T) {
	paste := tea.PasteMsg{Content: "R U F"}
	b := newBench(t, Rubik(cube.Western), Options{Seed: 1})
	b.Send(paste).Want("are a scramble")
	b.wantCube("R U F").do("enter ctrl+r").wantCube("R U F").Send(paste)
	b.wantCube("R U F R U F")

	b = newBench(t, Rubik(cube.Western), Options{Seed: 1})
	dealt := b.model.Cube()
	if b.do(`: "R~R'" enter`); b.model.Cube() != dealt {
		t.Error("typed moves have replaced the shuffle")
	}
	b.Press(":").Send(paste).Press("enter")
	b.wantCube("R U F")
}

func TestNotesOnPastedTextAreShown(t *testing.T) {
	b := withScript(t, demo)
	b.Send(tea.PasteMsg{Content: "(R U) x3"}).Want("Note: ")
	letters := after(t, "R U").String()
	var otherOrder string
	for _, face := range []cube.Face{cube.Up, cube.Left, cube.Front, cube.Right, cube.Back, cube.Down} {
		otherOrder += letters[face.At(0) : face.At(8)+1]
	}
	b.Choose("clear the output").Send(tea.PasteMsg{Content: otherOrder}).Want("Note: ")
	b.wantCube("R U")
}

func TestCopiedFaceletsFollowTheCentres(t *testing.T) {
	withScript(t, demo).do(`x ?copy~the~state "facelets" enter`).Want(cube.Solved().String())
}

func TestTheMenuStartsWithWhatANewcomerWants(t *testing.T) {
	b := withScript(t, demo).do("?")
	before, _, _ := strings.Cut(b.Text(), "Step forward")
	for _, name := range []string{"Solve the cube", "Enter your own cube", "Shuffle", "Turn a face", "Play or pause"} {
		if !strings.Contains(before, name) {
			t.Errorf("%q does not come before the debugger:\n%s", name, b.Text())
		}
	}
}
