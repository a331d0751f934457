package practicetab

import (
	"context"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/algsheet"
	"github.com/cubemaze/cubemaze/cube/times"
	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/rublan/ownalgs"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/document"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/load"
)

// This file has what users bring along and take away: another timer's solves, their own algorithms, and a sheet to print.

func (m *Model) pickFile() {
	m.host.Show(dialog.Picker("Open a timer's export, or a sheet of algorithms", nil, func(path string) (tea.Cmd, error) {
		return m.openFile(path), nil
	}))
}

func (m *Model) openFile(path string) tea.Cmd {
	return m.loading.Start(m.host.Context(), func(context.Context) job.Finish {
		file, err := userfile.Read(path, times.MaxExportSize)
		if err != nil {
			return m.failure("Not opened", err)
		}
		return func() tea.Cmd { return m.takeText(path, file.Text) }
	})
}

// takeText takes a file or, without a name, a paste.
func (m *Model) takeText(name, text string) tea.Cmd {
	switch kind := load.ClassifyText(name, text); {
	case kind == load.TimerExport:
		return m.importTimes(name, text)
	case kind == load.TimerList || kind.IsScript() || kind == load.MazeFile && name != "":
		m.host.Fail("Not taken", &load.KindError{Name: name, Kind: kind, Wanted: "a timer's export or a sheet of algorithms"})
		return nil
	default:
		return m.takeAlgorithms(text)
	}
}

func (m *Model) importTimes(name, text string) tea.Cmd {
	memory := m.host.Memory()
	if name == "" {
		name = "the pasted text"
	}
	return m.saving.Start(m.host.Context(), func(context.Context) job.Finish {
		sessions, err := times.ReadExport(name, text, time.Local)
		var report times.Import
		if err == nil {
			report, err = memory.ImportTimes(sessions)
		}
		if err != nil {
			return m.failure("Nothing was imported", err)
		}
		return func() tea.Cmd {
			m.host.Show(dialog.Message("Imported", report.String()))
			m.timer.manner = byHand
			return m.open(m.subject.ofMethod(""), m.drillWhole)
		}
	})
}

func (m *Model) enterAlgorithmAction() tab.Action {
	const help = "It goes to the case that it solves. A whole sheet can be pasted straight into the tab."
	return tab.Action{Name: "Type an algorithm of your own", Words: "paste replace custom", Run: tab.Do(func() {
		m.host.Show(dialog.Prompt("Your algorithm", help, "", func(text string) (tea.Cmd, error) {
			if _, err := algsheet.Read(text); err != nil {
				return nil, err
			}
			return m.takeAlgorithms(text), nil
		}))
	})}
}

// takeAlgorithms gives a sheet's algorithms to their cases, and then shows the stage that has got them.
func (m *Model) takeAlgorithms(text string) tea.Cmd {
	e := m.environment()
	r := m.subject.recipe
	m.host.Notify("Finding the case that each algorithm solves…")
	return m.saving.Start(m.host.Context(), func(ctx context.Context) job.Finish {
		assignments, path, err := e.keepAlgorithms(ctx, r, text)
		if err != nil {
			return m.failure("No algorithm was taken", err)
		}
		return func() tea.Cmd {
			m.host.Show(dialog.Message("Your algorithms", describeAssignments(assignments, r.methodName(), path)))
			i := slices.IndexFunc(assignments, ownalgs.Assignment.Taken)
			switch {
			case i < 0:
				return nil
			case assignments[i].Stage != r.Stage:
				return m.open(r.ofMethod(assignments[i].Stage), m.showSheet)
			}
			return m.open(r, func() tea.Cmd {
				return m.withCases(func() tea.Cmd { return tea.Batch(m.resume(), m.showSheet()) })
			})
		}
	})
}

// keepAlgorithms adds a sheet's algorithms to the user's script for a method. The path is empty if none was taken.
func (e environment) keepAlgorithms(ctx context.Context, r recipe, text string) (_ []ownalgs.Assignment, path string, _ error) {
	entries, err := algsheet.Read(text)
	if err != nil {
		return nil, "", err
	}
	m, err := e.loadMethod(ctx, r)
	if err != nil {
		return nil, "", err
	}
	if m.ownErr != nil { // it would be overwritten
		return nil, "", m.ownErr
	}
	known, err := ownalgs.Learn(ctx, m.program)
	if err != nil {
		return nil, "", err
	}
	assignments, err := known.Assign(ctx, "", entries)
	if err != nil || !slices.ContainsFunc(assignments, ownalgs.Assignment.Taken) {
		return assignments, "", err
	}
	script := m.ownText
	if script == "" {
		script = ownalgs.NewScript(r.methodName())
	}
	path, err = e.files.SaveAlgorithms(ctx, r.methodName(), m.ownText, known.Script(script, assignments))
	return assignments, path, err
}

// describeAssignments starts with the algorithms that were not taken, since those need the user's attention.
func describeAssignments(assignments []ownalgs.Assignment, method, path string) string {
	var taken, refused []string
	spare := 0
	for _, a := range assignments {
		switch {
		case a.Taken():
			taken = append(taken, strings.TrimSpace(a.Case))
		case a.Spare:
			spare++
		case a.Err != nil:
			refused = append(refused, fmt.Sprintf("Cannot be read: %v (%v)", a.Entry, a.Err))
		default:
			refused = append(refused, fmt.Sprintf("Solves no case of %s: %v", filepath.Base(method), a.Entry))
		}
	}
	var paragraphs []string
	if len(refused) > 0 {
		paragraphs = append(paragraphs, strings.Join(refused, "\n"))
	}
	if len(taken) > 0 {
		paragraphs = append(paragraphs, english.Plural(len(taken), "case has", "cases have")+" your algorithm now: "+strings.Join(taken, "; ")+".")
	}
	if spare > 0 {
		paragraphs = append(paragraphs, "Of several for one case the first is taken, which leaves out "+english.Plural(spare, "algorithm", "")+".")
	}
	if path != "" {
		paragraphs = append(paragraphs, "They are kept in "+path)
	}
	return strings.Join(paragraphs, "\n\n")
}

// askPictureName asks where to save the ticked cases, or else those that are shown, as a sheet to print.
func (s *sheet) askPictureName() {
	m := s.m
	picture := algsheet.Sheet{Title: m.subject.name(), Scheme: m.subject.rules.Scheme}
	chosen := s.choice()
	for _, chart := range m.subject.charts {
		if slices.Contains(chosen, chart.Case) {
			picture.Cards = append(picture.Cards, algsheet.Card{Name: chart.Text, Cube: chart.Cube, Algorithms: []cube.Sequence{chart.Algorithm}})
		}
	}
	help := "It has " + english.Plural(len(chosen), "case", "") + ". A browser prints it."
	write := func(_ context.Context, w io.Writer) error { return algsheet.WriteSVG(w, picture) }
	document.Export(m.host, "Save the sheet as", help, "sheet.svg", func(name string) (document.Filler, error) {
		return write, userfile.CheckEnding(name, "an SVG", ".svg")
	})
}
