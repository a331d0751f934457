package store

import (
	"fmt"
	"slices"
	"time"

	"github.com/cubemaze/cubemaze/cube"
)

const settingsFile = "settings.json"

// Settings are what a user has chosen on the screen. A zero field is one that was never chosen.
type Settings struct {
	Version version `json:"version"`
	Scheme  Scheme  `json:"scheme,omitzero"`
	Still   bool    `json:"still"`
	Letters bool    `json:"letters"`
	// Speeds has the time of a step, by what is played.
	Speeds map[string]Interval `json:"speeds,omitempty"`
	// Inspection gives 15 s to look at the cube before the timer starts.
	Inspection bool  `json:"inspection,omitzero"`
	Drill      Drill `json:"drill,omitzero"`
}

// A Drill is what was last practised. With neither a Stage nor a Goal it is a whole solve, which the Method only explains.
type Drill struct {
	Method string `json:"method,omitempty"` // a built-in script's name, or a path
	Stage  string `json:"stage,omitempty"`
	Goal   string `json:"goal,omitempty"`
	// With neither of these, the stage is drilled whole.
	AllCases bool     `json:"all_cases,omitempty"`
	Cases    []string `json:"cases,omitempty"`
}

// SetSpeed keeps the time of a step for one thing that is played.
func (s *Settings) SetSpeed(name string, step time.Duration) {
	if s.Speeds == nil {
		s.Speeds = map[string]Interval{}
	}
	s.Speeds[name] = Interval(step)
}

// Scheme is a [cube.Scheme] that is kept by its name, or as the letters of its colours.
type Scheme cube.Scheme

// MarshalText implements [encoding.TextMarshaler].
func (s Scheme) MarshalText() ([]byte, error) { return []byte(cube.Scheme(s).String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (s *Scheme) UnmarshalText(text []byte) error {
	var lettered cube.Scheme
	for face, letter := range text[:min(len(text), len(lettered))] {
		lettered[face], _ = cube.ParseColor(rune(letter))
	}
	for _, scheme := range []cube.Scheme{cube.Rubikarna, cube.Western, lettered} {
		distinctColors := slices.Compact(slices.Sorted(slices.Values(scheme[:])))
		if scheme.String() == string(text) && len(distinctColors) == len(scheme) {
			*s = Scheme(scheme)
			return nil
		}
	}
	return fmt.Errorf("%q is not a colour scheme", text)
}

// Interval is a [time.Duration] that is kept as text, such as "250ms".
type Interval time.Duration

// MarshalText implements [encoding.TextMarshaler].
func (i Interval) MarshalText() ([]byte, error) { return []byte(time.Duration(i).String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (i *Interval) UnmarshalText(text []byte) error {
	d, err := time.ParseDuration(string(text))
	if err != nil || d <= 0 {
		return fmt.Errorf("%q is not a time such as 250ms", text)
	}
	*i = Interval(d)
	return nil
}
