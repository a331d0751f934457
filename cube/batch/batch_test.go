package batch

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"
)

func texts(r io.Reader) (all []string) {
	for line := range Lines(r) {
		if line.Err != nil {
			line.Text = "!"
		}
		all = append(all, line.Text)
	}
	return all
}

func TestLines(t *testing.T) {
	longest := strings.Repeat("R", maxLine)
	for input, want := range map[string][]string{
		"":                           nil,
		"R\nU":                       {"R", "U"},
		"R\r\n\r\nU\r\n":             {"R", "", "U"},
		"R\r\rU\r":                   {"R", "", "U"},
		"R\n\ufeffU\n\x1a":           {"R", "U"},
		"\"R U\"\n\"\n":              {" R U", `"`},
		"\"R, U\",,\nF;\t\n":         {" R, U", "F"},
		longest + "\n":               {longest},
		longest + "R\nU\n":           {"!", "U"},
		longest + longest + "\r\nU2": {"!", "U2"},
	} {
		if got := texts(strings.NewReader(input)); !slices.Equal(got, want) {
			t.Errorf("%.30q: got %.30q, want %.30q", input, got, want)
		}
	}
	broken := io.MultiReader(strings.NewReader("R\nU"), iotest.ErrReader(io.ErrClosedPipe))
	if got := texts(broken); !slices.Equal(got, []string{"R", "!"}) {
		t.Errorf("a failed read: got %q", got)
	}
}

func FuzzLines(f *testing.F) {
	f.Add("R U\r\n\"F\"\r\r\n\ufeffD\x1a")
	f.Fuzz(func(t *testing.T, input string) {
		withLF := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(input)
		got := texts(strings.NewReader(input))
		want := texts(strings.NewReader(withLF))
		if extra := len(got) - strings.Count(withLF, "\n"); !slices.Equal(got, want) || extra < 0 || extra > 1 {
			t.Errorf("got %q, and with LF %q", got, want)
		}
	})
}
