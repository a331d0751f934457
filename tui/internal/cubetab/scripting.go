package cubetab

import (
	"cmp"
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
	toRandomState       = 0 // in place of a number of turns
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
	s.guardEnter(rest)
	widen := tab.Action{Keys: []string{"f2"}, Name: "Give the script the whole width, or take it back", Rare: !s.editing(), Run: tab.Do(func() { s.wide = !s.wide })}
	return slices.Concat(
		first,
		tab.Group(tab.StartHere, turning, s.startActions()...),
		tab.Group(m.variant.Title, turning, append(m.pane.ViewActions(), s.cubeActions()...)...),
		rest,
		tab.Group("Script", turning, m.ide.Output.Actions(m.host)...),
		tab.Group("Script", true, widen),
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

// startActions returns what a newcomer has come for.
func (s *scripting) startActions() []tab.Action {
	m := s.m
	return append([]tab.Action{
		{Keys: []string{"w"}, Name: "Solve the cube: asks how", Words: "solver solution method optimal fewest shape goal", Hint: "solve", Run: tab.Do(m.solving.askHow)},
		{Keys: []string{"I"}, Name: "Enter your own cube by painting it", Words: "real my input scan colours colors", Hint: "my cube", Run: tab.Do(m.painting.begin)},
		m.keeper.action(),
		{Keys: []string{"g"}, Name: "Shuffle", Words: "scramble mix random", Hint: "shuffle", Run: tab.Do(s.shuffle)},
	}, m.pane.TurnActions()...)
}

// cubeActions returns the other things to do with the cube.
func (s *scripting) cubeActions() []tab.Action {
	m := s.m
	var own []tab.Action
	if m.variant.Actions != nil {
		own = m.variant.Actions(m)
	}
	return slices.Concat(own, []tab.Action{m.typeMovesAction(s.takeMoves)}, cubepane.UndoActions(m.host, m.ide), []tab.Action{
		{Name: "Reset the cube", Words: "solved clear", Run: tab.Do(func() { s.setCube(cube.Solved(), "Reset") })},
		{Name: "Copy the state or the moves", Words: "clipboard export facelets", Run: tab.Do(s.askCopy)},
		{Name: "Review a solve", Words: "reconstruction analyse analyze", Off: !m.puzzle.TurnsFreely(), Run: tab.Do(m.askReview)},
	}, tab.Rare(
		tab.Action{Name: "Shuffle by a number of turns", Words: "scramble uniformly random state", Run: tab.Do(s.askShuffle)},
		tab.Action{Name: "Make one random turn", Run: tab.Do(func() { s.turnAtRandom(1) })},
		tab.Action{Name: "Type a state", Words: "54 letters import facelets paste", Run: tab.Do(m.askState)},
		tab.Action{Name: "Repaint the cube as it stands", Run: tab.Do(m.painting.repaint)},
		tab.Action{Name: "Switch the colour scheme", Words: "colors western rubikarna", Off: m.puzzle.HasFixedColors(), Run: tab.Do(m.nextScheme)},
	))
}

// setCube puts a cube that has no colours of its own on the board.
func (s *scripting) setCube(c cube.Cube, remark string) {
	s.m.ide.Set(cubepane.State{Cube: c, Scheme: s.m.board.State().Scheme}, remark)
}

func (s *scripting) turnAtRandom(turns int) {
	s.m.pane.Turn(s.m.board.Puzzle().Shuffle(s.rng, s.m.Cube(), turns))
}

// shuffle mixes the cube in the way that was last chosen, and puts the script back at its start.
func (s *scripting) shuffle() {
	if s.shuffleTurns == toRandomState {
		s.setCube(s.m.board.Puzzle().Random(s.rng), "A random state")
		return
	}
	s.m.ide.Output.Remark(fmt.Sprintf("Shuffled by %d turns", s.shuffleTurns))
	s.turnAtRandom(s.shuffleTurns)
	s.m.ide.Rewind()
}

func (s *scripting) askShuffle() {
	const help = "By how many layer turns? Leave it empty for a uniformly random state. From now on g does the same."
	offer := strconv.Itoa(cmp.Or(s.shuffleTurns, defaultShuffleTurns))
	s.m.host.Show(dialog.Prompt("Shuffle", help, offer, func(text string) (tea.Cmd, error) {
		text = strings.TrimSpace(text)
		turns, err := strconv.Atoi(text)
		switch {
		case text == "":
			turns = toRandomState
		case err != nil || turns < 1 || turns > maxShuffleTurns:
			return nil, fmt.Errorf("type a whole number from 1 to %d", maxShuffleTurns)
		}
		s.shuffleTurns = turns
		s.shuffle()
		return nil, nil
	}))
}

// askCopy offers the state in each of its spellings, and the moves.
func (s *scripting) askCopy() {
	m := s.m
	state := func(name, text string) dialog.Item {
		return dialog.Item{Text: name, Detail: text, Run: func() (tea.Cmd, error) { return dialog.Copy(m.host, text), nil }}
	}
	m.host.Show(dialog.Menu("Copy", []dialog.Item{
		state("The state", m.Cube().String()),
		state("Its colours", m.Cube().Colors(m.board.State().Scheme)),
		state("Facelets, for other solvers", m.Cube().Facelets()),
		{Text: "The moves so far", Run: func() (tea.Cmd, error) { return s.copyMoves(), nil }},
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
	if _, err := m.board.Puzzle().Apply(cube.Solved(), moves); err != nil {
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
	c.put(panes.script, script.Content)
	c.put(panes.calls, m.ide.ViewCalls(th, panes.calls.Size()))
	c.put(panes.output, m.ide.ViewOutput(th, panes.output.Size(), m.variant.Welcome))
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
