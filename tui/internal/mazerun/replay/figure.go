package replay

import (
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
)

// A Figure is a dwarf after a tick.
type Figure struct {
	dwarf.State
	Pose
	Mouse *mms.View // nil unless it is one
}

// A Pose is how a dwarf stands on its square.
type Pose struct {
	Faces        bool // it has a heading
	Heading      dwarf.Heading
	handX, handY int8 // from there to the wall that it touches; both 0 if there is none
}

// CatchUp adds what a mouse has done in its cell since the tick, such as a turn. A mouse that has driven on
// is left as it was: its place and what it drew on the way come together, with the tape.
func (f *Figure) CatchUp(mouse *mms.Mouse) {
	now := *f
	now.ask(mouse)
	if now.Mouse.Cell == f.Mouse.Cell && len(now.Mouse.Runs) == len(f.Mouse.Runs) {
		*f = now
	}
}

// ask brings the pose, and a mouse's view, up to date. Only a mouse may be asked during a tick.
func (f *Figure) ask(strategy dwarf.Strategy) {
	f.Pose = Pose{}
	if facer, ok := strategy.(dwarf.Facer); ok {
		f.Faces, f.Heading = true, facer.Facing()
	}
	if toucher, ok := strategy.(dwarf.Toucher); ok {
		if wall, touches := toucher.Touching(f.At); touches {
			f.handX, f.handY = int8(wall.X-f.At.X), int8(wall.Y-f.At.Y)
		}
	}
	if mouse, ok := strategy.(*mms.Mouse); ok {
		f.Mouse = new(mouse.Status())
	}
}

// Hand returns the wall that the dwarf touches, or else its own square.
func (f *Figure) Hand() maze.Point {
	return maze.Point{X: f.At.X + int(f.handX), Y: f.At.Y + int(f.handY)}
}

// like reports whether two figures of one dwarf are the same. Its errors come with a note.
func (f *Figure) like(g *Figure) bool {
	return f.Pose == g.Pose && f.Mouse == g.Mouse && f.At == g.At && f.Moves == g.Moves &&
		f.Status == g.Status && f.Done == g.Done && f.Note == g.Note
}
