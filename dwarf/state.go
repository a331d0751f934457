package dwarf

import (
	"fmt"

	"github.com/cubemaze/cubemaze/maze"
)

// Status is how a dwarf is getting on.
type Status uint8

// A dwarf waits, then walks, and ends in one of the other three.
const (
	Waiting Status = iota
	Walking
	Arrived
	Circling
	Failed
)

// String returns the status as a word in lower case.
func (s Status) String() string {
	return [...]string{"waiting", "walking", "arrived", "circling", "failed"}[s]
}

// State is one dwarf at one tick.
type State struct {
	Name    string
	Spawn   int // the tick at which it appears
	Status  Status
	At      maze.Point
	Moves   int    // until it first stood on a finish
	Done    bool   // it will not move again; a Roamer has Arrived before it is done
	Rescued bool   // it is a wall follower that circled, and went on by Trémaux's marks
	Note    string // what its strategy has to say, or why it stopped
	Err     error  // for Circling and Failed
	Mishap  error  // what went wrong after it had arrived
}

// A Snapshot is a copy of a simulation's state. It stays as it is when the simulation goes on.
type Snapshot struct {
	Tick     int
	LastMove int // the tick of the latest move
	Done     bool
	Dwarves  []State
}

// Arrivals returns how many dwarves have reached a finish.
func (s Snapshot) Arrivals() (n int) {
	for _, d := range s.Dwarves {
		if d.Status == Arrived {
			n++
		}
	}
	return n
}

// Outcome sums up a simulation that is done, as in "All 4 dwarves reached F".
func (s Snapshot) Outcome() string {
	switch arrived, all := s.Arrivals(), len(s.Dwarves); {
	case all == 1 && arrived == 1:
		return "The dwarf reached F"
	case all == 1:
		return "The dwarf did not reach F"
	case arrived == all:
		return fmt.Sprintf("All %d dwarves reached F", all)
	default:
		return fmt.Sprintf("%d of %d dwarves reached F", arrived, all)
	}
}

// A Move says that a dwarf has come to a square, or appeared on it.
type Move struct {
	Dwarf int // its index among the entrants
	To    maze.Point
}
