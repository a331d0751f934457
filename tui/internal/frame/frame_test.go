package frame_test

import (
	"errors"
	"fmt"
	"image/color"
	"os"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/document"
	"github.com/cubemaze/cubemaze/tui/internal/frame"
	"github.com/cubemaze/cubemaze/tui/internal/player"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// notepad is a small tab that uses every part of the frame.
type notepad struct {
	host     tab.Host
	title    string
	size     tab.SizeMsg
	text     string
	editing  bool
	steps    int
	clicked  string
	player   *player.Player
	document document.Document
}

func newNotepad(host tab.Host, title string) *notepad {
	n := &notepad{host: host, title: title}
	n.player = player.New(host.Context(), 100*time.Millisecond, []time.Duration{time.Millisecond, 2 * time.Second}, func(count int) tea.Cmd {
		n.steps += count
		return nil
	})
	n.document = document.Document{
		Host: host, Suggested: title + ".txt", Saved: func() {},
		Text:     func() string { return n.text },
		Modified: func() bool { return n.text != n.document.File.Text },
	}
	return n
}

func (n *notepad) Title() string      { return n.title }
func (n *notepad) Status() string     { return fmt.Sprintf("%d steps at %s", n.steps, n.player.Rate()) }
func (n *notepad) Capturing() bool    { return n.editing }
func (n *notepad) Unsaved() *tab.Work { return n.document.Unsaved() }
func (n *notepad) Close()             {}

func (n *notepad) Actions() []tab.Action {
	show := func(d tab.Dialog) func() tea.Cmd { return tab.Do(func() { n.host.Show(d) }) }
	colours := []dialog.Item{{Text: "red"}, {Text: "green"}, {Text: "blue"}}
	sample := dialog.Item{Text: "sample", Detail: "built-in", Run: func() (tea.Cmd, error) { return n.set("a sample") }}
	return append(tab.Group("Notes", !n.editing,
		tab.Action{Keys: []string{"space"}, Name: "Play or pause", Hint: "play", Run: n.player.Toggle},
		tab.Action{Keys: []string{"+"}, Name: "Faster", Run: n.player.Faster},
		tab.Action{Keys: []string{"-"}, Name: "Slower", Run: n.player.Slower},
		tab.Action{Keys: []string{"i"}, Name: "Edit", Hint: "edit", Run: tab.Do(func() { n.editing = true })},
		tab.Action{Keys: []string{":"}, Name: "Replace the text", Run: show(dialog.Prompt("Text", "No x", "", n.set))},
		tab.Action{Keys: []string{"o"}, Name: "Open", Run: func() tea.Cmd {
			return n.document.Leave(show(dialog.Picker("Open", []dialog.Item{sample}, n.open)))
		}},
		tab.Action{Keys: []string{"c"}, Name: "Colours", Run: show(dialog.Checklist("Colours", colours, []int{1}, func(ticked []int) (tea.Cmd, error) {
			return n.set(fmt.Sprint(ticked))
		}))},
		tab.Action{Keys: []string{"e"}, Name: "Fail", Run: tab.Do(func() { n.host.Fail("Oops", errors.New(strings.Repeat("line\n", 50)+"last")) })},
		tab.Action{Keys: []string{"ctrl+s"}, Name: "Save", Run: func() tea.Cmd { return n.document.Save(nil) }},
		tab.Action{Name: "Hand over", Run: func() tea.Cmd { return n.host.Send("Two", tab.OpenFileMsg{Path: "handed"}) }},
	), tab.Group("Editor", n.editing,
		tab.Action{Keys: []string{"esc"}, Name: "Leave", Hint: "leave", Run: tab.Do(func() { n.editing = false })},
		tab.Action{Keys: []string{"!"}, Name: "Exclaim"},
	)...)
}

func (n *notepad) set(text string) (tea.Cmd, error) {
	if strings.Contains(text, "x") {
		return nil, errors.New("there is an x in it")
	}
	n.text = text
	return nil, nil
}

func (n *notepad) open(path string) (tea.Cmd, error) {
	file, err := userfile.Read(path, 100)
	if err == nil {
		n.document.File = file
		n.text = file.Text
	}
	return nil, err
}

func (n *notepad) Update(msg tea.Msg) tea.Cmd {
	switch msg := msg.(type) {
	case tab.SizeMsg:
		n.size = msg
	case tab.OpenFileMsg:
		n.text = msg.Path
	case tea.MouseClickMsg:
		n.clicked = fmt.Sprintf("clicked %d,%d", msg.X, msg.Y)
	case tea.KeyPressMsg:
		if n.editing {
			n.text += msg.Text
		}
	}
	return nil
}

func (n *notepad) View(th *theme.Theme) tab.View {
	pane := theme.Pane{Title: "Notes of " + n.title, Note: n.clicked, Width: n.size.Width, Height: n.size.Height}
	return tab.View{Content: th.Pane(pane, "<"+n.text+">\n"+strings.Repeat(strings.Repeat("界", 50)+"\n", 2))}
}

func newScreen(t *testing.T) *tuitest.Screen {
	return tuitest.New(t, func(host tab.Host) []tab.Tab {
		return []tab.Tab{newNotepad(host, "One"), newNotepad(host, "Two")}
	})
}

func TestTabsSwitchByKeyAndClick(t *testing.T) {
	s := newScreen(t).Golden("plain")
	s.Press("2").Want("Notes of Two").Press("tab").Want("Notes of One").Press("shift+tab").Want("Notes of Two")
	s.ClickOn("One").Want("Notes of One").Click(7, 5).Want("clicked 7,4")
	s.ClickOn("edit").Type("2q?").Want("<2q?>", "esc leave  f1 help")
}

func TestMenuFiltersAndRuns(t *testing.T) {
	s := newScreen(t).Press("?").Golden("menu").Press("esc").Golden("plain")
	s.Type("?zzz\n").Want("nothing matches").Click(0, 0).Golden("plain")
	s.Type("?over hand\n").Want("Notes of Two", "<handed>")
	s.Press("i", "f1").ClickOn("Exclaim").Want("<handed!>")
}

func TestKeysTypedAheadAreKept(t *testing.T) {
	f := frame.New(t.Context())
	pad := newNotepad(f, "One")
	f.Add(pad)
	for _, name := range []string{":", "h", "i", "ctrl+j"} {
		key, _ := tab.Key(name)
		f.Update(key)
	}
	f.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	if pad.text != "hi" {
		t.Errorf("the text is %q, want hi", pad.text)
	}
	pad.text = "changed"
	if f.Update(tea.WindowSizeMsg{Width: 90, Height: 24}); pad.text != "changed" {
		t.Error("a resize pressed the keys again")
	}
}

func TestSmallWindowKeepsState(t *testing.T) {
	s := newScreen(t).Type(":kept").Resize(30, 6).Want("60x20").Type("lost").Resize(1, 1).Resize(60, 20)
	s.Press("enter").Want("<kept>")
}

func TestSmallWindowQuitsOnlyIfNothingIsLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newScreen(t).Type(":kept\n").Resize(40, 6).Want("60x20", "40x6", "save your changes").Press("q", "ctrl+c")
		if s.Elapse(time.Second).Resize(80, 24).WantNo("unsaved").Quit {
			t.Error("it quit with unsaved text")
		}
		s = newScreen(t).Press("?").Resize(40, 6).Want("quit with q").Press("q")
		s.Wait("the end", func() bool { return s.Quit })
	})
}

func TestTypingReplacesAnOffer(t *testing.T) {
	s := newScreen(t).Press("ctrl+s").Want("› One.txt").Type("mine").Want("› mine ")
	s.Press("esc", "ctrl+s", "backspace").Type("!").Want("› One.tx! ")
	s.Press("esc", "ctrl+s").Type(" 2").Want("› One.txt 2 ")
	s.Press("esc", "ctrl+s").Send(tea.PasteMsg{Content: "pasted"}).Want("› pasted ")
}

func TestHelpLineOfADialogTakesClicks(t *testing.T) {
	s := newScreen(t).Type(":old").ClickOn("clear").Type("new").ClickOn("accept").Want("<new>")
	s.Press("c").ClickOn("choose").Want("Colours").ClickOn("cancel").WantNo("Colours")
}

func TestANoticeIsWholeAndHidesNoButton(t *testing.T) {
	s := newScreen(t)
	s.Frame.Notify(strings.Repeat("word ", 30) + "last")
	s.Want("last").Click(2, 23).WantNo("word")
	s.Frame.Notify("short")
	s.Click(16, 23).WantNo("leave").Click(16, 23).Want("leave")
}

type longStatus struct{ *notepad }

func (longStatus) Status() string { return strings.Repeat("folder/", 7) + "name · state" }

func TestALongStatusKeepsItsEnd(t *testing.T) {
	s := tuitest.New(t, func(host tab.Host) []tab.Tab {
		return []tab.Tab{longStatus{newNotepad(host, strings.Repeat("wide ", 8))}}
	})
	s.Want("…", "folder/name · state").Resize(60, 20).Want("state").WantNo("…")
}

func TestThemeFollowsTheTerminal(t *testing.T) {
	s := newScreen(t).Send(tea.BackgroundColorMsg{Color: color.White})
	if th := s.Frame.Theme(); !th.Light || !th.Letters {
		t.Errorf("on a colourless white terminal the mode is %+v", th.Mode)
	}
}

func TestDialogs(t *testing.T) {
	s := newScreen(t).Type(":box\n").Want("there is an x in it").Press("backspace").WantNo("an x").Type("w\n").Want("<bow>")
	s.Press(":").Send(tea.PasteMsg{Content: strings.Repeat("long ", 40) + "end"}).Want("long end").Press("esc")
	s.Press("c", "space").ClickOn("blue").ClickOn("green").Press("enter").Want("<[0 2]>")
	s.Press("e").Want("20/51").Press("pgdown", "pgdown").Want("last").Press("enter").WantNo("Oops")
}

func TestPlayerKeepsTimeInAHiddenTab(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newScreen(t).Press("space", "space", "space", "2").Elapse(1050 * time.Millisecond)
		s.Press("1").Want("10 steps at 10/s").Press("+", "+").Elapse(1010 * time.Millisecond).Want("1010 steps at 1000/s")
		s.Press("space", "-", "-")
		paused := s.Want("0.5/s").Text()
		s.Elapse(time.Minute).Want(paused)
	})
}

func write(t *testing.T, name, content string) {
	t.Helper()
	if err := os.WriteFile(name, []byte(content), 0o644); err != nil {
		t.Fatal(err)
	}
}

func wantFile(t *testing.T, name, want string) {
	t.Helper()
	if got, err := os.ReadFile(name); string(got) != want {
		t.Errorf("%s holds %q (%v), want %q", name, got, err, want)
	}
}

func TestPicker(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("folder", 0o755); err != nil {
		t.Fatal(err)
	}
	write(t, "folder/inner", "inside")
	write(t, ".hidden", "")
	s := newScreen(t).Press("o").Want("sample", "folder").WantNo("hidden").Type("absent\n").Want("absent: ")
	s.Press("ctrl+u").Type("fol\n").Want("inner").Press("enter").Want("<inside>")
	s.Type("o\n").Want("<a sample>").Press("o").Want("not saved").Press("d").Want("built-in")
}

func TestPickerShowsFilesAmongManyBuiltIns(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "my file", "")
	var builtIns []dialog.Item
	for i := range 30 {
		builtIns = append(builtIns, dialog.Item{Text: fmt.Sprint("built-in ", i)})
	}
	s := newScreen(t)
	s.Frame.Show(dialog.Picker("Open", builtIns, nil))
	s.Want("built-in 0", "my file", "1/32")
}

func TestSavingAsksBeforeItLosesAnything(t *testing.T) {
	t.Chdir(t.TempDir())
	write(t, "One.txt", "old")
	s := newScreen(t).Type(":new\n").Press("ctrl+s", "enter").Want("exists already").Press("enter")
	wantFile(t, "One.txt", "old")
	s.Press("ctrl+s", "enter", "y").Want("Saved One.txt")
	write(t, "One.txt", "theirs")
	s.Press("ctrl+s").Want("changed by another program").Press("a", "ctrl+u").Type("absent/x\n").Want("cannot save", "› absent/x")
	s.Press("esc", "ctrl+s", "o")
	wantFile(t, "One.txt", "new")

	write(t, "czech", "\x9e")
	s.Type("oczech\n:→\n").Press("ctrl+s").Want("Windows-1250").Press("u")
	wantFile(t, "czech", "→")
}

func TestQuitAsksOnceForAllTabs(t *testing.T) {
	t.Chdir(t.TempDir())
	s := newScreen(t).Type(":a\n2:b\nq").Want("One.txt and Two.txt").Press("s", "enter", "enter")
	s.Wait("the end", func() bool { return s.Quit })
	wantFile(t, "One.txt", "a")
	wantFile(t, "Two.txt", "b")
}
