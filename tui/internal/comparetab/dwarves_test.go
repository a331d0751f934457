package comparetab

import (
	"os"
	"testing"
	"testing/synctest"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/rublan"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/tuitest"
)

const bumping = "USE dwarf\nMACRO main\n  !step\nENDMACRO\n"

func openDwarves(t *testing.T, draft *comparemsg.Dwarves) *tuitest.Screen {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("set", 0o755); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"set/island.dat": "#S#####\n#     #\n#     #\n#  F  #\n#     #\n#######\n", "set/line.dat": "#####\n#S F#\n#####\n", "set/shut.dat": "#####\n#S#F#\n#####\n",
		"cube.rub": onwards,
	} {
		if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	return tuitest.New(t, func(host tab.Host) []tab.Tab {
		return []tab.Tab{New(host, 1, &Dwarves{Draft: func() comparemsg.Dwarves { return *draft }})}
	})
}

func TestDwarvesInGeneratedMazes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openDwarves(t, &comparemsg.Dwarves{}).Golden("dwarves-ready")
		s.Choose("choose the mazes").Type("micromouse\n").Press("ctrl+u").Type("15x15\n").Choose("number of").Type("40\noleft-hand\n").Press("space").WaitFor("· done").Golden("dwarves-failures")
		s.Resize(160, 45).ClickOn("right").Press("v").Golden("dwarves-wide").Press("v").Want("v Moves")
		s.Type("ocube\n").Want("for the cube")
	})
}

func TestMiceGetFewerMazesAndThoseOfAContest(t *testing.T) {
	draft := &comparemsg.Dwarves{}
	s := openDwarves(t, draft).Want("500 mazes", "41x41")
	draft.Guests = []dwarf.Entrant{{Name: "mouse", Kind: dwarf.Mouse}}
	s.Want("20 mazes", "micromouse 33x33").Choose("number of").Type("7\n").Choose("choose the mazes").Type("prim\n\n").Want("7 mazes", "prim")
}

func TestMiceRaceAloneAndByScore(t *testing.T) {
	draft := &comparemsg.Dwarves{Guests: []dwarf.Entrant{{Name: "ann", Kind: dwarf.Mouse}, {Name: "bob", Kind: dwarf.Mouse}}}
	openDwarves(t, draft).Want("›[x] ann", "[x] bob", "[ ] left", "mms score", "2 dwarves")
}

func TestDwarvesInAFolder(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		draft := &comparemsg.Dwarves{Source: func() rublan.Source { return rublan.Source{Name: "bump.rub", Text: bumping} }}
		draft.Guests = []dwarf.Entrant{{Name: "shy", About: "never starts", New: func(dwarf.Setup) (dwarf.Strategy, error) { return nil, os.ErrPermission }}}
		s := openDwarves(t, draft).Resize(160, 45)
		s.Choose("choose the mazes").Type("folder\nnowhere\n").Want("no such folder").Press("ctrl+u").Type("set\n").WaitFor("3 mazes")
		s.Press("space").WaitFor("· done").Want("set/island.dat takes").Press("right").Want("Rescued: 1 maze").Press("right").Want("Skipped maze 1/1", "no path")
		s.ClickOn("shy").Want("Cause 1/1: 2 mazes", "permission denied").ClickOn("bump.rub").Want("Cause 1/2: 1 maze", "bump.rub:3")

		draft.Strict = true
		s.Press("space").WaitFor("· done").ClickOn("left").Want("Cause 1/1: 1 maze", "circling").WantNo("Rescued")
	})
}

func TestEachFileOfAFolderIsWhatItsContentSays(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := openDwarves(t, &comparemsg.Dwarves{}).Resize(160, 45)
		for name, text := range map[string]string{
			"set/ann.txt":   bumping + "MACRO unused\n  !left\nENDMACRO\n",
			"set/bob.rub":   "USE dwarf\nMACRO main\n  !stpe\nENDMACRO\n",
			"set/b.csv":     "1,S,1\n1,0,1,1\n1,F,1\n",
			"set/notes.txt": "These are due on Friday.\n",
		} {
			if err := os.WriteFile(name, []byte(text), 0o644); err != nil {
				t.Fatal(err)
			}
		}
		s.Choose("choose the mazes").Type("folder\nset\n").WaitFor("4 mazes").Want("Added 2 scripts", "notes.txt")
		s.Press("space").WaitFor("· done").Want("2 skipped").Press("left", "left").Want("Skipped maze 1/2", "b.csv:2")
		s.ClickOn("ann.txt").Want("ann.txt:5", "warning").ClickOn("bob.rub").Want("bob.rub cannot run", "bob.rub:3")
	})
}
