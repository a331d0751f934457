// Package learntab is the Learn tab, in which the courses of package course are done.
//
// The screen and the keys belong to one mode at a time, and each mode has a file of its name:
//
//	listing     The courses and their lessons, with what is passed. Every other mode leads back here.
//	scripting   A lesson with a script: its text above the editor and the debugger, with a maze or a cube (bench.go).
//	            Its verdicts and hints are in remarks.go.
//	turning     A lesson by hand: the cube, and beside it the text and a coach (coach.go).
//	painting    The user's own cube is entered, for a lesson by hand.
//
// The tab has no editor, debugger or picture of its own: it holds those of packages dwarfide, cubeide, cubepane and
// paint. shelf.go has the courses and the progress in them, work.go the pupil's files, and page.go the pane for a text.
package learntab

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puzzle"
	"github.com/cubemaze/cubemaze/rublan/course"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

const title = "Learn"

// Options say what the tab starts with.
type Options struct {
	// Course, unless it is nil, is opened where the user left off.
	Course *course.Course
	Seed   uint64 // of the cubes that are turned by hand
}

// A mode has the screen and the keys.
type mode interface {
	actions() []tab.Action
	// input takes the keys that no action ran, pastes and the mouse.
	input(tea.Msg) tea.Cmd
	capturing() bool
	// arrange fits the mode to the tab's size. It is called after every message.
	arrange()
	view(*theme.Theme) tab.View
}

// Model is the tab. It implements [tab.Tab], mostly by asking its mode.
type Model struct {
	host    tab.Host
	options Options
	rng     *rand.Rand
	size    image.Point
	pane    *cubepane.Pane // for whichever mode has a cube

	shelf *shelf // nil until the tab is first shown
	// course and lesson are those that were opened last, or nil.
	course *entry
	lesson *course.Lesson

	mode      mode
	listing   *listing
	scripting *scripting
	turning   *turning
	painting  *painting
}

// New returns the tab. It loads no course until it is shown.
func New(host tab.Host, options Options) *Model {
	m := &Model{host: host, options: options, rng: rand.New(rand.NewPCG(options.Seed, 0))}
	m.pane = cubepane.New(host, puzzle.Rubik(cube.Western), cubepane.Options{})
	m.listing = &listing{m: m}
	m.scripting = newScripting(m)
	m.turning = &turning{m: m}
	m.painting = newPainting(m)
	m.mode = m.listing
	return m
}

// start does what waits until the tab is first shown.
func (m *Model) start() tea.Cmd {
	m.shelf = newShelf(m.host)
	m.painting.recall()
	if m.options.Course == nil {
		m.listing.show(m.shelf.last())
		return nil
	}
	return m.openCourse(m.options.Course)
}

// openCourse puts a course on the shelf, and goes on where the user left it.
func (m *Model) openCourse(c *course.Course) tea.Cmd {
	e := m.shelf.add(c)
	m.listing.show(e)
	return m.open(e, e.upNext())
}

// open goes to a lesson. One that is open already is found as it was left.
func (m *Model) open(e *entry, l *course.Lesson) tea.Cmd {
	next := mode(m.scripting)
	begin := m.scripting.begin
	if l.ByHand {
		next = m.turning
		begin = m.turning.begin
	}
	if l == m.lesson {
		m.mode = next
		return nil
	}
	return m.scripting.leave(func() tea.Cmd {
		m.course = e
		m.lesson = l
		m.mode = next
		m.shelf.visit(e, l)
		return begin()
	})
}

// number counts the open lesson from 1.
func (m *Model) number() int { return slices.Index(m.course.Lessons, m.lesson) + 1 }

func (m *Model) isLastLesson() bool { return m.number() == len(m.course.Lessons) }

// heading returns the open lesson's number and title, with a tick once it is passed.
func (m *Model) heading() string {
	heading := fmt.Sprintf("%d. %s", m.number(), m.lesson.Title)
	if m.course.hasPassed(m.lesson) {
		heading += " " + tick
	}
	return heading
}

// openNext goes to the lesson after the open one or, from the last, to the list.
func (m *Model) openNext() tea.Cmd {
	if !m.isLastLesson() {
		return m.open(m.course, m.course.Lessons[m.number()])
	}
	m.showList()
	if m.course.passed() == len(m.course.Lessons) {
		m.host.Notify("You have passed every lesson of this course. Well done!")
	}
	return nil
}

func (m *Model) showList() {
	m.scripting.pause()
	m.mode = m.listing
	m.listing.show(m.course)
}

// lessonActions returns the ways out of any lesson. Esc is left out if the mode has a use for it.
func (m *Model) lessonActions(escapeIsFree bool) []tab.Action {
	toList := tab.Action{Name: "Back to the list of lessons", Words: "courses", Run: tab.Do(m.showList)}
	if escapeIsFree {
		toList.Keys = []string{"esc"}
		toList.Hint = "lessons"
		toList.Ends = true
	}
	return []tab.Action{toList, {Name: "Go to the next lesson", Words: "skip", Run: m.openNext}}
}

// Title implements [tab.Tab].
func (*Model) Title() string { return title }

// Words implements [tab.Findable].
func (*Model) Words() string { return "lessons tutorial courses teach beginner" }

// Status implements [tab.Tab].
func (m *Model) Status() string {
	if m.mode == m.listing {
		return ""
	}
	return fmt.Sprintf("%s · lesson %d of %d", m.course.Name, m.number(), len(m.course.Lessons))
}

// Capturing implements [tab.Tab].
func (m *Model) Capturing() bool { return m.mode.capturing() }

// Actions implements [tab.Tab].
func (m *Model) Actions() []tab.Action { return m.mode.actions() }

// Update implements [tab.Tab].
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		m.size = image.Pt(msg.Width, msg.Height)
	case tab.ShownMsg:
		if m.shelf == nil {
			return m.start()
		}
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseMsg:
		return m.mode.input(msg)
	case tea.ClipboardMsg:
		if m.mode == m.scripting {
			return m.mode.input(msg)
		}
	}
	return nil
}

// Animate implements [tab.Animator]. The layout and the pictures catch up here with whatever a message has changed.
func (m *Model) Animate() tea.Cmd {
	if m.shelf == nil {
		return nil
	}
	m.mode.arrange()
	return m.pane.Animate()
}

// View implements [tab.Tab].
func (m *Model) View(th *theme.Theme) tab.View { return m.mode.view(th) }

// Unsaved implements [tab.Tab]. A script is unsaved only if it cannot be saved as it is typed.
func (m *Model) Unsaved() *tab.Work { return m.scripting.unsaved() }

// Keep implements [tab.Keeper].
func (m *Model) Keep() { m.painting.keep() }

// Close implements [tab.Tab].
func (m *Model) Close() { m.scripting.pause() }
