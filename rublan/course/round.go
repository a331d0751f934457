package course

import (
	"regexp"
	"slices"
	"strings"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/goal"
	"github.com/cubemaze/cubemaze/cube/solution"
)

// This file judges a lesson by hand, turn by turn.
//
// Every algorithm breaks what is solved, and mends it at its end. So a round tells a break that is on the way that
// the hints would give, or in an algorithm that the lesson shows, from one that is not.

// Standing is what the judge says of a cube that is turned by hand.
type Standing uint8

// The standings.
const (
	// Whole means that all that was solved still is.
	Whole Standing = iota
	// UnderWay means that solved pieces have moved, in an algorithm that brings them back.
	UnderWay
	// Astray means that nothing is broken, but the turns had better be taken back.
	Astray
	// Broken means that solved pieces have moved, and no algorithm that the round knows brings them back.
	Broken
	// Reached means that the goal holds.
	Reached
)

// Disclosure is how much of the next step has been told.
type Disclosure uint8

// The disclosures.
const (
	Untold Disclosure = iota
	ReasonTold
	MovesTold
)

// A Step is what to do next, and why.
type Step struct {
	// Aim names the piece to work on, and Shown has its stickers where they are now. Both may be empty.
	Aim   string
	Shown []cube.Position
	// Reason has no capital and no full stop.
	Reason string
	// Made and Left are its moves before and after the cube as it stands.
	Made, Left cube.Sequence
}

// A Round is one cube of a lesson by hand, and the pupil's turns. It is not safe for concurrent use.
type Round struct {
	lesson     *Lesson
	tutor      tutor
	scheme     cube.Scheme
	algorithms []cube.Sequence // those that the lesson shows
	history    []moment        // the first is the cube as it was dealt
	isSet      bool            // by the author, who means it to be done in one way
	told       Disclosure
	hints      int
}

// A moment is the cube after a move, as it was judged.
type moment struct {
	cube     cube.Cube
	move     cube.Move
	standing Standing
	// way is that of the hints, and at is the last place on it that the pupil has been in.
	way *way
	at  place
	// algorithm is set while the pupil makes one of the lesson's that is not on the way.
	algorithm *place
	solved    []*goal.Goal // what has to be kept
}

func (m moment) isLost() bool { return m.standing == Astray || m.standing == Broken }

func newRound(l *Lesson, t tutor, scheme cube.Scheme, w *way) *Round {
	first := moment{cube: w.start, way: w, at: w.beginning(), solved: l.solvedParts(w.start)}
	if len(w.rows) == 0 {
		first.standing = Reached
	}
	return &Round{lesson: l, tutor: t, scheme: scheme, algorithms: l.algorithms(), history: []moment{first}}
}

// algorithmInCode matches a stretch of moves in back quotes, or at the end of a line in a block of code.
var algorithmInCode = regexp.MustCompile("(?m)(?:[UDLRFBMESxyz]2?'? +){2,}[UDLRFBMESxyz]2?'?(?:`| *$)")

// algorithms returns the sequences of three or more moves that the lesson's texts show.
func (l *Lesson) algorithms() (all []cube.Sequence) {
	for _, text := range append([]string{l.Text}, l.Hints...) {
		for _, written := range algorithmInCode.FindAllString(text, -1) {
			if moves, err := cube.Parse(strings.TrimSuffix(written, "`"), nil); err == nil {
				all = append(all, moves)
			}
		}
	}
	return all
}

func (r *Round) now() *moment { return &r.history[len(r.history)-1] }

// Cube returns the cube as it stands.
func (r *Round) Cube() cube.Cube { return r.now().cube }

// Scheme returns its colours.
func (r *Round) Scheme() cube.Scheme { return r.scheme }

// Standing returns the verdict on the cube as it stands.
func (r *Round) Standing() Standing { return r.now().standing }

// Made returns the pupil's moves, without those that were taken back.
func (r *Round) Made() (moves cube.Sequence) {
	for _, m := range r.history[1:] {
		moves = append(moves, m.move)
	}
	return moves
}

// Hints counts the steps for which a hint was asked.
func (r *Round) Hints() int { return r.hints }

// Suits reports whether the round began with a cube such as the lesson deals. The pupil's own may be further back.
func (r *Round) Suits() bool {
	l := r.lesson
	first := r.history[0]
	return (l.From == nil || l.From.Holds(upright(first.cube))) && (l.Depth == 0 || len(first.way.moves(0)) <= l.Depth)
}

// Turn makes moves and judges each. Once the goal is reached, it makes no more.
func (r *Round) Turn(moves cube.Sequence) {
	for _, move := range moves {
		if r.Standing() != Reached {
			r.history = append(r.history, r.judge(move))
			r.endFinishedHint()
		}
	}
}

// TakeBack takes back the last move and returns it. It reports false if there is none.
func (r *Round) TakeBack() (cube.Move, bool) {
	if len(r.history) == 1 {
		return cube.Move{}, false
	}
	move := r.now().move
	r.history = r.history[:len(r.history)-1]
	return move, true
}

// endFinishedHint ends a hint when a move has led to the next step, so that the pupil may find that one alone.
func (r *Round) endFinishedHint() {
	if !r.now().isLost() && !r.history[len(r.history)-2].isLost() && len(r.step().Made) == 0 {
		r.told = Untold
	}
}

// judge returns the moment after a move.
func (r *Round) judge(move cube.Move) moment {
	before := *r.now()
	c := before.cube.Turn(move)
	next := moment{cube: c, move: move, way: before.way, at: before.at, solved: before.solved}
	if r.lesson.Goal.Holds(upright(c)) {
		next.standing = Reached
		return next
	}
	at, onWay := next.way.locate(c, before.at)
	if before.isLost() || !onWay || !at.isBeyond(before.at) {
		for _, earlier := range slices.Backward(r.history) {
			if earlier.cube == c && !earlier.isLost() { // the pupil has turned back
				earlier.move = move
				return earlier
			}
		}
	}
	if onWay {
		next.at = at
	}
	isWhole := len(next.brokenParts()) == 0
	switch {
	case onWay && len(at.made) == 0 && isWhole:
		next.solved = r.lesson.solvedParts(c)
	case onWay && isWhole:
	case onWay:
		next.standing = UnderWay
	case isWhole:
		r.goOnAfresh(&next)
	default:
		next.standing = Broken
		if next.algorithm = r.algorithmThrough(c); next.algorithm != nil {
			next.standing = UnderWay
		}
	}
	return next
}

// goOnAfresh gives a whole cube that has left the way a new one, unless it is far shorter to go back to the old.
// In a set round any shorter will do.
func (r *Round) goOnAfresh(next *moment) {
	const leastDetour = 12 // moves; a pupil who solves the pieces in another order loses fewer
	fresh, err := r.tutor.way(next.cube, r.lesson.Goal)
	back, to := r.wayBack(cube.Sequence{next.move})
	longest := len(back) + len(to.way.moves(to.at.row))
	if !r.isSet {
		longest = 2*longest + leastDetour
	}
	if err != nil || len(fresh.moves(0)) > longest {
		next.standing = Astray
		return
	}
	next.way = fresh
	next.at = fresh.beginning()
	next.solved = r.lesson.solvedParts(next.cube)
}

// algorithmThrough returns a cube's place in one of the lesson's algorithms, made from a cube that was whole, or nil.
func (r *Round) algorithmThrough(c cube.Cube) *place {
	const longest = 30 // quarter turns
	for _, m := range slices.Backward(r.history[max(len(r.history)-longest, 0):]) {
		if m.standing != Whole {
			continue
		}
		for _, moves := range r.algorithms {
			end := moment{cube: m.cube.Apply(moves), solved: m.solved}
			if at, through := wayBy(m.cube, "", moves).locate(c, place{}); through && len(end.brokenParts()) == 0 {
				return &at
			}
		}
	}
	return nil
}

func (m moment) brokenParts() []*goal.Goal {
	c := upright(m.cube)
	return slices.DeleteFunc(slices.Clone(m.solved), func(part *goal.Goal) bool { return part.Holds(c) })
}

// wayBack returns the last moment that was not lost, and the moves that lead back there after some further ones.
func (r *Round) wayBack(further cube.Sequence) (cube.Sequence, moment) {
	last := len(r.history) - 1 - r.Strayed()
	return append(r.Made()[last:], further...).Merged().Inverse().WithClockwiseHalves(), r.history[last]
}

// Strayed counts the moves since the pupil was last on a way to the goal. There are none unless the standing is
// [Astray] or [Broken].
func (r *Round) Strayed() (moves int) {
	for r.history[len(r.history)-1-moves].isLost() {
		moves++
	}
	return moves
}

// Ask tells more of the next step: first its reason, and then its moves.
func (r *Round) Ask() {
	const furthestBack = 12 // moves; nobody retraces more without a slip
	now := r.now()
	if now.standing == Reached {
		return
	}
	if back, _ := r.wayBack(nil); len(back) > furthestBack {
		if fresh, err := r.tutor.way(now.cube, r.lesson.Goal); err == nil {
			*now = moment{cube: now.cube, move: now.move, way: fresh, at: fresh.beginning(), solved: r.lesson.solvedParts(now.cube)}
		}
	}
	if r.told == Untold {
		r.hints++
	}
	r.told = min(r.told+1, MovesTold)
}

// Hint returns the next step, and how much of it the pupil has asked for.
func (r *Round) Hint() (Step, Disclosure) {
	if r.told == Untold || r.Standing() == Reached {
		return Step{}, Untold
	}
	return r.step(), r.told
}

func (r *Round) step() Step {
	now := r.now()
	switch {
	case now.standing == Reached:
		return Step{}
	case now.isLost():
		back, _ := r.wayBack(nil)
		return Step{Reason: "first go back", Left: back}
	case now.algorithm != nil:
		return Step{Reason: "finish the algorithm", Made: now.algorithm.made, Left: now.algorithm.left}
	}
	at := now.at
	row := now.way.rows[at.row]
	return Step{Aim: row.Aim, Shown: solution.Locate(row.Shown, now.cube), Reason: row.Text, Made: at.made, Left: at.left}
}
