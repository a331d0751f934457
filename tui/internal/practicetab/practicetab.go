// Package practicetab is the Practice tab: a timer with its times and figures, a sheet of cases, and a drill for
// recognising them.
//
// The [Model] holds the subject, which is what is drilled, and its history of attempts. Each of its three pages has
// its own keys, input and view:
//
//	timer        A scramble, the stopwatch, the list of times, their figures and trend.
//	sheet        The cases of a stage as pictures, to be filtered, sorted and ticked.
//	recognition  A case is shown from a random side, and the user names it.
//
// Package drill finds a script's stages and cases and deals the scrambles, package times works out the figures, and
// package ownalgs puts pasted algorithms into a script. All of that runs in jobs.
package practicetab

import (
	"image"
	"math/rand/v2"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// A page fills the tab.
type page interface {
	// actions may be called while another page is shown.
	actions() []tab.Action
	input(tea.Msg) tea.Cmd
	capturing() bool
	view(*theme.Theme) tab.View
}

// Model is the tab.
type Model struct {
	host  tab.Host
	draft func() comparemsg.Draft
	rng   *rand.Rand
	size  image.Point

	subject *subject // nil until the first is loaded
	history history
	// usualGCPercent is nil unless a very long history has changed that setting.
	usualGCPercent *int

	page        page
	timer       *timer
	sheet       *sheet
	recognition *recognition

	loading job.Job // a subject, its cases, or a file; no attempt starts meanwhile
	saving  job.Job // imported times or algorithms; it is never stopped, so the user learns what was kept
	reading job.Job // the earlier times
}

// New returns the tab, which does nothing until it is first shown. The draft is the Cube tab's: it has the colours
// of the user's cube, and the script that is open there.
func New(host tab.Host, seed uint64, draft func() comparemsg.Draft) *Model {
	m := &Model{host: host, draft: draft, rng: rand.New(rand.NewPCG(seed, 0))}
	m.timer = newTimer(m)
	m.sheet = &sheet{m: m}
	m.recognition = &recognition{m: m}
	m.page = m.timer
	return m
}

// Title implements [tab.Tab].
func (*Model) Title() string { return "Practice" }

// Status implements [tab.Tab].
func (m *Model) Status() string {
	switch {
	case !m.ready() || m.reading.Running():
		return "working…"
	case m.host.Memory().Settings.Inspection:
		return "with inspection"
	}
	return ""
}

// Actions implements [tab.Tab].
func (m *Model) Actions() []tab.Action {
	var all []tab.Action
	for _, p := range []page{m.timer, m.sheet, m.recognition} {
		actions := p.actions()
		for i := range actions {
			actions[i].Off = actions[i].Off || p != m.page
		}
		all = slices.Concat(all, actions)
	}
	return all
}

// Capturing implements [tab.Tab].
func (m *Model) Capturing() bool { return m.page.capturing() }

// Update implements [tab.Tab].
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		m.size = image.Pt(msg.Width, msg.Height)
	case tab.ShownMsg:
		return m.shown()
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseMsg:
		return m.page.input(msg)
	}
	return nil
}

// shown opens the last drill, and opens it again if the user's cube has got other colours meanwhile.
func (m *Model) shown() tea.Cmd {
	rules := m.draft().Puzzle
	switch {
	case m.loading.Running() || m.saving.Running():
		return nil
	case m.subject == nil:
		m.host.OnSpaceRelease(m.timer.holdSpace)
		return m.restore(recipe{Drill: m.host.Memory().Settings.Drill})
	case rules.Scheme != m.subject.rules.Scheme:
		return m.restore(m.subject.recipe)
	}
	return nil
}

// Animate implements [tab.Animator].
func (m *Model) Animate() tea.Cmd { return m.timer.pane.Animate() }

// View implements [tab.Tab].
func (m *Model) View(th *theme.Theme) tab.View { return m.page.view(th) }

// Unsaved implements [tab.Tab]. Everything is kept at once.
func (*Model) Unsaved() *tab.Work { return nil }

// Close implements [tab.Tab]. A time that is still running is not kept.
func (m *Model) Close() { m.collectGarbageEarly(false) }

// ready reports whether there is a subject that is not about to be replaced.
func (m *Model) ready() bool { return m.subject != nil && !m.loading.Running() && !m.saving.Running() }

func (m *Model) newRand() *rand.Rand { return rand.New(rand.NewPCG(m.rng.Uint64(), 0)) }

func (m *Model) failure(title string, err error) job.Finish {
	return tab.Do(func() { m.host.Fail(title, err) })
}

// drawCase draws a cube as a chart of algorithms does.
func (m *Model) drawCase(th *theme.Theme, kind render.Case, c cube.Cube) string {
	scene := render.Scene{Cube: c, Scheme: m.subject.rules.Scheme, Palette: render.PaletteOf(th.Profile)}
	if th.Letters {
		scene.Labels = render.Letters
	}
	return kind.Draw(scene)
}
