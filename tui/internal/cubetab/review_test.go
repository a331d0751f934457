package cubetab

import (
	"testing"

	tea "charm.land/bubbletea/v2"
)

// shortSolve takes three moves for one, and ends in a Sune.
const shortSolve = "R U2 R' U' R U' R' F2\nF F' F2 // the cross\nR U R' U R U2 R' // my sune\n"

func TestReviewingASolve(t *testing.T) {
	for name, open := range map[string]func(*bench){
		"pasted": func(b *bench) { b.Send(tea.PasteMsg{Content: shortSolve}) },
		"asked":  func(b *bench) { b.choose("review a solve").Send(tea.PasteMsg{Content: shortSolve}).Press("enter") },
		"in a file": func(b *bench) {
			write(t, "solve.txt", shortSolve)
			b.do(`o "solve.txt" enter`)
		},
	} {
		t.Run(name, func(t *testing.T) {
			b := withScript(t, demo)
			open(b)
			b.Want("Review of a solve", "the cross", "F F' F2", "my sune", "1/10").WaitFor("the shortest is 1")
			b.do("end n esc").wantCube("")
		})
	}
}

func TestAPastedLinkIsReviewed(t *testing.T) {
	b := withScript(t, demo)
	b.Send(tea.PasteMsg{Content: "https://alg.cubing.net/?setup=R_U&alg=U-"}).Want("Review of a solve", "ends unsolved")
	b.do("esc").wantCube("R U")
}

func TestASlipOfThePenInASolveIsShown(t *testing.T) {
	const slipped = "My best\nScramble: R U F\nF' Q R'\n"
	withScript(t, demo).Send(tea.PasteMsg{Content: slipped}).Want(`"Q" is not a move`)
	b := withScript(t, demo)
	write(t, "solve.txt", slipped)
	b.do(`o "solve.txt" enter`).Want("No review", `"Q" is not a move`)
}

func TestAListIsToldFromASolve(t *testing.T) {
	const list = "1. 12.34   R U F D2 L' B R2 U'\n2. 11.02   F2 D B' L U2 R D' F\n3. 13.70   L2 U B R' D F2 U R\n"
	b := withScript(t, demo)
	b.Resize(160, 45)
	write(t, "times.txt", list)
	b.do(`o "times.txt" enter`).Want("Not opened", "a timer's list").Press("esc").Want("script.rub")
	b.Send(tea.PasteMsg{Content: list}).Want("Not pasted", "a timer's list")
	b.wantCube("")
}
