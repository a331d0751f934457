package practicetab

import (
	"context"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/rublan/drill"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file has the subject's times: the names that they are kept under, and their figures.

// A manner is how an attempt was made. It is kept after the name of the stage, so that each has times of its own.
type manner string

const (
	byHand     manner = ""
	onScreen   manner = ", on screen"
	recognised manner = ", recognition"
)

// timesOf returns what a new attempt at a case is kept as. The case is empty for the whole stage.
func (s *subject) timesOf(how manner, caseText string) *times.Subject {
	return &times.Subject{Method: safe.Line(s.owner), Stage: safe.Line(s.stageName) + string(how), Case: safe.Line(caseText)}
}

// mannerOf returns the manner of kept times, and whether they belong to the subject at all.
func (s *subject) mannerOf(kept times.Subject) (_ manner, belongs bool) {
	rest, ofStage := strings.CutPrefix(kept.Stage, safe.Line(s.stageName))
	ofMethod := kept.Method == safe.Line(s.owner) || kept.Method == safe.Line(s.shortName)
	return manner(rest), ofStage && ofMethod && slices.Contains([]manner{byHand, onScreen, recognised}, manner(rest))
}

// A history is all the attempts at a subject, oldest first.
type history []times.Attempt

// manyAttempts is a history that takes more memory than the rest of the program.
const manyAttempts = 300_000

// collectGarbageEarly is for a history of [manyAttempts], since Go would let as much garbage again pile up.
// The setting is that of the whole process, so it holds only as long as that history is open.
func (m *Model) collectGarbageEarly(early bool) {
	const earlyPercent = 10
	switch {
	case early && m.usualGCPercent == nil:
		m.usualGCPercent = new(debug.SetGCPercent(earlyPercent))
	case !early && m.usualGCPercent != nil:
		debug.SetGCPercent(*m.usualGCPercent)
		m.usualGCPercent = nil
	}
}

// loadHistory reads the subject's earlier attempts, and joins them with any that are made meanwhile.
func (m *Model) loadHistory() tea.Cmd {
	memory := m.host.Memory()
	s := m.subject
	wasLarge := len(m.history) > manyAttempts
	m.history = nil
	m.recount()
	return m.reading.Start(m.host.Context(), func(context.Context) job.Finish {
		if wasLarge { // or both histories would be in memory at once
			debug.FreeOSMemory()
		}
		earlier, err := memory.Times(func(kept times.Subject) bool {
			_, belongs := s.mannerOf(kept)
			return belongs
		})
		return func() tea.Cmd {
			m.collectGarbageEarly(len(earlier) > manyAttempts)
			if err != nil {
				m.host.Notify(err.Error())
			}
			m.history = times.History(append(earlier, m.history...))
			m.recount()
			return nil
		}
	})
}

// keep stores a new attempt, or a correction of one.
func (m *Model) keep(attempt times.Attempt) {
	m.host.Memory().AddTime(attempt)
	if i, found := slices.BinarySearchFunc(m.history, attempt, times.Compare); found {
		m.history[i] = attempt
	} else {
		m.history = slices.Insert(m.history, i, attempt)
	}
	m.recount()
}

// recount works out again what the pages show of the history.
func (m *Model) recount() {
	m.timer.recount()
	m.sheet.recount()
	m.recognition.recount()
}

// A tally is the attempts of one manner at some cases, with their figures.
type tally struct {
	places     []int32        // in the history, with the deleted ones
	results    []times.Result // of the others
	all, today times.Figures
	standings  map[string]times.Standing // of every case

	lastTrend   []times.Result // cached, since a view comes after every key
	trendPoints int
}

// trend returns the [times.Trend] of the results.
func (t *tally) trend(points int) []times.Result {
	if points != t.trendPoints {
		t.trendPoints = points
		t.lastTrend = times.Trend(t.results, points)
	}
	return t.lastTrend
}

// count counts the attempts at some cases or, without any, at the whole stage. It reuses the tally's memory.
func (t *tally) count(m *Model, how manner, cases []*drill.Case) {
	chosen := map[string]bool{"": len(cases) == 0}
	for _, c := range cases {
		chosen[safe.Line(c.Text)] = true
	}
	stage := m.subject.timesOf(how, "").Stage
	year, month, day := time.Now().Date()
	midnight := time.Date(year, month, day, 0, 0, 0, 0, time.Local)
	*t = tally{places: slices.Grow(t.places[:0], cap(m.history)), results: slices.Grow(t.results[:0], cap(m.history))}
	beforeToday := 0
	for i, attempt := range m.history {
		if attempt.Stage != stage || !chosen[attempt.Case] {
			continue
		}
		t.places = append(t.places, int32(i))
		if attempt.Deleted {
			continue
		}
		t.results = append(t.results, attempt.Result())
		if attempt.When.Before(midnight) {
			beforeToday++
		}
	}
	t.all = times.Summarise(t.results)
	t.today = times.Summarise(t.results[beforeToday:])
	t.standings = times.Standings(m.history, stage)
}
