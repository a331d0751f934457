package ide

import (
	"errors"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/rublan/debug"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file has the ways to stand at the start of a run: of main, or of a named macro.

// A call is the macro that a run starts in. The zero call is main.
type call struct {
	macro string
	args  []string
}

// A beginning is how a run started.
type beginning struct {
	call
	restore func() bool // the subject
}

// Rewind pauses at the start of main, on the subject as it stands.
func (m *Model) Rewind() {
	program := m.Script.Program()
	if program == nil || m.start(program, call{}) != nil {
		m.replace(nil, call{})
	}
	m.Interrupt()
}

// MarkStart makes the run as it stands the one that a restart goes back to, and shows its next line.
func (m *Model) MarkStart(follow bool) {
	m.began = beginning{m.call, m.subject.Save()}
	m.show(follow)
}

func (m *Model) start(program *rublan.Program, c call) error {
	session, err := m.subject.Start(program, debug.Options{Macro: c.macro, Args: c.args, MaxSteps: m.options.MaxSteps, Background: true})
	if err == nil {
		m.replace(session, c)
	}
	return err
}

func (m *Model) replace(session *debug.Session, c call) {
	m.session, m.call, m.leftBehind = session, c, false
	m.Output.Attach(session)
}

func (m *Model) afresh() {
	m.Rewind()
	m.show(true)
}

func (m *Model) restart() tea.Cmd {
	changed := m.began.restore()
	if changed || m.underWay() {
		m.Output.Remark("Restarted")
	}
	m.afresh()
	if m.began.macro == "" {
		return nil
	}
	return m.Script.Await(func() tea.Cmd { return m.enterOrFail(m.began.call, tab.Do(m.Pause)) })
}

// takeBackRun puts the subject back to where the run began, so that a mended script is tried on what it failed on.
func (m *Model) takeBackRun() {
	if !m.underWay() || m.leftBehind {
		return
	}
	changed := m.began.restore()
	if changed {
		m.Output.Remark("The script changed: back to the " + m.options.Noun + " that its run began with")
	}
}

func (m *Model) underWay() bool { return m.session != nil && m.session.Steps() > 0 }

func (m *Model) enterOrFail(c call, then func() tea.Cmd) tea.Cmd {
	if err := m.enter(c); err != nil {
		m.showErrors(err)
		return nil
	}
	return then()
}

// enter pauses at the start of a macro.
func (m *Model) enter(c call) error {
	m.Script.StopEditing()
	m.Script.Refresh()
	program, err := m.Script.ProgramFor(c.macro)
	if err != nil {
		return err
	}
	m.Pause()
	defer m.show(true)
	return m.start(program, c)
}

func (m *Model) askMacro(verb string, then func() tea.Cmd) {
	offer := m.Script.MacroAtCursor()
	if m.began.macro != "" {
		offer = strings.Join(append([]string{m.began.macro}, m.began.args...), " ")
	}
	m.host.Show(dialog.Prompt(verb+" a macro", "Its name, and then its arguments", offer, func(text string) (tea.Cmd, error) {
		words := strings.Fields(strings.TrimPrefix(strings.TrimSpace(text), "_"))
		if len(words) == 0 {
			return nil, errors.New("type the name of a macro")
		}
		c := call{words[0], words[1:]}
		if m.Script.Checking() {
			return m.Script.Await(func() tea.Cmd { return m.enterOrFail(c, then) }), nil
		}
		if err := m.enter(c); err != nil {
			return nil, err // stays in the prompt, to be corrected
		}
		return then(), nil
	}))
}
