package search

import (
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
)

func TestCaseCounts(t *testing.T) {
	skipIfShort(t)
	for _, test := range []struct {
		from, to     string
		cases        int
		solvedChance float64
	}{
		{"cross FL DFL BL DBL BR DBR", "f2l", 41, 1.0 / 150},
		{"f2l", "oll", 57, 1.0 / 216},
		{"oll", "all", 21, 1.0 / 72},
		{"oll", "all upto(U)", 21, 1.0 / 72},
		{"two-blocks", "cmll", 42, 1.0 / 162},
		{"f2l eo", "all", 493, 1.0 / 1944},
		{"f2l", "all", 3915, 1.0 / 15552},
		{"f2l", "eo", 3, 1.0 / 8},
		{"f2l corners upto(U)", "all", 29, 1.0 / 96},
		{"DF | among(DF DB)", "DF", 3, 22.0 / 28},
		{"all", "cross", 0, 1},
	} {
		l, err := ListCases(mustGoal(t, test.from), mustGoal(t, test.to))
		if err != nil {
			t.Fatal(err)
		}
		solved := 1.0
		for _, c := range l.Cases {
			solved -= c.Chance
			if c.State.Validate(cube.Western) != nil || !l.from.Holds(c.State) || l.to.Holds(c.State) {
				t.Fatalf("%s to %s: %v is no case", test.from, test.to, c.State)
			}
		}
		if len(l.Cases) != test.cases || math.Abs(solved-test.solvedChance) > 1e-9 {
			t.Errorf("%s to %s: %d cases, solved once in %.2f; want %d, once in %.2f",
				test.from, test.to, len(l.Cases), 1/solved, test.cases, 1/test.solvedChance)
		}
	}
}

func TestCaseAlgorithms(t *testing.T) {
	skipIfShort(t)
	for _, test := range []struct {
		from, to, moves string
		turns, without  int
	}{
		{"f2l", "oll", "", 534, 0},
		{"oll", "all", "R U F", 266, 0},
		{"oll", "all", "R U", 11 + 11 + 11 + 15, 17},
	} {
		l, err := ListCases(mustGoal(t, test.from), mustGoal(t, test.to))
		if err != nil {
			t.Fatal(err)
		}
		options := mustOptions(t, test.moves, "")
		turns := 0
		without := 0
		for _, c := range l.Cases {
			c = l.Solve(t.Context(), c, options)
			if _, impossible := errors.AsType[*ImpossibleError](c.Err); impossible {
				without++
			} else {
				turns += replay(t, c.State, l.toUptoU, options, c.Moves)
			}
		}
		if turns != test.turns || without != test.without {
			t.Errorf("%s to %s in %s: %d turns, %d impossible; want %d, %d", test.from, test.to, test.moves, turns, without, test.turns, test.without)
		}
	}
}

func TestCasesRefused(t *testing.T) {
	skipIfShort(t)
	for _, test := range []struct{ from, to, want string }{
		{"cross", "all", "limit of 100,000"},
		{"cross", "f2l", "limit of 100,000"},
		{"two-blocks", "all", "take their colours from different pieces"},
		{"all by(UF)", "all by(UF)", "top layer cannot fix the colours"},
		{"all upto(R U)", "all", "allows too much"},
	} {
		if _, err := ListCases(mustGoal(t, test.from), mustGoal(t, test.to)); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s to %s: got %v, want %q", test.from, test.to, err, test.want)
		}
	}
}
