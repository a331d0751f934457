package argv

import (
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestSplit(t *testing.T) {
	for command, want := range map[string][]string{
		`python3  Main.py `:             {"python3", "Main.py"},
		`"C:\My Mouse\m.exe" a"b c" ""`: {`C:\My Mouse\m.exe`, "ab c", ""},
		`m; echo $HOME 'a "b'`:          {"m;", "echo", "$HOME", `a "b`},
		`anna's.py petr's.py`:           {"anna's.py", "petr's.py"},
		`sh -c "echo 'a b'"`:            {"sh", "-c", "echo 'a b'"},
		" ":                             nil,
	} {
		if got, err := Split(command); !slices.Equal(got, want) || err != nil {
			t.Errorf("%s: got %q, %v", command, got, err)
		}
	}
	for _, command := range []string{`"open`, `a"b c`, `"a" "`} {
		if got, err := Split(command); !errors.Is(err, ErrOpenQuote) {
			t.Errorf("%s: got %q, %v", command, got, err)
		}
	}
}

func FuzzSplitUndoesJoin(f *testing.F) {
	f.Add(`my "mouse"`, "")
	f.Fuzz(func(t *testing.T, first, second string) {
		_, _ = Split(first)
		if strings.Contains(first+second, "'") {
			return // only a shell reads an escaped quote
		}
		want := []string{first, second}
		if got, err := Split(Join(want)); !slices.Equal(got, want) || err != nil {
			t.Errorf("got %q, %v; want %q", got, err, want)
		}
	})
}
