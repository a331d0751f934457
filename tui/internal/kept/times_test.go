package kept

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

func solve(n int) Time {
	return Time{
		When: time.UnixMilli(1_767_636_131_000 + int64(n)*1007).UTC(), Method: "cfop", Stage: "pll", Case: `T perm, "swaps"`,
		Scramble: "R U2 F' D L2 B R' U F2 D' L B2 R2 U' F", Took: time.Duration(1230+n) * time.Millisecond,
	}
}

func add(t testing.TB, s Store, times ...Time) {
	t.Helper()
	for _, solve := range times {
		if err := s.AddTime(solve); err != nil {
			t.Error(err)
		}
	}
}

func TestTimesComeBack(t *testing.T) {
	s := In(filepath.Join(t.TempDir(), "new"))
	other, formula, judged := solve(1), solve(2), solve(0)
	other.Stage, formula.Case, judged.Penalty = "oll", "=1+1", DNF
	add(t, s, solve(0), other, formula, judged)
	if got, err := s.Times("cfop", "pll"); err != nil || !slices.Equal(got, []Time{judged, formula}) {
		t.Errorf("got %v, %v", got, err)
	}
	if text, _ := os.ReadFile(filepath.Join(s.folder, timesFile)); !strings.Contains(string(text), ",'=1+1,") {
		t.Errorf("a spreadsheet would find a formula in\n%s", text)
	}
}

func TestTwoProgramsLoseNoTime(t *testing.T) {
	const programs, each = 8, 50
	folder := t.TempDir()
	var running sync.WaitGroup
	for program := range programs {
		running.Go(func() {
			for n := range each {
				add(t, In(folder), solve(program*each+n))
			}
		})
	}
	running.Wait()
	if got, err := In(folder).Times("cfop", "pll"); err != nil || len(got) != programs*each {
		t.Errorf("got %d times, %v", len(got), err)
	}
}

func TestARowThatIsCutShortCostsOnlyItself(t *testing.T) {
	s := In(t.TempDir())
	path := filepath.Join(s.folder, timesFile)
	add(t, s, solve(0))
	first, _ := os.ReadFile(path)
	add(t, s, solve(1))
	both, _ := os.ReadFile(path)
	for cut := len(first) + 1; cut < len(both)-1; cut++ {
		write(t, path, string(both[:cut]))
		add(t, s, solve(2))
		if got, err := s.Times("cfop", "pll"); !strings.Contains(fmt.Sprint(err), "line 3") || !slices.Equal(got, []Time{solve(0), solve(2)}) {
			t.Fatalf("after %q: got %v, %v", both[len(first):cut], got, err)
		}
	}
}

func TestOtherTimesAreLeftAlone(t *testing.T) {
	heading := strings.Join(timesHeading, ",") + "\n"
	for text, want := range map[string]string{
		"when;method\n":  "its first line is not",
		"\x00\"\xff\"\"": "left as it is",
		heading + "2026-01-05T18:02:11Z,cfop,pll,,R,1,,2\n": "later version",
		heading + `2026-01-05T18:02:11Z,cfop,pll,,R,1,,"2"`: "later version",
	} {
		s := In(t.TempDir())
		path := filepath.Join(s.folder, timesFile)
		write(t, path, text)
		_, readErr := s.Times("cfop", "pll")
		addErr := s.AddTime(solve(0))
		if now, _ := os.ReadFile(path); string(now) != text || !strings.Contains(fmt.Sprint(readErr), want) || !strings.Contains(fmt.Sprint(addErr), want) {
			t.Errorf("%q is now %q, after %v and %v", text, now, readErr, addErr)
		}
	}
}

func TestTimesAsASpreadsheetSavesThem(t *testing.T) {
	heading := func(separator string) string { return strings.Join(timesHeading, separator) }
	want := []Time{{time.Date(2026, 1, 5, 18, 2, 11, 0, time.UTC), "cfop", "pll", "T, a", "R", 1500 * time.Millisecond, PlusTwo}, solve(1)}
	for name, text := range map[string]string{
		"a mark, CRLF and no last line end": "\ufeff" + heading(",") + "\r\n" + `2026-01-05T18:02:11.000Z,cfop,pll,"T, a",R,1.5,2,1`,
		"semicolons":                        heading(";") + "\r\n2026-01-05T18:02:11.000Z;cfop;pll;T, a;R;1,5;2;1\r\n;;;;;;;\r\n",
		"every text in quotes":              "\ufeff\"" + heading(`";"`) + "\"\n" + `"2026-01-05T18:02:11.000Z";"cfop";"pll";"T, a";"R";1,5;"+2";1` + "\n",
		"a column of notes":                 heading(",") + ",note\n" + `2026-01-05T18:02:11.000Z,cfop,pll,"T, a",R,1.5,2,1,7` + "\n",
	} {
		s := In(t.TempDir())
		write(t, filepath.Join(s.folder, timesFile), text)
		add(t, s, solve(1))
		if got, err := s.Times("cfop", "pll"); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: got %v, %v", name, got, err)
		}
	}
}

func FuzzTimes(f *testing.F) {
	f.Add("2026-01-05T18:02:11.000Z,cfop,pll,\"T, a\",R,1.5,+2,1\n\"")
	f.Fuzz(func(t *testing.T, text string) {
		rows, _ := openRows(strings.NewReader(strings.Join(timesHeading, ",") + "\n" + text))
		times, _ := readTimes(nil, rows, "cfop", "pll")
		for _, solve := range times {
			if again, err := parseTime(solve.row()); err != nil || again.Took != solve.Took {
				t.Errorf("%v comes back as %v, %v", solve, again, err)
			}
		}
	})
}

func BenchmarkTimes(b *testing.B) {
	const solves = 100_000
	rows := [][]string{timesHeading}
	for n := range solves {
		rows = append(rows, solve(n).row())
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows)
	s := In(b.TempDir())
	write(b, filepath.Join(s.folder, timesFile), text.String())
	for b.Loop() {
		if got, err := s.Times("cfop", "pll"); len(got) != solves {
			b.Fatal(len(got), err)
		}
	}
}
