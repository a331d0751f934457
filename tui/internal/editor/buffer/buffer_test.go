package buffer

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

var texts = rapid.StringOfN(rapid.RuneFrom([]rune("ab \t\n\nžİ漢\u0301")), 0, 30, -1)

func drawPos(t *rapid.T, b *Buffer) Pos {
	return b.Clamp(Pos{rapid.IntRange(-1, b.Len()).Draw(t, "line"), rapid.IntRange(0, 12).Draw(t, "byte")})
}

func TestEditsMatchAStringAndUndoRestoresIt(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		original := texts.Draw(t, "original")
		b := New(original)
		want := original
		edits := rapid.IntRange(0, 12).Draw(t, "edits")
		for range edits {
			text := texts.Draw(t, "text")
			if rapid.Bool().Draw(t, "whole") {
				b.Replace(text)
				want = text
			} else {
				from, to := Selection{drawPos(t, b), drawPos(t, b)}.Range()
				want = b.Slice(Pos{}, from) + text + b.Slice(to, b.End())
				b.Edit(rapid.SampledFrom([]Kind{Separate, Typing, Erasing}).Draw(t, "kind"), from, to, text)
			}
			if b.Text() != want || b.Dirty() != (want != original) {
				t.Fatalf("text %q, dirty %v; want %q", b.Text(), b.Dirty(), want)
			}
		}
		for range edits {
			b.Undo()
		}
		if b.Text() != original || b.Dirty() {
			t.Fatalf("undone to %q, dirty %v; want %q", b.Text(), b.Dirty(), original)
		}
		for range edits {
			b.Redo()
		}
		if b.Text() != want {
			t.Fatalf("redone to %q, want %q", b.Text(), want)
		}
	})
}

func TestSavingEndsAStep(t *testing.T) {
	b := New("")
	b.Edit(Typing, b.End(), b.End(), "a")
	b.MarkSaved()
	b.Edit(Typing, b.End(), b.End(), "b")
	if b.Undo(); b.Text() != "a" || b.Dirty() {
		t.Errorf("text %q, dirty %v; want the saved text", b.Text(), b.Dirty())
	}
}

func TestHistoryIsBounded(t *testing.T) {
	const each = historyLimit / 8
	b := New("")
	for _, letter := range "abcdefgh" {
		b.Replace(strings.Repeat(string(letter), each))
	}
	for range 8 {
		b.Undo()
	}
	if got := b.Text()[:1]; got != "e" {
		t.Errorf("the oldest text kept is of %q, want e", got)
	}
}

func TestMarksFollowTheirLines(t *testing.T) {
	tests := []struct {
		name     string
		from, to Pos
		text     string
		want     []int
	}{
		{"line added above", Pos{0, 3}, Pos{0, 3}, "\nnew", []int{2}},
		{"line added below", Pos{1, 5}, Pos{1, 5}, "\nnew", []int{1}},
		{"pushed down", Pos{1, 2}, Pos{1, 2}, "\n  ", []int{2}},
		{"typed in", Pos{1, 3}, Pos{1, 3}, "x", []int{1}},
		{"split", Pos{1, 3}, Pos{1, 3}, "\n", []int{1}},
		{"joined to the line above", Pos{0, 3}, Pos{1, 0}, "", []int{0}},
		{"deleted", Pos{1, 0}, Pos{2, 0}, "", nil},
		{"swapped", Pos{1, 0}, Pos{2, 5}, "three\n  two", []int{2}},
		{"all rewritten", Pos{}, Pos{2, 5}, "zero\n\none\ntwo", []int{3}},
	}
	for _, test := range tests {
		b := New("one\n  two\nthree")
		b.Marks()[1] = "label"
		b.Edit(Separate, test.from, test.to, test.text)
		if got := slices.Sorted(maps.Keys(b.Marks())); !slices.Equal(got, test.want) {
			t.Errorf("%s: marks on %v, want %v", test.name, got, test.want)
		}
		if b.Undo(); !maps.Equal(b.Marks(), map[int]string{1: "label"}) {
			t.Errorf("%s and undone: the marks are %v", test.name, b.Marks())
		}
	}
}

func TestAMarkStaysOnOneOfTwoLikeLinesAtAReload(t *testing.T) {
	const script = "MACRO a\n!R\n!U\nENDMACRO\nMACRO b\n!R\n!F\nENDMACRO\n"
	for name, test := range map[string]struct {
		text string
		want []int
	}{
		"lines at both ends": {"#\n#\n#\n#\n" + script + "# end", []int{9}},
		"very many above":    {strings.Repeat("!R\n", 500) + script + "# end", []int{505}},
		"the macros swapped": {"MACRO b\n!R\n!F\nENDMACRO\nMACRO a\n!R\n!U\nENDMACRO\n", []int{1}},
		"the line changed":   {"#\n" + strings.Replace(script, "b\n!R", "b\n!R2", 1) + "# end", []int{6}},
		"the line gone":      {"#\n#\n" + strings.Replace(script, "b\n!R", "b", 1) + "# end", nil},
	} {
		b := New(script)
		b.Marks()[5] = ""
		b.Replace(test.text)
		if got := slices.Sorted(maps.Keys(b.Marks())); !slices.Equal(got, test.want) {
			t.Errorf("%s: marks on %v, want %v", name, got, test.want)
		}
	}
}

func TestUndoAndRedoBringBackTheMarksOfTheirLines(t *testing.T) {
	b := New("one\ntwo")
	both := map[int]string{0: "a", 1: "b"}
	maps.Copy(b.Marks(), both)
	b.Edit(Separate, Pos{0, 3}, Pos{1, 0}, "")
	if b.Undo(); !maps.Equal(b.Marks(), both) {
		t.Errorf("after a join is undone the marks are %v", b.Marks())
	}
	b.Edit(Separate, b.End(), b.End(), "\nthree")
	b.Marks()[2] = "c"
	both[2] = "c"
	b.Undo()
	if b.Redo(); !maps.Equal(b.Marks(), both) {
		t.Errorf("after a new line is redone the marks are %v", b.Marks())
	}
}

func TestReplaceKeepsTheCursorOnItsText(t *testing.T) {
	b := New("a\nfirst\nsecond\nz")
	b.Select(At(Pos{2, 3}))
	b.Replace("a\nnew\n  first\n  second\nz")
	if want := (Pos{3, 5}); b.Cursor() != want {
		t.Errorf("cursor at %v, want %v", b.Cursor(), want)
	}
}

func TestMotions(t *testing.T) {
	b := New("  _fix e\u0301漢\nx")
	tests := []struct {
		name string
		move func(Pos) Pos
		from Pos
		want []Pos
	}{
		{"right", b.Right, Pos{0, 7}, []Pos{{0, 10}, {0, 13}, {1, 0}, {1, 1}, {1, 1}}},
		{"left", b.Left, Pos{1, 0}, []Pos{{0, 13}, {0, 10}, {0, 7}}},
		{"word right", b.WordRight, Pos{}, []Pos{{0, 3}, {0, 6}, {0, 13}, {1, 0}, {1, 1}}},
		{"word left", b.WordLeft, Pos{1, 0}, []Pos{{0, 13}, {0, 7}, {0, 3}, {0, 2}, {}, {}}},
	}
	for _, test := range tests {
		p := test.from
		for i, want := range test.want {
			if p = test.move(p); p != want {
				t.Errorf("%s, move %d: at %v, want %v", test.name, i+1, p, want)
			}
		}
	}
	if got := b.Slice(b.Word(Pos{0, 4}).Range()); got != "fix" {
		t.Errorf("word %q, want fix", got)
	}
}

func TestFind(t *testing.T) {
	b := New("İ Žlutá\nžlutá žlutá")
	tests := []struct {
		name          string
		got           Match
		at            Pos
		number, total int
	}{
		{"any case", b.Next("žl", Pos{}), Pos{0, 3}, 1, 3},
		{"exact case", b.Next("Žl", Pos{1, 0}), Pos{0, 3}, 1, 1},
		{"onwards", b.Next("žl", Pos{1, 1}), Pos{1, 8}, 3, 3},
		{"back", b.Previous("žl", Pos{1, 8}), Pos{1, 0}, 2, 3},
		{"back round the start", b.Previous("žl", Pos{}), Pos{1, 8}, 3, 3},
		{"absent", b.Next("x", Pos{}), Pos{}, 0, 0},
		{"empty", b.Next("", Pos{}), Pos{}, 0, 0},
	}
	for _, test := range tests {
		if test.got.Anchor != test.at || test.got.Number != test.number || test.got.Total != test.total {
			t.Errorf("%s: %+v, want %d of %d at %v", test.name, test.got, test.number, test.total, test.at)
		}
	}
}
