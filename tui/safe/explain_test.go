package safe

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

type withDetails struct{ error }

func (withDetails) Details() []string { return []string{"called from \x1bmain"} }

func TestExplain(t *testing.T) {
	located := userfile.ErrorAt("a.rub", "one\n\t界x\n", 8, errors.New("bad"))
	long := strings.Repeat("a", 500) + "X" + strings.Repeat("b", 500)
	for _, test := range []struct {
		err  error
		want string
	}{
		{nil, ""},
		{errors.New("a\x1b[2J\nb"), "a␛[2J\nb"},
		{located, "a.rub:2:3: bad\n   界x\n     ^"},
		{errors.Join(errors.New("first"), located), "first\na.rub:2:3: bad\n   界x\n     ^"},
		{fmt.Errorf("%w and %w", errors.New("a"), errors.New("b")), "a and b"},
		{withDetails{errors.New("deep")}, "deep\n  called from ␛main"},
		{userfile.ErrorAt("a", "end", 3, errors.New("more")), "a:1:4: more\n  end\n     ^"},
		{userfile.ErrorAt("a", "", 0, errors.New("empty")), "a:1:1: empty"},
		{userfile.ErrorAt("a", long, 500, errors.New("x")), "a:1:501: x\n  …" + long[466:534] + "…\n" + strings.Repeat(" ", 37) + "^"},
	} {
		if got := Explain(test.err); got != test.want {
			t.Errorf("got\n%s\nwant\n%s", got, test.want)
		}
	}
}

func TestTextStaysText(t *testing.T) {
	for _, test := range []struct {
		clean      func(string) string
		text, want string
	}{
		{Line, "žlutá\t\a\x7f\n", "žlutá ␇␡␊"},
		{Line, "\u009b\u202e\xff", "���"},
		{Lines, "a\tb\n\r", "a\tb\n␍"},
	} {
		if got := test.clean(test.text); got != test.want {
			t.Errorf("%q became %q, want %q", test.text, got, test.want)
		}
	}
}
