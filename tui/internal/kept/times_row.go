package kept

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/cubemaze/cubemaze/tui/userfile"
)

// This file has a Time as the cells of a row.

// The version stands last in each row, so a row that was cut short lacks it.
var timesHeading = []string{"when", "method", "stage", "case", "scramble", "seconds", "penalty", "version"}

const whenLayout = "2006-01-02T15:04:05.000Z07:00"

func (t Time) row() []string {
	return []string{
		t.When.Format(whenLayout), textCell(t.Method), textCell(t.Stage), textCell(t.Case), textCell(t.Scramble),
		strconv.FormatFloat(t.Took.Seconds(), 'f', 3, 64), string(t.Penalty), strconv.Itoa(currentVersion),
	}
}

func parseTime(row []string) (Time, error) {
	const longest = 1e6 // seconds
	t := Time{Method: cellText(row[1]), Stage: cellText(row[2]), Case: cellText(row[3]), Scramble: cellText(row[4]), Penalty: Penalty(row[6])}
	if t.Penalty == "2" { // what a spreadsheet makes of +2
		t.Penalty = PlusTwo
	}
	when, whenErr := time.Parse(time.RFC3339, row[0])
	seconds, secondsErr := strconv.ParseFloat(row[5], 64)
	switch err := checkVersion(row[7]); {
	case err != nil:
		return t, err
	case whenErr != nil:
		return t, fmt.Errorf("%q is not a date and a time such as 2026-01-05T18:02:11.000Z", row[0])
	case secondsErr != nil || !(seconds >= 0 && seconds < longest):
		return t, fmt.Errorf("%q is not a number of seconds", row[5])
	case t.Penalty != NoPenalty && t.Penalty != PlusTwo && t.Penalty != DNF:
		return t, fmt.Errorf("%q is not a penalty", row[6])
	}
	t.When, t.Took = when, time.Duration(math.Round(seconds*1000))*time.Millisecond
	return t, nil
}

// textCell keeps a script's text on one line, and puts an apostrophe before what a spreadsheet would take for a formula.
func textCell(text string) string {
	text = userfile.Safe(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@'") == 0 {
		return "'" + text
	}
	return text
}

func cellText(cell string) string { return strings.TrimPrefix(cell, "'") }
