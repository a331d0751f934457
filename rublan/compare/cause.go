package compare

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/rublan"
)

// Cause is one way in which an entry fails, at one line of its script.
type Cause struct {
	// Failure is the first cube that failed so. The details of its reason, such as the wrong pieces, are that cube's.
	Failure

	Cubes int
}

// causeKey is what failures with one cause have in common.
type causeKey struct {
	place rublan.Place
	gist  string
}

// keyOf keeps the start of what caused a failure. Its details follow a colon or a number.
func keyOf(failure error) (key causeKey) {
	if fault, ok := errors.AsType[*rublan.Error](failure); ok {
		key = causeKey{fault.Place, fault.Reason}
	} else {
		key.gist = failure.Error()
	}
	for cause := errors.Unwrap(failure); cause != nil; cause = errors.Unwrap(cause) {
		key.gist = cause.Error()
	}
	if errors.As(failure, new(*cube.MoveError)) {
		key.gist = "blocked" // by whichever pieces
	}
	if end := strings.IndexAny(key.gist, ":0123456789"); end >= 0 {
		key.gist = key.gist[:end]
	}
	return key
}

type causes map[causeKey]Cause

func (c *causes) add(a *attempt) {
	if *c == nil {
		*c = causes{}
	}
	key := keyOf(a.failure)
	cause := (*c)[key]
	if cause.Cubes == 0 || a.number < cause.number {
		cause.Failure = Failure{a.start, a.failure.Error(), a.number}
	}
	cause.Cubes++
	(*c)[key] = cause
}

func (c causes) list() []Cause {
	return slices.SortedFunc(maps.Values(c), func(a, b Cause) int { return cmp.Or(b.Cubes-a.Cubes, a.number-b.number) })
}
