package mms

import (
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// A robot is the mouse as the protocol sees it. It knows no process.
type robot struct {
	arena

	at         maze.Point // a position of the arena
	square     maze.Point // of the maze, where it was last seen
	heading    dwarf.Heading
	resetAsked bool
	stats      stats
	notes      notes

	// What the latest command has left to do.
	ahead  []maze.Point
	reply  string
	jumped bool

	sinceStart int // squares since it last stood on S; negative once that run has reached F
	runs       []int
}

// outcome is what proceed did.
type outcome uint8

const (
	idle outcome = iota // it needs another command
	walked
	wasReset
)

func newRobot(a arena) *robot { return &robot{arena: a, at: a.start(), square: a.maze.Start()} }

// proceed does a square's worth of the latest command. With the last square comes its reply, if it
// has one.
func (r *robot) proceed() (at maze.Point, reply string, did outcome) {
	if r.jumped {
		r.jumped, did = false, wasReset
	}
	for did == idle && len(r.ahead) > 0 {
		did = r.walk()
	}
	if len(r.ahead) == 0 {
		reply, r.reply = r.reply, ""
	}
	return r.square, reply, did
}

// walk goes on by one position, which need not be to another square.
func (r *robot) walk() (did outcome) {
	r.at, r.ahead = r.ahead[0], r.ahead[1:]
	if square, ok := r.squareAt(r.at); ok && square != r.square {
		r.square, did = square, walked
		if r.sinceStart >= 0 {
			r.sinceStart++
		}
	}
	switch {
	case r.at == r.start():
		r.sinceStart = 0
	case r.sinceStart > 0 && r.arrives():
		r.runs, r.sinceStart = append(r.runs, r.sinceStart), -1
	}
	if r.endsOnPassing(r.at) {
		r.stats.finishRun()
	} else if len(r.ahead) == 0 {
		r.cameToRest()
	}
	return did
}

// isGoal reports whether a mouse that stops at p has finished its run. As in mms, the southern and
// western doors of a goal cell count, and the other two do not.
func (r *robot) isGoal(p maze.Point) bool { return !r.squares && r.isFinish(r.centre(r.cellAt(p))) }

// endsOnPassing holds for a finish that mms has no rule for: one in a door, or where each square is a cell.
func (r *robot) endsOnPassing(p maze.Point) bool { return r.isFinish(p) && (r.squares || !isCell(p)) }

// arrives holds on the first finish of a move that ends in the goal, or else at its end. To drive through is not to arrive.
func (r *robot) arrives() bool {
	if len(r.ahead) == 0 {
		return r.isGoal(r.at) || r.endsOnPassing(r.at)
	}
	return r.endsOnPassing(r.at) || r.isFinish(r.at) && r.isGoal(r.ahead[len(r.ahead)-1])
}

// cameToRest ends a run for the statistics. As in mms, only where a move or a turn ends counts.
func (r *robot) cameToRest() {
	switch {
	case r.isGoal(r.at):
		r.stats.finishRun()
	case r.cellAt(r.at) == Cell{}:
		r.stats.running = false
	}
}

// look returns the positions of up to n half steps in a heading, and whether all n are free.
func (r *robot) look(h dwarf.Heading, n int) (over []maze.Point, free bool) {
	for at := r.at; n > 0; n-- {
		step, free := r.halfStep(h, at)
		if !free {
			return over, false
		}
		over, at = append(over, step...), step[len(step)-1]
	}
	return over, true
}

// move goes ahead by some half steps, or as far as it can, and returns the reply.
func (r *robot) move(halfSteps int) string {
	ahead, free := r.look(r.heading, halfSteps)
	if len(ahead) == 0 || !free {
		r.stats.crashes++
	}
	if len(ahead) == 0 {
		return "crash"
	}
	r.ahead = ahead
	if r.cellAt(r.at) == (Cell{}) {
		r.stats.startRun()
	}
	r.stats.addDistance(halfSteps)
	if !free {
		return "crash"
	}
	return "ack"
}

func (r *robot) turn(eighths int) {
	r.heading = r.heading.Turn(eighths)
	r.stats.addTurn()
	r.cameToRest()
}

func (r *robot) reset() {
	r.at, r.square, r.heading, r.sinceStart = r.start(), r.maze.Start(), 0, 0
	r.resetAsked, r.jumped = false, true
	r.stats.reset()
}
