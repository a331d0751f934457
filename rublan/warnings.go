package rublan

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// This file finds what has no effect in a script: text outside macros, and macros, arguments and goals that nothing uses.

const goalForm = "a goal is written on one line, as GOAL name = terms"

// checkOutsideMacros reports the lines outside macros that are neither a USE nor a GOAL.
//
// Rubikarna skips such text, so it draws only a warning. But beside goals it is likely to be a goal that is
// misspelt or wrapped, and skipping it would solve another goal, so there it is an error.
//
// The goals must have been defined. goalsWanted is set if the caller uses the goals, whether or not a line does.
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

// isStatement tells a move or a call from a row of signs that decorates a title.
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

// maxCompared bounds the work, in bytes, of matching names against calls that
// have arguments in their name.
const maxCompared = 200_000_000

// callSites sums up which macros the calls in some others may reach.
type callSites struct {
	// names are called as they stand, and arguments are passed to a call.
	names, arguments map[string]bool
	// patterns are names with arguments in them, such as fix$2.
	patterns []string
	// anything has the scripts with a call whose whole name comes from arguments.
	anything map[*Source]bool
}

func callSitesIn(macros []*macro) *callSites {
	found := &callSites{names: map[string]bool{}, arguments: map[string]bool{}, anything: map[*Source]bool{}}
	for _, m := range macros {
		for line := range m.possibleCalls() {
			words := syntax.Words(line.Text)
			switch name := strings.TrimPrefix(words[0], "_"); {
			case line.Kind != syntax.CallLine || name != "" && syntax.Substitute(name, nil) == "":
				found.anything[m.file] = true
			case syntax.HasArguments(name):
				found.patterns = append(found.patterns, name)
			default:
				found.names[name] = true
			}
			for _, word := range words[1:] {
				found.arguments[strings.TrimPrefix(word, "_")] = true
			}
		}
	}
	slices.Sort(found.patterns)
	found.patterns = slices.Compact(found.patterns)
	return found
}

// possibleCalls yields the calls, and the lines that an argument may make one.
func (m *macro) possibleCalls() iter.Seq[*sourceLine] {
	return func(yield func(*sourceLine) bool) {
		for i, in := range m.code {
			if in.op != opLink && in.op != opCompile {
				continue
			}
			if line := m.line(i); (line.Kind == syntax.CallLine || syntax.NextArgument(line.Text) == 0) && !yield(line) {
				return
			}
		}
	}
}

// warnOfUnused warns of the macros, arguments and goals of the script itself that nothing uses.
// all has the macros of all scripts, its own first.
func (c *compiler) warnOfUnused(all []*macro) {
	own := all[:len(c.own.tree.Macros)]
	c.warnOfUncalled(own, all[len(own):])
	c.warnOfUnusedArguments(own)
	c.warnOfMisnamedGoals(all)
}

// warnOfUncalled warns of each macro of the script's own that no call can name.
//
// A call such as _$0 can name any macro, so with one anywhere, a name that is passed as an argument counts
// as called. With one in the script itself the name may also come from the command line. Then only a macro
// that seems meant to replace a used one is warned of.
func (c *compiler) warnOfUncalled(own, used []*macro) {
	found := callSitesIn(slices.Concat(own, used))
	usedNames := map[string]bool{}
	found.names["main"] = true
	found.names[c.program.entry] = true
	for _, m := range used {
		usedNames[m.name] = true
	}
	uncalled := slices.DeleteFunc(slices.Clone(own), func(m *macro) bool {
		return found.names[m.name] || len(found.anything) > 0 && found.arguments[m.name]
	})
	if workToMatch(uncalled, found.patterns) > maxCompared {
		return
	}
	for i, m := range uncalled {
		if slices.ContainsFunc(found.patterns, func(pattern string) bool { return syntax.CanBecome(pattern, m.name) }) {
			continue
		}
		var advice string
		if i < maxHintedFaults && len(used) <= maxHintCandidates && !usedNames[m.name] {
			advice = hint(m.name, maps.Keys(usedNames))
		}
		if usedNames[m.name] {
			advice = ", so it changes nothing: the used script does without the one that it replaces"
		}
		if advice == "" && found.anything[m.file] {
			continue
		}
		header := m.file.line(m.header)
		c.report.add(header, syntax.Warningf(header.Body, "macro %s is never called%s", syntax.Quote(m.name), advice))
	}
}

// workToMatch estimates the bytes that matching every name against every pattern compares.
func workToMatch(macros []*macro, patterns []string) (bytes int64) {
	for _, m := range macros {
		bytes += int64(len(m.name)) * int64(len(patterns))
	}
	for _, pattern := range patterns {
		bytes += int64(len(pattern)) * int64(len(macros))
	}
	return bytes
}

// warnOfUnusedArguments warns of each call that gives more arguments than its macro reads.
func (c *compiler) warnOfUnusedArguments(own []*macro) {
	for _, m := range own {
		for line := range m.possibleCalls() {
			if c.report.warnings >= maxReported {
				return
			}
			callee := c.program.macros[syntax.FirstWord(line.Rest())]
			if line.Kind != syntax.CallLine || callee == nil || syntax.CommentAt(line.Text) >= 0 {
				continue
			}
			args := slices.Collect(syntax.Fields(line.Text, line.Body))[1:]
			if n := callee.argumentCount; n < len(args) && len(args) <= maxArguments && !slices.ContainsFunc(args[:n], mayBeEmpty) {
				c.report.add(line, c.unusedArguments(line.Text, args, callee.name, n))
			}
		}
	}
}

// mayBeEmpty reports whether a word is only arguments, such as $0. If those are empty, the next word
// takes its place, as a default.
func mayBeEmpty(word syntax.Token) bool { return syntax.Substitute(word.Text, nil) == "" }

func (c *compiler) unusedArguments(text string, args []syntax.Token, callee string, read int) *syntax.Fault {
	reads := fmt.Sprintf("only $0 to $%d", read-1)
	advice := ""
	if read <= 2 {
		reads = [...]string{"none", "only $0", "only $0 and $1"}[read]
	}
	if read > 0 {
		last := text[args[read-1].Offset:]
		if len(last) < 200 && looksLikeMoves(last) {
			advice = "; moves in one argument take no spaces: " + strings.Join(syntax.Words(last), "")
		}
	}
	return syntax.Warningf(args[read].Offset, "%s unused: macro %s reads %s%s",
		english.Plural(len(args)-read, "argument goes", "arguments go"), syntax.Quote(callee), reads, advice)
}

// warnOfMisnamedGoals warns of each goal of the script's own that nothing names, and that nearly has the name
// of one that is asked for. It was meant to replace that one.
func (c *compiler) warnOfMisnamedGoals(macros []*macro) {
	if len(c.own.tree.Goals) == 0 || len(macros) == 0 || c.goalsBroken {
		return
	}
	named := map[string]bool{}
	builtIn := goal.Words()
	note := func(text string) {
		for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune("()+,", r) }) {
			if c.program.goals[word] != nil || slices.Contains(builtIn, word) {
				named[word] = true
			}
		}
	}
	for _, script := range c.scripts {
		for _, g := range script.tree.Goals {
			note(g.Terms.Text)
		}
	}
	for _, m := range macros {
		for i := range m.code {
			if line := m.line(i); line.Kind == syntax.CallLine || namesGoal(line.Line) {
				note(line.Rest())
			}
		}
	}
	for _, g := range c.own.tree.Goals {
		if named[g.Name.Text] {
			continue
		}
		if advice := hint(g.Name.Text, maps.Keys(named)); advice != "" {
			c.report.add(c.own.source.line(g.Line), syntax.Warningf(g.Name.Offset, "goal %s is never used%s", syntax.Quote(g.Name.Text), advice))
		}
	}
}
