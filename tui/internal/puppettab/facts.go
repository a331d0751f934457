package puppettab

import (
	"errors"
	"fmt"
	"slices"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/puppet"
	"github.com/cubemaze/cubemaze/tui/internal/cubepane"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

const factRows = 2

// facts shows which turns are free, and how far away the cube shape is.
func facts(th *theme.Theme, c cube.Cube) string {
	shape := th.Good.Render("In the cube shape")
	if distance := grip.ShapeDistance(c); distance > 0 {
		shape = th.Strong.Render(english.Plural(distance, "turn", "")) + th.Muted.Render(" from the cube shape")
	}
	return freeTurns(th, c) + "\n" + shape
}

// freeTurns sorts the quarter turns into free and blocked ones.
func freeTurns(th *theme.Theme, c cube.Cube) string {
	var free, blocked cube.Sequence
	allowed := grip.FreeTurns(c)
	for _, layer := range grip.TurningFaces(c) {
		for _, way := range []int32{1, -1} {
			if turn := (cube.Move{Layer: layer, Quarters: way}); slices.Contains(allowed, turn) {
				free = append(free, turn)
			} else {
				blocked = append(blocked, turn)
			}
		}
	}
	line := th.Muted.Render("Free: ") + th.Good.Render(free.String())
	if len(blocked) > 0 {
		line += th.Muted.Render("  Blocked: ") + th.Error.Render(blocked.String())
	}
	return line
}

// explainRefusal finds the corners that block a move. They may meet only some turns on, so it looks for them on c by name.
func explainRefusal(c cube.Cube, err error) (refusal cubepane.Refusal) {
	blocked, ok := errors.AsType[*puppet.BlockedError](err)
	if !ok {
		return refusal
	}
	for _, corner := range grip.Corners(c) {
		if slices.ContainsFunc(blocked.Corners, func(k puppet.Corner) bool { return k.Name() == corner.Name() }) {
			refusal.Stickers = append(refusal.Stickers, corner.Stickers[:]...)
		}
	}
	if move, ok := errors.AsType[*cube.MoveError](err); ok && move.Number == 1 {
		refusal.Brief = brief(move, blocked)
	}
	return refusal
}

// brief words a refusal for a line of 80 columns.
func brief(move *cube.MoveError, blocked *puppet.BlockedError) string {
	cause := blocked.Error()
	if len(blocked.Corners) == 2 {
		cause = blocked.Corners[0].Name() + " would hit " + blocked.Corners[1].Name()
	}
	if move.OtherWay {
		cause += fmt.Sprintf("; %v is free", move.Move.Inverse())
	}
	return fmt.Sprintf("%v is blocked: %s", move.Move, cause)
}
