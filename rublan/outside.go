package rublan

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file judges the text that stands outside macros and is neither a USE nor a GOAL.
//
// Rubikarna skips such text, so it draws only a warning. But beside goals it is likely to be a
// goal that is misspelt or wrapped, and skipping it would solve another goal. There it is an error.

const goalForm = "a goal is written on one line, as GOAL name = terms"

// checkOutsideMacros reports each such line of all scripts. The goals must be defined.
// goalsWanted is set if the caller uses the goals, whether or not a line does.
func (c *compiler) checkOutsideMacros(goalsWanted bool) {
	if !slices.ContainsFunc(c.scripts, (*Script).hasTextOutsideMacros) {
		return
	}
	anyHasGoals := slices.ContainsFunc(c.scripts, (*Script).hasGoals)
	for _, script := range c.scripts {
		hasGoals := script.hasGoals()
		for i, at := range slices.Concat(script.tree.Title, script.tree.Loose) {
			if c.report.full() {
				return
			}
			line := script.source.line(at)
			isTitle := i < len(script.tree.Title) && !isStatement(line.Line)
			switch {
			case c.isMeantAsGoal(line.Line, anyHasGoals || goalsWanted):
				c.report.add(line, syntax.Errorf(0, "this line defines no goal: %s, and a comment starts with #", goalForm))
				c.goalsBroken = true
			case hasGoals && !isTitle:
				c.report.add(line, syntax.Errorf(0, "this line is outside any macro: %s, and a comment starts with #", goalForm))
			default:
				c.report.add(line, syntax.Warningf(0, "this line is outside any macro and never runs"))
			}
		}
	}
}

func (s *Script) hasTextOutsideMacros() bool { return len(s.tree.Title)+len(s.tree.Loose) > 0 }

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

// isStatement tells a move or a call from a title's row of signs.
func isStatement(line syntax.Line) bool {
	signed := line.Kind == syntax.MoveLine || line.Kind == syntax.CallLine
	return signed && strings.IndexFunc(line.Rest(), unicode.IsLetter) == 0
}

// isMeantAsGoal tells a failed definition, such as "GOAL cross DF DR" or "GAOL cross = DF", from a title
// such as "Goal of this lesson".
func (c *compiler) isMeantAsGoal(line syntax.Line, besideGoals bool) bool {
	words := syntax.Words(line.Text)
	_, terms, hasEquals := strings.Cut(line.Text, "=")
	if !hasEquals {
		terms = strings.Join(words[min(2, len(words)):], " ")
	}
	switch {
	case line.Kind == syntax.GoalLine && besideGoals && words[0] != "Goal":
		return true
	case line.Kind == syntax.GoalLine, hasEquals && besideGoals:
		_, err := goal.Parse(terms, c.program.goals)
		return err == nil
	default:
		return false
	}
}
