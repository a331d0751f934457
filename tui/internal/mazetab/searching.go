package mazetab

import (
	"context"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"

	"github.com/cubemaze/cubemaze/maze/search"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// largestSearchedSide makes the largest maze whose search is shown. Its recording takes up to 300 MiB.
const largestSearchedSide = 4096

// solveAction returns the action that asks for a search, and then shows it.
func (m *Model) solveAction(show func(searchChoice) tea.Cmd) tab.Action {
	return tab.Action{
		Keys: keys("w"), Name: "Solve: watch A* and three other searches", Hint: "solve",
		Words: "bfs dfs astar greedy breadth-first depth-first dijkstra shortest path algorithm",
		Run:   tab.Do(func() { m.chooseSearch(show) }),
	}
}

func (m *Model) chooseSearch(show func(searchChoice) tea.Cmd) {
	run := func(choice searchChoice) func() (tea.Cmd, error) {
		return func() (tea.Cmd, error) {
			if in := m.file.maze; in.Width()*in.Height() > largestSearchedSide*largestSearchedSide {
				return nil, fmt.Errorf("a search is shown in up to %dx%[1]d squares; 'cubemaze maze solve --search' takes more", largestSearchedSide)
			}
			return show(choice), nil
		}
	}
	methods := search.Methods()
	var items []dialog.Item
	if isSmall(m.file.maze) {
		items = append(items, dialog.Item{
			Text: "All four", Detail: "at one pace, side by side if they fit", Run: run(searchChoice{method: len(methods) - 1, all: true}),
			More: "Each visits one square at a time, taken from its frontier: the squares that it has found. They differ in which they take. " +
				"In corridors that matters little: to see A* win, press o first and open the " + roomName + ".",
		})
	}
	for i, method := range methods {
		items = append(items, dialog.Item{Text: method.Title, Detail: method.Name, More: method.Rule, Run: run(searchChoice{method: i})})
	}
	m.host.Show(dialog.Menu("Watch a search", items))
}

// searching is the mode in which one search or all four run, a square at a time. Their result stays on show.
type searching struct {
	*searches
	tab       *Model
	animation *animation
	quarters  *quarters // nil unless the four are side by side
}

// startSearch records the searches, in a task if the maze is large, and plays them.
func (m *Model) startSearch(choice searchChoice) tea.Cmd {
	in := m.file.maze
	play := func(recorded *searches) tea.Cmd {
		s := m.enterSearching(recorded)
		s.arrange(m.host.Theme())
		if s.quarters == nil && !m.layout.hasPanes() {
			m.host.Notify(s.chosen().Method().Rule)
		}
		return s.animation.Play()
	}
	if isSmall(in) {
		return play(recordSearches(in, choice))
	}
	return m.task.start(m.host.Context(), "searching", func(context.Context, progress) job.Finish {
		recorded := recordSearches(in, choice)
		return func() tea.Cmd { return play(recorded) }
	})
}

func (m *Model) enterSearching(recorded *searches) *searching {
	s := &searching{searches: recorded, tab: m}
	s.animation = newAnimation(m.host.Context(), s.steps(), func(step int) tea.Cmd {
		s.seek(step)
		return nil
	})
	m.enter(s)
	return s
}

func (s *searching) capturing() bool { return false }
func (s *searching) leave()          { s.animation.Halt() }
func (s *searching) film() filming   { return filmSearches(s.searches, s.animation.step) }

func (s *searching) status() string {
	if !s.animation.Live() {
		return "search done"
	}
	return s.animation.describe("searching")
}

func (s *searching) actions() []tab.Action {
	m := s.tab
	alone := s.quarters == nil
	view := []tab.Action{
		{Keys: keys("down"), Name: "Show the next search", Hint: tab.HintIf(alone, "select"), Label: "↑↓", Run: s.selectBy(1)},
		{Keys: keys("up"), Name: "Show the previous search", Rare: true, Run: s.selectBy(-1)},
		{Keys: keys("v"), Name: "Next view: one search, or all four side by side", Hint: "view", Run: tab.Do(s.toggleAll)},
	}
	return slices.Concat(
		[]tab.Action{m.escapeAction(m.goHome)}, playActions(s.animation), tab.Group("Run", true, s.animation.restartAction()),
		tab.Group(tab.StartHere, m.idle(), m.solveAction(m.startSearch), m.editAction()),
		tab.Group("View", len(s.replays) > 1, view...), speedActions(s.animation),
		tab.Group(tab.StartHere, m.idle(), m.newMazeActions()...), m.mazeActions(),
		tab.Group("View", alone, slices.Concat(m.pane.ZoomActions(), m.paneActions())...),
	)
}

// selectBy returns what shows the search so many places after the chosen one, at the same step.
func (s *searching) selectBy(places int) func() tea.Cmd {
	return tab.Do(func() {
		count := len(s.replays)
		s.choose(searchChoice{method: (s.method + places + count) % count, all: s.all && s.quarters == nil})
	})
}

func (s *searching) toggleAll() {
	s.choose(searchChoice{method: s.method, all: s.quarters == nil})
	s.arrange(s.tab.host.Theme())
	if s.all && s.quarters == nil {
		need := leastForQuarters(s.chosen().Maze())
		s.tab.host.Notify(fmt.Sprintf("Side by side, the four need a window of %dx%d", need.X, need.Y+frameRows))
	}
}

// choose changes what runs, and with that the last step. What had ended stays at its end.
func (s *searching) choose(choice searchChoice) {
	hadEnded := !s.animation.Live()
	s.searchChoice = choice
	s.animation.steps = s.steps()
	if hadEnded {
		s.animation.step = s.animation.steps
	}
	s.animation.goTo(s.animation.step)
}

func (s *searching) update(msg tea.Msg) tea.Cmd {
	if mouse, ok := msg.(tea.MouseMsg); ok && s.quarters == nil {
		s.tab.pane.HandleMouse(mouse)
	}
	return nil
}

func (s *searching) subject(r *search.Replay) mazepane.Subject {
	return mazepane.Subject{Grid: r.Maze(), Style: s.tab.home.dwarves().Style(), Paint: func(scene *mazepane.Scene) { paintSearch(scene, r) }}
}

func (s *searching) arrange(th *theme.Theme) {
	subject := s.subject(s.chosen())
	s.quarters = nil
	if s.all {
		s.quarters = chooseQuarters(th, subject, s.tab.size)
	}
	// The view follows the square in hand only in a pause, since that jumps about at every step.
	if !s.animation.Playing() || s.animation.step == 0 {
		subject.Focus = new(s.chosen().InHand())
	}
	s.tab.arrangeWithSidebar(th, subject)
}

func (s *searching) view(th *theme.Theme) tab.View {
	if s.quarters != nil {
		return s.viewQuarters(th)
	}
	m := s.tab
	if size := m.pane.Side().Size(); !m.layout.hasPanes() {
		text := th.Strong.Render(s.chosen().Method().Title) + " " + searchCounts(th, s.chosen(), size.X)
		return m.pane.ViewWithSide(th, tab.View{Content: theme.Fit(lipgloss.Wrap(text, max(size.X, 1), ""), size.X, size.Y)})
	}
	return m.viewWithSidebar(th, func(bar *sidebar.Sidebar) {
		bar.Add(searchSection(th, s.chosen(), m.pane.Scale(), bar.Width))
		bar.NextColumn()
		bar.Offer(s.table(th, bar.Width))
		bar.Offer(m.mazeSection(bar, nil))
	})
}
