package mazecmd

import (
	"fmt"
	"io"
	"iter"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/cli"
	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

type raceJSON struct {
	Mazes   int          `json:"mazes"`
	Seed    uint64       `json:"seed,string"`
	Skipped []string     `json:"skipped"`
	Dwarves []racerJSON  `json:"dwarves"`
	Results []resultJSON `json:"results,omitzero"`
}

type racerJSON struct {
	Name    string       `json:"name"`
	Arrived int          `json:"arrived"`
	Moves   summaryJSON  `json:"moves"`
	Ratio   summaryJSON  `json:"ratio"`
	Rescued int          `json:"rescued"`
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

type resultJSON struct {
	Maze    string   `json:"maze"`
	Dwarf   string   `json:"dwarf"`
	Status  string   `json:"status"`
	Moves   int      `json:"moves"`
	Note    string   `json:"note"`
	Rescued bool     `json:"rescued"`
	Score   *float64 `json:"score,omitzero"`
	Open    string   `json:"open,omitzero"`
}

// printFaults gives the notes on files, and explains each file that was skipped and each dwarf's first
// failure. It returns cli.ErrReported if anything failed.
func (r *raceCommand) printFaults(cmd *cobra.Command, report race.Report) (status error) {
	for _, heat := range r.heats {
		printNotes(cmd, heat.Name, heat.Notes)
	}
	for _, err := range report.Skipped {
		cli.PrintError(cmd, err)
	}
	if len(report.Skipped)+len(r.field.broken) > 0 {
		status = cli.ErrReported
	}
	tell := func(d race.Result, what string, errs []error) {
		fmt.Fprintf(cmd.ErrOrStderr(), "%s %s in %s. The first:\n", userfile.Safe(d.Name), what, output.Count(len(errs), "maze"))
		cli.PrintError(cmd, errs[0])
	}
	for i, d := range report.Dwarves {
		if len(d.Mishaps) > 0 {
			tell(d, "went wrong after it had arrived", d.Mishaps)
		}
		if len(d.Failures) > 0 {
			tell(d, "did not arrive", d.Failures)
			r.printOpeners(cmd, i, d.FailedIn)
			status = cli.ErrReported
		}
	}
	return status
}

func (r *raceCommand) printOpeners(cmd *cobra.Command, entrant int, courses []int) {
	const most = 10
	w := cmd.ErrOrStderr()
	fmt.Fprintln(w, "To watch it there:")
	for i, course := range courses {
		if i == most && !*r.each {
			fmt.Fprintf(w, "  and %d more, which --each lists\n", len(courses)-most)
			return
		}
		fmt.Fprintln(w, " ", userfile.Safe(r.opener(cmd, course, entrant)))
	}
}

// A place is one entrant in one course, by their indexes.
type place struct{ course, entrant int }

func (r *raceCommand) walks() iter.Seq2[place, race.Walk] {
	return func(yield func(place, race.Walk) bool) {
		for course, heat := range r.heats {
			for entrant, walk := range heat.Walks {
				if !yield(place{course, entrant}, walk) {
					return
				}
			}
		}
	}
}

func messages(errs []error) (texts []string) {
	for _, err := range errs {
		texts = append(texts, err.Error())
	}
	return texts
}

func (r *raceCommand) asJSONValue(cmd *cobra.Command, report race.Report) raceJSON {
	result := raceJSON{Mazes: report.Mazes, Seed: uint64(*r.seed), Skipped: output.OrEmpty(messages(slices.Concat(r.field.broken, report.Skipped)))}
	for i, d := range report.Dwarves {
		racer := racerJSON{d.Name, d.Arrived, summaryJSON(d.Moves), summaryJSON(d.Ratio), d.Rescued, commandOf(r.field.entrants[i]), nil, nil, messages(d.Mishaps)}
		if d.Scored > 0 {
			racer.Score, racer.Crashes = new(summaryJSON(d.Score)), new(d.Crashes)
		}
		result.Dwarves = append(result.Dwarves, racer)
	}
	if !*r.each {
		return result
	}
	result.Results = []resultJSON{}
	for at, walk := range r.walks() {
		row := resultJSON{r.courses[at.course].Name, walk.Name, walk.Status.String(), walk.Moves, walk.Note, walk.Rescued, nil, ""}
		if walk.Stats != nil {
			row.Score = &walk.Stats.Score
		}
		if walk.Err != nil {
			row.Open = r.opener(cmd, at.course, at.entrant)
		}
		result.Results = append(result.Results, row)
	}
	return result
}

// eachRows writes blank in place of the score of a dwarf that is no mouse.
func (r *raceCommand) eachRows(blank string) [][]string {
	rows := [][]string{{"maze", "dwarf", "status", "moves", "score", "note"}}
	for at, walk := range r.walks() {
		score := blank
		if walk.Stats != nil {
			score = output.Decimals(walk.Stats.Score, 2)
		}
		rows = append(rows, []string{r.courses[at.course].Name, walk.Name, walk.Status.String(), strconv.Itoa(walk.Moves), score, walk.Note})
	}
	return rows
}

func raceAsCSV(report race.Report) [][]string {
	rows := [][]string{{
		"name", "arrived", "mazes", "moves_mean", "moves_min", "moves_median", "moves_max", "ratio_mean",
		"rescued", "score_mean", "score_min", "score_median", "score_max", "crashes",
	}}
	for _, d := range report.Dwarves {
		rows = append(rows, append(dwarfFigures(d, report, ""), mouseFigures(d, "")...))
	}
	return rows
}

func (r *raceCommand) print(w io.Writer, report race.Report) {
	fmt.Fprintf(w, "%s, seed %d\n\n", output.Count(report.Mazes, "maze"), *r.seed)
	dwarves := [][]string{{"dwarf", "arrived", "of", "mean moves", "min", "median", "max", "× shortest", "rescued"}}
	mice := [][]string{{"mouse", "mean score", "min", "median", "max", "crashes"}}
	for _, d := range report.Dwarves {
		dwarves = append(dwarves, dwarfFigures(d, report, "-"))
		if d.Scored > 0 {
			mice = append(mice, append([]string{d.Name}, mouseFigures(d, "-")...))
		}
	}
	if *r.each {
		rows := r.eachRows("-")
		for i := 0; i < len(rows) && len(mice) == 1; i++ {
			rows[i] = slices.Delete(rows[i], 4, 5) // nobody has a score
		}
		output.Table(w, rows)
		fmt.Fprintln(w)
	}
	output.Table(w, dwarves)
	if slices.ContainsFunc(report.Dwarves, func(d race.Result) bool { return d.Rescued > 0 }) {
		fmt.Fprintln(w, "\nRescued: it circled or gave up, and arrived only by Trémaux's marks.")
	}
	if len(mice) > 1 {
		fmt.Fprintln(w)
		output.Table(w, mice)
	}
	printMice(w, r.field.entrants)
}

// dwarfFigures writes blank for the moves of a dwarf that never arrived.
func dwarfFigures(d race.Result, report race.Report, blank string) []string {
	moves := output.OrBlank([]string{
		output.Decimals(d.Moves.Mean, 1), output.Decimals(d.Moves.Min, 0), output.Decimals(d.Moves.Median, 1), output.Decimals(d.Moves.Max, 0),
		output.Decimals(d.Ratio.Mean, 2),
	}, d.Arrived, blank)
	return slices.Concat([]string{d.Name, strconv.Itoa(d.Arrived), strconv.Itoa(report.Mazes)}, moves, []string{strconv.Itoa(d.Rescued)})
}

// mouseFigures are blank for any other dwarf.
func mouseFigures(d race.Result, blank string) []string {
	return output.OrBlank([]string{
		output.Decimals(d.Score.Mean, 2), output.Decimals(d.Score.Min, 2), output.Decimals(d.Score.Median, 2), output.Decimals(d.Score.Max, 2),
		strconv.Itoa(d.Crashes),
	}, d.Scored, blank)
}
