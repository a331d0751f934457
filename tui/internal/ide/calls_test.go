package ide

import (
	"slices"
	"testing"

	"github.com/cubemaze/cubemaze/rublan"
)

func TestCallsBreakOnlyBetweenNames(t *testing.T) {
	calls := []rublan.Call{{Macro: "main"}, {Macro: "cross"}, {Macro: "crossEdge"}, {Macro: "until", Args: []string{"cWFR4", "F"}}}
	for _, test := range []struct {
		width, height int
		want          []string
	}{
		{50, 2, []string{"main › cross › crossEdge › until cWFR4 F"}},
		{20, 3, []string{"main › cross", "› crossEdge", "› until cWFR4 F"}},
		{20, 2, []string{"… › crossEdge", "› until cWFR4 F"}},
		{12, 1, []string{"… › until c…"}},
		{12, 0, nil},
	} {
		if got := callTrail(calls, test.width, test.height); !slices.Equal(got, test.want) {
			t.Errorf("in %dx%d: got %q, want %q", test.width, test.height, got, test.want)
		}
	}
}
