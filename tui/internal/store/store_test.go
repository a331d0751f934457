package store

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/solution"
)

func write(t testing.TB, path, text string) {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
}

func settings(s Store) (Settings, error) {
	m, err := Load(s)
	return m.Settings, err
}

func choose(s Store, change func(*Settings)) error {
	m, _ := Load(s)
	m.ChangeSettings(change)
	return m.Flush()
}

func TestTwoScreensKeepEachOthersSettings(t *testing.T) {
	s := In(t.TempDir())
	first, _ := Load(s)
	second, _ := Load(s)
	first.ChangeSettings(func(s *Settings) { s.Letters = true })
	second.ChangeSettings(func(s *Settings) { s.Still = true })
	err := errors.Join(first.Flush(), second.Flush())
	if got, _ := settings(s); err != nil || !got.Letters || !got.Still || first.Dirty() {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestAPaintedCubeComesBack(t *testing.T) {
	moves, _ := cube.Parse("x R2' Uw M'", nil)
	want := Painted{
		Entered: Entered{
			Cube: Stickers(cube.Solved()), Scheme: Scheme(cube.Western), Solver: "cfop", Done: 2, Own: Moves(moves[1:]),
			Solution: Solution{Grip: moves[:1], Rows: []solution.Row{{Stage: "s", Aim: "a", Shown: []cube.Position{0, 53}, Text: "t", Moves: moves}, {Text: "u"}}},
		},
		Draft: Draft{Stickers(cube.Solved()), Scheme(cube.Rubikarna)},
	}
	want.Draft.Cube[7] = cube.Unknown
	store := In(t.TempDir())
	m, _ := Load(store)
	other, _ := Load(store) // a second program, whose draft must not cost the first its cube
	m.ChangePainted("Cube", func(p *Painted) { p.Solver = "replaced" })
	m.ChangePainted("Cube", func(p *Painted) { p.Entered = want.Entered })
	other.ChangePainted("Cube", func(p *Painted) { p.Draft = want.Draft })
	err := errors.Join(m.Flush(), other.Flush())
	if got, readErr := m.Painted("Cube"); err != nil || readErr != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, %v, %v", got, err, readErr)
	}
	if got, err := m.Painted("Puppet"); err != nil || !reflect.DeepEqual(got, Painted{}) {
		t.Errorf("the other puzzle has %+v, %v", got, err)
	}
}

func TestSettingsComeBack(t *testing.T) {
	s := In(filepath.Join(t.TempDir(), "new"))
	for _, scheme := range []cube.Scheme{cube.Western, {cube.Red, cube.Green, cube.Orange, cube.Yellow, cube.Blue, cube.White}} {
		err := errors.Join(
			choose(s, func(s *Settings) { s.Scheme = Scheme(scheme) }),
			choose(s, func(s *Settings) { s.SetSpeed("maze", time.Second) }),
		)
		got, readErr := settings(s)
		if err != nil || readErr != nil || got.Scheme != Scheme(scheme) || got.Speeds["maze"] != Interval(time.Second) {
			t.Errorf("got %+v, %v, %v", got, err, readErr)
		}
	}
}

func TestSettingsThatCannotBeReadAreLeftAlone(t *testing.T) {
	for text, want := range map[string]string{
		`{"letters": "yes", "version": 2}`:     "a later version",
		`{"version": 1, "letters": true`:       "unexpected end",
		"{\"version\": 1,\n\"still\": true,}":  "line 2: invalid character",
		`{"version": 1, "letters": "yes"}`:     "letters cannot be a JSON string",
		`{"version": 1, "scheme": "RRRRRR"}`:   "not a colour scheme",
		`{"version": 1, "speeds": {"a": "0"}}`: "not a time",
		"\x89PNG\r\n\x1a\n\x00":                "left as it is",
	} {
		s := In(t.TempDir())
		path := filepath.Join(s.folder, settingsFile)
		write(t, path, text)
		got, err := settings(s)
		changeErr := choose(s, func(s *Settings) { s.Still = true })
		if now, _ := os.ReadFile(path); string(now) != text || got.Letters || !strings.Contains(fmt.Sprint(err), want) || changeErr == nil {
			t.Errorf("%q is now %q, after %v and %v", text, now, err, changeErr)
		}
	}
}

func TestAFolderThatCannotBeMade(t *testing.T) {
	file := filepath.Join(t.TempDir(), "file")
	write(t, file, "")
	s := In(filepath.Join(file, "cubemaze"))
	if _, err := settings(s); err != nil {
		t.Errorf("there are just no settings, but got %v", err)
	}
	if choose(s, func(*Settings) {}) == nil || addTime(s, solve(0)) == nil {
		t.Error("a write succeeds")
	}
}

func TestTheZeroStoreKeepsNothing(t *testing.T) {
	t.Chdir(t.TempDir())
	var s Store
	err := errors.Join(choose(s, func(s *Settings) { s.Still = true }), addTime(s, solve(0)))
	if files, _ := os.ReadDir("."); err != nil || len(files) > 0 {
		t.Errorf("got %v, %v", files, err)
	}
}

func TestUserFolder(t *testing.T) {
	folder := t.TempDir()
	t.Setenv("XDG_STATE_HOME", folder)
	if got, err := UserFolder(); err != nil || got != filepath.Join(folder, "cubemaze") {
		t.Errorf("got %s, %v", got, err)
	}
	t.Setenv("XDG_STATE_HOME", "relative")
	if got, _ := UserFolder(); strings.Contains(got, "relative") {
		t.Errorf("got %s", got)
	}
}

func TestAlgorithmsThatAnotherProgramHasSavedStay(t *testing.T) {
	s := In(t.TempDir())
	path, err := s.SaveAlgorithms(t.Context(), "cfop", "", "first\n")
	if err != nil {
		t.Fatal(err)
	}
	write(t, path, "edited\r\n")
	if _, err := s.SaveAlgorithms(t.Context(), "cfop", "first\n", "second\n"); !strings.Contains(fmt.Sprint(err), "another program") {
		t.Errorf("got %v", err)
	}
	_, err = s.SaveAlgorithms(t.Context(), "cfop", "edited\n", "edited\nsecond\n")
	if got, _ := os.ReadFile(path); err != nil || string(got) != "edited\r\nsecond\r\n" {
		t.Errorf("got %q, %v", got, err)
	}
}

func FuzzLearning(f *testing.F) {
	f.Add(`{"version": 1, "last": "dwarf", "courses": {"dwarf": {"lesson": "02-turn", "passed": ["01-step"]}, "a-1": {"folder": "/a"}}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var first, again Learning
		if err := json.Unmarshal([]byte(text), &first); err != nil {
			_ = inPlainWords(err, text)
			return
		}
		written, _ := json.Marshal(first)
		err := json.Unmarshal(written, &again)
		if rewritten, _ := json.Marshal(again); err != nil || string(rewritten) != string(written) {
			t.Errorf("%s does not read back: %v", written, err)
		}
	})
}

func FuzzSettings(f *testing.F) {
	f.Add(`{"version": 1, "scheme": "western", "speeds": {"maze": "1s"}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var first, again Settings
		if json.Unmarshal([]byte(text), &first) != nil {
			return
		}
		written, _ := json.Marshal(first)
		if err := json.Unmarshal(written, &again); err != nil || again.Scheme != first.Scheme || !maps.Equal(again.Speeds, first.Speeds) {
			t.Errorf("%s does not read back: %v", written, err)
		}
	})
}

func FuzzPainted(f *testing.F) {
	f.Add(`{"version": 1, "scheme": "western", "cube": "` + cube.Solved().String() + `", "solver": "cfop", "done": 3}`)
	f.Add(`{"own": "R", "solution": {"grip": "x", "rows": [{"shown": "TO1 BA1", "moves": "R2' U"}]}}`)
	f.Fuzz(func(t *testing.T, text string) {
		var first, again Painted
		if err := json.Unmarshal([]byte(text), &first); err != nil {
			_ = inPlainWords(err, text)
			return
		}
		written, _ := json.Marshal(first)
		err := json.Unmarshal(written, &again)
		if rewritten, _ := json.Marshal(again); err != nil || string(rewritten) != string(written) {
			t.Errorf("%s does not read back: %v", written, err)
		}
	})
}
