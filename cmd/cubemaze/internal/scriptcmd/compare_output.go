package scriptcmd

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/tui/safe"
)

func (m metricJSON) cells() []string {
	return []string{output.Decimals(m.Mean, 2), strconv.Itoa(m.Min), strconv.Itoa(m.Median), strconv.Itoa(m.P95), strconv.Itoa(m.Max)}
}

// comparisonAsCSV has a row for each method.
func comparisonAsCSV(report comparison) [][]string {
	header := []string{"name", "solved", "failed"}
	for _, metric := range []string{"htm", "qtm", "stm", "turns"} {
		for _, figure := range []string{"mean", "min", "median", "p95", "max"} {
			header = append(header, metric+"_"+figure)
		}
	}
	rows := [][]string{append(header, "stages", "error")}
	for _, r := range report.Methods {
		row := []string{r.Name, strconv.Itoa(r.Solved), strconv.Itoa(r.Failed)}
		for _, h := range []compare.Histogram{r.HTM, r.QTM, r.STM, r.Turns} {
			row = append(row, output.OrBlank(summarize(h).cells(), r.Solved, "")...)
		}
		rows = append(rows, append(row, describeStages(r.Stages), r.firstError))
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

// casesAsCSV has a row for each text that a script has printed. That of a broken script is its error.
func casesAsCSV(report comparison) [][]string {
	rows := [][]string{{"name", "text", "count", "mean", "failed"}}
	for _, r := range report.Methods {
		if r.firstError != "" {
			rows = append(rows, []string{r.Name, r.firstError, "0", "", strconv.Itoa(r.Failed)})
		}
		for _, c := range r.Cases {
			rows = append(rows, []string{r.Name, c.Text, strconv.Itoa(c.Count), output.Decimals(c.Mean, 2), strconv.Itoa(c.Failed)})
		}
	}
	return rows
}

func casesTable(report comparison) [][]string {
	rows := [][]string{{"method", "count", "HTM", "failed", "text"}} // a long text would push the figures out of sight
	for _, r := range report.Methods {
		for _, c := range r.Cases {
			rows = append(rows, []string{r.Name, strconv.Itoa(c.Count), output.Decimals(c.Mean, 2), strconv.Itoa(c.Failed), c.Text})
		}
	}
	return rows
}

func printComparison(w io.Writer, report comparison, heading string) {
	fmt.Fprintln(w, heading)
	mean := func(h compare.Histogram) string { return output.Decimals(h.Mean(), 2) }
	totals := [][]string{{"method", "failed", "HTM", "min", "median", "p95", "max", "QTM", "STM", "turns"}}
	stages := [][]string{{"method", "stage", "HTM", "max", "QTM", "STM", "turns"}}
	for _, r := range report.Methods {
		figures := append(summarize(r.HTM).cells(), mean(r.QTM), mean(r.STM), mean(r.Turns))
		totals = append(totals, append([]string{r.Name, strconv.Itoa(r.Failed)}, output.OrBlank(figures, r.Solved, "-")...))
		name := r.Name
		for _, stage := range r.Stages {
			c := stage.Counts
			stages = append(stages, []string{name, stage.Name, mean(c.HTM), strconv.Itoa(c.HTM.Max()), mean(c.QTM), mean(c.STM), mean(c.Turns)})
			name = "" // only a method's first row names it
		}
	}
	for _, table := range [][][]string{totals, stages, casesTable(report)} {
		if len(table) > 1 {
			fmt.Fprintln(w)
			output.Table(w, table)
		}
	}
	for _, r := range report.Methods {
		printCauses(w, r)
	}
}

// printCauses says why a script failed, with a cube to try for each cause.
func printCauses(w io.Writer, r result) {
	if r.firstError != "" {
		fmt.Fprintf(w, "\n%s cannot run:\n  %s\n", safe.Line(r.Name), safe.Line(r.firstError))
	}
	const maxCauses = 10
	for i, cause := range r.Causes {
		if i == maxCauses {
			fmt.Fprintf(w, "\n--json lists %s.\n", output.Count(len(r.Causes)-maxCauses, "rarer cause"))
			break
		}
		fmt.Fprintf(w, "\n%s fails on %s like this one:\n", safe.Line(r.Name), output.Count(cause.Cubes, "cube"))
		fmt.Fprintf(w, "  --state %v\n    %s\n", cause.Start, safe.Line(cause.Reason))
	}
}

type comparisonJSON struct {
	Cubes   int                `json:"cubes"`
	Seed    uint64             `json:"seed,string"` // as a number, most readers would round it
	Methods []methodResultJSON `json:"methods"`
}

type methodResultJSON struct {
	Name   string `json:"name"`
	Solved int    `json:"solved"`
	Failed int    `json:"failed"`
	countsJSON
	Stages   []stageJSON   `json:"stages"`
	Failures []failureJSON `json:"failures"`
	Causes   []causeJSON   `json:"causes"`
	Cases    []caseJSON    `json:"cases,omitzero"`
	Worst    string        `json:"worst,omitempty"`
	Error    string        `json:"error,omitempty"`
}

type countsJSON struct {
	HTM   metricJSON `json:"htm"`
	QTM   metricJSON `json:"qtm"`
	STM   metricJSON `json:"stm"`
	Turns metricJSON `json:"turns"`
}

type stageJSON struct {
	Name string  `json:"name"`
	Mean float64 `json:"mean"`
	countsJSON
}

type causeJSON struct {
	Reason string `json:"reason"`
	Count  int    `json:"count"`
	State  string `json:"state"`
}

type caseJSON struct {
	Text   string  `json:"text"`
	Count  int     `json:"count"`
	Mean   float64 `json:"mean"`
	Failed int     `json:"failed"`
}

type metricJSON struct {
	Mean   float64 `json:"mean"`
	Min    int     `json:"min"`
	Median int     `json:"median"`
	P95    int     `json:"p95"`
	Max    int     `json:"max"`
}

type failureJSON struct {
	State  string `json:"state"`
	Reason string `json:"reason"`
}

func summarize(h compare.Histogram) metricJSON {
	return metricJSON{h.Mean(), h.Min(), h.Quantile(0.5), h.Quantile(0.95), h.Max()}
}

func summarizeAll(c compare.Counts) countsJSON {
	return countsJSON{summarize(c.HTM), summarize(c.QTM), summarize(c.STM), summarize(c.Turns)}
}

func comparisonAsJSON(report comparison, seed uint64, withCases bool) comparisonJSON {
	all := comparisonJSON{Cubes: report.Cubes, Seed: seed}
	for _, r := range report.Methods {
		result := methodResultJSON{
			Name:       r.Name,
			Solved:     r.Solved,
			Failed:     r.Failed,
			Error:      r.firstError,
			countsJSON: summarizeAll(compare.Counts{HTM: r.HTM, QTM: r.QTM, STM: r.STM, Turns: r.Turns}),
			Stages:     []stageJSON{},
			Failures:   []failureJSON{},
			Causes:     []causeJSON{},
		}
		for _, stage := range r.Stages {
			result.Stages = append(result.Stages, stageJSON{stage.Name, stage.Mean, summarizeAll(stage.Counts)})
		}
		for _, failure := range r.Failures {
			result.Failures = append(result.Failures, failureJSON{failure.Start.String(), failure.Reason})
		}
		for _, cause := range r.Causes {
			result.Causes = append(result.Causes, causeJSON{cause.Reason, cause.Cubes, cause.Start.String()})
		}
		if withCases {
			result.Cases = []caseJSON{}
		}
		for _, c := range r.Cases {
			result.Cases = append(result.Cases, caseJSON(c))
		}
		if r.Solved > 0 {
			result.Worst = r.Worst.String()
		}
		all.Methods = append(all.Methods, result)
	}
	return all
}
