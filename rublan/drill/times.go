package drill

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"time"
)

// DNF is the time of an attempt that did not finish, and of an average that such attempts spoil.
const DNF time.Duration = math.MaxInt64

// recentTimes is how many of a case's latest times tell how quick one is at it now.
const recentTimes = 5

// A Result is one attempt. Its time includes any penalty.
type Result struct {
	Case string
	Time time.Duration
}

// Figures sum up some attempts. A figure that there are too few attempts for is 0.
type Figures struct {
	Count int
	// Mean is that of the attempts that finished.
	Best, Mean time.Duration
	// Ao5 and Ao12 are the means of the latest 5 and 12 without their best and worst. Two DNFs make a DNF.
	Ao5, Ao12 time.Duration
}

// Summarise takes the attempts with the oldest first.
func Summarise(results []Result) Figures {
	times := make([]time.Duration, len(results))
	for i, result := range results {
		times[i] = result.Time
	}
	if len(times) == 0 {
		return Figures{}
	}
	return Figures{len(times), slices.Min(times), meanOfFinished(times), averageOf(5, times), averageOf(12, times)}
}

func meanOfFinished(times []time.Duration) time.Duration {
	var sum, count float64
	for _, t := range times {
		if t != DNF {
			sum, count = sum+float64(t), count+1
		}
	}
	if count == 0 {
		return DNF
	}
	return time.Duration(math.Round(sum / count))
}

func averageOf(n int, times []time.Duration) time.Duration {
	if len(times) < n {
		return 0
	}
	counting := slices.Sorted(slices.Values(times[len(times)-n:]))[1 : n-1]
	if slices.Contains(counting, DNF) {
		return DNF
	}
	return meanOfFinished(counting)
}

// A Standing is how quick one is at a case now.
type Standing struct {
	Case string
	// Count is that of all attempts. Mean is of those among the latest five that finished, and DNFs of the others.
	Count, DNFs int
	Mean        time.Duration
}

// Standings lists the named cases among some attempts, with the slowest first.
func Standings(results []Result) []Standing {
	times := map[string][]time.Duration{}
	for _, result := range results {
		if result.Case != "" {
			times[result.Case] = append(times[result.Case], result.Time)
		}
	}
	var standings []Standing
	for name, all := range times {
		recent := all[max(len(all)-recentTimes, 0):]
		s := Standing{Case: name, Count: len(all), Mean: meanOfFinished(recent)}
		s.DNFs = len(recent) - len(slices.DeleteFunc(recent, func(t time.Duration) bool { return t == DNF }))
		standings = append(standings, s)
	}
	slices.SortFunc(standings, func(a, b Standing) int { return cmp.Or(cmp.Compare(b.Mean, a.Mean), cmp.Compare(a.Case, b.Case)) })
	return standings
}

// Pick chooses the next of some cases, of which there must be one. Its chance grows with the square of its time, up
// to 16 times that of the quickest, and with its DNFs. A case that was never tried counts as a slow one.
func Pick(rng *rand.Rand, cases []*Case, standings []Standing) *Case {
	const mostWeight = 16
	known, quickest := map[string]Standing{}, DNF
	for _, s := range standings {
		known[s.Case], quickest = s, min(quickest, max(s.Mean, time.Millisecond))
	}
	var (
		chosen *Case
		total  float64
	)
	for _, c := range cases {
		weight := float64(mostWeight)
		if s, ok := known[c.Text]; ok && s.Mean != DNF {
			slowness := max(float64(s.Mean)/float64(quickest), 1)
			weight = min(slowness*slowness*float64(1+s.DNFs), mostWeight)
		}
		total += weight
		if rng.Float64()*total < weight {
			chosen = c
		}
	}
	return chosen
}
