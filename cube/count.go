package cube

// Counts is the length of a sequence in the usual metrics. Rotations are free
// in all of them, and all but Turns count after [Sequence.Merged].
type Counts struct {
	// HTM is the half-turn metric: a face or wide turn is 1, a slice 2.
	HTM int
	// QTM is the quarter-turn metric: as HTM, with a half turn counted twice.
	QTM int
	// STM is the slice-turn metric: any turn is 1.
	STM int
	// Turns counts the turns as they were made.
	Turns int
}

// Counts returns the sequence's length in each metric.
func (s Sequence) Counts() Counts {
	var counter Counter
	counter.Add(s)
	return counter.Counts()
}

// Turns counts the moves that are not rotations. It is quicker than [Sequence.Counts], which also merges them.
func (s Sequence) Turns() (turns int) {
	for _, move := range s {
		if !move.Layer.IsRotation() {
			turns++
		}
	}
	return turns
}

// maxRemembered bounds a Counter's memory. It forgets the older half of its turns at this limit, so a
// sequence that undoes over a million turns in a row gets too high a count.
const maxRemembered = 2 << 20

// Counter counts moves as they arrive. The zero value is ready.
type Counter struct {
	held   Orientation
	turns  int
	merged []mergedTurn
	// kinds counts the merged turns, also those that are no longer remembered.
	kinds [4]int
}

// mergedTurn is a layer, as orientation 0 names it, and 1 to 3 quarters.
type mergedTurn struct {
	layer    Layer
	quarters uint8
}

// The kinds of turn that the metrics tell apart.
const (
	faceHalf = iota
	faceQuarter
	sliceHalf
	sliceQuarter
)

func (t mergedTurn) kind() uint8 {
	if t.layer.isSlice() {
		return sliceHalf + t.quarters%2
	}
	return faceHalf + t.quarters%2
}

// Add counts further moves.
func (c *Counter) Add(moves Sequence) {
	merged := c.merged // a local copy stays in registers, and comparing methods spends a tenth of its time here
	for _, m := range moves {
		if m.Layer.IsRotation() {
			c.held = c.held.Rotate(m)
			continue
		}
		c.turns++
		m = c.held.unrotated(m)
		turn := mergedTurn{m.Layer, uint8(m.Quarters) % 4}
		if last := len(merged) - 1; last >= 0 && merged[last].layer == turn.layer {
			c.kinds[merged[last].kind()]--
			turn.quarters = (turn.quarters + merged[last].quarters) % 4
			merged = merged[:last]
		}
		if turn.quarters != 0 {
			c.kinds[turn.kind()]++
			merged = append(merged, turn)
		}
	}
	if len(merged) > maxRemembered {
		merged = append(merged[:0], merged[len(merged)-maxRemembered/2:]...)
	}
	c.merged = merged
}

// Counts returns the length of all the moves so far.
func (c *Counter) Counts() Counts {
	faceTurns := c.kinds[faceQuarter] + c.kinds[faceHalf]
	sliceTurns := c.kinds[sliceQuarter] + c.kinds[sliceHalf]
	htm := faceTurns + 2*sliceTurns
	return Counts{HTM: htm, QTM: htm + c.kinds[faceHalf] + 2*c.kinds[sliceHalf], STM: faceTurns + sliceTurns, Turns: c.turns}
}

// Reset forgets the moves so far and keeps the memory.
func (c *Counter) Reset() { *c = Counter{merged: c.merged[:0]} }
