package cubetab

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/userfile"
)

// seen returns the letters that the owner of a cube types, face by face.
func seen(c cube.Cube, scheme cube.Scheme) string {
	var letters strings.Builder
	for _, p := range Rubik(scheme).Painting.Order {
		letters.WriteString(strings.ToLower(scheme[c[p]].String()))
	}
	return letters.String()
}

func TestPaintingACubeOfAnySchemeInAnyGrip(t *testing.T) {
	for _, scheme := range []cube.Scheme{cube.Western, cube.Rubikarna} {
		for _, moves := range []string{"R U F' D2 L", "x y R B"} {
			b := withScript(t, demo).do("I")
			want := after(t, moves)
			b.Type(seen(want, scheme)).Want("This cube can exist").Press("enter").Want("Your cube is entered")
			if got := b.model.Cube().Colors(b.model.Draft().Puzzle.Scheme); got != want.Colors(scheme) {
				t.Errorf("%v after %s is entered as %s, want %s", scheme, moves, got, want.Colors(scheme))
			}
		}
	}
}

func TestPaintingHintsFaceByFace(t *testing.T) {
	b := withScript(t, demo).do("I")
	b.Resize(300, 40)
	for _, hint := range []string{"green centre towards you, with the white", "red centre towards you, with the white",
		"blue centre", "orange centre", "white centre towards you, with the blue", "yellow centre towards you, with the green", "Start with"} {
		b.Want(hint).Press("tab")
	}
}

func TestAnImpossibleCubeIsCorrectedInPlace(t *testing.T) {
	flipped := after(t, "R")
	top := cube.Up.At(7)
	front := cube.Front.At(1)
	flipped[top], flipped[front] = flipped[front], flipped[top]
	b := withScript(t, demo).do("I")
	b.Send(tea.PasteMsg{Content: seen(flipped, cube.Western)}).Want("This cannot be", "flipped")
	b.do("enter").Want("Enter your cube")
	b.do(`tab right "g" left up "w"`).Want("This cube can exist")
	b.do("enter").wantCube("R")
}

func TestAMistypedStickerIsFound(t *testing.T) {
	letters := []byte(seen(cube.Solved(), cube.Western))
	letters[0] = 'y'
	b := withScript(t, demo).do("I")
	b.Type(string(letters)).Want("green", "8/9", "10/9", "marked stickers").WantNo("FR0").WantNo("(F)")
	for range 3 { // the three stickers of the corner
		if b.do("enter"); strings.Contains(b.Text(), "[Y]") {
			b.do("g enter").wantCube("").Want("solved")
			return
		}
	}
	t.Errorf("Enter does not lead to the wrong sticker:\n%s", b.Text())
}

func TestPainting(t *testing.T) {
	runKeyCases(t, demo, []keyCase{
		{name: "backspace", keys: `I "rgb" backspace`, want: texts("R G[·]", "8/54")},
		{name: "unknown", keys: `I "r.b"`, want: texts("R · B")},
		{name: "no colour", keys: "I q", want: texts("'q' is no colour")},
		{name: "too early", keys: `I "r" enter`, want: texts("47 stickers have")},
		{name: "the draft is kept", keys: `I "rgb" esc u I`, cube: "U", want: texts("R G B", "9/54")},
		{name: "clear", keys: `I "rgb" ?clear~all`, want: texts("6/54")},
		{name: "clearing is taken back", keys: `I "rgb" ?clear~all backspace`, want: texts("R G B", "9/54")},
		{name: "repainting is taken back", keys: `I "rgb" esc ? "repaint" enter backspace`, want: texts("R G B", "9/54")},
		{name: "a face turned", keys: `I "rob" ctrl+t`, want: texts("· · R", "G O", "· · B")},
		{name: "round the edge of the net", keys: `I up up up up down "r"`, want: texts("R[·]·")},
		{name: "repainting", keys: `u ? "repaint" enter`, cube: "U", want: texts("54/54", "can exist")},
	})
}

func TestPaintingByClick(t *testing.T) {
	withScript(t, demo).do("I").ClickOn("Y ·").Want("[Y]", "tip the bottom")
}

func TestOneEnterTooManyLeavesThePaintedCube(t *testing.T) {
	b := withScript(t, "MACRO main\n!U'\nENDMACRO\n").do("I")
	b.Type(seen(after(t, "U"), cube.Western))
	b.do("enter enter").wantCube("U").Want("another Enter runs the script")
	b.do("enter").wantCube("")
}

func TestAPaintedCubeKeepsItsColoursUnderAnyScript(t *testing.T) {
	b := withScript(t, demo).do("I")
	b.Type(seen(after(t, "U"), cube.Western))
	b.do("enter ?reset~the backspace").model.ide.Script.Load(userfile.File{Text: "MACRO main\nIF G ison FR4\nENDIF\nENDMACRO\n"})
	if scheme := b.model.board.State().Scheme; scheme != cube.Western {
		t.Errorf("the scheme is %v", scheme)
	}
}
