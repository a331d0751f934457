package cube_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/cube"
)

func TestReadState(t *testing.T) {
	c := after(t, "R U F' x S")
	got, err := cube.ReadState(" "+strings.ToLower(c.String()[:9])+"\n"+c.String()[9:], cube.Western)
	if err != nil || got.Cube != c || got.Scheme != cube.Western {
		t.Errorf("face letters: %v, %v", got, err)
	}
	colors := c.Colors(cube.Western)
	got, err = cube.ReadState(colors, cube.Rubikarna)
	if err != nil || got.Cube.Colors(got.Scheme) != colors || got.Cube.Pieces() != c.Pieces() || len(got.Scheme.String()) != 6 {
		t.Errorf("colour letters: %v, %v", got, err)
	}
}

func TestImpossibleStates(t *testing.T) {
	// Each case paints stickers of a solved cube: "FR0=U".
	for paint, want := range map[string]string{
		"TO8=F RI0=U FR2=R":       "a corner is twisted (turn any one corner anticlockwise",
		"TO8=R RI0=F FR2=U":       "a corner is twisted (turn any one corner clockwise",
		"TO7=F FR1=U":             "an edge is flipped",
		"FR1=R RI1=F":             "two pieces are swapped",
		"TO0=R":                   "U has 8, R has 10; the R-L-B corner at TO0 LE0 BA2 does not exist",
		"RI0=F FR2=R":             "the U-F-R corner at TO8 RI0 FR2 does not exist (two of its stickers",
		"FR1=R RI7=F":             "the U-R edge stands twice, at TO5 RI1 and at TO7 FR1",
		"TO4=F FR0=U":             "the F centre stands twice, at TO4 and FR4",
		"TO4=F FR4=U":             "the centres are swapped",
		"FR3=?":                   "sticker FR3 has no colour",
		"FR3=? BA1=?":             "2 stickers have no colour, the first at FR3",
		"FR3=Q":                   `column 22: "Q" is not a face letter`,
		"FR3=W":                   `column 22: "W" is not a face letter`,
		"FR3=":                    "54 stickers, but 53 are given",
		"FR3=FF":                  "54 stickers, but 55 are given",
		"TO7=R FR1=U TO5=U RI1=F": "flip any one edge to mend it); two pieces are swapped",
	} {
		letters := strings.Split(cube.Solved().String(), "")
		for change := range strings.FieldsSeq(paint) {
			name, letter, _ := strings.Cut(change, "=")
			letters[position(t, name)] = letter
		}
		if _, err := cube.ReadState(strings.Join(letters, ""), cube.Western); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v, want %s", paint, err, want)
		}
	}
}

// asNet and inOrderULFRBD rewrite 54 letters as people also list them.
func asNet(s string) string {
	net := s[:9] + "\n"
	for row := 0; row < 9; row += 3 {
		net += s[36+row:][:3] + s[18+row:][:3] + s[9+row:][:3] + s[45+row:][:3] + "\n"
	}
	return net + s[27:36]
}

func inOrderULFRBD(s string) string { return s[:9] + s[36:45] + s[18:27] + s[9:18] + s[45:] + s[27:36] }

func TestStatesInOtherOrders(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for note, rewrite := range map[string]func(string) string{"": strings.Clone, "as a net": asNet, "U L F R B D": inOrderULFRBD} {
		for range 300 {
			c := cube.Random(rng).Turn(cube.Move{Layer: cube.X, Quarters: rng.Int32N(4)})
			flipped := c
			flipped[cube.Up.At(7)], flipped[cube.Front.At(1)] = c[cube.Front.At(1)], c[cube.Up.At(7)]
			for _, letters := range []func(cube.Cube) string{cube.Cube.String, func(c cube.Cube) string { return c.Colors(cube.Western) }} {
				got, err := cube.ReadState(rewrite(letters(c)), cube.Western)
				if err != nil || got.Cube.Colors(got.Scheme) != c.Colors(cube.Western) || !strings.Contains(got.Note, note) || (got.Note == "") != (note == "") {
					t.Fatalf("%q: got %+v, %v", rewrite(letters(c)), got, err)
				}
				_, err = cube.ReadState(rewrite(letters(flipped)), cube.Western)
				if text := fmt.Sprint(err); !strings.Contains(text, "an edge is flipped") || !strings.Contains(text, note) {
					t.Fatalf("%q: got %v", rewrite(letters(flipped)), err)
				}
			}
		}
	}
}

func TestErrorsKeepTheLettersOfTheState(t *testing.T) {
	c := cube.Solved()
	c[cube.Right.At(0)], c[cube.Front.At(2)] = cube.Front, cube.Right
	for text, want := range map[string]string{c.String(): "the U-F-R corner", c.Colors(cube.Western): "the white-green-red corner"} {
		if _, err := cube.ReadState(text, cube.Rubikarna); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s: got %v", text, err)
		}
	}
}

func TestAStateIsWrittenInTheLettersThatItCameIn(t *testing.T) {
	c := after(t, "R U x")
	for _, text := range []string{c.String(), c.Colors(cube.Western), c.Colors(cube.Rubikarna)} {
		if state, err := cube.ReadState(text, cube.Western); err != nil || state.String() != text {
			t.Errorf("%s: got %v, %v", text, state, err)
		}
	}
}

func TestFaceletsFollowTheCentres(t *testing.T) {
	for text, same := range map[string]string{"x y": "", "Rw": "L", "M": "R L'", "R U": "R U"} {
		if got, want := after(t, text).Facelets(), after(t, same).String(); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestSchemes(t *testing.T) {
	for scheme, want := range map[cube.Scheme]string{cube.Rubikarna: "BGRWYO", cube.Western: "WRGYOB"} {
		for face, letter := range want {
			if color, ok := cube.ParseColor(letter); !ok || scheme.Face(color) != cube.Face(face) {
				t.Errorf("%v: %c is not on the %s", scheme, letter, cube.Face(face).Name())
			}
		}
	}
	if got := fmt.Sprint(cube.Rubikarna, cube.Western); got != "rubikarna western" {
		t.Errorf("the schemes are called %s", got)
	}
}

func FuzzReadState(f *testing.F) {
	f.Add(cube.Solved().String())
	f.Add(after(f, "R U x F M").Colors(cube.Western))
	f.Fuzz(func(t *testing.T, text string) {
		state, err := cube.ReadState(text, cube.Rubikarna)
		c, scheme := state.Cube, state.Scheme
		if err != nil {
			return
		}
		if upright := c.Apply(c.Upright()); upright.Pieces().Cube() != upright || c.Validate(scheme) != nil {
			t.Fatalf("%q is accepted but is no cube", text)
		}
	})
}

func TestOneMistypedStickerIsFound(t *testing.T) {
	right := after(t, "R U F' D2 L")
	for p := range cube.Positions {
		for wrong := range cube.Faces {
			c := right
			if c[p] = wrong; c == right {
				continue
			}
			fault, ok := errors.AsType[*cube.StateError](c.Validate(cube.Western))
			if !ok || !slices.Contains(fault.Positions, p) || strings.Contains(fault.Reason, "exchanged") {
				t.Errorf("%v on %v: %v", wrong, p, fault)
			}
		}
	}
}

func TestAnUnknownStickerHasAName(t *testing.T) {
	if got := fmt.Sprintln(cube.Unknown, cube.Colors, cube.Colors.Name(), cube.Scheme{9}); got != "? ? unknown ?RRRRR\n" {
		t.Errorf("got %q", got)
	}
}
