package mms

import (
	"math"
	"strconv"
)

// Stats are a mouse's figures, by the rules of mms. Distances are in half steps, and a move counts
// in full even if it ends in a crash.
type Stats struct {
	Total, CurrentRun Tally
	BestRun           Tally // all -1 until it is Solved
	Solved            bool
	// Score is the best run's turns and effective distance, and a tenth of those in all. Lower is
	// better, and it is 2000 until the maze is Solved.
	Score   float64
	Crashes int
}

// A Tally is how far a mouse has gone.
type Tally struct {
	Distance, Turns   int
	EffectiveDistance float64 // with a discount for long straights
}

func (t Tally) score() float64 { return float64(t.Turns) + t.EffectiveDistance }

func (t Tally) plus(more Tally) Tally {
	t.Distance += more.Distance
	t.Turns += more.Turns
	t.EffectiveDistance += more.EffectiveDistance
	return t
}

// A scorer keeps the Stats up to date.
type scorer struct {
	total, current, best Tally
	running, solved      bool
	penalty              float64 // of a reset, which is added to the next run
	crashes              int
}

func (s *scorer) add(t Tally) {
	s.total = s.total.plus(t)
	if s.running {
		s.current = s.current.plus(t)
	}
}

func (s *scorer) addTurn() { s.add(Tally{Turns: 1}) }

func (s *scorer) addDistance(halfSteps int) {
	effective := float64(halfSteps)
	if halfSteps > 2 {
		effective = effective/2 + 1
	}
	s.add(Tally{Distance: halfSteps, EffectiveDistance: effective})
}

func (s *scorer) startRun() {
	s.current = Tally{}
	s.running = true
	s.add(Tally{EffectiveDistance: s.penalty})
	s.penalty = 0
}

func (s *scorer) finishRun() (isBest bool) {
	isBest = !s.solved || s.current.score() < s.best.score()
	if isBest {
		s.best = s.current
	}
	s.running = false
	s.solved = true
	return isBest
}

func (s *scorer) reset() {
	const resetPenalty = 15
	s.running = false
	s.penalty = resetPenalty
}

func (s *scorer) stats() Stats {
	const unsolvedScore = 2000
	stats := Stats{
		Total:      s.total,
		CurrentRun: s.current,
		BestRun:    Tally{Distance: -1, Turns: -1, EffectiveDistance: -1},
		Solved:     s.solved,
		Score:      unsolvedScore,
		Crashes:    s.crashes,
	}
	if s.solved {
		stats.BestRun = s.best
		stats.Score = math.Round(100*s.best.score()+10*s.total.score()) / 100
	}
	return stats
}

// get returns the reply to getStat, which is "" for an unknown name.
func (s Stats) get(name string) string {
	if name == "score" {
		return formatStat(s.Score)
	}
	for prefix, t := range map[string]Tally{"total": s.Total, "current-run": s.CurrentRun, "best-run": s.BestRun} {
		switch name {
		case prefix + "-distance":
			return strconv.Itoa(t.Distance)
		case prefix + "-turns":
			return strconv.Itoa(t.Turns)
		case prefix + "-effective-distance":
			return formatStat(t.EffectiveDistance)
		}
	}
	return ""
}

func formatStat(value float64) string { return strconv.FormatFloat(value, 'g', 6, 64) }
