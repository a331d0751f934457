package times

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// This file adds other timers' solves to a log. cstimer.go and table.go read their formats.

// The limits of a file to import.
const (
	MaxExportSize = 160 << 20
	maxSolves     = 1_000_000
	// maxScrambleSize allows for a relay of many puzzles. It keeps a row far below the longest line that a log may have.
	maxScrambleSize = 64 << 10
)

var errTooManySolves = errors.New("the file has more than the limit of 1,000,000 solves")

// ErrNoExport says that a text is in none of the timers' formats.
var ErrNoExport = errors.New("this is no export of csTimer (JSON or CSV) or of Twisty Timer")

// importedSubject is that of every imported attempt.
var importedSubject = &Subject{Method: AnyMethod, Stage: WholeSolve}

// A Session is a list of solves in another timer.
type Session struct {
	Name string // empty if the file has only this one
	// Puzzle is the timer's word for a puzzle or an event. It is empty for ordinary solves of the 3x3x3.
	Puzzle   string
	Attempts []Attempt
}

// ReadExport reads a file of csTimer or Twisty Timer, whose text has \n for its line ends. Dates without a zone are
// in the given one. A mistake anywhere is an error that names its line.
func ReadExport(name, text string, zone *time.Location) ([]Session, error) {
	if csTimerJSONStart.MatchString(text) {
		return readCSTimerJSON(name, text)
	}
	if t, found := findTable(text); found {
		return t.read(name, text, zone)
	}
	return nil, userfile.ErrorAt(name, text, 0, ErrNoExport)
}

// IsExport reports whether a text starts like one that [ReadExport] reads.
func IsExport(text string) bool {
	_, isTable := findTable(text)
	return isTable || csTimerJSONStart.MatchString(text)
}

// unknownPuzzle stands for the puzzle of a session that is known only by its scrambles.
const unknownPuzzle = "another puzzle, by the scrambles"

var (
	// cubeScramble is at most 35 moves of a 3x3x3. Larger cubes have more.
	cubeScramble = regexp.MustCompile(`^(?:[URFDLBMESxyzurfdlb]w?[2'’]{0,2} ?){1,35}$`)
	// smallScramble is one for the 2x2x2, or for the Pyraminx or the Skewb, which have no half turns.
	smallScramble = regexp.MustCompile(`^(?:(?:[RUF][2']? ?){4,11}|(?:[ULRBulrb]'? ?){7,})$`)
)

// puzzleByScrambles is for the formats that do not name the puzzle. It goes by most of a sample.
func puzzleByScrambles(attempts []Attempt) string {
	const sampleSize = 100
	balance := 0
	for i := 0; i < len(attempts); i += 1 + len(attempts)/sampleSize {
		switch scramble := attempts[i].Scramble; {
		case scramble == "":
		case cubeScramble.MatchString(scramble) && !smallScramble.MatchString(scramble):
			balance++
		default:
			balance--
		}
	}
	if balance < 0 {
		return unknownPuzzle
	}
	return ""
}

// newImported checks the figures of another timer's solve. One without a date has the start of 1970.
func newImported(when time.Time, scramble string, took time.Duration, penalty Penalty) (Attempt, error) {
	const lastYear = 9000 // a file's dates have four digits
	if took < 0 || took >= maxSeconds*time.Second {
		return Attempt{}, fmt.Errorf("%v is not the time of a solve", took)
	}
	if when.Unix() < 0 || when.Year() > lastYear {
		return Attempt{}, fmt.Errorf("the year %d is not that of a solve", when.Year())
	}
	if len(scramble) > maxScrambleSize {
		return Attempt{}, errors.New("the scramble is longer than the limit of 64 KiB")
	}
	scramble = strings.Join(strings.Fields(scramble), " ")
	return Attempt{Subject: importedSubject, When: when, Scramble: scramble, Took: took, Penalty: penalty}, nil
}

// Dated reports whether it is known when the attempt was made. Old solves of csTimer have no dates.
func (a Attempt) Dated() bool {
	const day = 24 * 60 * 60
	return a.When.Unix() >= day
}

// An Import tells what became of the solves in another timer's file.
type Import struct {
	Added, Known int
	LeftOut      []Session
}

// String tells it in sentences, one on each line.
func (r Import) String() string {
	text := "Added " + english.Plural(r.Added, "solve", "")
	if r.Known > 0 {
		text += "; " + english.Plural(r.Known, "was", "were") + " there already"
	}
	lines := []string{text + "."}
	for _, s := range r.LeftOut {
		solves := english.Plural(len(s.Attempts), "solve", "")
		if s.Name != "" {
			solves = fmt.Sprintf("the session %q, with %s", s.Name, solves)
		}
		lines = append(lines, fmt.Sprintf("Left out %s: it is no ordinary 3x3x3 (%s).", solves, s.Puzzle))
	}
	return strings.Join(lines, "\n")
}

// Import adds the whole solves of the 3x3x3 that the file does not have yet, all or none.
func (f File) Import(sessions []Session) (Import, error) {
	var report Import
	var offered []Attempt
	for _, session := range sessions {
		if session.Puzzle == "" {
			offered = append(offered, session.Attempts...)
		} else if len(session.Attempts) > 0 {
			report.LeftOut = append(report.LeftOut, session)
		}
	}
	kept, _ := f.Read(Subject.IsWholeSolve) // a damaged row is none to compare with, and Add refuses a foreign file
	fresh := newAmong(offered, kept)
	if len(fresh) > 0 {
		if err := f.Add(fresh...); err != nil {
			return Import{}, err
		}
	}
	report.Added = len(fresh)
	report.Known = len(offered) - len(fresh)
	return report, nil
}

// newAmong returns the offered attempts that are not among the kept ones, which are a [History].
// Each gets a millisecond of its own, since a file takes two rows with one time and scramble for one attempt.
func newAmong(offered, kept []Attempt) []Attempt {
	slices.SortStableFunc(offered, func(a, b Attempt) int { return a.When.Compare(b.When) })
	offered = slices.CompactFunc(offered, func(a, b Attempt) bool { // a session that was copied
		return a.Dated() && Compare(a, b) == 0 && a.Took == b.Took
	})
	index := newSolveIndex(kept)
	fresh := offered[:0]
	var previous time.Time
	for _, attempt := range offered {
		if !attempt.When.After(previous) {
			attempt.When = previous.Add(time.Millisecond)
		}
		if !index.take(attempt) {
			for isAmong(kept, attempt) {
				attempt.When = attempt.When.Add(time.Millisecond)
			}
			fresh = append(fresh, attempt)
		}
		previous = attempt.When
	}
	return fresh
}

func isAmong(history []Attempt, attempt Attempt) bool {
	_, found := slices.BinarySearchFunc(history, attempt, Compare)
	return found
}

// A solveKey is what all exports of one solve have in common. They cut its date to seconds and its time to hundredths.
type solveKey struct {
	scramble string
	single   Result
	second   int64
}

// A solveIndex counts the kept attempts with each key.
type solveIndex map[solveKey]int

func newSolveIndex(kept []Attempt) solveIndex {
	index := solveIndex{}
	for _, attempt := range kept {
		index[keyOf(attempt)]++
	}
	return index
}

// take reports whether a kept attempt is the same solve. Each stands for only one that is offered.
func (index solveIndex) take(attempt Attempt) bool {
	key := keyOf(attempt)
	if index[key] == 0 {
		return false
	}
	index[key]--
	return true
}

// keyOf allows for csTimer's CSV, whose dates have no zone. Zones differ by quarters of an hour, and a full scramble
// with its time tells a solve from all others anyway.
func keyOf(a Attempt) solveKey {
	const quarterHour, fullScramble = 15 * 60, len("R U F D L B R U F D L B R U F D L")
	key := solveKey{scramble: a.Scramble, single: ResultOf(a.Took), second: a.When.Unix()}
	switch {
	case !a.Dated():
		key.second = -1
	case len(a.Scramble) >= fullScramble:
		key.second %= quarterHour
	}
	return key
}
