package paint

import (
	"testing"

	"github.com/cubemaze/cubemaze/cube"
)

func TestAFaultNamesPlacesInWords(t *testing.T) {
	for given, want := range map[string]string{
		"white (U) has 8; the red-red-green corner at TO8 RI0 FR2 does not exist": "white has 8; the red-red-green corner at the top front right does not exist",
		"the red-blue edge stands twice, at BO3 LE7 and at BA3 RI5":               "the red-blue edge stands twice, at the bottom left and at the back right",
		"the red centre stands twice, at FR4 and BA4":                             "the red centre stands twice, at the front and the back",
	} {
		if got := reason(&cube.StateError{Reason: given}); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
