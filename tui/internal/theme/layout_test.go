package theme

import (
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"
)

func TestLayout(t *testing.T) {
	th := New(Mode{Profile: colorprofile.ANSI256})
	for _, test := range []struct{ got, want string }{
		{Fit("a界界\nb\nc", 4, 2), "a界 \nb   "},
		{Spread("a long text", "end", 8), "a lo…end"},
		{ShortenStart("/a/long/path", 6), "…/path"},
		{Overlay("界界界\n界界界", "xx", 1, 1), "界界界\n xx 界"},
		{th.Pane(Pane{Title: "T", Note: "n", Width: 12, Height: 3}, "body"), "╭─ T ── n ─╮\n│body      │\n╰──────────╯"},
	} {
		if got := ansi.Strip(test.got); got != test.want {
			t.Errorf("got\n%s\nwant\n%s", got, test.want)
		}
	}
}

func TestAPaneHasExactlyItsSize(t *testing.T) {
	th := New(Mode{Profile: colorprofile.ANSI, Light: true})
	text := rapid.StringOf(rapid.RuneFrom([]rune("ab 界😀")))
	rapid.Check(t, func(t *rapid.T) {
		pane := Pane{Title: text.Draw(t, "title"), Note: text.Draw(t, "note"), Width: rapid.IntRange(0, 30).Draw(t, "width"), Height: 3}
		for line := range strings.SplitSeq(th.Pane(pane, th.Error.Render(text.Draw(t, "body"))), "\n") {
			if ansi.StringWidth(line) != pane.Width {
				t.Fatalf("%q is not %d wide", line, pane.Width)
			}
		}
	})
}

func TestWrapKeepsACaretUnderItsPlace(t *testing.T) {
	for _, test := range []struct{ text, want string }{
		{"one two three four", "one two three\nfour"},
		{"  a b\n    ^\nafter", "  a b\n    ^\nafter"},
		{"  X234567890abcdef\n  ^", "  X234567890…\n  ^"},
		{"  1234567890Xbcdefghij\n            ^", "…567890Xbcde…\n       ^"},
		{"  界界界界界界界X\n                ^", "…界界界X\n       ^"},
	} {
		lines := Wrap(test.text, 13)
		if got := strings.Join(lines, "\n"); got != test.want {
			t.Errorf("got\n%s\nwant\n%s", got, test.want)
		}
	}
}
