package puppettab

import (
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/colorprofile"

	"github.com/cubemaze/cubemaze/cube/userfile"
	"github.com/cubemaze/cubemaze/tui/internal/cubetab"
)

func TestABlockedTurnSwingsBackWithItsCornersMarked(t *testing.T) {
	start := after(t, "c0 D2 R2")
	for name, keys := range map[string][]string{"by hand": {"d"}, "in a script": {"n", "esc"}} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := open(t, cubetab.Options{Cube: &start, Script: &userfile.File{Text: "MACRO main\n!D\nENDMACRO\n"}})
				s.Frame.SetStill(false)
				rested := s.Resize(160, 45).Text()
				s.Press(keys...)
				var seen []string
				for range 50 {
					seen = append(seen, solids(s.Text()))
					s.Elapse(10 * time.Millisecond)
				}
				if frames := slices.Compact(seen); len(frames) < 6 || frames[len(frames)-1] != solids(rested) {
					t.Errorf("%d frames, ending in\n%s", len(frames), s.Text())
				}
				s.wantCube(start)
			})
		})
	}
	s := openOn(t, start)
	s.Colours(colorprofile.TrueColor).Press("v", "v", "d") // the net, whose stickers are too small here for rings
	if strings.Count(s.Text(), "◆") < 6 {
		t.Errorf("two corners are not marked:\n%s", s.Text())
	}
	s.Press("R").WantNo("◆")
}

// solids returns the part of a 160x45 screen that holds the large picture.
func solids(screen string) string {
	var rows []string
	for _, row := range strings.Split(screen, "\n")[2:30] {
		rows = append(rows, string([]rune(row)[36:95]))
	}
	return strings.Join(rows, "\n")
}
