package solver

import (
	"testing"

	"github.com/cubemaze/cubemaze/cube"
)

func TestPatterns(t *testing.T) {
	cycles := []cube.Cycle{{Length: 4, Twisted: true}, {Length: 3}}
	for text, want := range map[string]bool{"any": true, "4* 3": true, "3,4*": true, "3+4*": true, "4 3": false, "3": false, "none": false} {
		if p, err := ParsePattern(text); err != nil || p.Matches(cycles) != want {
			t.Errorf("%q: got %v, %v", text, p.Matches(cycles), err)
		}
	}
	for _, text := range []string{"1", "10", "x", "3**"} {
		if _, err := ParsePattern(text); err == nil {
			t.Errorf("%q is accepted", text)
		}
	}
}

func FuzzParsePattern(f *testing.F) {
	f.Add("2* 2*,3")
	f.Fuzz(func(t *testing.T, text string) {
		if p, err := ParsePattern(text); err == nil && !p.Matches(p.cycles) {
			t.Errorf("%q does not match itself", text)
		}
	})
}
