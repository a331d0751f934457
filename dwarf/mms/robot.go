package mms

import (
	"cmp"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

// A robot is the simulated mouse that the commands drive. It knows no process.
type robot struct {
	arena

	at         maze.Point // a position of the arena
	square     maze.Point // of the maze, where it was last seen
	heading    dwarf.Heading
	resetAsked bool
	scorer     scorer
	drawing    drawing

	// These are what the latest command has left to do.
	ahead  []maze.Point // the positions to drive over
	reply  string
	jumped bool // a reset has put it on the start

	sinceStart int   // squares since it last stood on S; negative once that run has reached F
	runs       []int // the squares of each run from S to F
	bestRun    int   // the squares of the run that counts for the score
}

// An outcome is what advance did.
type outcome uint8

const (
	needsCommand outcome = iota
	walked
	backAtStart
)

func newRobot(a arena) *robot {
	return &robot{arena: a, at: a.start(), square: a.maze.Start(), drawing: newDrawing()}
}

// advance carries out the latest command as far as the next square. With the last square comes the
// command's reply, if it has one.
func (r *robot) advance() (at maze.Point, reply string, did outcome) {
	if r.jumped {
		r.jumped = false
		did = backAtStart
	}
	for did == needsCommand && len(r.ahead) > 0 {
		did = r.walk()
	}
	if len(r.ahead) == 0 {
		reply = r.reply
		r.reply = ""
	}
	return r.square, reply, did
}

// walk goes on by one position, which need not be to another square.
func (r *robot) walk() (did outcome) {
	r.at = r.ahead[0]
	r.ahead = r.ahead[1:]
	if square, ok := r.squareAt(r.at); ok && square != r.square {
		r.square = square
		did = walked
		if r.sinceStart >= 0 {
			r.sinceStart++
		}
	}
	switch {
	case r.at == r.start():
		r.sinceStart = 0
	case r.sinceStart > 0 && r.arrives():
		r.runs = append(r.runs, r.sinceStart)
		r.bestRun = cmp.Or(r.bestRun, r.sinceStart)
		r.sinceStart = -1
	}
	if r.endsOnPassing(r.at) {
		r.finishRun()
	} else if len(r.ahead) == 0 {
		r.cameToRest()
	}
	return did
}

func (r *robot) finishRun() {
	if isBest := r.scorer.finishRun(); isBest && len(r.runs) > 0 {
		r.bestRun = r.runs[len(r.runs)-1]
	}
}

// isGoal reports whether a mouse that stops at p has finished its run. As in mms, the southern and
// western doors of a goal cell count, and the other two do not.
func (r *robot) isGoal(p maze.Point) bool { return !r.squares && r.isFinish(r.centre(r.cellAt(p))) }

// endsOnPassing reports whether p is a finish that a mouse need not stop on. Those are the ones that mms has
// no rule for: a finish in a door, and any where each square is a cell.
func (r *robot) endsOnPassing(p maze.Point) bool { return r.isFinish(p) && (r.squares || !isCell(p)) }

// arrives reports whether the mouse arrives at its present position. A move that ends in the goal arrives at the
// first finish that it meets, or else at its end. A move that drives through the goal does not arrive.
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
		r.finishRun()
	case r.cellAt(r.at) == Cell{}:
		r.scorer.running = false
	}
}

// look returns the positions of up to n half steps in a heading, and whether all n are free.
func (r *robot) look(h dwarf.Heading, n int) (over []maze.Point, free bool) {
	for at := r.at; n > 0; n-- {
		step, free := r.halfStep(h, at)
		if !free {
			return over, false
		}
		over = append(over, step...)
		at = step[len(step)-1]
	}
	return over, true
}

// move goes ahead by some half steps, or as far as it can, and returns the reply.
func (r *robot) move(halfSteps int) string {
	ahead, free := r.look(r.heading, halfSteps)
	if len(ahead) == 0 || !free {
		r.scorer.crashes++
	}
	if len(ahead) == 0 {
		return "crash"
	}
	r.ahead = ahead
	if r.cellAt(r.at) == (Cell{}) {
		r.scorer.startRun()
	}
	r.scorer.addDistance(halfSteps)
	if !free {
		return "crash"
	}
	return "ack"
}

func (r *robot) turn(eighths int) {
	r.heading = r.heading.Turn(eighths)
	r.scorer.addTurn()
	r.cameToRest()
}

func (r *robot) reset() {
	r.at = r.start()
	r.square = r.maze.Start()
	r.heading = dwarf.HeadingOf(maze.Up)
	r.sinceStart = 0
	r.resetAsked = false
	r.jumped = true
	r.scorer.reset()
}
