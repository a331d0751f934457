package search

import (
	"errors"
	"fmt"

	"github.com/dustin/go-humanize/english"
)

var errTooLarge = errors.New("the goal's alternatives need more than the limit of 128 MiB of tables; give it fewer of them")

// ImpossibleError means that no sequence of the moves reaches the goal, however long.
type ImpossibleError struct {
	Moves Moves
	// Reason says what the moves cannot do, such as "they cannot move DF".
	Reason string
}

func (e *ImpossibleError) Error() string {
	return fmt.Sprintf("impossible with the moves %v: %s", e.Moves, e.Reason)
}

// GaveUpError means that a search used up its effort.
type GaveUpError struct {
	// RuledOut is the length up to which it has tried every sequence.
	RuledOut int
}

func (e *GaveUpError) Error() string {
	return fmt.Sprintf("gave up after trying every way of up to %s; reach a smaller goal first, or allow fewer moves",
		english.Plural(e.RuledOut, "turn", ""))
}
