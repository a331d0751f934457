package debug

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/rublan"
)

// Breakpoints are the lines to stop before, each with a Rublan condition or
// an empty text. One on a comment or a MACRO line stops before the next step.
type Breakpoints map[rublan.Place]string

// SetBreakpoints replaces the breakpoints. If a condition is at fault, it
// changes nothing and returns the error of [rublan.Program.ParseCondition].
func (s *Session) SetBreakpoints(breakpoints Breakpoints) error {
	parsed := map[rublan.Place][]rublan.Condition{}
	for place, text := range breakpoints {
		condition, err := s.program.ParseCondition(cmp.Or(strings.TrimSpace(text), "1"))
		if err != nil {
			return err
		}
		if step, ok := s.program.StepAt(place); ok {
			parsed[step] = append(parsed[step], condition)
		}
	}
	s.breakpoints = parsed
	return nil
}

func (s *Session) atBreakpoint() bool {
	return slices.ContainsFunc(s.breakpoints[s.machine.Place()], s.machine.Holds)
}
