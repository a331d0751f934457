package cube

import (
	"fmt"
	"slices"
	"strings"
)

// Validate returns nil if turning a solved cube can give c, and otherwise a
// [*StateError] that says why not, with the colours of a scheme.
func (c Cube) Validate(scheme Scheme) error {
	v := validator{cube: c, scheme: scheme}
	// Each check relies on those before it.
	for _, check := range []func(){v.checkComplete, v.checkCounts, v.checkCenters, v.checkPieces, v.checkLaws} {
		check()
		if len(v.reasons) > 0 {
			return &StateError{Reason: strings.Join(v.reasons, "; "), Positions: v.positions}
		}
	}
	return nil
}

type validator struct {
	cube      Cube
	scheme    Scheme
	reasons   []string
	positions []Position
	// miscounted is set if some sticker has the wrong colour, so none need be exchanged.
	miscounted bool
}

func (v *validator) fault(at []Position, format string, args ...any) {
	v.reasons = append(v.reasons, fmt.Sprintf(format, args...))
	v.positions = append(v.positions, at...)
}

func (v *validator) checkComplete() {
	var missing []Position
	for p, sticker := range v.cube {
		if sticker >= Faces {
			missing = append(missing, Position(p))
		}
	}
	switch len(missing) {
	case 0:
	case 1:
		v.fault(missing, "sticker %v has no colour", missing[0])
	default:
		v.fault(missing, "%d stickers have no colour, the first at %v", len(missing), missing[0])
	}
}

func (v *validator) checkCounts() {
	var (
		counts [Faces]int
		wrong  []string
	)
	for _, sticker := range v.cube {
		counts[sticker]++
	}
	for face, count := range counts {
		if count != 9 {
			wrong = append(wrong, fmt.Sprintf("%s (%v) has %d", v.scheme[face].Name(), Face(face), count))
		}
	}
	if len(wrong) == 0 {
		return
	}
	v.fault(nil, "each colour needs 9 stickers, but %s", strings.Join(wrong, ", "))
	// A mistyped sticker spoils a centre or a piece, which tells where it is.
	v.miscounted = true
	v.checkCenters()
	if len(v.reasons) == 1 {
		v.checkPieces()
		v.reasons = v.reasons[:min(len(v.reasons), 3)]
	}
}

func (v *validator) checkCenters() {
	if _, ok := v.cube.Orientation(); ok {
		return
	}
	centers := v.cube.centers()
	for face, center := range centers {
		if first := Face(slices.Index(centers[:], center)); first != Face(face) {
			at := []Position{first.Center(), Face(face).Center()}
			v.fault(at, "the %s centre stands twice, at %v and %v", v.scheme[center].Name(), at[0], at[1])
			return
		}
	}
	v.fault(slices.Concat(centerSlots...), "the centres are swapped: no way of holding the cube puts them so")
}

func (v *validator) checkPieces() {
	v.checkPiecesOfKind("corner", cornerSlots)
	v.checkPiecesOfKind("edge", edgeSlots)
}

func (v *validator) checkPiecesOfKind(kind string, slots [][]Position) {
	var found [12][]Position
	for _, slot := range slots {
		seen := v.cube.identify(slot)
		switch earlier := found[seen.piece]; {
		case !seen.exists:
			v.fault(slot, "the %s %s at %s does not exist%s", v.colorNames(slot), kind, positionNames(slot), v.mirrorHint(slot))
		case earlier != nil:
			v.fault(slices.Concat(earlier, slot), "the %s %s stands twice, at %s and at %s",
				v.colorNames(slot), kind, positionNames(earlier), positionNames(slot))
		default:
			found[seen.piece] = slot
		}
	}
}

// mirrorHint explains a corner whose colours are right but run the wrong way.
func (v *validator) mirrorHint(slot []Position) string {
	backwards := slices.Clone(slot)
	slices.Reverse(backwards)
	if v.cube.identify(backwards).exists && !v.miscounted {
		return " (two of its stickers are exchanged)"
	}
	return ""
}

// checkLaws checks the three sums that no turn changes.
func (v *validator) checkLaws() {
	p := v.cube.Pieces()
	switch p.TotalTwist() {
	case 1:
		v.fault(nil, "a corner is twisted (turn any one corner anticlockwise to mend it)")
	case 2:
		v.fault(nil, "a corner is twisted (turn any one corner clockwise to mend it)")
	}
	if p.TotalFlip() != 0 {
		v.fault(nil, "an edge is flipped (flip any one edge to mend it)")
	}
	if p.CornersOdd() != p.EdgesOdd() {
		v.fault(nil, "two pieces are swapped (exchange any two edges to mend it)")
	}
}

func (v *validator) colorNames(slot []Position) string {
	names := make([]string, len(slot))
	for i, p := range slot {
		names[i] = v.scheme[v.cube[p]].Name()
	}
	return strings.Join(names, "-")
}

func positionNames(slot []Position) string {
	names := make([]string, len(slot))
	for i, p := range slot {
		names[i] = p.String()
	}
	return strings.Join(names, " ")
}
