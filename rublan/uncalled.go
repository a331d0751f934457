package rublan

import (
	"slices"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// maxCompared bounds the work, in bytes, of matching names against calls that
// have arguments in their name.
const maxCompared = 200_000_000

// warnOfUncalled warns of each macro of own that no call in all can name.
func warnOfUncalled(own, all []*macro, entry string, r *report) {
	names, patterns := calledNames(all)
	names["main"], names[entry] = true, true
	uncalled := slices.DeleteFunc(slices.Clone(own), func(m *macro) bool { return names[m.name] })
	var work int64
	for _, m := range uncalled {
		work += int64(len(m.name)) * int64(len(patterns))
	}
	for _, pattern := range patterns {
		work += int64(len(pattern)) * int64(len(uncalled))
	}
	if work > maxCompared {
		return
	}
	for _, m := range uncalled {
		if !slices.ContainsFunc(patterns, func(pattern string) bool { return syntax.CanBecome(pattern, m.name) }) {
			header := m.file.line(m.header)
			r.add(header, syntax.Warningf(header.Body, "macro %s is never called", syntax.Quote(m.name)))
		}
	}
}

// calledNames returns what the macros call: plain names, and names with arguments in them.
func calledNames(macros []*macro) (names map[string]bool, patterns []string) {
	names = map[string]bool{}
	for _, m := range macros {
		for i, in := range m.code {
			if in.op != opLink && in.op != opExpand {
				continue
			}
			line := m.line(i)
			switch word := syntax.FirstWord(line.Text); {
			case syntax.NextArgument(word) == 0:
				return names, []string{"$0"} // the whole line comes from an argument, so it may call anything
			case line.Kind != syntax.CallLine:
			case syntax.HasArguments(word):
				patterns = append(patterns, word[1:])
			default:
				names[word[1:]] = true
			}
		}
	}
	slices.Sort(patterns)
	return names, slices.Compact(patterns)
}
