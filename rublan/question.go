package rublan

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// question is a condition with the probes that its terms rely on.
//
// A probe asks what the board cannot tell. Its answer is put into a cell of its own,
// which a term then compares like a sticker. So a plain condition pays for none of this.
type question struct {
	terms  condition
	probes []probe
}

// probe asks whether a goal holds or, without one, what a [World] senses.
type probe struct {
	goal *goal.Goal
	Sense
	// negated is set if NOT stands before it.
	negated bool
}

const maxProbes = 100

// answer returns 1 if the condition holds, else 0.
func (m *Machine) answer(q *question) uint8 {
	if len(q.terms) == 1 && m.world != nil && len(q.probes) == 1 { // most of a world's conditions
		return q.terms[0].logic.of(0, bit(m.world.Sense(q.probes[0].Sense)))
	}
	for i := range q.probes {
		var holds bool
		if p := &q.probes[i]; p.goal != nil {
			holds = p.goal.Holds(m.Cube())
		} else {
			holds = m.world.Sense(p.Sense)
		}
		m.board[firstAnswer+cell(i)] = bit(holds) // 1 is the first colour
	}
	return m.test(q.terms)
}

// addProbe adds the term that reads a probe's answer.
func (c *conditionCompiler) addProbe(p probe, logic truthTable, offset int) *syntax.Fault {
	i := slices.Index(c.probes, p)
	if i < 0 {
		i, c.probes = len(c.probes), append(c.probes, p)
	}
	if i == maxProbes {
		return syntax.Errorf(offset, "a condition may ask for at most %d different goals", maxProbes)
	}
	c.terms = append(c.terms, term{logic: logic, want: cellsOf(firstColor), have: cellsOf(firstAnswer + cell(i))})
	return nil
}

// unexpected explains an EXPECT line that does not hold.
func (m *Machine) unexpected(a *action) *syntax.Fault {
	var wrong []string
	for _, p := range a.probes {
		if p.goal == nil || p.negated {
			continue
		}
		for _, piece := range p.goal.Wrong(m.Cube()) {
			if !slices.Contains(wrong, piece) {
				wrong = append(wrong, piece)
			}
		}
	}
	f := syntax.Wrap(0, errors.New(syntax.Clip(a.text, 200)+" does not hold"))
	if len(wrong) > 0 {
		f.Reason += fmt.Sprintf(": %s %s wrong", english.WordSeries(wrong, "and"), english.PluralWord(len(wrong), "is", "are"))
	}
	return f
}
