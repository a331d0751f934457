package mazeform

import (
	"strings"
	"testing"
)

var typed = map[string]string{
	"41":                  "41x41",
	" 41 X 21 ":           "41x21",
	"41×21 12.5 %":        "41x21 12.5%",
	"33 contest 7%":       "33x33 7% contest",
	"33x33 20% Contest":   "33x33 20% contest",
	"":                    "not a size",
	"41 21":               "not a size",
	"41x":                 "not a size",
	"41 10% 20%":          "not a size",
	"41 150%":             "at most 100%",
	"40x21":               "must be odd",
	"999999999x999999999": "limit",
}

func TestParse(t *testing.T) {
	for text, want := range typed {
		r, err := parse("prim", text)
		if err == nil && r.shape() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, %v; want %s", text, r, err, want)
		}
	}
}

// The prompt offers the last recipe, which has to be taken as it stands.
func FuzzParse(f *testing.F) {
	for text := range typed {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := parse("prim", text)
		if err != nil {
			return
		}
		again, err := parse("prim", r.shape())
		if err != nil || again.Width != r.Width || again.Height != r.Height || again.Contest != r.Contest {
			t.Errorf("%q gives %v, and that %v, %v", text, r, again, err)
		}
	})
}
