package paint

import (
	"slices"

	"github.com/cubemaze/cubemaze/cube"
)

// An Explainer is given the stickers that have been seen so far, on some faces. If that is not enough for it, it
// says why, with any cubes that further faces should tell apart.
type Explainer func(seen cube.Cube, faces int) (doubt string, candidates []cube.Cube)

// comparison is the state of a painter that started from the puzzle as it should look.
type comparison struct {
	explain Explainer
	checked []cube.Face // the faces that the user was asked for, and has confirmed
	asked   cube.Face   // the face that is asked for now; cube.Unknown until the first Enter
	doubt   string      // why the faces so far are not enough
}

// Over returns a painter on which the user paints over an expected puzzle what they really see. Enter hands the faces
// so far to explain, and asks for another while that is in doubt. If all six leave it so, accept gets the state.
//
// A puzzle that covers its stickers is entered from blank, since a slip changes which of them can be seen.
func Over(rules Rules, expected cube.Cube, scheme cube.Scheme, explain Explainer, accept func(cube.Cube, cube.Scheme)) *Painter {
	if rules.Hidden == nil {
		rules.Blank = expected
		rules.Scheme = scheme
	}
	p := &Painter{rules: rules, accept: accept, comparison: &comparison{explain: explain, asked: cube.Unknown}}
	p.reset()
	return p
}

// overExpected reports whether the stickers that the user has not painted are those of an expected puzzle.
func (p *Painter) overExpected() bool { return p.comparison != nil && p.rules.Hidden == nil }

// unseen returns the faces that the user has neither painted on nor confirmed, in the order of entry.
func (p *Painter) unseen() (faces []cube.Face) {
	if !p.overExpected() {
		return nil
	}
	for _, at := range p.rules.Order {
		face := at.Face()
		if !p.touched[face] && !slices.Contains(p.comparison.checked, face) && !slices.Contains(faces, face) {
			faces = append(faces, face)
		}
	}
	return faces
}

// compare has the stickers so far explained, or asks for more. It reports false if it did neither, so that they
// are to be taken as a puzzle of their own.
func (p *Painter) compare() bool {
	if p.overExpected() {
		return p.compareFaces()
	}
	const perFace = 8 // stickers, without the centre
	seen := p.cube
	faces := (countStickers(p.rules.Blank, cube.Unknown) - countStickers(p.cube, cube.Unknown)) / perFace
	if state, _, err := p.rules.Finish(p.cube, p.scheme); err == nil {
		seen = state
		faces = int(cube.Faces)
	}
	p.comparison.doubt, _ = p.comparison.explain(seen, faces)
	return p.comparison.doubt == ""
}

// compareFaces is compare for a painter over an expected puzzle, which goes face by face.
func (p *Painter) compareFaces() bool {
	c := p.comparison
	if c.asked == cube.Unknown && !p.Touched() { // the user has looked at this face, and found it right
		c.asked = p.position().Face()
	}
	c.checked = append(c.checked, c.asked)
	seen := p.cube
	unseen := p.unseen()
	for at := range cube.Positions {
		if at != at.Face().Center() && slices.Contains(unseen, at.Face()) {
			seen[at] = cube.Unknown
		}
	}
	doubt, candidates := c.explain(seen, int(cube.Faces)-len(unseen))
	if doubt == "" || len(unseen) == 0 {
		return doubt == ""
	}
	c.doubt = doubt
	c.asked = mostDistinguishing(unseen, candidates)
	p.cursor = slices.IndexFunc(p.rules.Order, func(at cube.Position) bool { return at.Face() == c.asked })
	return true
}

// mostDistinguishing returns the first of the faces on which the most of some cubes differ.
func mostDistinguishing(faces []cube.Face, cubes []cube.Cube) cube.Face {
	looks := func(face cube.Face) int {
		distinct := map[[9]cube.Face]bool{}
		for _, c := range cubes {
			distinct[[9]cube.Face(c[face.At(0):])] = true
		}
		return len(distinct)
	}
	return slices.MaxFunc(faces, func(a, b cube.Face) int { return looks(a) - looks(b) })
}
