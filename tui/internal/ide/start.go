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

// This file puts a session at the start of a run, which is in main or in a macro that the user names.

// An entryPoint is the macro that a run starts in. The zero entryPoint is main.
type entryPoint struct {
	macro string
	args  []string
}

// A runOrigin is how a run started.
type runOrigin struct {
	entryPoint
	restore func() bool // puts the subject back, and reports whether that changed it
}

// Rewind pauses at the start of main, on the subject as it stands.
func (m *Model) Rewind() {
	program := m.Script.Program()
	if program == nil {
		m.setSession(nil, entryPoint{})
	} else if err := m.startSession(program, entryPoint{}); err != nil {
		m.setSession(nil, entryPoint{}) // the error is told when the user tries to run
	}
	m.Interrupt()
}

// MarkStart makes the run as it stands the one that a restart goes back to, and shows its next line.
func (m *Model) MarkStart(follow bool) {
	m.origin = runOrigin{m.entryPoint, m.subject.Save()}
	m.syncPanes(follow)
}

func (m *Model) startSession(program *rublan.Program, entry entryPoint) error {
	session, err := m.subject.Start(program, debug.Options{Macro: entry.macro, Args: entry.args, MaxSteps: m.options.MaxSteps, Background: true})
	if err == nil {
		m.setSession(session, entry)
	}
	return err
}

func (m *Model) setSession(session *debug.Session, entry entryPoint) {
	m.session = session
	m.entryPoint = entry
	m.changedAfterEnd = false
	m.Output.Attach(session)
}

func (m *Model) startAfresh() {
	m.Rewind()
	m.syncPanes(true)
}

func (m *Model) restart() tea.Cmd {
	changed := m.origin.restore()
	if changed || m.hasStepped() {
		m.Output.Remark("Restarted")
	}
	m.startAfresh()
	if m.origin.macro == "" {
		return nil
	}
	return m.Script.Await(func() tea.Cmd { return m.enterMacroOrFail(m.origin.entryPoint, tab.Do(m.Pause)) })
}

// undoRun puts the subject back to where the run began, so that a mended script is tried on what it failed on.
func (m *Model) undoRun() {
	if !m.hasStepped() || m.changedAfterEnd {
		return
	}
	changed := m.origin.restore()
	if changed {
		m.Output.Remark("The script changed: back to the " + m.options.Noun + " that its run began with")
	}
}

func (m *Model) hasStepped() bool { return m.session != nil && m.session.Steps() > 0 }

func (m *Model) enterMacroOrFail(entry entryPoint, then func() tea.Cmd) tea.Cmd {
	if err := m.enterMacro(entry); err != nil {
		m.showErrors(err)
		return nil
	}
	return then()
}

// enterMacro pauses at the start of a macro.
func (m *Model) enterMacro(entry entryPoint) error {
	m.Script.StopEditing()
	m.Script.Refresh()
	program, err := m.Script.ProgramFor(entry.macro)
	if err != nil {
		return err
	}
	m.Pause()
	defer m.syncPanes(true)
	return m.startSession(program, entry)
}

func (m *Model) askMacro(verb string, then func() tea.Cmd) {
	offer := m.Script.MacroAtCursor()
	if m.origin.macro != "" {
		offer = strings.Join(append([]string{m.origin.macro}, m.origin.args...), " ")
	}
	m.host.Show(dialog.Prompt(verb+" a macro", "Its name, and then its arguments", offer, func(text string) (tea.Cmd, error) {
		words := strings.Fields(strings.TrimPrefix(strings.TrimSpace(text), "_"))
		if len(words) == 0 {
			return nil, errors.New("type the name of a macro")
		}
		entry := entryPoint{words[0], words[1:]}
		if m.Script.Checking() {
			return m.Script.Await(func() tea.Cmd { return m.enterMacroOrFail(entry, then) }), nil
		}
		if err := m.enterMacro(entry); err != nil {
			return nil, err // stays in the prompt, to be corrected
		}
		return then(), nil
	}))
}
