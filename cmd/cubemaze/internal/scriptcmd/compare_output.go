package scriptcmd

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/tui/userfile"
)

func (m metricJSON) cells() []string {
	return []string{output.Decimals(m.Mean, 2), strconv.Itoa(m.Min), strconv.Itoa(m.Median), strconv.Itoa(m.P95), strconv.Itoa(m.Max)}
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

func caseRows(report compare.Report, heading ...string) [][]string {
	rows := [][]string{heading}
	for _, r := range report.Methods {
		for _, c := range r.Cases {
			rows = append(rows, []string{r.Name, c.Text, strconv.Itoa(c.Count), output.Decimals(c.Mean, 2), strconv.Itoa(c.Failed)})
		}
	}
	return rows
}

func printComparison(w io.Writer, report compare.Report, heading string) {
	fmt.Fprintln(w, heading)
	mean := func(h compare.Histogram) string { return output.Decimals(h.Mean(), 2) }
	totals := [][]string{{"method", "failed", "HTM", "min", "median", "p95", "max", "QTM", "STM", "turns"}}
	stages := [][]string{{"method", "stage", "HTM"}}
	for _, r := range report.Methods {
		figures := append(summarize(r.HTM).cells(), mean(r.QTM), mean(r.STM), mean(r.Turns))
		totals = append(totals, append([]string{r.Name, strconv.Itoa(r.Failed)}, output.OrBlank(figures, r.Solved, "-")...))
		name := r.Name
		for _, stage := range r.Stages {
			stages, name = append(stages, []string{name, stage.Name, output.Decimals(stage.Mean, 2)}), ""
		}
	}
	cases := caseRows(report, "method", "text", "count", "HTM", "failed")
	for i, row := range cases {
		cases[i] = []string{row[0], row[2], row[3], row[4], row[1]} // a long text would push the figures out of sight
	}
	for _, table := range [][][]string{totals, stages, cases} {
		if len(table) > 1 {
			fmt.Fprintln(w)
			output.Table(w, table)
		}
	}
	for _, r := range report.Methods {
		printCauses(w, r)
	}
}

func printCauses(w io.Writer, r compare.Result) {
	const most = 10
	for i, cause := range r.Causes {
		if i == most {
			fmt.Fprintf(w, "\n--json lists %s.\n", output.Count(len(r.Causes)-most, "rarer cause"))
			break
		}
		fmt.Fprintf(w, "\n%s fails on %s like this one:\n", userfile.Safe(r.Name), output.Count(cause.Cubes, "cube"))
		fmt.Fprintf(w, "  --state %v\n    %s\n", cause.Start, userfile.Safe(cause.Reason))
	}
}
