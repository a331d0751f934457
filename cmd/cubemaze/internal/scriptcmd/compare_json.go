package scriptcmd

import "github.com/cubemaze/cubemaze/rublan/compare"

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
			Name: r.Name, Solved: r.Solved, Failed: r.Failed, Error: r.firstError,
			countsJSON: summarizeAll(compare.Counts{HTM: r.HTM, QTM: r.QTM, STM: r.STM, Turns: r.Turns}),
			Stages:     []stageJSON{}, Failures: []failureJSON{}, Causes: []causeJSON{},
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
