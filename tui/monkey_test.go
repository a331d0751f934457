package tui

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

var monkeys = flag.Int("monkeys", 1, "how many seeds TestRandomInput tries from each opening")

// slowOpenings each watch a method solve thousands of cubes.
var slowOpenings = []opening{
	{"sheet of cases", `6 until space start then C until which stage then "pll" enter`, "Aa perm"},
	{"recognition", `6 until space start then C until which stage then "pll" enter until Aa perm then tab`, "esc"},
	{"drill of cases", `6 until space start then C until which stage then "pll" enter until Aa perm then enter`, "space start"},
}

// TestRandomInput throws keys, clicks, pastes and resizes at all the tabs. Nothing may panic, the keys keep
// their rules, and tuitest.Screen checks that every frame fits the window and is safe for a terminal.
func TestRandomInput(t *testing.T) {
	events := 60
	openings := slices.Concat(openings, slowOpenings)
	if testing.Short() {
		events = 10
		openings = openings[:len(openings)-len(slowOpenings)]
	}
	for seed := range uint64(*monkeys) {
		for i, opening := range openings {
			t.Run(fmt.Sprint(opening.name, " ", seed), func(t *testing.T) {
				m := monkey{Rand: rand.New(rand.NewPCG(seed, uint64(i))), screen: opening.play(t), width: 80, height: 24}
				rules := newKeyRules()
				for range events << (seed % 3) {
					m.act()
					rules.check(t, m.screen.Frame)
				}
			})
		}
	}
}

type monkey struct {
	*rand.Rand

	screen        *tuitest.Screen
	width, height int
}

// Nothing that the monkey types or pastes makes a path that leaves the test's folder.
var (
	commonKeys = []string{"enter", "enter", "esc", "esc", "esc", "space", "up", "down", "down", "left", "right", "tab", "backspace", "?", "y", "7"}
	pastes     = []string{
		"", "R U R' U'", "9x9", "a\r\nb\rc\t", "界😀é\u0301", "\x1b[2J\x00\xff", "MACRO m\nIF 1\n", strings.Repeat("long ", 60),
		"界\x1b[2J: R U R' U R U2 R'\nodd: R U", `{"session1":[[[0,9000],"界\u001b[2J","",1760000000],[[-1,8000000],""]]}`,
	}
)

func pick[T any](r *rand.Rand, choices []T) T { return choices[r.IntN(len(choices))] }

func (m *monkey) act() {
	mouse := tea.Mouse{X: m.IntN(m.width), Y: m.IntN(m.height), Button: tea.MouseLeft}
	switch roll := m.IntN(100); {
	case roll < 34:
		m.screen.Press(pick(m.Rand, m.boundKeys()))
	case roll < 39: // through the menu, where the actions without a key are
		m.screen.Press("f1").Send(tea.PasteMsg{Content: pick(m.Rand, m.actions()).Name}).Press("enter")
	case roll < 40:
		m.screen.Press("o").Type(pick(m.Rand, []string{"xa", "xb", "xc", "xd"})).Press("enter")
	case roll < 70:
		m.screen.Press(pick(m.Rand, commonKeys))
	case roll < 78:
		m.screen.Send(tea.MouseClickMsg(mouse))
	case roll < 84:
		m.screen.Send(pick(m.Rand, []tea.Msg{tea.MouseMotionMsg(mouse), tea.MouseMotionMsg(mouse), tea.MouseReleaseMsg(mouse)}))
	case roll < 87:
		mouse.Button = pick(m.Rand, []tea.MouseButton{tea.MouseWheelUp, tea.MouseWheelDown})
		m.screen.Send(tea.MouseWheelMsg(mouse))
	case roll < 91:
		m.screen.Send(tea.PasteMsg{Content: pick(m.Rand, pastes)})
	case roll < 94:
		m.width = pick(m.Rand, []int{1, 60, 60, 61, 79, 80, 80, 97, 121, 131, 160, 213})
		m.height = pick(m.Rand, []int{5, 20, 20, 21, 24, 24, 27, 33, 45, 58})
		m.screen.Resize(m.width, m.height)
	case roll < 95:
		m.screen.Colours(pick(m.Rand, []colorprofile.Profile{colorprofile.ASCII, colorprofile.ANSI, colorprofile.TrueColor}))
	default:
		m.screen.Elapse(3 * time.Millisecond)
	}
}

// actions returns those that apply now.
func (m *monkey) actions() []tab.Action {
	return slices.DeleteFunc(m.screen.Frame.Actions(), func(a tab.Action) bool { return a.Off || leavesTheFolder(a.Name) })
}

// boundKeys returns the keys that do something now.
func (m *monkey) boundKeys() (keys []string) {
	for _, action := range m.actions() {
		keys = append(keys, action.Keys...)
	}
	return slices.DeleteFunc(keys, func(key string) bool { return len(key) == 1 && leavesTheFolder(key) })
}

func leavesTheFolder(text string) bool { return strings.ContainsAny(text, `/\~.`) }
