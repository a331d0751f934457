package times

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"
)

const (
	scrambleA = "R U2 F' D L2 B R' U F2 D' L B2 R2 U' F D2 L' B2 U R2"
	scrambleB = "U R2 F' D L2 B R' U F2 D' L B2 R2 U' F D2 L' B2 U R2"
	scrambleC = "F U2 R' D L2 B R' U F2 D' L B2 R2 U' F D2 L' B2 U R2"
)

var prague = time.FixedZone("", 3600)

// exports are the same three solves, as each timer writes them.
var exports = map[string]string{
	"csTimer's JSON": `{"session1":[[[0,12340,5000],"` + scrambleA + `","",1767632531],[[2000,60500],"` + scrambleB + `","a; b",1767632631],
[[-1,9990],"` + scrambleC + `","",1767632731,["R@0","333"]]],"session2":"[[[0,3000],\"R U F\",\"\",1767632531]]","session3":[],
"properties":{"sessionData":"{\"1\":{\"name\":1,\"opt\":{}},\"2\":{\"name\":\"pocket\",\"opt\":{\"scrType\":\"222so\"}}}"}}`,
	"csTimer's CSV": "No.;Time;Comment;Scramble;Date;P.1\n1;12.34;\"lucky;" + scrambleA + ";2026-01-05 18:02:11;12.34\n" +
		"2;1:02.50+;\"a;\n\"\"b\"\"\";" + scrambleB + ";2026-01-05 18:03:51;1:00.50\n3;DNF(9.99);\"pop\" again;" + scrambleC + ";2026-01-05 18:05:31;9.99",
	"that from a spreadsheet": "sep=,\nNO.,TIME,COMMENT,SCRAMBLE,DATE,P.1\n1,\"12,34\",," + scrambleA + ",5.1.2026 18:02:11,12.34\n,,,,,\n" +
		"2,1:02.5+,," + scrambleB + ",5.1.2026 18:03:51,1:00.50\n3,DNF(9.99),," + scrambleC + ",5.1.2026 18:05:31,9.99\n",
	"a backup from a spreadsheet": `"Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment";;;;;;
333;Normal;12340;1767632531000;` + scrambleA + `;0;
333;Normal;62500;1767632631000;` + scrambleB + `;1;
333;Normal;9990;1767632731000;` + scrambleC + `;2;
`,
	"Twisty Timer's backup": `Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment
"333";"Normal";"12340";"1767632531000";"` + scrambleA + `";"0";"5 inch""
"333";"Normal";"62500";"1767632631000";"` + scrambleB + `";"1";"two
lines"
"333";"OH";"1";"0";"";"10";""
"mega";"Normal";"99000";"1767632631000";"R++ D--
R-- D++";"0";""
"333";"Normal";"9990";"1767632731000";"` + scrambleC + `";"2";""
`,
}

func threeSolves() []Attempt {
	const ms = time.Millisecond
	return []Attempt{
		{Subject: importedSubject, When: time.Unix(1767632531, 0), Scramble: scrambleA, Took: 12340 * ms},
		{Subject: importedSubject, When: time.Unix(1767632631, 0), Scramble: scrambleB, Took: 60500 * ms, Penalty: PlusTwo},
		{Subject: importedSubject, When: time.Unix(1767632731, 0), Scramble: scrambleC, Took: 9990 * ms, Penalty: DidNotFinish},
	}
}

func importText(t *testing.T, f File, text string, zone *time.Location) Import {
	t.Helper()
	sessions, err := ReadExport("export", text, zone)
	if err != nil {
		t.Fatal(err)
	}
	report, err := f.Import(sessions)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestEachFormatGivesTheSameSolvesOnce(t *testing.T) {
	for name, text := range exports {
		t.Run(name, func(t *testing.T) {
			f := fileOf(t, "")
			importText(t, f, text, prague)
			if got, err := f.Read(Subject.IsWholeSolve); err != nil || !same(got, threeSolves()...) {
				t.Fatalf("got %v, %v", got, err)
			}
			deleted := threeSolves()[0]
			deleted.Deleted = true
			add(t, f, deleted)
			for other, text := range exports {
				if report := importText(t, f, text, time.UTC); report.Added != 0 || report.Known != 3 {
					t.Errorf("then %s: %v", other, report)
				}
			}
		})
	}
}

func TestTwistyTimersListHasNoHeader(t *testing.T) {
	f := fileOf(t, "")
	importText(t, f, `"12.34";"`+scrambleA+`";"2026-01-05T18:02:11.000+01:00"
"9.99";"`+scrambleC+`";"2026-01-05T18:05:31.000+01:00";"DNF"`, time.UTC)
	if got, _ := f.Read(Subject.IsWholeSolve); !same(got, threeSolves()[0], threeSolves()[2]) {
		t.Errorf("got %v", got)
	}
}

func TestOtherPuzzlesAreNamed(t *testing.T) {
	csv := func(scramble string) string { return "No.;Time;Comment;Scramble;Date\n1;3.00;;" + scramble + ";N/A" }
	for text, want := range map[string]string{
		exports["csTimer's JSON"]:           `the session "pocket", with 1 solve: it is no ordinary 3x3x3 (222so)`,
		exports["Twisty Timer's backup"]:    `"Normal", with 1 solve: it is no ordinary 3x3x3 (mega)`,
		csv("R U2 F' R2 U F2 R' U R"):       unknownPuzzle,
		csv("U L' B R' U' L B' R l b'"):     unknownPuzzle,
		csv("(1,0)/ (-3,3)/"):               unknownPuzzle,
		csv(scrambleA + " Rw " + scrambleB): unknownPuzzle,
	} {
		if report := importText(t, fileOf(t, ""), text, prague); len(report.LeftOut) != 1 || !strings.Contains(report.String(), want) {
			t.Errorf("%s: %v", text, report)
		}
	}
}

func TestSolvesWithoutDatesOrScramblesAreAllKept(t *testing.T) {
	f := fileOf(t, "")
	const first, second = `{"session1":[[[0,9000],""],[[0,9000],""],[[0,8000],""]]}`, `{"session1":[[[0,7000],"",""]]}`
	for _, text := range []string{first, second, first, second} {
		importText(t, f, text, prague)
	}
	if got, _ := f.Read(Subject.IsWholeSolve); fmt.Sprint(Sets(got)[0].Results) != "[9.00 9.00 8.00 7.00]" {
		t.Errorf("got %v", got)
	}
}

func TestAMistakeIsRefusedWithItsLine(t *testing.T) {
	const head = "No.;Time;Comment;Scramble;Date;P.1\n1;12.34;;R;2026-01-05 18:02:11;12.34\n"
	for text, want := range map[string]string{
		"n/a;R;2026-01-05T18:02:11Z\n1.00;R;2026-01-05T18:03:11Z": `export:1:1: "n/a" is not a time`,
		`{"session1":"[[[0,1"}`:                                   "export:1:13: session1, solve 1: unexpected EOF",
		`{"session1":7}`:                                          "export:1:13: session1, solve 1: the session is no list",
		"my notes":                                                "export:1:1: this is no export",
		head + "2;quick;;R;N/A":                                   `export:3:1: "quick" is not a time`,
		head + "2;12.34;;R;1/2/2026 18:02":                        `export:3:1: "1/2/2026 18:02" is not a date`,
		head + "2;12.34;;R U":                                     "export:3:1: the row ends before its date",
		head + "2;1.00+;;R;N/A":                                   "export:3:1: -1s is not the time of a solve",
		"{\"session1\":[[[0,1],\"R\"],\n[[0],\"R\"]]}":            "export:2:1: session1, solve 2: a solve must be like",
		"{\"session1\":[[[0,1],\"R\"],\n[[0,1":                    "export:2:5: unexpected end",
		"{\"session1\":[],\n\"session2\":[[[0,1]x":                "export:2:19: invalid character 'x'",
		"{\"session1\":[]}\n{\"session1\":[]}":                    "there is more text",
	} {
		if _, err := ReadExport("export", text, prague); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: %v, want %s", text, err, want)
		}
	}
}

// A row that is too long to read would hide all the later ones, and no time could be added after it.
func TestAScrambleHasALimit(t *testing.T) {
	export := func(size int) string { return `{"session1":[[[0,9000],"` + strings.Repeat(`\"`, size) + `"]]}` }
	sessions, err := ReadExport("export", export(maxScrambleSize), prague)
	if err != nil {
		t.Fatal(err)
	}
	f := fileOf(t, "")
	add(t, f, sessions[0].Attempts...)
	if kept, err := f.Read(Subject.IsWholeSolve); err != nil || len(kept) != 1 {
		t.Errorf("%d are kept: %v", len(kept), err)
	}
	if _, err := ReadExport("export", export(maxScrambleSize+1), prague); !strings.Contains(fmt.Sprint(err), "limit of 64 KiB") {
		t.Errorf("got %v", err)
	}
}

func TestASessionStopsAtTheLimitOfSolves(t *testing.T) {
	for room, want := range map[int]error{1: errTooManySolves, 2: nil} {
		const two = `[[[0,1],"R"],[[0,2],"U"]]`
		attempts, _, err := readCSTimerSolves(two, json.NewDecoder(strings.NewReader(two)), room)
		if len(attempts) != room || !errors.Is(err, want) {
			t.Errorf("with room for %d: %v, %v", room, attempts, err)
		}
	}
}

func TestTheExportIsCSTimers(t *testing.T) {
	attempts := append(threeSolves(), Attempt{Deleted: true}, Attempt{When: time.Unix(0, 0), Scramble: "=1;\x1b", Took: 1001 * time.Millisecond})
	var out strings.Builder
	want := "No.;Time;Comment;Scramble;Date;P.1\r\n1;12.340;;" + scrambleA + ";2026-01-05 18:02:11;12.340\r\n" +
		"2;1:02.500+;;" + scrambleB + ";2026-01-05 18:03:51;1:00.500\r\n3;DNF(9.990);;" + scrambleC + ";2026-01-05 18:05:31;9.990\r\n" +
		"4;1.001;;\"'=1; \";N/A;1.001\r\n"
	if err := WriteCSTimer(&out, attempts, prague); err != nil || out.String() != want {
		t.Errorf("got %q, %v", out.String(), err)
	}
}

// Whatever is read can be kept, and is then known.
func FuzzReadExport(f *testing.F) {
	for _, text := range exports {
		f.Add(text)
	}
	f.Add(`"1h 2:03.45";"R";"2026-01-05T18:05:31.000+01:00";"DNF"`)
	f.Fuzz(func(t *testing.T, text string) {
		sessions, _ := ReadExport("export", strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", ""), ""), prague)
		for _, session := range sessions {
			if session.Puzzle != "" {
				continue
			}
			fresh := newAmong(append([]Attempt(nil), session.Attempts...), nil)
			rows, _ := openRows(strings.NewReader(CSV(fresh)))
			kept, err := rows.appendAttempts(nil, Subject.IsWholeSolve)
			if kept = History(kept); err != nil || len(kept) != len(fresh) || len(newAmong(session.Attempts, kept)) > 0 {
				t.Errorf("%v is kept as %v, %v", fresh, kept, err)
			}
		}
	})
}
