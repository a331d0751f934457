package mazecmd

import (
	"fmt"
	"io"
	"strconv"

	"github.com/dustin/go-humanize/english"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/dwarf/race"
)

type raceJSON struct {
	Mazes   int         `json:"mazes"`
	Seed    uint64      `json:"seed,string"`
	Skipped []string    `json:"skipped"`
	Dwarves []racerJSON `json:"dwarves"`
}

type racerJSON struct {
	Name    string      `json:"name"`
	Arrived int         `json:"arrived"`
	Moves   summaryJSON `json:"moves"`
	Ratio   summaryJSON `json:"ratio"`
}

type summaryJSON struct {
	Mean   float64 `json:"mean"`
	Min    float64 `json:"min"`
	Median float64 `json:"median"`
	Max    float64 `json:"max"`
}

// printRaceFaults explains every file that was skipped and each dwarf's first failure. It returns
// errReported if there were any.
func printRaceFaults(cmd *cobra.Command, report race.Report) (status error) {
	for _, err := range report.Skipped {
		cli.PrintError(cmd, err)
		status = cli.ErrReported
	}
	for _, d := range report.Dwarves {
		if len(d.Failures) > 0 {
			fmt.Fprintf(cmd.ErrOrStderr(), "%s did not arrive in %s. The first:\n", d.Name, english.Plural(len(d.Failures), "maze", ""))
			cli.PrintError(cmd, d.Failures[0])
			status = cli.ErrReported
		}
	}
	return status
}

func raceAsJSON(report race.Report, seed uint64) raceJSON {
	result := raceJSON{Mazes: report.Mazes, Seed: seed, Skipped: []string{}, Dwarves: []racerJSON{}}
	for _, err := range report.Skipped {
		result.Skipped = append(result.Skipped, err.Error())
	}
	for _, d := range report.Dwarves {
		result.Dwarves = append(result.Dwarves, racerJSON{d.Name, d.Arrived, summaryJSON(d.Moves), summaryJSON(d.Ratio)})
	}
	return result
}

func raceAsCSV(report race.Report) [][]string {
	return raceRows(report, "", "name", "arrived", "mazes", "moves_mean", "moves_min", "moves_median", "moves_max", "ratio_mean")
}

func printRace(w io.Writer, report race.Report, seed uint64) {
	fmt.Fprintf(w, "%s, seed %d\n\n", english.Plural(report.Mazes, "maze", ""), seed)
	output.Table(w, raceRows(report, "-", "dwarf", "arrived", "of", "mean moves", "min", "median", "max", "× shortest"))
}

// raceRows writes blank in place of the figures of a dwarf that never arrived.
func raceRows(report race.Report, blank string, header ...string) [][]string {
	rows := [][]string{header}
	for _, d := range report.Dwarves {
		figures := []string{
			output.Decimals(d.Moves.Mean, 1), output.Decimals(d.Moves.Min, 0), output.Decimals(d.Moves.Median, 1), output.Decimals(d.Moves.Max, 0),
			output.Decimals(d.Ratio.Mean, 2),
		}
		rows = append(rows, append([]string{d.Name, strconv.Itoa(d.Arrived), strconv.Itoa(report.Mazes)}, output.OrBlank(figures, d.Arrived, blank)...))
	}
	return rows
}
