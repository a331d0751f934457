package times

import (
	"bufio"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strconv"
	"strings"
	"time"

	"github.com/cubemaze/cubemaze/cube/userfile"
)

// This file reads csTimer's "Export to file", and writes its CSV. The first is one object:
//
//	{"session1": [[[penalty, milliseconds], scramble, comment, seconds since 1970], ...],
//	 "properties": {"sessionData": "{\"1\": {\"name\": \"main\", \"opt\": {\"scrType\": \"333\"}}}"}}
//
// The penalty is 0, 2000, or -1 for a DNF. Any value that is an object or a list may be wrapped in a string.

var (
	csTimerJSONStart = regexp.MustCompile(`\A\s*\{\s*"(?:session\d+|properties)"`)
	sessionKey       = regexp.MustCompile(`^session(\d+)$`)
	errNoSolve       = errors.New("a solve must be like [[0, 12345], \"R U F\", \"comment\", 1760000000]")
)

// csTimerSession is what csTimer's properties say of a session.
type csTimerSession struct {
	Name    json.RawMessage // a string, or the session's number
	OldType string          `json:"scr"`
	Options struct {
		Type string `json:"scrType"`
	} `json:"opt"`
}

func readCSTimerJSON(name, text string) ([]Session, error) {
	var sessions []Session // named by their numbers until the properties are known
	var details map[string]csTimerSession
	room := maxSolves
	decoder := json.NewDecoder(strings.NewReader(text))
	fail := func(offset int64, err error) ([]Session, error) {
		if isBrokenJSON(err) {
			offset, err = firstSyntaxError(text, offset, err)
		}
		return nil, userfile.ErrorAt(name, text, int(offset), err)
	}
	_, _ = decoder.Token() // the brace that the text is known to start with
	for decoder.More() {
		token, err := decoder.Token()
		if err != nil {
			return fail(decoder.InputOffset(), err)
		}
		key, _ := token.(string)
		start := nextValue(text, decoder)
		if match := sessionKey.FindStringSubmatch(key); match != nil {
			attempts, offset, err := readCSTimerSession(text, decoder, room)
			if err != nil {
				return fail(offset, fmt.Errorf("%s, solve %d: %w", key, len(attempts)+1, err))
			}
			if len(attempts) > 0 {
				sessions = append(sessions, Session{Name: match[1], Attempts: attempts})
				room -= len(attempts)
			}
			continue
		}
		var value json.RawMessage
		if err := decoder.Decode(&value); err != nil {
			return fail(start, err)
		}
		if key == "properties" {
			if details, err = readCSTimerProperties(value); err != nil {
				return fail(start, errors.New("the names and puzzles of the sessions cannot be read"))
			}
		}
	}
	if _, err := decoder.Token(); err != nil {
		return fail(decoder.InputOffset(), err)
	}
	if decoder.More() {
		return fail(decoder.InputOffset(), errors.New("there is more text after the export"))
	}
	for i := range sessions {
		details[sessions[i].Name].describe(&sessions[i])
	}
	return sessions, nil
}

// isBrokenJSON tells a text that is no JSON, or is cut off, from one that has the wrong values.
func isBrokenJSON(err error) bool {
	_, isSyntax := errors.AsType[*json.SyntaxError](err)
	return isSyntax || errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF)
}

// firstSyntaxError finds the place in the whole text, since a Decoder counts only what it has decoded as values.
func firstSyntaxError(text string, offset int64, cause error) (int64, error) {
	syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal([]byte(text), new(struct{})))
	if !ok {
		return offset, cause
	}
	return max(syntax.Offset-1, 0), syntax
}

// unwrapped returns the JSON inside a string, and any other value as it is.
func unwrapped(value json.RawMessage) json.RawMessage {
	var inner string
	if len(value) > 0 && value[0] == '"' && json.Unmarshal(value, &inner) == nil {
		return json.RawMessage(inner)
	}
	return value
}

func readCSTimerProperties(value json.RawMessage) (details map[string]csTimerSession, err error) {
	var properties struct{ SessionData json.RawMessage }
	if err := json.Unmarshal(unwrapped(value), &properties); err != nil || properties.SessionData == nil {
		return nil, err
	}
	err = json.Unmarshal(unwrapped(properties.SessionData), &details)
	return details, err
}

// describe gives a session its name and its puzzle.
func (d csTimerSession) describe(s *Session) {
	s.Name = cmp.Or(string(unwrapped(d.Name)), s.Name)
	switch kind := cmp.Or(d.Options.Type, d.OldType, "333"); kind {
	case "333", "333o": // random states, and random moves
		if d.Name == nil { // the properties do not know the session
			s.Puzzle = puzzleByScrambles(s.Attempts)
		}
	case "input": // the user's own scrambles
		s.Puzzle = puzzleByScrambles(s.Attempts)
	default:
		s.Puzzle = kind
	}
}

// nextValue returns the offset of the value that a decoder of a text will read next.
func nextValue(text string, decoder *json.Decoder) int64 {
	return int64(len(text) - len(strings.TrimLeft(text[decoder.InputOffset():], ":, \t\r\n")))
}

// readCSTimerSession reads the decoder's next value as [readCSTimerSolves] does, even if it is wrapped in a string.
func readCSTimerSession(text string, decoder *json.Decoder, room int) (attempts []Attempt, offset int64, err error) {
	start := nextValue(text, decoder)
	if !strings.HasPrefix(text[start:], `"`) {
		return readCSTimerSolves(text, decoder, room)
	}
	var inner string
	if err := decoder.Decode(&inner); err != nil {
		return nil, start, err
	}
	attempts, _, err = readCSTimerSolves(inner, json.NewDecoder(strings.NewReader(inner)), room)
	return attempts, start, err
}

// readCSTimerSolves reads a list a solve at a time, since a copy of it may take hundreds of megabytes. It returns the
// attempts before the first mistake, and that one's offset. To have more than there is room for is a mistake too.
func readCSTimerSolves(text string, decoder *json.Decoder, room int) (attempts []Attempt, offset int64, err error) {
	offset = nextValue(text, decoder)
	if token, err := decoder.Token(); token != json.Delim('[') {
		return nil, offset, cmp.Or(err, errors.New("the session is no list"))
	}
	for decoder.More() {
		offset = nextValue(text, decoder)
		if len(attempts) == room {
			return attempts, offset, errTooManySolves
		}
		attempt, err := readCSTimerSolve(decoder)
		if err != nil {
			return attempts, offset, err
		}
		attempts = append(attempts, attempt)
	}
	_, err = decoder.Token() // the closing bracket
	return attempts, decoder.InputOffset(), err
}

func readCSTimerSolve(decoder *json.Decoder) (Attempt, error) {
	var (
		figures  []json.Number // the penalty, the time, and the times of any phases
		scramble string
		comment  json.RawMessage
		date     float64
	)
	err := decoder.Decode(&[]any{&figures, &scramble, &comment, &date})
	if isBrokenJSON(err) {
		return Attempt{}, err
	}
	if err != nil || len(figures) < 2 {
		return Attempt{}, errNoSolve
	}
	added, addedErr := figures[0].Int64()
	milliseconds, err := figures[1].Float64()
	if addedErr != nil || err != nil || max(milliseconds, float64(added)) > 1000*maxSeconds || milliseconds < 0 || added < -1 {
		return Attempt{}, fmt.Errorf("[%s, %s] is not a penalty and a time", figures[0], figures[1])
	}
	took := time.Duration(milliseconds) * time.Millisecond
	penalty := NoPenalty
	switch {
	case added < 0:
		penalty = DidNotFinish
	case added > 0: // a late start and a bad finish make +4, of which the rest goes into the time
		penalty = PlusTwo
		took += time.Duration(added)*time.Millisecond - 2*time.Second
	}
	const latestDate = 1 << 40
	return newImported(time.Unix(int64(min(date, latestDate)), 0), scramble, took, penalty)
}

// WriteCSTimer writes the attempts that are not deleted as csTimer's CSV, with their dates in a zone.
func WriteCSTimer(w io.Writer, attempts []Attempt, zone *time.Location) error {
	out := bufio.NewWriter(w)
	fmt.Fprint(out, "No.;Time;Comment;Scramble;Date;P.1")
	number := 0
	for _, a := range attempts {
		if a.Deleted {
			continue
		}
		number++
		single := clockText(a.Took)
		switch a.Penalty {
		case PlusTwo:
			single = clockText(a.Took+2*time.Second) + "+"
		case DidNotFinish:
			single = "DNF(" + single + ")"
		case NoPenalty:
		}
		date := "N/A"
		if a.Dated() {
			date = a.When.In(zone).Format(time.DateTime)
		}
		scramble := textCell(strings.Map(withoutControls, a.Scramble))
		if strings.ContainsAny(scramble, `;"`) {
			scramble = `"` + strings.ReplaceAll(scramble, `"`, `""`) + `"`
		}
		fmt.Fprintf(out, "\r\n%d;%s;;%s;%s;%s", number, single, scramble, date, clockText(a.Took))
	}
	fmt.Fprint(out, "\r\n")
	return out.Flush()
}

func withoutControls(r rune) rune {
	if !strconv.IsPrint(r) {
		return ' '
	}
	return r
}

// clockText writes a time to the millisecond: 1:02.345.
func clockText(took time.Duration) string {
	return ResultOf(took).String() + strconv.FormatInt(took.Milliseconds()%10, 10)
}
