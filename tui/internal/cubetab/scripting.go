package cubetab

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/ide"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

const (
	defaultShuffleTurns = 25
	maxShuffleTurns     = 10_000
)

// scripting is the mode that the tab starts in: the script is edited and stepped, and the cube turned by hand.
// It has the keys that lead to the other modes.
type scripting struct {
	m   *Model
	rng *rand.Rand

	wide         bool      // the script has the whole width
	shuffleTurns int       // as last chosen
	dealt        cube.Cube // the random cube at the start, if the user gave none
	justPainted  cube.Cube // see guardEnter
}

func newScripting(m *Model) *scripting {
	return &scripting{m: m, rng: rand.New(rand.NewPCG(m.options.Seed, 0)), shuffleTurns: defaultShuffleTurns}
}

// deal returns the random cube to start with.
func (s *scripting) deal() cube.Cube {
	s.dealt = s.m.puzzle.Random(s.rng)
	return s.dealt
}

func (s *scripting) editing() bool             { return s.m.ide.Script.Editing() }
func (s *scripting) capturing() bool           { return s.editing() }
func (s *scripting) status() string            { return s.m.ide.Status() }
func (s *scripting) content() cubepane.Content { return s.m.ide }
func (*scripting) keep()                       {}

func (s *scripting) close() {
	s.wide = false
	s.m.ide.Pause()
}

// actions are in the order in which the help line and the menu take them.
func (s *scripting) actions() []tab.Action {
	m := s.m
	turning := !s.editing()
	first, rest := m.ide.Actions(true)
	s.guardEnter(first)
	return slices.Concat(
		first,
		tab.Group(tab.StartHere, turning, s.startActions()...),
		tab.Group(m.variant.Title, turning, s.cubeActions()...),
		tab.Group("View", turning, slices.Concat(m.pane.ViewActions(), m.ide.Output.Actions(m.host))...),
		tab.Group("View", true, tab.Action{
			Keys: []string{"f2"}, Name: "Give the script the whole width, or take it back", Run: tab.Do(func() { s.wide = !s.wide }),
		}),
		rest,
		tab.Group("Turn", turning, m.pane.TurnActions()...),
	)
}

// guardEnter keeps one Enter too many, after the one that accepted a painted cube, from running the script on it.
func (s *scripting) guardEnter(actions []tab.Action) {
	if s.editing() || s.m.Cube() != s.justPainted {
		return
	}
	for i, action := range actions {
		if slices.Contains(action.Keys, "enter") {
			actions[i].Run = tab.Do(func() {
				s.justPainted = cube.Cube{}
				s.m.host.Notify("Your cube is entered: w solves it, and another Enter runs the script on it")
			})
		}
	}
}

// startActions returns what a newcomer has come for, which is mostly the ways into the other modes.
func (s *scripting) startActions() []tab.Action {
	m := s.m
	actions := []tab.Action{
		{Keys: []string{"w"}, Name: "Solve the cube as it stands", Hint: "solve", Run: func() tea.Cmd { return m.solving.solve(m.solving.quickest()) }},
		{Keys: []string{"W"}, Name: "Solve by a method or by this script", Run: tab.Do(m.solving.chooseSolver)},
		{Keys: []string{"I"}, Name: "Enter a real cube by painting it", Hint: "enter a cube", Run: tab.Do(m.painting.begin)},
		m.drilling.chooseAction(),
		{Name: "Review a solve", Off: !m.puzzle.TurnsFreely(), Run: tab.Do(m.askReview)},
	}
	for _, solver := range m.variant.Solvers {
		actions = append(actions, tab.Action{
			Keys: []string{solver.Key}, Name: "Solve by " + solver.Name + ": " + solver.Summary, Hint: solver.Hint,
			Run: func() tea.Cmd { return m.solving.solve(solver) },
		})
	}
	return append(actions,
		m.keeper.action(),
		tab.Action{Keys: []string{"h"}, Name: "Shuffle", Hint: "shuffle", Run: tab.Do(s.shuffle)},
	)
}

// cubeActions returns the keys that change the cube or copy it.
func (s *scripting) cubeActions() []tab.Action {
	m := s.m
	var actions []tab.Action
	if m.variant.Actions != nil {
		actions = m.variant.Actions(m)
	}
	actions = append(actions,
		tab.Action{Keys: []string{"0"}, Name: "Reset the cube", Hint: "reset", Run: tab.Do(func() { s.setCube(cube.Solved(), "Reset") })},
		m.typeMovesAction(s.takeMoves),
	)
	actions = append(actions, cubepane.UndoActions(m.host, m.ide)...)
	return append(actions, []tab.Action{
		{Keys: []string{"H"}, Name: "Shuffle by a number of turns", Run: tab.Do(s.askShuffle)},
		{Keys: []string{"j"}, Name: "Make one random turn", Run: tab.Do(func() { s.turnAtRandom(1) })},
		{Keys: []string{"J"}, Name: "Jump to a uniformly random state", Run: tab.Do(func() { s.setCube(m.board.Rules().Random(s.rng), "A random state") })},
		{Name: "Type a state as 54 letters", Run: tab.Do(m.askState)},
		{Keys: []string{"k"}, Name: "Switch the colour scheme", Off: m.puzzle.HasFixedColors(), Run: tab.Do(m.nextScheme)},
		{Keys: []string{"c"}, Name: "Copy the state", Run: func() tea.Cmd { return dialog.Copy(m.host, m.Cube().String()) }},
		{Name: "Copy the state as colours", Run: func() tea.Cmd { return dialog.Copy(m.host, m.Cube().Colors(m.board.State().Scheme)) }},
		{Name: "Copy the facelets, for other solvers", Run: func() tea.Cmd { return dialog.Copy(m.host, m.Cube().Facelets()) }},
		{Keys: []string{"C"}, Name: "Copy the moves so far", Run: s.copyMoves},
		{Name: "Solve as far as a goal", Off: !m.puzzle.TurnsFreely(), Run: tab.Do(m.solving.askGoal)},
		{Name: "Repaint the cube as it stands", Run: tab.Do(m.painting.repaint)},
	}...)
}

// setCube puts a cube that has no colours of its own on the board.
func (s *scripting) setCube(c cube.Cube, remark string) {
	s.m.ide.Set(cubepane.State{Cube: c, Scheme: s.m.board.State().Scheme}, remark)
}

func (s *scripting) turnAtRandom(turns int) {
	s.m.pane.Turn(s.m.board.Rules().Shuffle(s.rng, s.m.Cube(), turns))
}

// shuffle makes random turns, and puts the script back at its start.
func (s *scripting) shuffle() {
	s.m.ide.Output.Remark(fmt.Sprintf("Shuffled by %d turns", s.shuffleTurns))
	s.turnAtRandom(s.shuffleTurns)
	s.m.ide.Rewind()
}

func (s *scripting) askShuffle() {
	s.m.host.Show(dialog.Prompt("Shuffle", "By how many layer turns?", strconv.Itoa(s.shuffleTurns), func(text string) (tea.Cmd, error) {
		turns, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || turns < 1 || turns > maxShuffleTurns {
			return nil, fmt.Errorf("type a whole number from 1 to %d", maxShuffleTurns)
		}
		s.shuffleTurns = turns
		s.shuffle()
		return nil, nil
	}))
}

func (s *scripting) copyMoves() tea.Cmd {
	moves, err := s.m.ide.Moves()
	switch {
	case err != nil:
		s.m.host.Notify(err.Error())
	case len(moves) == 0:
		s.m.host.Notify("There are no moves to copy")
	default:
		return dialog.Copy(s.m.host, moves.String())
	}
	return nil
}

// takeMoves makes typed or pasted moves. Pasted onto the random cube that the user was dealt, they can only be
// meant as a scramble.
func (s *scripting) takeMoves(text string, pasted bool) error {
	m := s.m
	isScramble := pasted && m.Cube() == s.dealt
	from := m.Cube()
	if isScramble {
		from = cube.Solved()
	}
	moves, note, err := m.readMoves(text, from)
	if err != nil {
		return err
	}
	if isScramble && len(moves) > 0 {
		err = s.scramble(moves)
	} else {
		err = m.pane.TryTurn(moves)
	}
	m.remarkNote(note)
	return err
}

// scramble makes moves on a solved cube, and starts the script from there.
func (s *scripting) scramble(moves cube.Sequence) error {
	m := s.m
	if _, err := m.board.Rules().Apply(cube.Solved(), moves); err != nil {
		return err
	}
	s.setCube(cube.Solved(), "A scramble, from a solved cube")
	m.host.Notify("The pasted moves are a scramble: they start from a solved cube")
	err := m.ide.Turn(moves)
	m.ide.Rewind()
	m.ide.MarkStart(false)
	return err
}

func (s *scripting) input(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tea.MouseMsg:
		cmd, _ := s.m.ide.HandleMouse(msg, ide.Panes{Script: s.m.layout.script})
		return cmd
	case tea.PasteMsg:
		if !s.editing() {
			s.m.paste(msg.Content, s.takeMoves)
			return nil
		}
	}
	return s.m.ide.Script.Update(msg)
}

func (s *scripting) arrangement() arrangement {
	if s.wide {
		return scriptAlone
	}
	return besideScript
}

func (s *scripting) view(th *theme.Theme) tab.View {
	m := s.m
	panes := m.layout
	c := newCanvas(m.size.Y)
	if !panes.puzzle.Empty() {
		c.put(panes.puzzle, m.pane.View(th, m.variant.Title, s.progress(th)))
	}
	script := m.ide.ViewScript(th, panes.script.Size())
	c.put(panes.output, m.ide.ViewOutput(th, panes.output.Size(), m.variant.Welcome))
	c.put(panes.calls, m.ide.ViewCalls(th, panes.calls.Size()))
	c.put(panes.script, script.Content)
	if script.Cursor != nil {
		script.Cursor.X += panes.script.Min.X
		script.Cursor.Y += panes.script.Min.Y
	}
	return tab.View{Content: c.String(), Cursor: script.Cursor}
}

// progress counts the run's moves, and names its stage.
func (s *scripting) progress(th *theme.Theme) string {
	var parts []string
	if turns := s.m.ide.Turns(); turns > 0 {
		parts = append(parts, th.Muted.Render(english.Plural(turns, "move", "")))
	}
	if s.m.Cube().IsSolved() {
		parts = append(parts, th.Good.Render("solved"))
	} else if stage := s.m.ide.Stage(); stage != "" {
		parts = append(parts, th.Muted.Render(safe.Line(stage)))
	}
	return strings.Join(parts, th.Muted.Render(" · "))
}
