package mazepane

import (
	"image"
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file has the ways to move the camera. A change shows at the next arrangement.

// Reset forgets the zoom and the panning, as suits another maze.
func (p *Pane) Reset() { p.camera = camera{} }

// Follow ends panning, so that the focus comes back into view.
func (p *Pane) Follow() {
	p.camera.panned = false
	p.camera.grip = nil
}

// Hold keeps the window where it is until [Pane.Follow], even if the focus moves.
func (p *Pane) Hold() { p.pan(image.Point{}) }

func (p *Pane) pan(cells image.Point) {
	if p.Cropped() {
		p.camera.panned = true
		p.camera.centre = p.camera.centre.Add(cells)
	}
}

// zoom goes to the next larger scale if by is 1, and to the next smaller one if it is -1. The scales wrap around.
func (p *Pane) zoom(by int) {
	count := len(p.zooms)
	p.camera.zoom = p.zooms[(slices.Index(p.zooms, p.scale)+by+count)%count]
	if p.camera.zoom == p.fitting { // so that the maze goes on following the pane's size
		p.camera.zoom = render.MazeScale{}
	}
}

// ZoomIn goes to the next larger scale, or from the largest to the smallest.
func (p *Pane) ZoomIn() { p.zoom(1) }

// ZoomActions returns the actions that zoom.
func (p *Pane) ZoomActions() []tab.Action {
	return []tab.Action{
		{Keys: []string{"z"}, Name: "Zoom in, and at last out again", Hint: "zoom", Run: tab.Do(p.ZoomIn)},
		{Name: "Zoom out", Rare: true, Run: tab.Do(func() { p.zoom(-1) })},
	}
}

// WallsAction returns the action that switches between thin and thick walls.
func (p *Pane) WallsAction() tab.Action {
	return tab.Action{Name: "Draw the walls thin or thick", Rare: true, Off: p.subject.Style == Board, Run: tab.Do(func() { p.otherWalls = !p.otherWalls })}
}

// ArrowKey returns the name of the arrow key that points in a direction.
func ArrowKey(d maze.Direction) string {
	return [...]string{maze.Up: "up", maze.Right: "right", maze.Down: "down", maze.Left: "left"}[d]
}

// PanActions returns the arrow keys with Shift, which pan by a third of the window.
func (p *Pane) PanActions() []tab.Action {
	reach := p.window.Size().Div(3)
	var actions []tab.Action
	for _, d := range maze.Directions() {
		unit := maze.Point{}.Step(d)
		actions = append(actions, tab.Action{
			Keys: []string{"shift+" + ArrowKey(d)}, Name: "Pan " + ArrowKey(d), Words: "scroll", Rare: d != maze.Right, Off: !p.Cropped(),
			Run: tab.Do(func() { p.pan(image.Pt(unit.X*reach.X, unit.Y*reach.Y)) }),
		})
	}
	actions[0].Label = "shift+←↑↓→"
	actions[0].Hint = "pan"
	return actions
}

// wheelSteps are the cells that a notch of the wheel pans.
var wheelSteps = map[tea.MouseButton]image.Point{
	tea.MouseWheelUp: {0, -3}, tea.MouseWheelDown: {0, 3}, tea.MouseWheelLeft: {-6, 0}, tea.MouseWheelRight: {6, 0},
}

// Dragging reports whether the user is dragging the maze. Until that ends, every mouse event belongs to the pane.
func (p *Pane) Dragging() bool { return p.camera.grip != nil }

// HandleMouse pans with the wheel, and by a drag that starts on the maze.
func (p *Pane) HandleMouse(msg tea.MouseMsg) {
	mouse := msg.Mouse()
	at := image.Pt(mouse.X, mouse.Y)
	switch msg.(type) {
	case tea.MouseWheelMsg:
		p.pan(wheelSteps[mouse.Button])
	case tea.MouseClickMsg:
		p.camera.grip = nil
		if _, onMaze := p.SquareAt(at); onMaze && mouse.Button == tea.MouseLeft {
			p.camera.grip = &at
		}
	case tea.MouseMotionMsg:
		if p.Dragging() {
			p.pan(p.camera.grip.Sub(at))
			p.camera.grip = &at
		}
	case tea.MouseReleaseMsg:
		p.camera.grip = nil
	}
}
