package times

import (
	"bytes"
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// This file reads the exports that are tables: csTimer's CSV, and Twisty Timer's backup and its list for other timers.
//
//	No.;Time;Comment;Scramble;Date;P.1
//	1;14.34+;;R U F;2026-01-05 18:02:11;12.34
//
//	Puzzle,Category,Time(millis),Date(millis),Scramble,Penalty,Comment
//	"333";"Normal";"14340";"1767632531000";"R U F";"1";""
//
//	"12.34";"R U F";"2026-01-05T18:02:11.000+01:00";"DNF"
//
// In all of them a time includes its +2. Neither program escapes every quote in a comment, so encoding/csv would take
// the next solves for part of one.

// A table is the layout of such a file.
type table struct {
	names    []string // of its columns, in lower case
	start    int      // the offset of the line after the header
	required []string
	solve    func(cell func(name string) string, zone *time.Location) (solveRow, error)
	// isBackup is set for Twisty Timer's backup, whose rows say which puzzle they are of.
	isBackup bool
}

// A solveRow is a row of a table. Its attempt has no Subject if the row is no solve.
type solveRow struct {
	session, puzzle string
	attempt         Attempt
}

const tableSeparators = ";\t,|"

var (
	headedTables = []table{
		{required: []string{"time", "scramble", "date"}, solve: clockRow},
		{required: []string{"puzzle", "category", "time(millis)", "date(millis)", "scramble", "penalty"}, solve: backupRow, isBackup: true},
	}
	// twistyListRow starts the list that has no header.
	twistyListRow = regexp.MustCompile(`^\s*"?[\dh :]*\d[.,]?\d*"?[;\t,|].*[;\t,|] ?"?\d{4}-\d\d-\d\dT`)
	// hasDate tells the first line of a solve from a further line of a comment.
	hasDate = regexp.MustCompile(`[;\t,|] ?"?(?:\d{4}-\d\d-\d\d[ T]\d|N/A|\d\d?\.\d\d?\.\d{4} |\d{13}"?[;\t,|])`)
)

// findTable looks for a header in the first lines, before which a spreadsheet may have put a title.
func findTable(text string) (_ table, found bool) {
	const maxLinesBefore, maxLength = 10, 1000
	offset := 0
	firstDated := -1 // a damaged first row of a list must not pass for a title
	lines := 0
	for line := range strings.Lines(text) {
		if lines++; lines > maxLinesBefore || len(line) > maxLength {
			break
		}
		if firstDated < 0 && hasDate.MatchString(line) {
			firstDated = offset
		}
		if firstDated >= 0 && twistyListRow.MatchString(line) {
			names := []string{"time", "scramble", "date", "penalty"}
			return table{names: names, start: firstDated, required: names[:3], solve: clockRow}, true
		}
		offset += len(line)
		if t, found := tableWithHeader(strings.ToLower(line)); found {
			t.start = offset
			return t, true
		}
	}
	return table{}, false
}

// tableWithHeader also tries the line without its quotes, since a spreadsheet takes Twisty Timer's header for one cell.
func tableWithHeader(line string) (_ table, found bool) {
	for _, header := range []string{line, strings.ReplaceAll(line, `"`, "")} {
		for _, separator := range []byte(tableSeparators) {
			names := splitLine(strings.TrimRight(header, tableSeparators+"\n"), separator)
			for _, t := range headedTables {
				if !slices.ContainsFunc(t.required, func(name string) bool { return !slices.Contains(names, name) }) {
					t.names = names
					return t, true
				}
			}
		}
	}
	return table{}, false
}

// splitLine returns the trimmed cells of a row. A quote that is never closed is ordinary text.
func splitLine(line string, separator byte) []string {
	d := dialect{separator: separator, padded: true}
	cells, openQuote := d.splitCells(nil, []byte(line))
	if openQuote {
		cells = append(cells[:len(cells)-1], bytes.Split(cells[len(cells)-1], []byte{separator})...)
	}
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = string(bytes.TrimSpace(cell))
	}
	return texts
}

// nextRow returns the first row of a text. A row goes on over further lines while a quote is open, but it has only
// one date, so a stray quote never takes in the next solve.
func (t table) nextRow(text string) string {
	end := 0
	quotes := 0
	dated := false
	for line := range strings.Lines(text) {
		if dated && (!t.isBackup || hasDate.MatchString(line)) { // only a backup has free text after the date
			break
		}
		end += len(line)
		if quotes += strings.Count(line, `"`); quotes%2 == 0 {
			break
		}
		dated = dated || hasDate.MatchString(line)
	}
	return text[:end]
}

// separatorOf goes by a row, since Twisty Timer's header has commas where its rows have semicolons.
func (t table) separatorOf(row string) byte {
	for _, separator := range []byte(tableSeparators) {
		if len(splitLine(row, separator)) >= len(t.required) {
			return separator
		}
	}
	return tableSeparators[0]
}

func (t table) read(name, text string, zone *time.Location) ([]Session, error) {
	var sessions []Session
	places := map[[2]string]int{} // of the sessions, by their puzzles and names
	var separator byte
	solves := 0
	for offset := t.start; offset < len(text); {
		start := offset
		row := t.nextRow(text[offset:])
		offset += len(row)
		if strings.Trim(row, tableSeparators+" \"\n") == "" {
			continue
		}
		if separator == 0 {
			separator = t.separatorOf(row)
		}
		solve, err := t.readRow(splitLine(row, separator), zone)
		if err != nil {
			return nil, userfile.ErrorAt(name, text, start, err)
		}
		if solve.attempt.Subject == nil {
			continue
		}
		if solves++; solves > maxSolves {
			return nil, userfile.ErrorAt(name, text, start, errTooManySolves)
		}
		key := [2]string{solve.puzzle, solve.session}
		if _, known := places[key]; !known {
			places[key] = len(sessions)
			sessions = append(sessions, Session{Name: solve.session, Puzzle: solve.puzzle})
		}
		session := &sessions[places[key]]
		session.Attempts = append(session.Attempts, solve.attempt)
	}
	if !t.isBackup && len(sessions) > 0 {
		sessions[0].Puzzle = puzzleByScrambles(sessions[0].Attempts)
	}
	return sessions, nil
}

func (t table) readRow(cells []string, zone *time.Location) (solveRow, error) {
	for _, name := range t.required {
		if slices.Index(t.names, name) >= len(cells) {
			return solveRow{}, fmt.Errorf("the row ends before its %s", name)
		}
	}
	cell := func(name string) string {
		if i := slices.Index(t.names, name); i >= 0 && i < len(cells) {
			return cells[i]
		}
		return ""
	}
	if strings.EqualFold(cell("scramble"), "scramble") { // the header again, where two files were joined
		return solveRow{}, nil
	}
	return t.solve(cell, zone)
}

// clockRow reads a row whose time and date are written as people do.
func clockRow(cell func(string) string, zone *time.Location) (row solveRow, err error) {
	took, penalty, err := parseSingle(cell("time"))
	if err != nil {
		return row, err
	}
	if mark := cell("penalty"); strings.EqualFold(mark, "DNF") {
		penalty = DidNotFinish
	} else if mark != "" {
		return row, fmt.Errorf("%q is not a penalty that these timers write", mark)
	}
	when, err := parseDate(cell("date"), zone)
	if err != nil {
		return row, err
	}
	row.attempt, err = newImported(when, strings.TrimPrefix(cell("scramble"), "'"), took, penalty)
	return row, err
}

var singleText = regexp.MustCompile(`^(?i:(DNF)\()?(?:(\d{1,3})(?::|h ))??(?:(\d{1,5}):)?(\d{1,6}(?:[.,]\d+)?)(\)|\+)?$`)

// parseSingle reads 12.34, 1:02.345, 14.34+ or DNF(12.34), and returns the time without its penalty.
func parseSingle(text string) (time.Duration, Penalty, error) {
	if strings.EqualFold(text, "DNF") {
		return 0, DidNotFinish, nil
	}
	match := singleText.FindStringSubmatch(text)
	if match == nil || (match[1] != "") != (match[5] == ")") {
		return 0, NoPenalty, fmt.Errorf("%q is not a time such as 12.34, 14.34+ or DNF(12.34)", text)
	}
	hours, _ := strconv.Atoi(match[2])
	minutes, _ := strconv.Atoi(match[3])
	seconds, _ := parseNumber([]byte(match[4]))
	took := time.Duration(hours*60+minutes)*time.Minute + time.Duration(math.Round(seconds*1000))*time.Millisecond
	switch match[5] {
	case ")":
		return took, DidNotFinish, nil
	case "+":
		return took - 2*time.Second, PlusTwo, nil
	default:
		return took, NoPenalty, nil
	}
}

// dateLayouts are the timers' own, and those that a spreadsheet makes of them. 1/2/2026 is not among them, since it is
// one day in America and another in Europe.
var dateLayouts = []string{
	time.DateTime, time.RFC3339, "2006-01-02T15:04:05Z0700", "2006-01-02T15:04:05", "2006-01-02 15:04",
	"2006/1/2 15:04:05", "2.1.2006 15:04:05", "2.1.2006 15:04",
}

func parseDate(text string, zone *time.Location) (time.Time, error) {
	if text == "N/A" {
		return time.Unix(0, 0), nil
	}
	for _, layout := range dateLayouts {
		if when, err := time.ParseInLocation(layout, text, zone); err == nil {
			return when.Truncate(time.Millisecond), nil
		}
	}
	return time.Time{}, fmt.Errorf("%q is not a date such as 2026-01-05 18:02:11", text)
}

// backupRow reads a row of Twisty Timer's backup.
func backupRow(cell func(string) string, _ *time.Location) (row solveRow, err error) {
	const placeholder = "10" // the penalty of a row that only keeps an empty category's name
	if cell("penalty") == placeholder {
		return row, nil
	}
	penalty, known := map[string]Penalty{"0": NoPenalty, "1": PlusTwo, "2": DidNotFinish}[cell("penalty")]
	if !known {
		return row, fmt.Errorf("%q is not a penalty: 0, 1 or 2", cell("penalty"))
	}
	milliseconds, err := strconv.ParseInt(cell("time(millis)"), 10, 64)
	if err != nil {
		return row, fmt.Errorf("%q is not a time in milliseconds", cell("time(millis)"))
	}
	date, err := strconv.ParseInt(cell("date(millis)"), 10, 64)
	if err != nil {
		return row, fmt.Errorf("%q is not a date in milliseconds", cell("date(millis)"))
	}
	row.session = cell("category")
	if cell("puzzle") != "333" { // it is only counted, and some events keep a score in place of the time
		row.puzzle = cmp.Or(cell("puzzle"), "no puzzle")
		row.attempt.Subject = importedSubject
		return row, nil
	}
	took := time.Duration(min(max(milliseconds, -1), 1000*maxSeconds+2000)) * time.Millisecond
	if penalty == PlusTwo {
		took -= 2 * time.Second
	}
	row.attempt, err = newImported(time.UnixMilli(date), cell("scramble"), took, penalty)
	return row, err
}
