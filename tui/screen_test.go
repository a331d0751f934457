package tui

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

// newScreen returns all the tabs. The optimal solver's table is for ever half built.
func newScreen(t testing.TB) *tuitest.Screen {
	options := Options{Seed: 1, Tables: tuitest.HalfBuiltTables{}}
	return tuitest.New(t, func(host tab.Host) []tab.Tab { return newTabs(host, options) })
}

// keepToAFolder gives the test a folder of awkward files to work in, and no programs to start. The folder
// is deep because the picker can climb.
func keepToAFolder(t *testing.T) {
	home := t.TempDir()
	folder := home + strings.Repeat("/a", 40)
	if err := os.MkdirAll(folder, 0o755); err != nil {
		t.Fatal(err)
	}
	t.Chdir(folder)
	for _, name := range []string{"HOME", "USERPROFILE", "XDG_CACHE_HOME", "LocalAppData", "TMPDIR", "TMP", "PATH"} {
		t.Setenv(name, home)
	}
	t.Setenv("VISUAL", "")
	t.Setenv("EDITOR", "")
	const awkward = "界😀\x1b[2J\x1b]0;title\a\u009b\u202e"
	const script = "MACRO main\n_m " + awkward + "\n!R\nENDMACRO\nMACRO m\n:$0" + awkward + "\n!U\nENDMACRO\n"
	for name, text := range map[string]string{"a.rub": script, "b.dat": "#S#\n# F\n###\n", "c.txt": "\x00", "d.rub": "MACRO " + awkward} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
		_ = os.WriteFile("x"+name[:1]+awkward+"\n"+name[1:], []byte(text), 0o644) // Windows has no such names
	}
}

// An opening brings the screen to a state that lies several keys deep.
type opening struct {
	name  string
	keys  string // as tuitest.Screen.Do reads them; "until TEXT then" waits for a text between them
	shows string // on the screen, once it is there
}

var openings = []opening{
	{"cube", "", "▶"},
	{"editor", "i x", "beginner *"},
	{"finding", "i ctrl+f c r o s s", "Find"},
	{"replacing", "i ctrl+f c r o s s tab", "Replace"},
	{"painting", "I r g", "f1 help"},
	{"solution", "?reset~the r u w down enter", "Hold "},
	{"stepping", "N", "next move"},
	{"method", "w enter", "Hold "},
	{"awkward script", "o a . r u b enter n n n", "a.rub"},
	{"maze", "2", "walking"},
	{"maze editor", "2 i down space", "editing"},
	{"generating", "2 ?generate~another", "esc"},
	{"comparing", "3 ?number~of 9 9 enter ?tick~only space", "Stages"},
	{"dwarf script", "2 S", "MACRO main"},
	{"race", "2 3 ?number~of 9 enter space", "Ends"},
	{"failures", `3 ?number~of 9 enter o "a.rub" enter ?tick~only space`, "Cause 1/1"},
	{"puppet", "4", "from the cube shape"},
	{"puppet painting", "4 I", "f1 help"},
	{"table build", `4 w "fewest" enter`, "esc"},
	{"courses", "5 right", "0 of 17 passed"},
	{"dwarf lesson", "5 enter h n", "Hint 1 of"},
	{"lesson's editor", "5 enter i", "esc done"},
	{"method lesson", "5 down down enter c", "Not yet"},
	{"lesson by hand", "5 down enter h h", "Press u"},
	{"lesson's painting", "5 down enter I", "Enter your cube"},
	{"practice", "6", "space start"},
	{"choosing a drill", "6 until space start then a", "esc"},
}

func (o opening) play(t *testing.T) *tuitest.Screen {
	keepToAFolder(t)
	options := Options{Seed: 1, Tables: tuitest.HalfBuiltTables{}}
	s := reopen(t, t.TempDir(), options)
	for stretch := range strings.SplitSeq(o.keys, " then ") {
		keys, shows, _ := strings.Cut(stretch, " until ")
		s.Do(keys).WaitFor(shows)
	}
	return s.WaitFor(o.shows)
}

func TestTheReferenceIsAtHand(t *testing.T) {
	s := newScreen(t)
	s.Press("?").Type("reference").Press("enter").Want("Rublan reference", "Tomáš Křen")
	s.Type("never ends").Want("Brent").WantNo("Tomáš Křen")
	s.Type("zz").Want("nothing matches")
	s.Press("esc", "i", "ctrl+home").Type("WHILENOT 1").Press("left", "left", "left", "f6").Want("▌ WHILENOT cond")
}

// BenchmarkTyping measures a key in the Cube tab's editor, from the message to the drawn screen.
func BenchmarkTyping(b *testing.B) {
	for _, lines := range []int{5_000, 600_000} { // the second is close to the limit of 8 MiB
		b.Run(fmt.Sprint(lines, " lines"), func(b *testing.B) {
			var text strings.Builder
			text.WriteString("MACRO main\n  _m$0\nENDMACRO\n")
			for n := range lines / 5 {
				fmt.Fprintf(&text, "MACRO m%d\n  IF G ison TO7\n    !R U R' U'\n  ENDIF\nENDMACRO\n", n)
			}
			options := Options{Cube: CubeOptions{Script: &userfile.File{Text: text.String()}}}
			s := tuitest.New(b, func(host tab.Host) []tab.Tab { return newTabs(host, options) })
			s.Resize(160, 45).Press("i", "end")
			for i := 0; b.Loop(); i++ {
				s.Press([]string{"x", "backspace"}[i%2])
			}
		})
	}
}
