package theme

import (
	"testing"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

func TestSixSeriesHaveSixHuesAmongSixteenColours(t *testing.T) {
	th := New(Mode{Profile: colorprofile.ANSI})
	hues := map[ansi.BasicColor]bool{}
	for i := range 6 {
		basic, _ := th.SeriesColour(i).(ansi.BasicColor)
		hues[basic%8] = true // the upper eight are the bright forms of the lower
	}
	if len(hues) != 6 {
		t.Errorf("the hues are %v", hues)
	}
}
