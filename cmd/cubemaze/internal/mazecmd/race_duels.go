package mazecmd

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/dwarf/race"
)

// printDuels compares the mice of a race maze by maze, if there are several.
func printDuels(w io.Writer, report race.Report) {
	counts := [][]string{{"mouse", "against", "wins", "ties", "losses"}}
	gaps := [][]string{{"largest differences", "mouse", "score", "against", "score", "difference"}}
	for _, duel := range shownDuels(report) {
		first, second := report.Dwarves[duel.First].Name, report.Dwarves[duel.Second].Name
		counts = append(counts, []string{first, second, strconv.Itoa(duel.Wins), strconv.Itoa(duel.Ties), strconv.Itoa(duel.Losses)})
		for _, gap := range duel.Gaps {
			gaps = append(gaps, []string{
				gap.Name, first, output.Decimals(gap.First, 2), second, output.Decimals(gap.Second, 2), output.Decimals(gap.Difference(), 2),
			})
		}
	}
	for _, table := range [][][]string{counts, gaps} {
		if len(table) > 1 {
			fmt.Fprintln(w)
			output.Table(w, table)
		}
	}
}

// shownDuels returns every pair of up to four mice. A class has hundreds of pairs, so it gets those of its best mouse.
func shownDuels(report race.Report) []race.Duel {
	const most = 6
	if len(report.Duels) <= most {
		return report.Duels
	}
	var mice []int
	for _, duel := range report.Duels {
		mice = append(mice, duel.First, duel.Second)
	}
	best := slices.MinFunc(mice, func(a, b int) int {
		return cmp.Compare(report.Dwarves[a].Scores.Mean(), report.Dwarves[b].Scores.Mean())
	})
	return slices.DeleteFunc(slices.Clone(report.Duels), func(duel race.Duel) bool { return duel.First != best && duel.Second != best })
}

type duelJSON struct {
	Mouse   string    `json:"mouse"`
	Against string    `json:"against"`
	Wins    int       `json:"wins"`
	Ties    int       `json:"ties"`
	Losses  int       `json:"losses"`
	Largest []gapJSON `json:"largest_differences"`
}

type gapJSON struct {
	Maze       string     `json:"maze"`
	Scores     [2]float64 `json:"scores"`
	Difference float64    `json:"difference"`
}

func newDuelsJSON(report race.Report) (duels []duelJSON) {
	for _, duel := range report.Duels {
		result := duelJSON{
			Mouse: report.Dwarves[duel.First].Name, Against: report.Dwarves[duel.Second].Name,
			Wins: duel.Wins, Ties: duel.Ties, Losses: duel.Losses, Largest: []gapJSON{},
		}
		for _, gap := range duel.Gaps {
			result.Largest = append(result.Largest, gapJSON{gap.Name, [2]float64{gap.First, gap.Second}, gap.Difference()})
		}
		duels = append(duels, result)
	}
	return duels
}
