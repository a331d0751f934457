package rublan

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan/internal/syntax"
)

// Error is a fault, or a warning, at one place in a script.
type Error struct {
	Place
	// Column counts characters from 1.
	Column  int
	Warning bool
	Reason  string
	// Source is the line as written.
	Source string
	// Expanded is the line after substitution, if it has arguments in it.
	Expanded string
	// Calls led to the line during a run, outermost first. Of more than
	// 10,000, only those at the two ends are kept.
	Calls []Call

	cause error
	// omitted counts the calls that are not kept.
	omitted int
}

func (e *Error) Error() string {
	reason := e.Reason
	if e.Warning {
		reason = "warning: " + reason
	}
	return fmt.Sprintf("%v:%d: %s", e.Place, e.Column, reason)
}

// Unwrap returns the error of the puzzle's rule or plan, of a search, a [World] or
// the [Loader], or [ErrNeverEnds], if that is the cause. For an EXPECT line it is
// the reason without the pieces, which is the same for every cube.
func (e *Error) Unwrap() error { return e.cause }

// Excerpt returns the line at fault and the column in it.
func (e *Error) Excerpt() (line string, column int) { return e.Source, e.Column }

// Details describes the substitution and the calls, innermost first, a line each.
func (e *Error) Details() []string {
	const atEachEnd = 4
	var lines []string
	if e.Expanded != "" {
		lines = append(lines, "after substitution: "+syntax.Clip(e.Expanded, 200))
	}
	for depth, call := range slices.Backward(e.Calls) {
		switch {
		case depth == 0:
			lines = append(lines, "in "+syntax.Clip(call.String(), 80))
		case depth < atEachEnd || depth >= len(e.Calls)-atEachEnd:
			lines = append(lines, fmt.Sprintf("in %s, called at %v", syntax.Clip(call.String(), 80), call.From))
		case depth == atEachEnd:
			lines = append(lines, fmt.Sprintf("… %d more", len(e.Calls)+e.omitted-2*atEachEnd))
		}
	}
	return lines
}

// Diagnostics are a script's errors and warnings, in the order of its lines.
type Diagnostics []*Error

// Err joins the errors and leaves out the warnings. It is nil if the script can run.
func (d Diagnostics) Err() error {
	var all []error
	for _, e := range d {
		if !e.Warning {
			all = append(all, e)
		}
	}
	return errors.Join(all...)
}

// maxReported keeps a file that is no script from filling memory with messages.
const (
	maxReported  = 1000
	noMoreListed = " (after 1000, no more are listed)"
)

// report collects diagnostics.
type report struct {
	found            Diagnostics
	errors, warnings int
}

// add records a fault, unless enough of its kind have been.
func (r *report) add(line *sourceLine, f *syntax.Fault) {
	if *r.count(f.Warning) < maxReported {
		r.addError(line.locate(f))
	}
}

// addError is add for a fault that has been located.
func (r *report) addError(e *Error) {
	count := r.count(e.Warning)
	*count++
	if *count == maxReported && !strings.HasSuffix(e.Reason, noMoreListed) {
		e.Reason += noMoreListed
	}
	if *count <= maxReported {
		r.found = append(r.found, e)
	}
}

func (r *report) count(warnings bool) *int {
	if warnings {
		return &r.warnings
	}
	return &r.errors
}

// full reports whether further errors would not be listed.
func (r *report) full() bool { return r.errors >= maxReported }

// sorted puts the diagnostics of the script called first before all others.
func (r *report) sorted(first string) Diagnostics {
	file := func(e *Error) string {
		if e.File == first {
			return ""
		}
		return e.File
	}
	slices.SortStableFunc(r.found, func(a, b *Error) int {
		return cmp.Or(strings.Compare(file(a), file(b)), cmp.Compare(a.Line, b.Line))
	})
	return r.found
}

// locate turns a fault in the line's text into an error at its column.
func (l *sourceLine) locate(f *syntax.Fault) *Error {
	return &Error{
		Place:   l.place,
		Column:  1 + utf8.RuneCountInString(l.source[:l.Indent+f.Offset]),
		Warning: f.Warning,
		Reason:  f.Reason,
		Source:  l.source,
		cause:   f.Cause,
	}
}

// faultIn turns the error from parsing a part of a line into a fault at its offset in that line.
func faultIn(part syntax.Token, err error) *syntax.Fault {
	bad, ok := errors.AsType[*cube.SyntaxError](err)
	if !ok {
		return syntax.Wrap(part.Offset, err)
	}
	characters := []rune(part.Text)
	before := string(characters[:min(bad.Column-1, len(characters))])
	return syntax.Errorf(part.Offset+min(len(before), len(part.Text)), "%s", bad.Reason)
}
