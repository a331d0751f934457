package times

import (
	"slices"
)

// Figures sum up some results. A figure that there are too few results for is 0.
type Figures struct {
	Count int
	// Mean is that of the attempts that finished.
	Best, Mean Result
	// These are the [Average] of the latest 5, 12, 50 and 100.
	Ao5, Ao12, Ao50, Ao100 Result
	// These are the best average of any 5 or 12 in a row.
	BestAo5, BestAo12 Result
}

// Summarise takes results with the oldest first.
func Summarise(results []Result) Figures {
	if len(results) == 0 {
		return Figures{}
	}
	return Figures{
		Count:    len(results),
		Best:     slices.Min(results),
		Mean:     meanOfFinished(results),
		Ao5:      Average(5, results),
		Ao12:     Average(12, results),
		Ao50:     Average(50, results),
		Ao100:    Average(100, results),
		BestAo5:  bestAverage(5, results),
		BestAo12: bestAverage(12, results),
	}
}

// bestAverage returns the best [Average] of n results in a row, for an n of at most 20. Such an average leaves out
// just the best and the worst, so a million of them need no sorting.
func bestAverage(n int, results []Result) Result {
	if len(results) < n {
		return 0
	}
	best := DNF
	for end := n; end <= len(results); end++ {
		var sum, slowest Result
		quickest := DNF
		dnfs := 0
		for _, result := range results[end-n : end] {
			if result == DNF {
				dnfs++
				continue
			}
			sum += result
			quickest = min(quickest, result)
			slowest = max(slowest, result)
		}
		if dnfs == 0 {
			sum -= slowest
		}
		if dnfs <= 1 {
			best = min(best, roundedMean(sum-quickest, Result(n-2)))
		}
	}
	return best
}

// Average returns the mean of the latest n results without the best and the worst 5%, rounded up, as csTimer does.
// For 5 and 12 that is one at each end. It is a DNF if one is among those that count, and 0 if there are fewer than n.
// n is at least 3.
func Average(n int, results []Result) Result {
	if len(results) < n {
		return 0
	}
	trim := (n + 19) / 20
	latest := slices.Sorted(slices.Values(results[len(results)-n:]))
	counting := latest[trim : n-trim]
	if slices.Contains(counting, DNF) {
		return DNF
	}
	return meanOfFinished(counting)
}

func meanOfFinished(results []Result) Result {
	var sum, count Result
	for _, result := range results {
		if result != DNF {
			sum += result
			count++
		}
	}
	if count == 0 {
		return DNF
	}
	return roundedMean(sum, count)
}

// roundedMean rounds to the nearest hundredth, and a half upwards, as regulation 9f1 does with an average.
func roundedMean(sum, count Result) Result { return (2*sum + count) / (2 * count) }

// Trend returns at most so many running means, evenly spread from the first results to the last. The more results there
// are, the more each mean takes in, so that it shows progress and not luck.
func Trend(results []Result, points int) (trend []Result) {
	if len(results) == 0 || points < 2 {
		return nil
	}
	const windows = 12 // side by side, they would cover all results
	window := max(len(results)/min(points, windows), 1)
	lastStart := len(results) - window
	points = min(points, lastStart+1)
	for i := range points {
		start := i * lastStart / max(points-1, 1)
		if mean := meanOfFinished(results[start : start+window]); mean != DNF {
			trend = append(trend, mean)
		}
	}
	return trend
}

// A Set is the results at one stage, oldest first. Those at its cases are a set apart from those at the whole of it.
type Set struct {
	Method, Stage string
	OfCases       bool
	Results       []Result
}

// Sets sorts the attempts that are not deleted into sets, in the order of their first attempts.
func Sets(attempts []Attempt) []*Set {
	type key struct {
		method, stage string
		ofCases       bool
	}
	var sets []*Set
	byKey := map[key]*Set{}
	for _, attempt := range attempts {
		if attempt.Deleted {
			continue
		}
		k := key{attempt.Method, attempt.Stage, attempt.Case != ""}
		set := byKey[k]
		if set == nil {
			set = &Set{Method: k.method, Stage: k.stage, OfCases: k.ofCases}
			byKey[k] = set
			sets = append(sets, set)
		}
		set.Results = append(set.Results, attempt.Result())
	}
	return sets
}

// recentAttempts is how many of a case's latest attempts tell how quick one is at it now.
const recentAttempts = 5

// A Standing is how quick one is at a case now.
type Standing struct {
	// Count is that of all attempts. Mean is of those among the latest five that finished, and DNFs counts the others.
	Count, DNFs int
	Mean        Result
}

// Standings returns the standing of each case of a stage, by the case's name. It takes the oldest attempt first.
func Standings(attempts []Attempt, stage string) map[string]Standing {
	byCase := map[string][]Result{}
	for _, attempt := range attempts {
		if attempt.Case != "" && attempt.Stage == stage && !attempt.Deleted {
			byCase[attempt.Case] = append(byCase[attempt.Case], attempt.Result())
		}
	}
	standings := map[string]Standing{}
	for name, results := range byCase {
		recent := results[max(len(results)-recentAttempts, 0):]
		standing := Standing{Count: len(results), Mean: meanOfFinished(recent)}
		for _, result := range recent {
			if result == DNF {
				standing.DNFs++
			}
		}
		standings[name] = standing
	}
	return standings
}
