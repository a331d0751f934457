package kept

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file has a Time as the cells of a row.

var timesHeading = []string{"when", "method", "stage", "case", "scramble", "seconds", "penalty", "version"}

// The cells of a row. The version stands last, so a row that was cut short lacks it.
const (
	whenCell = iota
	methodCell
	stageCell
	caseCell
	scrambleCell
	secondsCell
	penaltyCell
	versionCell
)

const whenLayout = "2006-01-02T15:04:05.000Z07:00"

func (t Time) row() []string {
	return []string{
		t.When.Format(whenLayout), textCell(t.Method), textCell(t.Stage), textCell(t.Case), textCell(t.Scramble),
		strconv.FormatFloat(t.Took.Seconds(), 'f', 3, 64), string(t.Penalty), strconv.Itoa(currentVersion),
	}
}

func parseTime(row []string) (Time, error) {
	const longest = 1e6 // seconds
	if len(row) < len(timesHeading) {
		return Time{}, errors.New("it has too few cells")
	}
	if err := checkVersion(row[versionCell]); err != nil {
		return Time{}, err
	}
	when, err := time.Parse(time.RFC3339, row[whenCell])
	if err != nil {
		return Time{}, fmt.Errorf("%q is not a date and a time such as 2026-01-05T18:02:11.000Z", row[whenCell])
	}
	seconds, err := strconv.ParseFloat(strings.Replace(row[secondsCell], ",", ".", 1), 64)
	if err != nil || !(seconds >= 0 && seconds < longest) {
		return Time{}, fmt.Errorf("%q is not a number of seconds", row[secondsCell])
	}
	penalty := Penalty(strings.ToUpper(row[penaltyCell]))
	switch penalty {
	case NoPenalty, PlusTwo, DNF:
	case "2": // what a spreadsheet makes of +2
		penalty = PlusTwo
	default:
		return Time{}, fmt.Errorf("%q is not a penalty: write +2 or DNF", row[penaltyCell])
	}
	return Time{
		When: when, Method: cellText(row[methodCell]), Stage: cellText(row[stageCell]), Case: cellText(row[caseCell]),
		Scramble: cellText(row[scrambleCell]), Took: time.Duration(math.Round(seconds*1000)) * time.Millisecond, Penalty: penalty,
	}, nil
}

// textCell keeps a script's text on one line, and puts an apostrophe before what a spreadsheet would take for a formula.
func textCell(text string) string {
	text = safe.Line(text)
	if strings.IndexAny(strings.TrimSpace(text), "=+-@'") == 0 {
		return "'" + text
	}
	return text
}

func cellText(cell string) string { return strings.TrimPrefix(cell, "'") }
