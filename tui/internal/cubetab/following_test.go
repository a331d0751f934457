package cubetab

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
)

// lesson solves a cube that is scrambled by the inverse of its moves, and no other.
const lesson = `MACRO main
  :First stage
  _first
  :Second stage
  _second
ENDMACRO
MACRO first
  :lift it out
  !R U R'
  :turn the top
  !U
  !U
ENDMACRO
MACRO second
  :an algorithm with a name that is long
  !U F R U R' U' F' D L2
ENDMACRO
`

const lessonScramble = "L2 D' F U R U' R' F' U' U2 R U' R'"

// inLesson is at the start of the lesson's solution.
func inLesson(t *testing.T) *bench {
	b := withScript(t, lesson).do(":")
	b.Type(lessonScramble + "\n").Do(`w "this~script" enter`).WaitFor("1/13")
	return b
}

// wantShown fails unless the pictures show a solved cube after some moves.
func (b *bench) wantShown(moves string) *bench {
	b.t.Helper()
	if got := b.model.pane.Scene().Cube; got != after(b.t, moves) {
		b.t.Fatalf("the picture is not of %q:\n%s", moves, b.Text())
	}
	return b
}

func TestRows(t *testing.T) {
	b := inLesson(t).do("down")
	b.Want("4/13").Golden("rows")
	b.Press("down").Want("5/13").Press("n", "n", "up").Want("5/13").Press("up", "up", "up").Want("1/13")
	b.Press("down", "down", "down").Want("13/13").WantNo("Solved.").Press("down").Want("Solved.").Press("up").Want("5/13")
}

func TestOnlyTheLastMoveEndsASolution(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := inLesson(t).do("n enter enter").Want("2/13")
		b.Press("end", "end", "enter").Want("13/13").WantNo("Solved.")
		b.Press("home", "space").Elapse(time.Minute).Want("13/13").WantNo("Solved.")
		b.Press("n").Want("Solved.")
	})
}

func TestAJumpIsTakenBack(t *testing.T) {
	b := inLesson(t).do("n n end home backspace")
	b.Want("3/13")
	b.do("d home backspace").Want("You turned D, not R'.")
}

func TestTheUsersTurnsCount(t *testing.T) {
	b := inLesson(t)
	b.do("r u R").Want("4/13").Press("u").Want("4/13").WantNo("You turned").Press("u").Want("5/13")
	b.do("d f").wantShown(lessonScramble + " R U R' U2 D F").Want("You turned D F, not U.")
	b.do("n backspace").Want("You turned D, not U.").Press("backspace").Want("Turn the top face")
	b.do("l esc").wantCube(lessonScramble + " R U R' U2 L")
}

func TestTypedAndPastedTurnsCount(t *testing.T) {
	b := inLesson(t).do(`: "R~U" enter`)
	b.Want("3/13").Send(tea.PasteMsg{Content: "R' U2"}).Want("5/13")
}

func TestGoingOnFromAnotherTurn(t *testing.T) {
	b := withScript(t, demo).do(`r u w "quickly" enter`)
	b.WaitFor("1/2").Press("f", "w").WaitFor("your own way").Want("2/4")
	b.do("end n esc").wantCube("")
}

func TestAStageThatIsDoneAgainKeepsItsNumber(t *testing.T) {
	b := newBench(t, Rubik(cube.Western), Options{Seed: 1}).do("w enter")
	const first = "White cross               1 of "
	b.WaitFor(first).Press("end", "n", "r", "d", "f", "w").WaitFor("your own way").Want(first)
}

func TestHiddenMovesAndHints(t *testing.T) {
	b := inLesson(t).do("H")
	b.Want("Your turn: First stage").WantNo("lift it out").WantNo("R U R'")
	if next := b.model.pane.Scene().Next; next != (cube.Move{}) {
		t.Errorf("the picture gives %v away", next)
	}
	b.Press("h").Want("lift it out").WantNo("R U R'").Press("h").Want("R U R'").WantNo("turn the top")
	b.do("r u R").Want("│ ✓ lift it out", "Your turn: First stage").WantNo("turn the top")
	b.do("h h d").Want("You turned D, not U2.").Press("backspace", "H", "H")
	b.do("d").WantNo("You turned").Press("D", "H").Want("turn the top")
}

// faceOf returns the letters of one face, as its owner types them.
func faceOf(c cube.Cube, face cube.Face) string {
	return strings.ToLower(c.Colors(cube.Rubikarna)[face.At(0) : face.At(8)+1])
}

// paintWhatIsAsked paints face after face of a cube, and returns how many were asked for.
func (b *bench) paintWhatIsAsked(c cube.Cube) (faces int) {
	b.Press("I")
	for ; strings.Contains(b.Text(), "My cube looks different") && faces < 7; faces++ {
		b.Type(faceOf(c, b.model.pane.Scene().Cursor.Face())).Press("enter")
	}
	return faces
}

func TestASlipIsNamedAndMended(t *testing.T) {
	b := inLesson(t).do("down down n n n")
	slipped := lessonScramble + " R U R' U2 U F' R"
	if faces := b.paintWhatIsAsked(after(t, slipped)); faces != 2 {
		t.Errorf("it took %d faces", faces)
	}
	b.wantShown(slipped).Want("you turned F' for F 2", "mend the slip", "R' F2 R")
	b.do("end n esc").wantCube("")
}

func TestOneFaceNamesASlipAndASecondMakesSure(t *testing.T) {
	b := inLesson(t).do("down I")
	slipped := after(t, lessonScramble+" R U' R'")
	b.Type(faceOf(slipped, cube.Front)).Press("enter").Want("Perhaps you turned U' for U", "1/6 faces")
	b.Type(faceOf(slipped, cube.Right)).Press("enter").Want("It seems you turned U' for U")
}

func TestTheListScrollsWithoutAMove(t *testing.T) {
	b := newBench(t, Rubik(cube.Western), Options{Seed: 1}).do("w enter")
	start := b.WaitFor("Make each move").Text()
	b.Press(slices.Repeat([]string{"]"}, 40)...).Want("Top edges", " 1/").WantNo("White cross")
	end := b.Text()
	if b.Send(tea.MouseWheelMsg{X: 60, Y: 15, Button: tea.MouseWheelUp}).Text() == end {
		t.Error("the wheel does not scroll back from the end")
	}
	if b.Press(slices.Repeat([]string{"["}, 40)...).Text() != start {
		t.Errorf("scrolling back ends on\n%s", b.Text())
	}
	b.do("] ] ] n").Want("▶", "White cross").Press("H", "]", "]").WantNo("White corners")
}

func TestAnotherCubeIsSolvedAfresh(t *testing.T) {
	const other = "F2 D B' L U2 R D' F L2 B"
	b := withScript(t, demo).do(`r u w "quickly" enter`)
	b.WaitFor("1/2").Press("I", "enter").Want("as it should", "1/6 faces").Press("esc").Want("1/2")
	if faces := b.paintWhatIsAsked(after(t, other)); faces != 6 {
		t.Errorf("it took %d faces", faces)
	}
	b.WaitFor("Hold ")
	b.wantShown(other).do("end n esc").wantCube("")
}

// edge brings the white front edge down from the top right, where the scramble F2 U' leaves it.
const edge = `MACRO main
  :Cross
  _cross
  :Rest
  _rest
ENDMACRO
MACRO cross
  IF NOT W ison BO1
    SHOW cWFR4
    :bring it over its place
    !U
    :turn it down
    !F2
  ENDIF
ENDMACRO
MACRO rest
  :anything
  !B
ENDMACRO
`

func TestARowIsDoneByWhicheverMoves(t *testing.T) {
	b := withScript(t, edge).do(`f f U w "this~script" enter`)
	b.WaitFor("1/3").Want("▶ white-red edge", "     bring it over its place")
	b.do("H").Want("Your turn: white-red edge").WantNo("bring it")
	b.do("u f u f").WaitFor("Your turn: Rest").Want("✓ white-red edge")
	b.do("end n esc").wantCube("F2 U' U F U F B")
}

func TestWhatWasSeenOutlastsALookAtTheSolution(t *testing.T) {
	b := inLesson(t).do(`down I "w" esc I`)
	b.Want("1/6 faces").Press("esc", "n", "I").Want("0/6 faces")
}

func TestFollowingTheSolver(t *testing.T) {
	b := withScript(t, demo).do(`?colour~scheme r u f f w "quickly" enter`)
	b.WaitFor("1/3").Press("n").Golden("following")
	b.wantCube("R U F2") // the board waits until the solution is left
	b.do("?copy~the~solution").Want("Sent to the clipboard: F2 U' R'")
	b.do("n p p p right esc").wantCube("R U")
	b.do(`w "quickly" enter`).WaitFor("1/2").Press("n", "n").Want("2/2 · done", "Solved.").Press("home").Want("1/2").Press("end", "n", "esc")
	b.wantCube("").Do("w down enter").WaitFor("solved already")
}

func TestFollowingAMethod(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		b := newBench(t, Rubik(cube.Western), Options{Seed: 3})
		b.do("w enter").WaitFor("1/").Want("Hold yellow on top", "White cross", "1 of 7")
		b.Press("space").Elapse(2*time.Second+time.Millisecond).Want("3/", "playing 1/s")
		b.Press("+", "+").Elapse(time.Minute).Press("n").Want("Solved.").Press("esc").Want("· solved")
	})
}

func TestFollowingAScriptThatGivesNoSolution(t *testing.T) {
	for script, want := range map[string]string{
		"!R U":                        "1/2",
		":nothing":                    "no move to make",
		"!(R U)3000":                  "too many to follow",
		"WHILENOT 0\n!R\nENDWHILE":    "never ends",
		"this is no line of a script": "script.rub:2",
	} {
		withScript(t, "MACRO main\n"+script+"\nENDMACRO\n").do(`f w "this~script" enter`).WaitFor(want)
	}
}

func TestEachWayToSolveIsOfferedOnce(t *testing.T) {
	b := newBench(t, Rubik(cube.Western), Options{Seed: 1}).do("w")
	b.Want("Step by step", "Quickly", "By cfop", "As far as a goal").WantNo("By beginner").WantNo("this script")
	b.do(`esc i end "!" esc w`).Want("Step by step", "By this script")
}
