package review

import (
	"math"
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

const (
	// margin is the score by which a match must beat plain CFOP. A solve of the last pair or the last layer alone
	// fits ZZ and Petrus a little better whenever its edges happen to be oriented.
	margin = 75
	// A solution of so many turns may be one for the fewest moves.
	fewestMovesFrom, fewestMovesTo = 15, 40
	// longestFirstStage is more turns than a beginner needs for a cross.
	longestFirstStage = 40
	// shortestLastLayer is the length of the shortest algorithm that changes only the last layer.
	shortestLastLayer = 6
	// never is the end of a stage that is not reached.
	never = math.MaxInt
)

// A match is a solve as one method sees it, in one orientation.
type match struct {
	method *method
	// home is the solved cube, held as the method holds it.
	home cube.Cube
	// cubes are those before each move, and the last.
	cubes []cube.Cube
	// stages are those that were reached.
	stages []matchedStage
	// score sums, over all turns, the rarity of the last goal that a finished stage has reached.
	score float64
}

// A matchedStage is where a step of the method ends.
type matchedStage struct {
	step *step
	// end counts the moves that were made until the step's goal first held.
	end int
	// held is the cube at that point, held as the method holds it.
	held cube.Cube
	// furthest is the last step of the method whose goal holds there too.
	furthest *step
}

// findMethod returns the best match of the cubes that a solve's moves pass, or nil if it follows no method.
func findMethod(cubes []cube.Cube, moves cube.Sequence) *match {
	cfop := methods[0].bestMatch(cubes, moves)
	best := cfop
	toBeat := cfop.score + margin
	if len(cfop.stages) == 0 {
		toBeat = 0
	}
	for i := 1; i < len(methods); i++ {
		if m := methods[i].bestMatch(cubes, moves); m.score > toBeat && m.isTypical() {
			best = m
			toBeat = m.score
		}
	}
	if len(best.stages) == 0 || cubes[len(moves)].IsSolved() && !best.isStepwise(moves) {
		return nil
	}
	// Two layers hold Roux's blocks, and a block may well come before the cross. But Roux leaves its edges until
	// after the corners, so a solve that has an oriented last layer by then is CFOP.
	if oriented := cfop.endOf("oll"); best.method.name == "roux" && oriented < never && oriented <= best.endOf("cmll") {
		return cfop
	}
	return best
}

// bestMatch tries a method in every orientation.
func (m *method) bestMatch(cubes []cube.Cube, moves cube.Sequence) *match {
	var best *match
	for orientation := range cube.Orientations {
		if next := m.match(cubes, moves, orientation.Solved()); best == nil || next.score > best.score {
			best = next
		}
	}
	return best
}

// match finds the end of each stage, for the orientation in which home is solved.
func (m *method) match(cubes []cube.Cube, moves cube.Sequence, home cube.Cube) *match {
	found := &match{method: m, home: home, cubes: cubes}
	at := 0
	last := len(cubes) - 1
	held, _ := found.hold(cubes[at])
	rarity := 0.0
	for i := range m.steps {
		s := &m.steps[i]
		if s.optional {
			continue
		}
		if i == len(m.steps)-1 { // a cube that is solved on the way does not end the solve
			at = last
			held, _ = found.hold(cubes[at])
		}
		for !holds(s.goal, held) {
			if at == last {
				return found
			}
			at++
			held, _ = found.hold(cubes[at])
		}
		furthest := m.furthestStep(i, held)
		found.stages = append(found.stages, matchedStage{step: s, end: at, held: held, furthest: furthest})
		if gain := goals()[furthest.goal].Rarity() - rarity; gain > 0 {
			found.score += gain * float64(1+countTurns(moves[at:]))
			rarity += gain
		}
	}
	return found
}

// furthestStep returns the last step whose goal holds, given the index of one that does.
func (m *method) furthestStep(known int, held cube.Cube) *step {
	i := len(m.steps) - 1
	for i > known && !holds(m.steps[i].goal, held) {
		i--
	}
	return &m.steps[i]
}

// hold rotates a cube so that the method's anchor has the colours that it has at home, and returns the rotations.
// The anchor is centres or one corner, so there is always a way.
func (m *match) hold(c cube.Cube) (cube.Cube, cube.Sequence) {
	for orientation := range cube.Orientations {
		effect := &rotationEffects[orientation]
		if !slices.ContainsFunc(m.method.anchor, func(p cube.Position) bool { return c[effect[p]] != m.home[p] }) {
			return c.Permute(effect), orientation.Rotations()
		}
	}
	return c, nil
}

// rotationEffects has the permutation that leads to each orientation.
var rotationEffects = func() (effects [cube.Orientations]cube.Permutation) {
	for orientation := range cube.Orientations {
		effects[orientation] = orientation.Rotations().Permutation()
	}
	return effects
}()

// countHolding counts the cubes of which a goal holds, when they are held as the method holds them.
func (m *match) countHolding(goal string, cubes []cube.Cube) int {
	count := 0
	for _, c := range cubes {
		if held, _ := m.hold(c); holds(goal, held) {
			count++
		}
	}
	return count
}

// blocksEnd counts the moves until the last layer begins, or all of them if it never does.
func (m *match) blocksEnd() int {
	for _, stage := range m.stages {
		if holds(m.method.blocks, stage.held) {
			return stage.end
		}
	}
	return len(m.cubes) - 1
}

// isTypical reports whether a match that has a stage is more than luck. The goal that the method keeps must hold for
// most of the way through the blocks: one cross in some dozens has all edges oriented, but only ZZ keeps them so.
func (m *match) isTypical() bool {
	if m.method.fromScratch && m.stages[0].end == 0 {
		return false
	}
	if m.method.keeps == "" {
		return true
	}
	cubes := m.cubes[m.stages[0].end : m.blocksEnd()+1]
	return 3*m.countHolding(m.method.keeps, cubes) >= 2*len(cubes)
}

func (m *match) endOf(name string) int {
	for _, stage := range m.stages {
		if stage.step.name == name {
			return stage.end
		}
	}
	return never
}

// isStepwise reports whether a whole solve goes through the stages of the method, and does not only meet their goals
// as the cube comes together. A computer's solution reaches its first goal in its last few moves. One for the
// fewest moves may begin with a block, but has no last layer, and none of a speedcuber's rotations and wide turns.
func (m *match) isStepwise(moves cube.Sequence) bool {
	turns := countTurns(moves)
	first := countTurns(moves[:m.stages[0].end])
	if first > min(turns/2, longestFirstStage) {
		return false
	}
	fewestMoves := first > 0 && turns >= fewestMovesFrom && turns <= fewestMovesTo && !slices.ContainsFunc(moves, movesCentres)
	return !fewestMoves || countTurns(moves[m.blocksEnd():]) >= shortestLastLayer
}

func countTurns(moves cube.Sequence) int { return moves.Counts().STM }

func movesCentres(move cube.Move) bool { return move.Layer >= cube.Uw }

func isTurn(move cube.Move) bool { return !move.Layer.IsRotation() }
