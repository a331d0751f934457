package times

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

const header = "when,method,stage,case,scramble,seconds,penalty,version"

func solve(n int) Attempt {
	return Attempt{
		Subject:  &Subject{Method: "můj", Stage: "pll", Case: `T perm, "swaps"`},
		When:     time.UnixMilli(1_767_636_131_000 + int64(n)*1007).UTC(),
		Scramble: "R U2 F' D L2 B R' U F2 D' L B2 R2 U' F D2 L' B2 U R2",
		Took:     time.Duration(1230+n) * time.Millisecond,
	}
}

func pll(s Subject) bool { return s.Stage == "pll" }

func fileOf(t testing.TB, text string) File {
	t.Helper()
	path := filepath.Join(t.TempDir(), "times.csv")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	return File(path)
}

func (f File) text() string {
	text, _ := os.ReadFile(string(f))
	return string(text)
}

func add(t testing.TB, f File, attempts ...Attempt) {
	t.Helper()
	if err := f.Add(attempts...); err != nil {
		t.Error(err)
	}
}

func same(got []Attempt, want ...Attempt) bool {
	return slices.EqualFunc(got, want, func(a, b Attempt) bool {
		return *a.Subject == *b.Subject && a.When.Equal(b.When) && a.Scramble == b.Scramble && a.Took == b.Took && a.Penalty == b.Penalty &&
			a.Deleted == b.Deleted
	})
}

func TestAttemptsComeBack(t *testing.T) {
	f := File(filepath.Join(t.TempDir(), "new", "times.csv"))
	if got, err := f.Read(pll); err != nil || len(got) > 0 {
		t.Errorf("before there is a file: got %v, %v", got, err)
	}
	other, formula, judged := solve(1), solve(2), solve(0)
	other.Stage = "oll"
	formula.Case = "=1+1"
	judged.Penalty = DidNotFinish
	add(t, f, solve(0), other, formula)
	add(t, f, judged)
	if got, err := f.Read(pll); err != nil || !same(got, judged, formula) {
		t.Errorf("got %v, %v", got, err)
	}
	if !strings.HasPrefix(f.text(), header+"\n") || !strings.Contains(f.text(), ",'=1+1,") {
		t.Errorf("it has no header, or a spreadsheet would find a formula in it:\n%s", f.text())
	}
}

func TestADeletedAttemptComesBackWithItsPenalty(t *testing.T) {
	f := fileOf(t, "")
	attempt := solve(0)
	attempt.Penalty = PlusTwo
	for _, deleted := range []bool{false, true, false} {
		attempt.Deleted = deleted
		add(t, f, attempt)
		if got, err := f.Read(pll); err != nil || !same(got, attempt) || deleted != (len(Sets(got))+len(Standings(got, "pll")) == 0) {
			t.Errorf("deleted is %v: got %v, %v", deleted, got, err)
		}
	}
}

func TestTheFirstReleasesFileHasTheSameAttempts(t *testing.T) {
	f := fileOf(t, header+`
2026-02-03T09:00:00.042+01:00,cfop,pll,T perm,F2 U,2.100,,1
2026-02-03T09:04:00.000+01:00,main.rub,look,"'=same, a pair",F2 U,1.000,,1
2026-02-03T09:04:00.000+01:00,main.rub,look,"'=same, a pair",F2 U,1.000,+2,1
2026-02-03T09:05:00.000+01:00,roux,whole solve,,z2 F2 U,41.000,DNF,1
`)
	at := func(minute, ms int) time.Time { return time.Date(2026, 2, 3, 8, minute, 0, ms*1e6, time.UTC) }
	got, err := f.Read(func(Subject) bool { return true })
	if err != nil || !same(got,
		Attempt{Subject: &Subject{"cfop", "pll", "T perm"}, When: at(0, 42), Scramble: "F2 U", Took: 2100 * time.Millisecond},
		Attempt{Subject: &Subject{"main.rub", "look", "=same, a pair"}, When: at(4, 0), Scramble: "F2 U", Took: time.Second, Penalty: PlusTwo},
		Attempt{Subject: &Subject{"roux", WholeSolve, ""}, When: at(5, 0), Scramble: "z2 F2 U", Took: 41 * time.Second, Penalty: DidNotFinish},
	) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestTwoProgramsLoseNoAttempt(t *testing.T) {
	const programs, each = 8, 50
	f := fileOf(t, "")
	var running sync.WaitGroup
	for program := range programs {
		running.Go(func() {
			for n := range each {
				add(t, f, solve(program*each+n))
			}
		})
	}
	running.Wait()
	if got, err := f.Read(pll); err != nil || len(got) != programs*each {
		t.Errorf("got %d attempts, %v", len(got), err)
	}
}

func TestARowThatIsCutShortCostsOnlyItself(t *testing.T) {
	first, both := CSV([]Attempt{solve(0)}), CSV([]Attempt{solve(0), solve(1)})
	for cut := len(first) + 1; cut < len(both)-1; cut++ {
		f := fileOf(t, both[:cut])
		add(t, f, solve(2))
		if got, err := f.Read(pll); !strings.Contains(fmt.Sprint(err), "line 3") || !same(got, solve(0), solve(2)) {
			t.Fatalf("after %q: got %v, %v", both[len(first):cut], got, err)
		}
	}
}

func TestDamagedRowsAreNamed(t *testing.T) {
	for row, want := range map[string]string{
		`2026-01-05T18:02:11Z,cfop,pll,"T perm,R,1,,1`: "line 2 is left out: it has too few cells",
		`5.1.2026 18:02,cfop,pll,,R,1,,1`:              `"5.1.2026 18:02" is not a date`,
		`2026-01-05T18:02:11Z,cfop,pll,,R,NaN,,1`:      `"NaN" is not a number of seconds`,
		`2026-01-05T18:02:11Z,cfop,pll,,R,1,+4,1`:      `"+4" is not a penalty`,
		"one\ntwo": "(2 damaged lines in all)",
	} {
		f := fileOf(t, header+"\n"+row+"\n")
		add(t, f, solve(0), solve(1))
		if got, err := f.Read(pll); !strings.Contains(fmt.Sprint(err), want) || !same(got, solve(0), solve(1)) {
			t.Errorf("%s: got %v, %v", row, got, err)
		}
	}
}

func TestANoBreakSpaceDoesNotMoveATimeToAnotherStage(t *testing.T) {
	f := fileOf(t, header+"\n2026-01-05T18:02:11Z,any,whole\u00a0solve,,R,1,,1\n")
	if got, err := f.Read(Subject.IsWholeSolve); err != nil || len(got) != 1 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestOtherFilesAreLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		"when;method\n":  "its first line is not",
		"\x00\"\xff\"\"": "left as it is",
		header + "\n2026-01-05T18:02:11Z,cfop,pll,,R,1,,2\n":   "later version",
		header + "\n2026-01-05T18:02:11Z,cfop,pll,,R,1,,\"2\"": "later version",
		header + "\n" + strings.Repeat("x", 2<<20):             "longer than the limit of 1 MiB",
	} {
		f := fileOf(t, text)
		_, readErr := f.Read(pll)
		addErr := f.Add(solve(0))
		if f.text() != text || !strings.Contains(fmt.Sprint(readErr), want) || !strings.Contains(fmt.Sprint(addErr), want) {
			t.Errorf("%.80q is now %.80q, after %v and %v", text, f.text(), readErr, addErr)
		}
	}
}

func TestAFileAsASpreadsheetSavesIt(t *testing.T) {
	// A row is given with | for its separator.
	const (
		old      = `2026-01-05T18:02:11.000Z|můj|pll|"T, a"|R|1.5|2|1`
		oldComma = `2026-01-05T18:02:11.000Z|můj|pll|"T, a"|R|"1,5"|2|1`
		added    = `2026-01-06T18:02:11.000Z|můj|pll|Ž|U|2.250||1`
		addComma = `2026-01-06T18:02:11.000Z|můj|pll|Ž|U|2,250||1`
	)
	names := strings.ReplaceAll(header, ",", "|")
	when := time.Date(2026, 1, 5, 18, 2, 11, 0, time.UTC)
	first := Attempt{&Subject{"můj", "pll", "T, a"}, when, "R", 1500 * time.Millisecond, PlusTwo, false}
	second := Attempt{&Subject{"můj", "pll", "Ž"}, when.AddDate(0, 0, 1), "U", 2250 * time.Millisecond, NoPenalty, false}
	encodings := []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, charmap.Windows1250, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	for name, test := range map[string]struct{ separator, text, addition string }{
		"CRLF and no last line end":  {",", names + "\r\n" + old, "\r\n" + added + "\r\n"},
		"CR":                         {",", names + "\r" + old + "\r", added + "\r"},
		"semicolons and a blank row": {";", names + "\n" + oldComma + "\n|||||||\n", addComma + "\n"},
		"semicolons and points":      {";", names + "\n" + old + "\n", added + "\n"},
		"commas and commas":          {",", names + "\n" + oldComma + "\n", strings.Replace(addComma, "2,250", `"2,250"`, 1) + "\n"},
		"tabs":                       {"\t", names + "\n" + oldComma + "\n", addComma + "\n"},
		"sep=":                       {";", "sep=|\r\n" + names + "\r\n" + oldComma + "\r\n", addComma + "\r\n"},
		"capitals and spaces":        {",", strings.ToUpper(strings.ReplaceAll(names, "|", "| ")) + "\n" + strings.ReplaceAll(old, "|", "| ") + "\n", added + "\n"},
		"a header in quotes":         {";", `"` + strings.ReplaceAll(names, "|", `"|"`) + "\"\n" + old + "\n", added + "\n"},
		"a title":                    {",", "My times||\n\n" + names + "\n" + strings.Replace(old, "Z|", "+0000|", 1) + "\n", added + "\n"},
		"a repeated header":          {",", names + "\n" + old + "\n" + names + "\n", added + "\n"},
		"a note of three lines":      {",", names + "|note\n" + old + "|\"one\ntwo\nthree\"\n", added + "\n"},
		"a note that is not closed":  {",", names + "|note\n" + old + "|\"new cube\n", added + "\n"},
		"an index, as from pandas":   {",", "|" + names + "\n0|2026-01-05 18:02:11+00:00|můj|pll|\"T, a\"|R|1.5|2.0|1\n", "|" + added + "\n"},
	} {
		for _, codec := range encodings {
			encode := func(text string) string {
				data, _ := codec.NewEncoder().String(strings.ReplaceAll(text, "|", test.separator))
				return data
			}
			f := fileOf(t, encode(test.text))
			add(t, f, second)
			if got, err := f.Read(pll); err != nil || !same(got, first, second) {
				t.Errorf("%s in %v: got %v, %v", name, codec, got, err)
			}
			if want := encode(test.text + test.addition); f.text() != want {
				t.Errorf("%s in %v: the file is\n%q, want\n%q", name, codec, f.text(), want)
			}
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("2026-01-05T18:02:11.000Z,cfop,pll,\"T, a\",R,1.5,+2,1\n\"")
	read := func(text string) ([]Attempt, error) {
		rows, _ := openRows(strings.NewReader(text))
		return rows.appendAttempts(nil, pll)
	}
	f.Fuzz(func(t *testing.T, text string) {
		attempts, _ := read(header + "\n" + text)
		for i := range attempts {
			attempts[i].When = attempts[i].When.Truncate(time.Millisecond)
		}
		if again, err := read(CSV(attempts)); err != nil || !same(again, attempts...) {
			t.Errorf("%v comes back as %v, %v", attempts, again, err)
		}
	})
}

func manySolves(t testing.TB, count int) File {
	attempts := make([]Attempt, count)
	for n := range attempts {
		attempts[n] = solve(n)
	}
	return fileOf(t, CSV(attempts))
}

// All that is allocated counts, so a million attempts fit into 200 MiB whenever the collector runs.
func TestAnAttemptTakesLittleMemory(t *testing.T) {
	const count, mostBytesEach = 20_000, 190
	f := manySolves(t, count)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	got, err := f.Read(pll)
	runtime.ReadMemStats(&after)
	if each := (after.TotalAlloc - before.TotalAlloc) / count; len(got) != count || err != nil || each > mostBytesEach {
		t.Errorf("got %d attempts of %d bytes, %v", len(got), each, err)
	}
}

func BenchmarkRead(b *testing.B) {
	const count = 100_000
	f := manySolves(b, count)
	b.ReportAllocs()
	for b.Loop() {
		if got, err := f.Read(pll); len(got) != count {
			b.Fatal(len(got), err)
		}
	}
}
