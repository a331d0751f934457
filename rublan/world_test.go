package rublan_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// ladder is a world with a climber on one of its rungs.
type ladder struct{ rung int }

var ladderWords = &rublan.Vocabulary{
	Name: "ladder", Actions: []string{"up", "down", "rest"}, Things: []string{"RUNG"}, Places: []string{"ABOVE", "BELOW"},
	Where: "the barn", Aim: "the climber is at the top", State: "rung",
}

func (l *ladder) Act(action int) (rublan.Effect, error) {
	switch name := ladderWords.Actions[action]; {
	case name == "rest":
		return rublan.Instant, nil
	case name == "up":
		l.rung++
	case l.rung == 0:
		return rublan.Instant, errors.New("the climber is on the ground")
	default:
		l.rung--
	}
	if l.rung == 3 {
		return rublan.LastTick, nil
	}
	return rublan.Tick, nil
}

func (l *ladder) Sense(s rublan.Sense) bool {
	return ladderWords.Places[s.Place] == "ABOVE" || l.rung > 0
}
func (l *ladder) Key() rublan.Key     { return rublan.Key{A: uint64(l.rung)} }
func (l *ladder) Clone() rublan.World { return &ladder{l.rung} }

func ExampleWorld() {
	source := rublan.Source{Name: "climb.rub", Text: "USE ladder\nMACRO main\nWHILENOT 0\n!up up down\nENDWHILE\nENDMACRO"}
	program, _ := rublan.Compile(source, rublan.Options{Worlds: []*rublan.Vocabulary{ladderWords}})
	m := rublan.NewMachine(program)
	err := m.StartIn(&ladder{}, "")
	for err == nil && !m.Done() {
		err = m.Advance(context.Background())
		fmt.Println("tick", m.Ticks(), "on rung", m.World().(*ladder).rung)
	}
	// Output:
	// tick 1 on rung 1
	// tick 2 on rung 2
	// tick 3 on rung 1
	// tick 4 on rung 2
	// tick 5 on rung 3
}

func TestAnyWorldHasTheWholeLanguage(t *testing.T) {
	for body, want := range map[string]string{
		"!rest UP;IF rung ison ABOVE,BELOW & NOT 0;!up up down;ENDIF": "<nil>",
		"WHILENOT RUNG ison BELOW;!rest;ENDWHILE":                     "3:1: this loop never ends: it has come round with the same rung",
		"!up down down":                         "3:10: the climber is on the ground",
		"!up":                                   "4:1: main ends before the climber is at the top",
		"!rest;" + strings.Repeat("!rest;", 50): "stopped at the limit of 50 steps",
		"!R":                                    "3:2: the move R belongs to the cube, but the line USE ladder (t.rub:1) puts this script in the barn",
		"!(up rest)x3":                          "<nil>",
		"!up (rest down)2":                      "3:11: the climber is on the ground",
		"!(up dwon)2":                           "3:6: \"dwon\" is not an action",
		"!dwon":                                 "did you mean down?",
		"EXPECT RUNG ison FR4":                  `3:18: "FR4" belongs to the cube`,
		"EXPECT RUNGS ison ABOVE":               "did you mean RUNG?",
		"EXPECT ABOVE ison RUNG":                "write RUNG ison ABOVE",
	} {
		source := script("USE ladder;MACRO main;" + body + ";ENDMACRO")
		program, diagnostics := rublan.Compile(source, rublan.Options{Worlds: []*rublan.Vocabulary{ladderWords}})
		err := diagnostics.Err()
		if err == nil {
			m := rublan.NewMachine(program)
			m.MaxSteps = 50
			if m.Start(cube.Solved(), "") == nil {
				t.Error("it runs on a cube")
			}
			for err = m.StartIn(&ladder{}, ""); err == nil && !m.Done(); err = m.Advance(t.Context()) {
				m.Restore(m.Save())
			}
		}
		if !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s:\n got %v\nwant %s", body, err, want)
		}
	}
}
