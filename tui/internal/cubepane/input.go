package cubepane

import (
	"cmp"
	"errors"
	"image"
	"strings"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/dialog"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// This file has what keys and the mouse do in a pane.

// keyedLayers are turned by their own letters.
var keyedLayers = []struct {
	layer cube.Layer
	name  string
}{
	{cube.U, "top face"}, {cube.D, "bottom face"}, {cube.L, "left face"}, {cube.R, "right face"},
	{cube.F, "front face"}, {cube.B, "back face"},
	{cube.M, "middle layer, as L"}, {cube.E, "middle layer, as D"}, {cube.S, "middle layer, as F"},
	{cube.X, "whole cube, as R"}, {cube.Y, "whole cube, as U"}, {cube.Z, "whole cube, as F"},
}

// TurnActions returns one row for the menu and the help line, and then two rare actions for each layer: its letter
// turns it, and with Shift turns it back. The row lists those.
func (p *Pane) TurnActions() []tab.Action {
	var actions []tab.Action
	var items []dialog.Item
	add := func(key, name string, move cube.Move) {
		turn := tab.Do(func() { p.Turn(cube.Sequence{move}) })
		actions = append(actions, tab.Action{Keys: []string{key}, Name: name, Rare: true, Run: turn})
		items = append(items, dialog.Item{Key: key, Text: name, Run: func() (tea.Cmd, error) { return turn(), nil }})
	}
	for _, keyed := range keyedLayers {
		move := cube.Move{Layer: keyed.layer, Quarters: 1}
		letter := keyed.layer.String()
		add(strings.ToLower(letter), letter+": turn the "+keyed.name, move)
		add(strings.ToUpper(letter), letter+"': turn the "+keyed.name+", the other way", move.Inverse())
	}
	row := tab.Action{
		Label: cmp.Or(p.options.TurnKeys, "udlrfb"), Name: "Turn a face; with Shift, the other way", Words: "rotate slice", Hint: "turn",
		Run: tab.Do(func() { p.host.Show(dialog.Menu("Turns", items)) }),
	}
	return append([]tab.Action{row}, actions...)
}

// Turn makes moves as a key does: all of them, or none and the help line says why not.
func (p *Pane) Turn(moves cube.Sequence) {
	if err := p.TryTurn(moves); err != nil {
		p.host.Notify(cmp.Or(p.refusal.Brief, err.Error()))
	}
}

// TryTurn is [Pane.Turn] for a caller that shows the error itself. Content that is no [Turner] stays as it is.
func (p *Pane) TryTurn(moves cube.Sequence) error {
	turner, ok := p.content.(Turner)
	if !ok {
		return nil
	}
	before := turner.Scene().Cube
	err := turner.Turn(moves)
	p.MarkRefusal(before, err)
	_, blocked := errors.AsType[*cube.MoveError](err)
	cancelledOut := err == nil && turner.Scene().Cube == before
	if blocked || cancelledOut {
		p.ShowAttempt(moves)
	}
	return err
}

// MarkRefusal marks the stickers that blocked a turn on a cube. Any other error, or nil, clears the marks.
func (p *Pane) MarkRefusal(c cube.Cube, err error) {
	if p.options.Explain != nil {
		p.refusal = p.options.Explain(c, err)
		p.refusedOn = c
	}
}

// ShowAttempt animates moves that have left the cube as it was. A blocked one starts and swings back.
func (p *Pane) ShowAttempt(moves cube.Sequence) { p.attempted = moves }

// An Undoer takes changes back and makes them again. Each method reports whether there was one.
type Undoer interface {
	Undo() bool
	Redo() bool
}

// UndoActions returns the keys for undo and redo.
func UndoActions(host tab.Host, undoer Undoer) []tab.Action {
	orNotify := func(try func() bool, notice string) func() tea.Cmd {
		return tab.Do(func() {
			if !try() {
				host.Notify(notice)
			}
		})
	}
	return []tab.Action{
		{Keys: []string{"backspace"}, Name: "Take back a change to the cube", Words: "undo", Run: orNotify(undoer.Undo, "There is nothing to undo")},
		{Name: "Redo a change to the cube", Rare: true, Run: orNotify(undoer.Redo, "There is nothing to redo")},
	}
}

// ViewActions returns the keys that choose the pictures and move the camera.
func (p *Pane) ViewActions() []tab.Action {
	const step = 15 // degrees
	orbit := func(yaw, pitch float64) func() tea.Cmd { return tab.Do(func() { p.display.Orbit(yaw, pitch) }) }
	next := tab.Action{Keys: []string{"v"}, Name: "Next view: the solid, both its sides, the net", Words: "3d picture", Hint: "view", Run: tab.Do(p.display.NextChoice)}
	return append([]tab.Action{next}, tab.Rare(
		tab.Action{Keys: []string{"shift+left"}, Name: "Look round to the left", Words: "camera", Run: orbit(-step, 0)},
		tab.Action{Keys: []string{"shift+right"}, Name: "Look round to the right", Words: "camera", Run: orbit(step, 0)},
		tab.Action{Keys: []string{"shift+up"}, Name: "Look from higher up", Words: "camera", Run: orbit(0, step)},
		tab.Action{Keys: []string{"shift+down"}, Name: "Look from lower down", Words: "camera", Run: orbit(0, -step)},
		tab.Action{Name: "Set the view back", Words: "camera reset look", Run: tab.Do(p.display.ResetCamera)},
		tab.Action{Name: "Show or hide the stickers' numbers", Words: "positions names", Run: tab.Do(func() { p.numbers = !p.numbers })},
	)...)
}

// drag is the mouse from the press of its button to the release.
type drag struct {
	at    image.Point
	moved bool
}

// Point takes a mouse event for a pane that lies in an area of the tab, and reports whether it was the pane's.
// A press on an arrow turns. Elsewhere a drag looks round, wherever it leads, and a click picks a sticker.
func (p *Pane) Point(msg tea.MouseMsg, area image.Rectangle) bool {
	mouse := msg.Mouse()
	inTab := image.Pt(mouse.X, mouse.Y)
	at := inTab.Sub(area.Inset(1).Min)
	switch msg.(type) {
	case tea.MouseClickMsg:
		p.drag = nil // the release of an earlier drag may have gone to a dialog
		if mouse.Button != tea.MouseLeft || !inTab.In(area) {
			return false
		}
		p.press(at)
		return true
	case tea.MouseMotionMsg:
		if p.drag == nil {
			return false
		}
		p.display.Drag(at.Sub(p.drag.at))
		p.drag = &drag{at: at, moved: p.drag.moved || at != p.drag.at}
		return true
	case tea.MouseReleaseMsg:
		if p.drag == nil {
			return false
		}
		if !p.drag.moved {
			p.pick(p.drag.at)
		}
		p.drag = nil
		return true
	}
	return false
}

func (p *Pane) press(at image.Point) {
	_, turnable := p.content.(Turner)
	if move, onArrow := p.display.MoveAt(at); onArrow && turnable {
		p.Turn(cube.Sequence{move})
	} else {
		p.drag = &drag{at: at}
	}
}

func (p *Pane) pick(at image.Point) {
	scene := p.Scene()
	sticker, ok := p.display.StickerAt(scene, at)
	if !ok {
		return
	}
	picker, isPicker := p.content.(Picker)
	switch {
	case isPicker:
		picker.Pick(sticker)
	case p.options.Describe != nil:
		p.host.Notify(p.options.Describe(scene.Cube, sticker))
	default:
		p.host.Notify(sticker.String() + " is " + scene.Scheme[scene.Cube[sticker]].Name())
	}
}
