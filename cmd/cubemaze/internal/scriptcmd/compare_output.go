package scriptcmd

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

type comparisonJSON struct {
	Cubes   int                `json:"cubes"`
	Seed    uint64             `json:"seed,string"` // as a number, most readers would round it
	Methods []methodResultJSON `json:"methods"`
}

type methodResultJSON struct {
	Name     string        `json:"name"`
	Solved   int           `json:"solved"`
	Failed   int           `json:"failed"`
	HTM      metricJSON    `json:"htm"`
	QTM      metricJSON    `json:"qtm"`
	STM      metricJSON    `json:"stm"`
	Turns    metricJSON    `json:"turns"`
	Stages   []stageJSON   `json:"stages"`
	Failures []failureJSON `json:"failures"`
	Worst    string        `json:"worst,omitempty"`
}

type metricJSON struct {
	Mean   float64 `json:"mean"`
	Min    int     `json:"min"`
	Median int     `json:"median"`
	P95    int     `json:"p95"`
	Max    int     `json:"max"`
}

type stageJSON struct {
	Name string  `json:"name"`
	Mean float64 `json:"mean"`
}

type failureJSON struct {
	State  string `json:"state"`
	Reason string `json:"reason"`
}

func summarize(h compare.Histogram) metricJSON {
	return metricJSON{h.Mean(), h.Min(), h.Quantile(0.5), h.Quantile(0.95), h.Max()}
}

func (m metricJSON) cells() []string {
	return []string{output.Decimals(m.Mean, 2), strconv.Itoa(m.Min), strconv.Itoa(m.Median), strconv.Itoa(m.P95), strconv.Itoa(m.Max)}
}

func comparisonAsJSON(report compare.Report, seed uint64) comparisonJSON {
	all := comparisonJSON{Cubes: report.Cubes, Seed: seed}
	for _, r := range report.Methods {
		result := methodResultJSON{
			Name: r.Name, Solved: r.Solved, Failed: r.Failed,
			HTM: summarize(r.HTM), QTM: summarize(r.QTM), STM: summarize(r.STM), Turns: summarize(r.Turns),
			Stages: []stageJSON{}, Failures: []failureJSON{},
		}
		for _, stage := range r.Stages {
			result.Stages = append(result.Stages, stageJSON(stage))
		}
		for _, failure := range r.Failures {
			result.Failures = append(result.Failures, failureJSON{failure.Cube.String(), failure.Reason})
		}
		if r.Solved > 0 {
			result.Worst = r.Worst.String()
		}
		all.Methods = append(all.Methods, result)
	}
	return all
}

// comparisonAsCSV has a row for each method.
func comparisonAsCSV(report compare.Report) [][]string {
	header := []string{"name", "solved", "failed"}
	for _, metric := range []string{"htm", "qtm", "stm", "turns"} {
		for _, figure := range []string{"mean", "min", "median", "p95", "max"} {
			header = append(header, metric+"_"+figure)
		}
	}
	rows := [][]string{append(header, "stages")}
	for _, r := range report.Methods {
		row := []string{r.Name, strconv.Itoa(r.Solved), strconv.Itoa(r.Failed)}
		for _, h := range []compare.Histogram{r.HTM, r.QTM, r.STM, r.Turns} {
			row = append(row, output.OrBlank(summarize(h).cells(), r.Solved, "")...)
		}
		rows = append(rows, append(row, describeStages(r.Stages)))
	}
	return rows
}

func describeStages(stages []compare.Stage) string {
	parts := make([]string, len(stages))
	for i, stage := range stages {
		parts[i] = fmt.Sprintf("%s %.1f", stage.Name, stage.Mean)
	}
	return strings.Join(parts, ", ")
}

func printComparison(w io.Writer, report compare.Report, seed uint64) {
	fmt.Fprintf(w, "%s, seed %d\n\n", english.Plural(report.Cubes, "random cube", ""), seed)
	totals := [][]string{{"method", "failed", "HTM", "min", "median", "p95", "max", "QTM", "STM", "turns"}}
	stages := [][]string{{"method", "stage", "HTM"}}
	for _, r := range report.Methods {
		figures := append(summarize(r.HTM).cells(),
			output.Decimals(r.QTM.Mean(), 2), output.Decimals(r.STM.Mean(), 2), output.Decimals(r.Turns.Mean(), 2))
		totals = append(totals, append([]string{r.Name, strconv.Itoa(r.Failed)}, output.OrBlank(figures, r.Solved, "-")...))
		name := r.Name
		for _, stage := range r.Stages {
			stages, name = append(stages, []string{name, stage.Name, output.Decimals(stage.Mean, 2)}), ""
		}
	}
	output.Table(w, totals)
	if len(stages) > 1 {
		fmt.Fprintln(w)
		output.Table(w, stages)
	}
	for _, r := range report.Methods {
		if len(r.Failures) > 0 {
			fmt.Fprintf(w, "\n%s fails on, for example:\n", userfile.Safe(r.Name))
		}
		for _, failure := range r.Failures {
			fmt.Fprintf(w, "  --state %v\n    %s\n", failure.Cube, userfile.Safe(failure.Reason))
		}
	}
}
