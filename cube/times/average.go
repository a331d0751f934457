package times

import (
	"cmp"
	"slices"
)

// Figures sum up some results. A figure that there are too few results for is 0.
type Figures struct {
	Count int
	// Mean is that of the attempts that finished.
	Best, Mean Result
	// Ao5 and Ao12 are the [Average] of the latest 5 and 12.
	Ao5, Ao12 Result
}

// Summarise takes results with the oldest first.
func Summarise(results []Result) Figures {
	if len(results) == 0 {
		return Figures{}
	}
	return Figures{
		Count: len(results),
		Best:  slices.Min(results),
		Mean:  meanOfFinished(results),
		Ao5:   Average(5, results),
		Ao12:  Average(12, results),
	}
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

// meanOfFinished rounds to the nearest hundredth, and a half upwards, as regulation 9f1 does with an average.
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
	return (2*sum + count) / (2 * count)
}

// recentAttempts is how many of a case's latest attempts tell how quick one is at it now.
const recentAttempts = 5

// A Standing is how quick one is at a case now.
type Standing struct {
	Case string
	// Count is that of all attempts. Mean is of those among the latest five that finished, and DNFs counts the others.
	Count, DNFs int
	Mean        Result
}

// Standings lists the cases among some attempts, with the slowest first. It takes the oldest attempt first.
func Standings(attempts []Attempt) []Standing {
	byCase := map[string][]Result{}
	for _, attempt := range attempts {
		if attempt.Case != "" {
			byCase[attempt.Case] = append(byCase[attempt.Case], attempt.Result())
		}
	}
	var standings []Standing
	for name, results := range byCase {
		recent := results[max(len(results)-recentAttempts, 0):]
		standing := Standing{Case: name, Count: len(results), Mean: meanOfFinished(recent)}
		for _, result := range recent {
			if result == DNF {
				standing.DNFs++
			}
		}
		standings = append(standings, standing)
	}
	slices.SortFunc(standings, func(a, b Standing) int {
		return cmp.Or(cmp.Compare(b.Mean, a.Mean), cmp.Compare(a.Case, b.Case))
	})
	return standings
}
