package mazetab

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/tui/internal/mazerun"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// watching is the home in which the dwarves walk by the clock.
type watching struct {
	tab      *Model
	run      *mazerun.Run
	spawnGap int
	told     string // the last news of the run
}

func newWatching(m *Model) *watching {
	run := mazerun.New(m.host, m.file.maze, cmp.Or(m.options.Step, dwarf.DefaultStep))
	run.Entrants = m.options.Entrants
	run.MouseStyle = m.mouseStyle()
	run.Ended = m.host.Done
	w := &watching{tab: m, run: run, spawnGap: m.options.Gap}
	if run.Entrants == nil {
		w.spawnGap = dwarf.DefaultGap
		run.Entrants, _ = dwarf.Lineup(dwarf.DefaultNames(), w.spawnGap) // these names exist
	}
	run.SelectOwn()
	run.Advanced = w.tellNews
	return w
}

func (w *watching) status() string        { return w.run.Status() }
func (w *watching) capturing() bool       { return false }
func (w *watching) leave()                { w.run.Halt() }
func (w *watching) dwarves() *mazerun.Run { return w.run }
func (w *watching) gap() int              { return w.spawnGap }
func (w *watching) close()                { w.run.Close() }

// tellNews shows as a notice what the layout has no pane for.
func (w *watching) tellNews() {
	news := w.run.News()
	if news != w.told && news != "" && !w.tab.layout.tellsNews() {
		w.tab.host.Notify(news)
	}
	w.told = news
}

func (w *watching) restart() tea.Cmd {
	return tea.Batch(w.run.Restart(w.tab.file.maze, w.tab.runOptions), w.run.Play())
}

func (w *watching) resume() tea.Cmd {
	if !w.run.Live() {
		return nil
	}
	return w.run.Play()
}

func (w *watching) switchAction() tab.Action {
	return tab.Action{Keys: keys("S"), Name: "Write a dwarf in Rublan", Words: "script program own", Hint: "script", Run: func() tea.Cmd {
		w.tab.showScript()
		return w.tab.restart()
	}}
}

func (w *watching) actions() []tab.Action {
	var endHurry func() tea.Cmd
	if w.run.Hurrying() {
		endHurry = tab.Do(w.run.Halt)
	}
	escape := []tab.Action{w.tab.escapeAction(endHurry)}
	toMove := tab.Action{
		Keys: keys("N"), Name: "Step on to the selected dwarf's next move", Group: "Run",
		Hint: tab.HintIf(!w.run.Playing(), "next move"), Off: !w.run.Live(), Run: w.run.StepToMove,
	}
	play := append(playActions(w.run), toMove)
	return slices.Concat(escape, play, w.tab.homeActions(), speedActions(w.run), w.tab.paneActions())
}

func (w *watching) update(msg tea.Msg) tea.Cmd {
	if mouse, ok := msg.(tea.MouseMsg); ok {
		w.run.HandleMouse(&w.tab.pane, mouse)
	}
	return nil
}

func (w *watching) film() filming { return w.tab.filmDwarves(w.run.Entrants, w.run.Tick()) }

func (w *watching) arrange(th *theme.Theme) { w.tab.arrangeWithSidebar(th, w.run.Subject()) }

func (w *watching) view(th *theme.Theme) tab.View {
	return w.tab.viewWithSidebar(th, func(bar *sidebar.Sidebar) { w.tab.addRunSections(bar, w.run.Legend(th)) })
}
