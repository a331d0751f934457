package race

import (
	"reflect"
	"slices"
	"testing"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
)

func TestADuelDoesNotDependOnTheOrderOfItsHeats(t *testing.T) {
	entrants := []dwarf.Entrant{{Kind: dwarf.Mouse}, {Kind: dwarf.BuiltIn}, {Kind: dwarf.Mouse}}
	heats := []*Heat{{Course: 6, Walks: make([]Walk, 3)}} // in which no mouse could run
	for course, scores := range [][2]float64{{10, 11}, {20, 20}, {35, 30}, {40, 2000}, {50.1, 55.1}, {62, 60}} {
		walks := []Walk{{Stats: &mms.Stats{Score: scores[0]}}, {}, {Stats: &mms.Stats{Score: scores[1]}}}
		heats = append(heats, &Heat{Course: course, Walks: walks})
	}
	want := []Duel{{
		First: 0, Second: 2, Wins: 3, Ties: 1, Losses: 2,
		Gaps: []Gap{{Course: 3, First: 40, Second: 2000}, {Course: 2, First: 35, Second: 30}, {Course: 4, First: 50.1, Second: 55.1}},
	}}
	for range 2 {
		tally := newTally(entrants)
		for _, heat := range heats {
			tally.add(heat)
		}
		if got := tally.Report().Duels; !reflect.DeepEqual(got, want) {
			t.Errorf("got %+v", got)
		}
		slices.Reverse(heats)
	}
}
