package rublan

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file reads GOAL lines, and the goals that SOLVE and SOLVED ask for.

// Goals returns the goals that a script defines or gets from those it uses. The
// script needs no main, and its macros are not checked. They are nil if there is an error.
func Goals(source Source, options Options) (goal.Names, Diagnostics) {
	c := newCompiler(source, options)
	c.defineGoals()
	c.checkOutsideMacros(true)
	if c.report.errors > 0 {
		c.program.goals = nil
	}
	return c.program.Goals(), c.report.sorted(source.Name)
}

// Goals lists the names of the script's own goals, in the order of its lines.
func (s *Script) Goals() []string {
	names := make([]string, len(s.tree.Goals))
	for i, g := range s.tree.Goals {
		names[i] = g.Name.Text
	}
	return names
}

// maxGoals bounds the work of reading a script's goals, and of finding hints among them.
const maxGoals = 1000

// goalLine is a goal's definition in its script.
type goalLine struct {
	script *Script
	syntax.GoalDefinition
}

// defineGoals reads the GOAL lines of all scripts.
func (c *compiler) defineGoals() {
	addFault := func(line goalLine, f *syntax.Fault) {
		c.goalsBroken = true
		c.report.add(line.script.source.line(line.Line), f)
	}
	var (
		lines       []goalLine
		definitions []goal.Definition
		used        goal.Names
	)
	for _, script := range slices.Backward(c.scripts) { // of two definitions, the later counts
		if script == c.own && len(script.tree.Goals) > 0 {
			used, _ = goal.Define(definitions, nil) // the script's own goals may extend these
		}
		first := map[string]syntax.Ref{}
		for _, g := range script.tree.Goals {
			line := goalLine{script, g}
			if f := c.checkGoalLine(g, first[g.Name.Text], len(lines)); f != nil {
				addFault(line, f)
				continue
			}
			first[g.Name.Text] = g.Line
			lines = append(lines, line)
			definitions = append(definitions, goal.Definition{Name: g.Name.Text, Text: g.Terms.Text})
		}
	}
	var errs []error
	c.program.goals, errs = goal.Define(definitions, used)
	for i, err := range errs {
		if err != nil && !c.incomplete {
			addFault(lines[i], faultIn(lines[i].Terms, err))
		}
	}
}

// checkGoalLine checks all of a definition but its terms. earlier is the script's first line for the same name,
// if there is one, and count is the number of goals so far.
func (c *compiler) checkGoalLine(g syntax.GoalDefinition, earlier syntax.Ref, count int) *syntax.Fault {
	switch err := goal.CheckName(g.Name.Text); {
	case c.program.world != nil:
		return c.notOfThisWorld(0, "GOAL")
	case err != nil:
		return syntax.Wrap(g.Name.Offset, err)
	case earlier.Number > 0:
		return syntax.Errorf(g.Name.Offset, "goal %s is defined twice: first on line %d", syntax.Quote(g.Name.Text), earlier.Number)
	case g.Terms.End() > syntax.MaxLineSize:
		return syntax.TooLong()
	case count == maxGoals:
		return syntax.Errorf(0, "the scripts have more than the limit of 1,000 goals")
	default:
		return nil
	}
}

// namesGoal reports whether a line is a SOLVE or has a SOLVED.
func namesGoal(line syntax.Line) bool {
	if line.Kind.HasCondition() {
		for token := range syntax.Lex(line.Text, line.Body) {
			if token.Kind == syntax.SolvedToken {
				return true
			}
		}
	}
	return line.Kind == syntax.SolveLine
}

// parseGoal reads the goal of a SOLVE or a SOLVED.
func (t *translator) parseGoal(terms syntax.Token) (*goal.Goal, *syntax.Fault) {
	if g := t.goals[terms.Text]; g != nil {
		return g, nil
	}
	if len(t.goals) == maxGoals {
		return nil, syntax.Errorf(terms.Offset, "the lines ask for more than the limit of 1,000 different goals")
	}
	g, err := goal.Parse(terms.Text, t.program.goals)
	if err != nil {
		return nil, faultIn(terms, err)
	}
	if t.goals == nil {
		t.goals = map[string]*goal.Goal{}
	}
	t.goals[terms.Text] = g
	return g, nil
}

// hasGoals reports whether the script defines a goal, or has a SOLVE or a SOLVED.
func (s *Script) hasGoals() bool {
	if len(s.tree.Goals) > 0 {
		return true
	}
	next := 0 // the first macro that has not ended yet
	for at, source := range syntax.Lines(s.source.Text) {
		for next < len(s.tree.Macros) && s.tree.Macros[next].End.Number < at.Number {
			next++
		}
		if next < len(s.tree.Macros) && s.tree.Macros[next].Header.Number < at.Number && namesGoal(syntax.Scan(source)) {
			return true
		}
	}
	return false
}
