// Package tuitest drives the screen in tests as a user would, without a terminal.
//
// A test makes a [Screen], and chains key presses, clicks and expectations on it. After every message the screen is
// drawn, and checked to fit its window and to hold nothing that would command a terminal. [Screen.Golden] compares it
// with a file in testdata.
package tuitest

import (
	"errors"
	"flag"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
	"github.com/rogpeppe/go-internal/diff"

	"github.com/cubemaze/cubemaze/tui/internal/frame"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// Update is the flag -update, which makes tests rewrite the files that they compare with.
var Update = flag.Bool("update", false, "rewrite golden files")

// timeout is how long a test waits for something that should happen. Only a failing test waits it out.
const timeout = time.Minute

// Screen is a frame with its tabs, and a stand-in for Bubble Tea's loop. Commands run in goroutines, and their
// messages arrive only during Wait, WaitFor and Elapse. Under testing/synctest those take no real time.
type Screen struct {
	Frame *frame.Frame
	Quit  bool // the frame has asked to quit

	t             testing.TB
	width, height int
	messages      chan tea.Msg
	running       sync.WaitGroup
}

// New returns a screen of 80x24 with the tabs that build makes. It has no motion and no colours, so stickers show letters.
func New(t testing.TB, build func(tab.Host) []tab.Tab) *Screen {
	s := &Screen{Frame: frame.New(t.Context()), t: t, messages: make(chan tea.Msg)}
	s.Frame.SetStill(true)
	s.Frame.Add(build(s.Frame)...)
	t.Cleanup(func() {
		s.Frame.Close()
		s.running.Wait()
	})
	return s.Colours(colorprofile.ASCII).Resize(80, 24)
}

// Send delivers a message and draws the screen, which must fit the window exactly and hold no
// control characters but those of styles.
func (s *Screen) Send(msg tea.Msg) *Screen {
	s.t.Helper()
	switch msg := msg.(type) {
	case nil:
	case tea.QuitMsg:
		s.Quit = true
	case tea.BatchMsg:
		for _, cmd := range msg {
			s.start(cmd)
		}
	default:
		_, cmd := s.Frame.Update(msg)
		s.start(cmd)
		s.checkView()
	}
	return s
}

func (s *Screen) start(cmd tea.Cmd) {
	if cmd == nil {
		return
	}
	s.running.Go(func() {
		select {
		case s.messages <- cmd():
		case <-s.Frame.Context().Done():
		}
	})
}

func (s *Screen) checkView() {
	s.t.Helper()
	if s.height == 0 {
		return
	}
	view := s.Frame.View()
	if c := view.Cursor; c != nil && (c.X < 0 || c.X >= s.width || c.Y < 0 || c.Y >= s.height) {
		s.t.Fatalf("the cursor is at %d,%d in a window of %dx%d:\n%s", c.X, c.Y, s.width, s.height, s.Text())
	}
	lines := strings.Split(view.Content, "\n")
	for y, line := range lines {
		if !onlyStyled(line) {
			s.t.Fatalf("line %d would command the terminal: %q", y+1, line)
		}
		if len(lines) != s.height || ansi.StringWidth(line) != s.width {
			s.t.Fatalf("line %d of %d is %d wide in a window of %dx%d:\n%s", y+1, len(lines), ansi.StringWidth(line), s.width, s.height, s.Text())
		}
	}
}

// onlyStyled reports whether a line is text and styles, with nothing else that a terminal would act on.
func onlyStyled(line string) bool {
	for i, text := range strings.Split(line, "\x1b[") {
		styled := true
		if i > 0 {
			text, styled = strings.CutPrefix(strings.TrimLeft(text, "0123456789;:"), "m")
		}
		if !styled || !utf8.ValidString(text) || safe.Line(text) != text {
			return false
		}
	}
	return true
}

// Resize changes the window's size.
func (s *Screen) Resize(width, height int) *Screen {
	s.width = width
	s.height = height
	return s.Send(tea.WindowSizeMsg{Width: width, Height: height})
}

// Colours changes the colours that the terminal has.
func (s *Screen) Colours(profile colorprofile.Profile) *Screen {
	return s.Send(tea.ColorProfileMsg{Profile: profile})
}

// Press presses keys by their names, such as "n", "space" and "ctrl+s".
func (s *Screen) Press(keys ...string) *Screen {
	s.t.Helper()
	for _, name := range keys {
		key, ok := tab.Key(name)
		if !ok {
			s.t.Fatalf("there is no key %q", name)
		}
		s.Send(key)
	}
	return s
}

// Type presses the key of each character, and Enter for a line feed.
func (s *Screen) Type(text string) *Screen {
	s.t.Helper()
	for _, r := range text {
		s.Press(strings.Replace(string(r), "\n", "enter", 1))
	}
	return s
}

// Choose opens the menu, looks for some words, and runs the first action that it finds.
func (s *Screen) Choose(words string) *Screen {
	s.t.Helper()
	return s.Press("f1").Send(tea.PasteMsg{Content: words}).WantNo("nothing matches").Press("enter")
}

// Do presses the keys that a script names, with spaces between them. A word in quotes is typed, and a word after
// a ? is chosen from the menu. In both, ~ stands for a space.
func (s *Screen) Do(script string) *Screen {
	s.t.Helper()
	for word := range strings.FieldsSeq(script) {
		text := strings.ReplaceAll(word[1:], "~", " ")
		switch {
		case word[0] == '"':
			s.Type(strings.TrimSuffix(text, `"`))
		case word[0] == '?' && text != "":
			s.Choose(text)
		default:
			s.Press(word)
		}
	}
	return s
}

// Click clicks a cell of the window.
func (s *Screen) Click(x, y int) *Screen {
	mouse := tea.Mouse{X: x, Y: y, Button: tea.MouseLeft}
	return s.Send(tea.MouseClickMsg(mouse)).Send(tea.MouseReleaseMsg(mouse))
}

// ClickOn clicks the first place that shows text.
func (s *Screen) ClickOn(text string) *Screen {
	s.t.Helper()
	s.Want(text)
	before, _, _ := strings.Cut(s.Text(), text)
	x := ansi.StringWidth(before[strings.LastIndex(before, "\n")+1:])
	y := strings.Count(before, "\n")
	return s.Click(x, y)
}

// Text returns the screen without styles, and without spaces at the ends of lines.
func (s *Screen) Text() string {
	lines := strings.Split(ansi.Strip(s.Frame.View().Content), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRight(line, " ")
	}
	return strings.Join(lines, "\n") + "\n"
}

// Want fails the test unless the screen shows every one of the texts now.
func (s *Screen) Want(texts ...string) *Screen {
	s.t.Helper()
	shown := s.Text()
	for _, text := range texts {
		if !strings.Contains(shown, text) {
			s.t.Fatalf("no %q on the screen:\n%s", text, shown)
		}
	}
	return s
}

// WantNo fails the test if the screen shows the text now.
func (s *Screen) WantNo(text string) *Screen {
	s.t.Helper()
	if strings.Contains(s.Text(), text) {
		s.t.Fatalf("%q is on the screen:\n%s", text, s.Text())
	}
	return s
}

// Wait delivers messages until a condition holds.
func (s *Screen) Wait(what string, holds func() bool) *Screen {
	s.t.Helper()
	if !s.deliver(timeout, holds) {
		s.t.Fatalf("waited in vain for %s on the screen:\n%s", what, s.Text())
	}
	return s
}

// WaitFor delivers messages until the screen shows a text.
func (s *Screen) WaitFor(text string) *Screen {
	s.t.Helper()
	return s.Wait(text, func() bool { return strings.Contains(s.Text(), text) })
}

// Elapse delivers messages for a time. Use it under testing/synctest, where that is exact.
func (s *Screen) Elapse(duration time.Duration) *Screen {
	s.t.Helper()
	s.deliver(duration, func() bool { return false })
	return s
}

func (s *Screen) deliver(limit time.Duration, until func() bool) bool {
	s.t.Helper()
	timeUp := time.After(limit)
	for !until() {
		select {
		case msg := <-s.messages:
			s.Send(msg)
		case <-timeUp:
			return false
		}
	}
	return true
}

// goldenFolder is fixed before any test changes the working folder.
var goldenFolder, _ = filepath.Abs("testdata")

// Golden compares the screen's text with testdata/NAME.golden.
func (s *Screen) Golden(name string) *Screen {
	s.t.Helper()
	CompareFile(s.t, filepath.Join(goldenFolder, name+".golden"), s.Text())
	return s
}

// CompareFile fails the test unless the file holds got. With -update it writes the file.
func CompareFile(t testing.TB, path, got string) {
	t.Helper()
	if *Update {
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(got), 0o644)); err != nil {
			t.Fatal(err)
		}
	}
	content, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	if want := strings.ReplaceAll(string(content), "\r\n", "\n"); want != got {
		t.Errorf("this differs (-update rewrites it):\n%s", diff.Diff(path, []byte(want), "got", []byte(got)))
	}
}
