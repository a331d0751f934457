// Package casemacro writes a list of cases as a Rublan macro, which solves them without a search.
package casemacro

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/search"
)

// Write returns a macro that recognises and solves each case, with the moves that the cases have.
// It turns U until it sees one, by comparing a few stickers. It names the goals as they were written.
func Write(list *search.CaseList, name string) (string, error) {
	conditions, err := list.Conditions()
	if err != nil {
		return "", err
	}
	var text strings.Builder
	line := func(depth int, format string, args ...any) {
		fmt.Fprintf(&text, strings.Repeat("  ", depth)+format+"\n", args...)
	}
	line(0, "# %s from %v to %v.", english.Plural(len(list.Cases), "case", ""), list.From(), list.To())
	line(0, "MACRO %s", name)
	line(1, "EXPECT SOLVED(%v)", list.From())
	if len(list.Cases) > 0 {
		line(1, "WHILENOT SOLVED(%s upto(U))", asTerm(list.To()))
		keyword := "IF"
		for i, c := range list.Cases {
			line(2, "%s %s", keyword, conditionText(conditions[i]))
			if c.Name == "" {
				line(3, ":%s %d", name, i+1)
			} else {
				line(3, ":%s %d, %s", name, i+1, c.Name)
			}
			if len(c.Moves) > 0 {
				line(3, "!%v", c.Moves)
			} else {
				line(3, "# %v", c.Err)
				line(3, "EXPECT SOLVED(%v)", list.To())
			}
			keyword = "ELSEIF"
		}
		line(2, "ELSE")
		line(3, "!U")
		line(2, "ENDIF")
		line(1, "ENDWHILE")
	}
	line(1, "WHILENOT SOLVED(%v)", list.To())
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

func conditionText(condition search.Condition) string {
	if len(condition) == 1 {
		return allOf(condition[0])
	}
	var alternatives []string
	for _, tests := range condition {
		alternatives = append(alternatives, "("+allOf(tests)+")")
	}
	return strings.Join(alternatives, " | ")
}

// allOf returns the condition that all the tests hold. Those that compare one sticker with several others become
// one, such as "TO4 ison TO0,TO2".
func allOf(tests []search.Test) string {
	if len(tests) == 0 {
		return "1"
	}
	tests = slices.SortedFunc(slices.Values(tests), func(a, b search.Test) int { return strings.Compare(testText(a), testText(b)) })
	var texts []string
	for i, test := range tests {
		if i > 0 && isEquality(test) && isEquality(tests[i-1]) && test[0][0].A == tests[i-1][0][0].A {
			texts[len(texts)-1] += "," + test[0][0].B.String()
		} else {
			texts = append(texts, testText(test))
		}
	}
	return strings.Join(texts, " & ")
}

// isEquality reports whether a test only says that two stickers have the same colour.
func isEquality(test search.Test) bool {
	return len(test) == 1 && len(test[0]) == 1 && !test[0][0].Differ
}

func testText(test search.Test) string {
	var alternatives []string
	for _, comparisons := range test {
		var texts []string
		for _, c := range comparisons {
			text := fmt.Sprintf("%v ison %v", c.A, c.B)
			if c.Differ {
				text = "NOT " + text
			}
			texts = append(texts, text)
		}
		alternatives = append(alternatives, strings.Join(texts, " & "))
	}
	if len(alternatives) == 1 {
		return alternatives[0]
	}
	return "((" + strings.Join(alternatives, ") | (") + "))"
}
