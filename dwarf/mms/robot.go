package mms

import "github.com/cubemaze/cubemaze/maze"

// A robot is the mouse as the protocol sees it. It knows no process.
type robot struct {
	maze       *maze.Maze
	at         maze.Point
	heading    Heading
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

func newRobot(m *maze.Maze) *robot { return &robot{maze: m, at: m.Start()} }

// proceed does a square's worth of the latest command. With the last square comes its reply, if it
// has one.
func (r *robot) proceed() (at maze.Point, reply string, did outcome) {
	switch {
	case r.jumped:
		r.jumped, did = false, wasReset
	case len(r.ahead) > 0:
		r.walk()
		did = walked
	}
	if len(r.ahead) == 0 {
		reply, r.reply = r.reply, ""
	}
	return r.at, reply, did
}

func (r *robot) walk() {
	r.at, r.ahead = r.ahead[0], r.ahead[1:]
	if r.sinceStart >= 0 {
		r.sinceStart++
	}
	switch {
	case r.at == r.maze.Start():
		r.sinceStart = 0
	case r.sinceStart > 0 && r.maze.IsFinish(r.at):
		r.runs, r.sinceStart = append(r.runs, r.sinceStart), -1
	}
	if len(r.ahead) == 0 {
		r.cameToRest()
	}
}

// cameToRest ends a run for the statistics. As in mms, only where a move or a turn ends counts.
func (r *robot) cameToRest() {
	switch cell := cellAt(r.maze, r.at); {
	case r.maze.IsFinish(cell.square(r.maze)):
		r.stats.finishRun()
	case cell == Cell{}:
		r.stats.running = false
	}
}

// look returns the squares of up to n half steps in a heading, and whether all n are free.
func (r *robot) look(h Heading, n int) (squares []maze.Point, free bool) {
	for at := r.at; n > 0; n-- {
		step, free := halfStep(r.maze, h, at)
		if !free {
			return squares, false
		}
		squares, at = append(squares, step...), step[len(step)-1]
	}
	return squares, true
}

// move goes ahead by some half steps, or as far as it can, and returns the reply.
func (r *robot) move(halfSteps int) string {
	ahead, free := r.look(r.heading, halfSteps)
	if len(ahead) == 0 {
		return "crash"
	}
	r.ahead = ahead
	if cellAt(r.maze, r.at) == (Cell{}) {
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
	r.at, r.heading, r.sinceStart = r.maze.Start(), 0, 0
	r.resetAsked, r.jumped = false, true
	r.stats.reset()
}
