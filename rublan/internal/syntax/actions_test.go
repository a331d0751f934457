package syntax_test

import (
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

func TestActionsRepeatAsMovesDo(t *testing.T) {
	for text, want := range map[string]string{
		"a b, c":                       "a b c",
		"a3 b²":                        "a a a b b",
		"(a b)2":                       "a b a b",
		"(a)x2 (b)*2 (c) × 2 (d)^2":    "a a b b c c d d",
		"(a) x 2 (b) x2 [c]2 {d}³":     "a a b b c c d d d",
		"((a)2 b)2(c)":                 "a a b a a b c",
		"() (a)0 b":                    "b",
		"(a":                           `this bracket is never closed: ")" is missing`,
		"(a]":                          `this bracket is never closed: ")" is missing`,
		"a)":                           "this bracket closes nothing",
		"(a) 4":                        "a count follows its action or group without a space, as in (…)4",
		"a 4":                          "a count follows its action or group without a space, as in a4",
		"4 b":                          "a count follows its action or group without a space, as in b4",
		"a !b":                         "a line has only one !, at its start; put a space or a new line between two actions",
		"(a)'":                         `expected an action, but found "'"`,
		"((a)1000)1000":                "this expands to more than the limit of 100,000 actions",
		"(a)99999999999999999999":      "this expands to more than the limit of 100,000 actions",
		strings.Repeat("(", 201) + "a": "brackets are nested more than 200 deep",
	} {
		actions, fault := syntax.ParseActions(text, 0)
		var words []string
		for _, action := range actions {
			words = append(words, action.Text)
		}
		got := strings.Join(words, " ")
		if fault != nil {
			got = fault.Reason
		}
		if got != want {
			t.Errorf("%.40q: got %q, want %q", text, got, want)
		}
	}
}

func FuzzParseActions(f *testing.F) {
	f.Add("(step left)x4 [mark]², back2")
	f.Fuzz(func(t *testing.T, text string) {
		actions, fault := syntax.ParseActions(text, 0)
		if fault != nil && fault.Offset > len(text) {
			t.Fatalf("the fault is at %d, outside the text", fault.Offset)
		}
		for _, action := range actions {
			if text[action.Offset:action.End()] != action.Text {
				t.Fatalf("%q is not at %d", action.Text, action.Offset)
			}
		}
	})
}
