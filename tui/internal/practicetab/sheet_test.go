package practicetab

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cubemaze/cubemaze/rublan/cases"
)

const pllTimes = `when,method,stage,case,scramble,seconds,penalty,version
1999-02-03T09:00:00.000Z,cfop,pll,T perm,R,1.100,,1
1999-02-03T09:01:00.000Z,cfop,pll,Ga perm,R,4.200,,1
1999-02-03T09:02:00.000Z,cfop,pll,V perm,R,3.200,,1
1999-02-03T09:03:00.000Z,cfop,pll,Ua perm,R,5.000,,1
1999-02-03T09:04:00.000Z,cfop,pll,H perm,R,1.000,,1
1999-02-03T09:05:00.000Z,cfop,pll,E perm,R,2.000,,1
`

func (b *bench) wantTicked(want string) *bench {
	b.t.Helper()
	var got []string
	for _, c := range b.model.sheet.tickedCases() {
		got = append(got, strings.TrimSuffix(c.Text, " perm"))
	}
	if strings.Join(got, " ") != want {
		b.t.Errorf("%v are ticked, want %s", got, want)
	}
	return b
}

func pllSheet(t *testing.T, folder string) *bench {
	write(t, filepath.Join(folder, "times.csv"), pllTimes)
	b := inFolder(t, folder)
	b.Press("C").WaitFor("which stage").Type("pll\n")
	return b.settle()
}

func TestTickingCases(t *testing.T) {
	skipIfShort(t)
	folder := t.TempDir()
	b := pllSheet(t, folder)
	b.Golden("sheet").Type("g*")
	b.wantTicked("Ga Gb Gc Gd").Type("*").Press("esc").Type("t ")
	b.wantTicked("T").Press("esc").Type("h").Press("left", "esc", "end", "*")
	b.wantTicked("H T Ua Ub Z").Choose("clear the ticks").Type("#  ")
	b.wantTicked("Ga Ua").Want("slowest first", "5.00 ×1").Choose("five slowest")
	b.wantTicked("E Ga T Ua V").Press("enter")
	b.settle().wantFigures(5, "1.10").Want("5 cases")

	b = b.reopen(folder)
	b.Want("5 cases").Press("C")
	b.wantTicked("E Ga T Ua V").ClickOn("Aa perm")
	b.wantTicked("Aa E Ga T Ua V")
}

func TestTheSheetOfAnyStage(t *testing.T) {
	skipIfShort(t)
	b := inFolder(t, "").drill("cfop", "oll", "some")
	b.Type("oll 27").Want("Sune", "R U R' U R U2 R'", "1/1").Press("esc").Type("dot").Want("1/8").Press("esc", "esc")
	b.drill("cfop", "f2l", "some").Golden("sheet-f2l").Press("esc")
	b.drill("roux", "cmll", "some").Type("*")
	b.wantTicked("Antisune, back slash Antisune, columns Antisune, forward slash Antisune, left bar Antisune, right bar Antisune, X")
}

func TestRecognition(t *testing.T) {
	skipIfShort(t)
	synctest.Test(t, func(t *testing.T) {
		folder := t.TempDir()
		b := pllSheet(t, folder)
		b.Type("g*").Press("tab")
		quiz := b.model.recognition
		seen := map[string]int{}
		for range 100 {
			name := cases.Name(quiz.cube)
			seen[name]++
			b.Elapse(time.Second)
			if name == "Gb perm" {
				b.Type("gc\n").Want("That was Gb perm")
			} else {
				b.Type(strings.ToLower(name) + "\n").Want("Right: " + name + ", in 1.00")
			}
		}
		if len(seen) != 4 || seen["Gb perm"] < 40 {
			t.Errorf("the case that is always wrong does not come back sooner: %v", seen)
		}
		b.Press("esc", "esc")
		b.settle().wantFigures(1, "4.20")
	})
}

func TestOwnAlgorithms(t *testing.T) {
	skipIfShort(t)
	const mine = "R2 U' R' U' R U R U R U' R"
	folder := t.TempDir()
	t.Chdir(folder)
	b := pllSheet(t, folder)
	b.paste("| Case | Mine |\n|---|---|\n| whatever | "+mine+" |\n| odd | R U R2 D F |\n").Want("Solves no case of cfop", "odd", "1 case has your algorithm now: Ua perm")
	b.Press("esc").Type("ua").Want("R2 U' R' U' R U R U", "5.00 ×1")
	b.Choose("print").Press("enter").WaitFor("Saved sheet.svg")
	const arrow = "<path" // only a view from above has any
	if picture, _ := os.ReadFile("sheet.svg"); !strings.Contains(string(picture), "Ua perm") || !strings.Contains(string(picture), arrow) {
		t.Errorf("the sheet to print is %q", picture)
	}
	b.Press("enter")

	b = b.settle().reopen(folder).wantFigures(1, "5.00")
	if moves := b.model.timer.problem.Moves.String(); !strings.Contains(moves, mine) {
		t.Errorf("the drill answers with %s", moves)
	}

	path := filepath.Join(folder, "algorithms", "cfop.rub")
	write(t, path, "MACRO broken\n")
	b = b.reopen(folder)
	b.Want("Your own algorithms are not used")
	b.paste(mine).Want("No algorithm was taken", "cfop.rub:1:1")
	if text, _ := os.ReadFile(path); string(text) != "MACRO broken\n" {
		t.Errorf("the script is now %q", text)
	}
}

func TestAnAlgorithmThatFailsItsCaseGivesWayUntilItIsMended(t *testing.T) {
	folder := t.TempDir()
	path := filepath.Join(folder, "algorithms", "cfop.rub")
	if err := os.Mkdir(filepath.Dir(path), 0o700); err != nil {
		t.Fatal(err)
	}
	write(t, path, "USE cfop\nMACRO pll.Ua\n  !R U R' U R U2 R'\nENDMACRO\n")
	b := pllSheet(t, folder)
	b.Want("1/21", `An algorithm of yours is not used: macro "pll.Ua"`)
	b.paste("R2 U' R' U' R U R U R U' R").Want("1 case has your algorithm now: Ua perm")
	if text, _ := os.ReadFile(path); strings.Count(string(text), "MACRO pll.Ua") != 1 || strings.Contains(string(text), "R U2 R'") {
		t.Errorf("the script is now %q", text)
	}
}

func TestOwnAlgorithmsForAScriptOfOnesOwn(t *testing.T) {
	skipIfShort(t)
	folder := t.TempDir()
	b := withSavedScript(t, folder, filepath.Join(folder, "my methods", "mine.rub"), "USE cfop\n").drill("my script", "pll", "some")
	b.paste("R2 U' R' U' R U R U R U' R").Want("1 case has").Press("esc").Type("ua").Want("R2 U' R' U' R U R U")
}

// Each message also checks that the view fills the window exactly.
func TestRandomKeysOnEveryPage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		keys := strings.Fields("space space enter tab esc C * # g s P ! v r U backspace up down left right pgdown end home")
		rng := rand.New(rand.NewPCG(1, 2))
		b := withScript(t, twoCases).drill("my script", "look", "some")
		pages := map[page]bool{}
		for range 400 {
			if rng.IntN(10) == 0 {
				b.Resize(60+rng.IntN(90), 20+rng.IntN(25)).Click(rng.IntN(60), 1+rng.IntN(17))
			}
			b.Press(keys[rng.IntN(len(keys))]).Elapse(300 * time.Millisecond)
			pages[b.model.page] = true
		}
		if len(pages) != 3 {
			t.Errorf("%d pages were reached", len(pages))
		}
	})
}
