package mazecmd

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// This file prints the result of a race: its faults on standard error, and then a table, CSV or JSON.

// printFaults gives the notes on files, and explains each file that was skipped and each dwarf's first
// failure. It returns cli.ErrReported if anything failed.
func (r *raceCommand) printFaults(cmd *cobra.Command, report race.Report) (status error) {
	for _, heat := range r.heats {
		printNotes(cmd, heat.Name, heat.Notes)
	}
	for _, heat := range report.Skipped {
		cli.PrintError(cmd, heat.Skipped)
	}
	if len(report.Skipped)+len(r.lineup.broken) > 0 {
		status = cli.ErrReported
	}
	for i, d := range report.Dwarves {
		tell := func(what string, mazes int, first *race.Heat) {
			fmt.Fprintf(cmd.ErrOrStderr(), "%s %s in %s. The first:\n", safe.Line(d.Name), what, output.Count(mazes, "maze"))
			cli.PrintError(cmd, faultIn(first, i))
		}
		if len(d.Mishaps) > 0 {
			tell("went wrong after it had arrived", len(d.Mishaps), d.Mishaps[0])
		}
		if d.Failures.Len() > 0 && r.lineup.entrants[i].Err == nil { // a script's errors came before the race
			tell("did not arrive", d.Failures.Len(), d.Failures.First)
			r.printWatchCommands(cmd, i, d.Failures.Courses)
			status = cli.ErrReported
		}
	}
	return status
}

// faultIn returns an entrant's failure or mishap in a heat, after the name of the maze.
func faultIn(heat *race.Heat, entrant int) error {
	walk := heat.Walks[entrant]
	return fmt.Errorf("%s: %w", heat.Name, cmp.Or(walk.Err, walk.Mishap))
}

func (r *raceCommand) printWatchCommands(cmd *cobra.Command, entrant int, courses []int) {
	const most = 10
	w := cmd.ErrOrStderr()
	fmt.Fprintln(w, "To watch it there:")
	for i, course := range courses {
		if i == most && !*r.each {
			fmt.Fprintf(w, "  and %d more, which --each lists\n", len(courses)-most)
			return
		}
		fmt.Fprintln(w, " ", safe.Line(r.watchCommand(cmd, course, entrant)))
	}
}

// errorOf returns why an entrant cannot run at all, or "".
func errorOf(e dwarf.Entrant) string {
	if e.Err == nil {
		return ""
	}
	return e.Err.Error()
}

// A resultRow is one dwarf in one maze, as --each gives it.
type resultRow struct {
	Maze         string   `json:"maze"`
	Dwarf        string   `json:"dwarf"`
	Status       string   `json:"status"`
	Moves        int      `json:"moves"`
	Note         string   `json:"note"`
	Rescued      bool     `json:"rescued"`
	Score        *float64 `json:"score,omitzero"`
	BestDistance *int     `json:"best_run_distance,omitzero"`
	BestTurns    *int     `json:"best_run_turns,omitzero"`
	Open         string   `json:"open,omitzero"`
}

const skippedStatus = "skipped"

func (r *raceCommand) resultRow(heat *race.Heat, entrant int) resultRow {
	row := resultRow{Maze: heat.Name, Dwarf: r.lineup.entrants[entrant].Name}
	if heat.Skipped != nil {
		row.Status = skippedStatus
		row.Note = heat.Skipped.Error()
		return row
	}
	walk := heat.Walks[entrant]
	row.Status = walk.Status.String()
	row.Moves = walk.Moves
	row.Note = walk.Note
	row.Rescued = walk.Rescued
	if walk.Stats != nil {
		row.Score = &walk.Stats.Score
	}
	if walk.Stats != nil && walk.Stats.Solved {
		row.BestDistance = &walk.Stats.BestRun.Distance
		row.BestTurns = &walk.Stats.BestRun.Turns
	}
	return row
}

// resultCells returns the rows of --each, with blank for each figure that there is not.
// The CSV has the best run last, where it moves no column that a spreadsheet refers to.
func (r *raceCommand) resultCells(blank string) [][]string {
	rows := [][]string{{"maze", "dwarf", "status", "moves", "score", "note", "best_run_distance", "best_run_turns"}}
	for _, heat := range r.heats {
		for entrant := range r.lineup.entrants {
			row := r.resultRow(heat, entrant)
			moves := blank
			if row.Status != skippedStatus {
				moves = strconv.Itoa(row.Moves)
			}
			score := blank
			if row.Score != nil {
				score = output.Decimals(*row.Score, 2)
			}
			distance, turns := blank, blank
			if row.BestDistance != nil {
				distance, turns = strconv.Itoa(*row.BestDistance), strconv.Itoa(*row.BestTurns)
			}
			rows = append(rows, []string{row.Maze, row.Dwarf, row.Status, moves, score, row.Note, distance, turns})
		}
	}
	return rows
}

// resultTable returns the rows of --each for people, with the best run beside the score.
func (r *raceCommand) resultTable() [][]string {
	rows := r.resultCells("-")
	for y, row := range rows {
		rows[y] = slices.Concat(row[:5], row[6:], row[5:6])
	}
	copy(rows[0][5:], []string{"best distance", "best turns"})
	return withoutEmptyColumns(rows, "score", "best distance", "best turns")
}

// moveCells are blank for a dwarf that never arrived.
func moveCells(d race.Result, blank string) []string {
	return output.OrBlank([]string{
		output.Decimals(d.Moves.Mean(), 1), output.Decimals(d.Moves.Min(), 0), output.Decimals(d.Moves.Median(), 1),
		output.Decimals(d.Moves.Max(), 0), output.Decimals(d.Ratio.Mean(), 2),
	}, d.Arrived, blank)
}

// scoreCells are blank for a dwarf that is no mouse.
func scoreCells(d race.Result, blank string) []string {
	return output.OrBlank([]string{
		output.Decimals(d.Scores.Mean(), 2), output.Decimals(d.Scores.Min(), 2), output.Decimals(d.Scores.Median(), 2),
		output.Decimals(d.Scores.Max(), 2), strconv.Itoa(d.Crashes),
	}, len(d.Scores), blank)
}

func (r *raceCommand) printTables(w io.Writer, report race.Report) {
	fmt.Fprintf(w, "%s, seed %d\n", output.Count(report.Mazes, "maze"), *r.seed)
	for _, heat := range report.Skipped {
		fmt.Fprintln(w, "Skipped:", safe.Line(heat.Name))
	}
	fmt.Fprintln(w)
	if *r.each {
		output.Table(w, r.resultTable())
		fmt.Fprintln(w)
	}
	dwarves := [][]string{{"dwarf", "arrived", "of", "rescued", "mean moves", "min", "median", "max", "× shortest", "error"}}
	mice := [][]string{{"mouse", "mean score", "min", "median", "max", "crashes"}}
	anyRescued := false
	for i, d := range report.Dwarves {
		name := d.Name
		rescued := "-"
		if d.Rescued.Len() > 0 { // the figures are not those of a wall follower alone
			name += " + Trémaux"
			rescued = strconv.Itoa(d.Rescued.Len())
			anyRescued = true
		}
		counts := []string{name, strconv.Itoa(d.Arrived), strconv.Itoa(report.Mazes), rescued}
		dwarves = append(dwarves, slices.Concat(counts, moveCells(d, "-"), []string{errorOf(r.lineup.entrants[i])}))
		if len(d.Scores) > 0 {
			mice = append(mice, append([]string{d.Name}, scoreCells(d, "-")...))
		}
	}
	output.Table(w, withoutEmptyColumns(dwarves, "rescued", "error"))
	if anyRescued {
		fmt.Fprintln(w, "\nRescued: it circled, and arrived only by Trémaux's marks. --strict stops it instead.")
	}
	if len(mice) > 1 {
		fmt.Fprintln(w)
		output.Table(w, mice)
	}
	printDuels(w, report)
	printMice(w, r.lineup.entrants)
}

// withoutEmptyColumns removes those of some columns that have nothing under their heading.
func withoutEmptyColumns(rows [][]string, headings ...string) [][]string {
	for _, heading := range headings {
		x := slices.Index(rows[0], heading)
		if slices.ContainsFunc(rows[1:], func(row []string) bool { return row[x] != "" && row[x] != "-" }) {
			continue
		}
		for y, row := range rows {
			rows[y] = slices.Delete(row, x, x+1)
		}
	}
	return rows
}

func (r *raceCommand) csvRows(report race.Report) [][]string {
	if *r.each {
		return r.resultCells("")
	}
	rows := [][]string{{
		"name", "arrived", "mazes", "moves_mean", "moves_min", "moves_median", "moves_max", "ratio_mean",
		"rescued", "score_mean", "score_min", "score_median", "score_max", "crashes", "skipped", "error",
	}}
	for i, d := range report.Dwarves {
		rows = append(rows, slices.Concat(
			[]string{d.Name, strconv.Itoa(d.Arrived), strconv.Itoa(report.Mazes)},
			moveCells(d, ""),
			[]string{strconv.Itoa(d.Rescued.Len())},
			scoreCells(d, ""),
			[]string{strconv.Itoa(len(report.Skipped)), errorOf(r.lineup.entrants[i])},
		))
	}
	return rows
}

type raceJSON struct {
	Mazes   int         `json:"mazes"`
	Seed    uint64      `json:"seed,string"`
	Skipped []string    `json:"skipped"`
	LeftOut []string    `json:"left_out,omitzero"`
	Dwarves []racerJSON `json:"dwarves"`
	Duels   []duelJSON  `json:"duels,omitzero"`
	Results []resultRow `json:"results,omitzero"`
}

type racerJSON struct {
	Name    string       `json:"name"`
	Arrived int          `json:"arrived"`
	Moves   summaryJSON  `json:"moves"`
	Ratio   summaryJSON  `json:"ratio"`
	Rescued int          `json:"rescued"`
	Error   string       `json:"error,omitzero"`
	Command string       `json:"command,omitzero"`
	Score   *summaryJSON `json:"score,omitzero"`
	Crashes *int         `json:"crashes,omitzero"`
	Mishaps []string     `json:"mishaps,omitzero"`
}

type summaryJSON struct {
	Mean   float64 `json:"mean"`
	Min    float64 `json:"min"`
	Median float64 `json:"median"`
	Max    float64 `json:"max"`
}

func newSummaryJSON(s race.Sample) summaryJSON {
	return summaryJSON{Mean: s.Mean(), Min: s.Min(), Median: s.Median(), Max: s.Max()}
}

func (r *raceCommand) newRaceJSON(cmd *cobra.Command, report race.Report) raceJSON {
	result := raceJSON{Mazes: report.Mazes, Seed: uint64(*r.seed), Skipped: []string{}, Duels: newDuelsJSON(report)}
	for _, err := range r.lineup.broken {
		result.Skipped = append(result.Skipped, err.Error())
	}
	for _, heat := range report.Skipped {
		result.Skipped = append(result.Skipped, heat.Skipped.Error())
	}
	for _, entry := range r.files.LeftOut {
		result.LeftOut = append(result.LeftOut, entry.Name)
	}
	for i, d := range report.Dwarves {
		result.Dwarves = append(result.Dwarves, r.newRacerJSON(d, i))
	}
	if !*r.each {
		return result
	}
	for _, heat := range r.heats {
		for entrant := range r.lineup.entrants {
			row := r.resultRow(heat, entrant)
			if heat.Skipped == nil && heat.Walks[entrant].Err != nil {
				row.Open = r.watchCommand(cmd, heat.Course, entrant)
			}
			result.Results = append(result.Results, row)
		}
	}
	return result
}

func (r *raceCommand) newRacerJSON(d race.Result, entrant int) racerJSON {
	e := r.lineup.entrants[entrant]
	racer := racerJSON{
		Name:    d.Name,
		Arrived: d.Arrived,
		Moves:   newSummaryJSON(d.Moves),
		Ratio:   newSummaryJSON(d.Ratio),
		Rescued: d.Rescued.Len(),
		Error:   errorOf(e),
		Command: commandOf(e),
	}
	if len(d.Scores) > 0 {
		racer.Score = new(newSummaryJSON(d.Scores))
		racer.Crashes = new(d.Crashes)
	}
	for _, heat := range d.Mishaps {
		racer.Mishaps = append(racer.Mishaps, faultIn(heat, entrant).Error())
	}
	return racer
}
