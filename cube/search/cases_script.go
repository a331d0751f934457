package search

import (
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/internal/cubie"
)

// Macro returns a Rublan macro that recognises and solves each case, with the moves that the cases have.
// It turns U until it sees one, by comparing a few stickers. It names the goals as they were written.
func (l *CaseList) Macro(name string) (string, error) {
	conditions, err := l.conditions()
	if err != nil {
		return "", err
	}
	var text strings.Builder
	line := func(depth int, format string, args ...any) {
		fmt.Fprintf(&text, strings.Repeat("  ", depth)+format+"\n", args...)
	}
	line(0, "# %s from %v to %v.", english.Plural(len(l.Cases), "case", ""), l.from, l.to)
	line(0, "MACRO %s", name)
	line(1, "EXPECT SOLVED(%v)", l.from)
	if len(l.Cases) > 0 {
		line(1, "WHILENOT SOLVED(%s upto(U))", asTerm(l.to))
		keyword := "IF"
		for i, c := range l.Cases {
			line(2, "%s %s", keyword, conditions[i])
			line(3, ":%s %d", name, i+1)
			if c.Err == nil {
				line(3, "!%v", c.Moves)
			} else {
				line(3, "# %v", c.Err)
				line(3, "EXPECT SOLVED(%v)", l.to)
			}
			keyword = "ELSEIF"
		}
		line(2, "ELSE")
		line(3, "!U")
		line(2, "ENDIF")
		line(1, "ENDWHILE")
	}
	line(1, "WHILENOT SOLVED(%v)", l.to)
	line(2, "!U")
	line(1, "ENDWHILE")
	line(0, "ENDMACRO")
	return text.String(), nil
}

// asTerm returns a goal's text such that a term beside it applies to all of it.
func asTerm(g *goal.Goal) string {
	if strings.ContainsAny(g.String(), "|(") {
		return "(" + g.String() + ")"
	}
	return g.String()
}

// conditions returns, for each case, the condition that its algorithm is the one to make.
func (l *CaseList) conditions() ([]string, error) {
	// The macro turns U as it looks, which may take the cube out of the first goal.
	constraints, _ := cubie.Orbit(l.fromConstraints, turnsOfU, cubie.Constraint.After, math.MaxInt)
	census, err := takeCensus(constraints, l.toConstraints)
	if err != nil {
		return nil, err
	}
	r := newRecogniser(census, constraints)
	unsolved := r.newSet()
	statesOf := map[cubie.Projection][]int{}
	for state, s := range census.states {
		if key := l.algorithmKey(s); !l.solved(&s) {
			unsolved.add(state)
			statesOf[key] = append(statesOf[key], state)
		}
	}
	conditions := make([]string, len(l.Cases))
	for i, c := range l.Cases {
		states := statesOf[l.algorithmKey(l.read(c.State))]
		others := r.newSet()
		copy(others, unsolved)
		for _, state := range states {
			others.remove(state)
		}
		var ok bool
		if conditions[i], ok = r.condition(states, others); !ok {
			return nil, errors.New("the cases cannot be told apart by comparing stickers, since some colours have no fixed place; name the centres in the first goal")
		}
	}
	return conditions, nil
}
