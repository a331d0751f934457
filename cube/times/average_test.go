package times

import (
	"maps"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestFigures(t *testing.T) {
	for _, test := range []struct {
		results []Result
		want    Figures
	}{
		{nil, Figures{}},
		{[]Result{DNF}, Figures{Count: 1, Best: DNF, Mean: DNF}},
		{[]Result{400, 200, 600, 802}, Figures{Count: 4, Best: 200, Mean: 501}},
		{[]Result{210, 220, 223, 150, 300}, Figures{Count: 5, Best: 150, Mean: 221, Ao5: 218, BestAo5: 218}},
		{[]Result{100, 900, 200, 300, 1000, 500}, Figures{Count: 6, Best: 100, Mean: 500, Ao5: 567, BestAo5: 467}},
		{[]Result{100, 200, DNF, 300, 400}, Figures{Count: 5, Best: 100, Mean: 250, Ao5: 300, BestAo5: 300}},
		{[]Result{100, 200, DNF, 300, DNF}, Figures{Count: 5, Best: 100, Mean: 200, Ao5: DNF, BestAo5: DNF}},
		{[]Result{DNF, 100, 200, 300, 400, 500, 600, 700, 800, 900, 1000, 1100}, Figures{Count: 12, Best: 100, Mean: 600, Ao5: 900, Ao12: 650, BestAo5: 300, BestAo12: 650}},
	} {
		if got := Summarise(test.results); got != test.want {
			t.Errorf("%v: %+v, want %+v", test.results, got, test.want)
		}
	}
}

func TestALongAverageLeavesOutATwentiethAtEachEnd(t *testing.T) {
	results := slices.Concat([]Result{1, 1, 1, DNF, DNF, DNF}, slices.Repeat([]Result{500}, 44))
	if got := Average(50, results); got != 500 {
		t.Errorf("with three DNFs it is %v", got)
	}
	results[0] = DNF
	if got := Average(50, results); got != DNF {
		t.Errorf("with four DNFs it is %v", got)
	}
}

func TestSinglesAreCutBeforeTheyAreAveraged(t *testing.T) {
	var results []Result
	for _, ms := range []int{1000, 2109, 2109, 2119, 9000} {
		results = append(results, Attempt{Took: time.Duration(ms) * time.Millisecond}.Result())
	}
	if got := Average(5, results).String(); got != "2.10" {
		t.Errorf("the average is %s", got)
	}
}

func TestResults(t *testing.T) {
	for want, attempt := range map[string]Attempt{
		"0.09":     {Took: 99 * time.Millisecond},
		"59.99":    {Took: 59_999 * time.Millisecond},
		"1:01.99":  {Took: 59_999 * time.Millisecond, Penalty: PlusTwo},
		"12:00.00": {Took: 12 * time.Minute},
		"DNF":      {Took: time.Second, Penalty: DidNotFinish},
	} {
		if got := attempt.Result().String(); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestStandings(t *testing.T) {
	var attempts []Attempt
	for name, seconds := range map[string][]int{"quick": {60, 2, 2, 2, 2, 2}, "slow": {4}, "shaky": {2}, "": {9}} {
		for _, s := range seconds {
			attempts = append(attempts, Attempt{Subject: &Subject{Case: name}, Took: time.Duration(s) * time.Second})
		}
	}
	attempts = append(attempts, Attempt{Subject: &Subject{Case: "shaky"}, Penalty: DidNotFinish})
	want := map[string]Standing{"slow": {1, 0, 400}, "quick": {6, 0, 200}, "shaky": {2, 1, 200}}
	if got := Standings(attempts, ""); !maps.Equal(got, want) {
		t.Errorf("the standings are %v", got)
	}
}

func TestTheBestAverageIsTheLeastOfAll(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		var results []Result
		want := map[int]Result{5: DNF, 12: DNF}
		for range 12 + rng.IntN(20) {
			results = append(results, []Result{DNF, 900, 900 + Result(rng.IntN(500)), 1000 + Result(rng.IntN(9))}[rng.IntN(4)])
			for n := range want {
				if len(results) >= n {
					want[n] = min(want[n], Average(n, results))
				}
			}
		}
		if got := Summarise(results); got.BestAo5 != want[5] || got.BestAo12 != want[12] {
			t.Fatalf("%v: %+v, want %v", results, got, want)
		}
	}
}

func TestTrend(t *testing.T) {
	for _, test := range []struct {
		results, want []Result
	}{
		{nil, nil},
		{[]Result{500}, []Result{500}},
		{[]Result{500, DNF, 300}, []Result{500, 300}},
		{[]Result{900, 700, 600, DNF, 400, 200}, []Result{800, 600, 300}},
	} {
		if got := Trend(test.results, 3); !slices.Equal(got, test.want) {
			t.Errorf("%v: %v, want %v", test.results, got, test.want)
		}
	}
}
