// Package display shows the puzzle: its net and its solid, as large as the room allows.
//
// The net shows each scene at once. The solid follows by turning, and nothing waits for it: the display
// is shown scene after scene, and finds the moves between them in their trails.
package display

import (
	"image"
	"math"
	"reflect"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/picture"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// frameTime is the least time between two frames of a turn.
const frameTime = time.Second / 60

// choice is which pictures the user wants.
type choice uint8

const (
	showUsual choice = iota // the net and the solid or, where only one fits, a cube's net and a Puppet Cube's solid
	showSolid
	showBothSides
	showNet
	choices
)

// Display chooses, places, turns and draws the pictures.
type Display struct {
	sheet  render.Sheet
	choice choice

	last         render.Scene // the scene that Follow was last given
	motion       motion
	movedAt      time.Time // when the motion was last brought up to date
	framePending bool

	cache cachedView
}

// cachedView is the text of the last view, and what it was drawn from. Most messages change none of that.
type cachedView struct {
	sheet render.Sheet
	scene render.Scene
	pose  render.Pose
	text  string
}

// New returns a display for puzzles of one shape.
func New(shape render.Shape) *Display {
	return &Display{sheet: render.Sheet{Shape: shape, Camera: picture.Usual()}}
}

// Size returns the cells that View takes. It may exceed a room that is too small for any picture.
func (d *Display) Size() image.Point { return d.sheet.Size }

// Fit chooses the largest pictures that the room holds.
func (d *Display) Fit(room image.Point) {
	d.sheet.Size = image.Pt(usefulWidth(d.sheet.Shape, room), max(room.Y, netOf(0).Size().Y))
	d.sheet = d.arranged(d.choice)
}

func (d *Display) arranged(c choice) render.Sheet {
	blank := render.Sheet{Size: d.sheet.Size, Shape: d.sheet.Shape, Camera: d.sheet.Camera, Captions: true}
	switch both, fits := netAndSolid(blank); {
	case c == showUsual && fits:
		return both
	case c == showNet || c == showUsual && blank.Shape == render.CubeShape:
		return netAlone(blank)
	case c == showBothSides || d.last.Cursor != nil: // a cursor may be on any face
		return bothSides(blank)
	default:
		return solidAlone(blank)
	}
}

// NextChoice goes on to the next choice that looks different: the usual one, the solid, both its sides, the net.
func (d *Display) NextChoice() {
	for was := d.sheet; d.sheet == was; {
		d.choice = (d.choice + 1) % choices
		d.sheet = d.arranged(d.choice)
	}
	if d.sheet == d.arranged(showUsual) { // so that a larger window brings the other picture back
		d.choice = showUsual
	}
}

// Orbit takes the camera round the puzzle and up, by some degrees.
func (d *Display) Orbit(round, up float64) {
	camera := &d.sheet.Camera
	camera.Yaw = math.Mod(camera.Yaw+round, 360)
	camera.Pitch = min(max(camera.Pitch+up, -90), 90)
}

// Drag looks round so that the solid follows the mouse for some cells.
func (d *Display) Drag(by image.Point) {
	degrees := 60 / float64(max(d.sheet.Near.Dy(), 1)) // for a column
	d.Orbit(-degrees*float64(by.X), 2*degrees*float64(by.Y))
}

// ResetCamera sets the camera back.
func (d *Display) ResetCamera() { d.sheet.Camera = picture.Usual() }

// Follow starts the solid turning towards a scene. It must be given every scene.
func (d *Display) Follow(scene render.Scene) {
	now := time.Now()
	d.motion.advance(now.Sub(d.movedAt))
	if d.last.Cube != scene.Cube {
		moves := movesBetween(d.last, scene)
		if len(moves) == 0 || d.last.Scheme != scene.Scheme {
			d.motion.stop()
		} else {
			d.motion.add(turnsOf(moves))
		}
	}
	d.last = scene
	d.movedAt = now
	d.sheet = d.arranged(d.choice) // which depends on the cursor
}

// ShowAttempt shows moves that have left the last scene's cube as it was: they lead back to it, or the rules block one.
func (d *Display) ShowAttempt(puzzle cube.Puzzle, moves cube.Sequence) {
	if _, err := puzzle.Apply(d.last.Cube, moves); err != nil {
		d.motion.add(attempt(puzzle, d.last.Cube, moves))
	} else {
		d.motion.add(turnsOf(moves))
	}
}

// NextFrame returns the command that brings the next frame while the solid turns, and else nil. If still is set,
// the solid jumps to its state. A frame is asked for only when the last has come, so frames never queue up.
func (d *Display) NextFrame(still bool) tea.Cmd {
	if still || d.sheet.Near.Empty() {
		d.motion.stop()
	}
	if !d.motion.moving() || d.framePending {
		return nil
	}
	d.framePending = true
	return tea.Tick(frameTime, func(time.Time) tea.Msg {
		return tab.CallMsg(tab.Do(func() { d.framePending = false }))
	})
}

// View draws the scene.
func (d *Display) View(scene render.Scene) string {
	scene.Trail = nil
	next := cachedView{d.sheet, scene, d.motion.pose(), d.cache.text}
	if !reflect.DeepEqual(next, d.cache) {
		next.text = d.sheet.Draw(scene, next.pose)
	}
	d.cache = next
	return next.text
}

// MoveAt returns the move of the arrow in a cell of the view.
func (d *Display) MoveAt(at image.Point) (cube.Move, bool) {
	return d.sheet.MoveAt(at)
}

// StickerAt returns the sticker in a cell of the view.
func (d *Display) StickerAt(scene render.Scene, at image.Point) (cube.Position, bool) {
	return d.sheet.StickerAt(scene, at)
}
