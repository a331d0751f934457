package cubetab

import (
	"image"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// lookStep is the degrees by which a key looks round.
const lookStep = 15

func (m *Model) pictureActions() []tab.Action {
	look := func(round, up float64) func() tea.Cmd { return tab.Do(func() { m.pictures.Look(round, up) }) }
	return []tab.Action{
		{Keys: []string{"v"}, Name: "Show the solid cube from both sides, the net, or all", Hint: "view", Run: tab.Do(m.pictures.Swap)},
		{Keys: []string{"shift+left"}, Name: "Look round to the left", Run: look(-lookStep, 0)},
		{Keys: []string{"shift+right"}, Name: "Look round to the right", Run: look(lookStep, 0)},
		{Keys: []string{"shift+up"}, Name: "Look from higher up", Run: look(0, lookStep)},
		{Keys: []string{"shift+down"}, Name: "Look from lower down", Run: look(0, -lookStep)},
		{Keys: []string{","}, Name: "Set the view back", Run: tab.Do(m.pictures.LookAsUsual)},
		{Keys: []string{"#"}, Name: "Show or hide the stickers' numbers", Run: tab.Do(func() { m.numbers = !m.numbers })},
	}
}

// Animate implements tab.Animator. The layout and the pictures catch up here with whatever a message has changed.
func (m *Model) Animate() tea.Cmd {
	m.arrange()
	look := m.host.Theme()
	m.pictures.Follow(m.scene(look))
	if len(m.board.inVain) > 0 {
		m.pictures.Try(m.board.rules, m.board.inVain)
		m.board.inVain = nil
	}
	return m.pictures.NextFrame(look.Still)
}

// grab is the mouse holding the picture.
type grab struct {
	at      image.Point
	dragged bool
}

// pointAtPicture turns by an arrow as soon as it is pressed. Elsewhere a drag looks round, and a click
// without one picks a sticker.
func (m *Model) pointAtPicture(msg tea.MouseMsg, at image.Point) {
	switch msg.(type) {
	case tea.MouseClickMsg:
		if move, ok := m.pictures.MoveAt(m.scene(m.host.Theme()), at); ok && m.turnable() {
			m.hand.turn(cube.Sequence{move})
		} else {
			m.grab = &grab{at: at}
		}
	case tea.MouseMotionMsg:
		m.pictures.Drag(at.Sub(m.grab.at))
		m.grab = &grab{at, m.grab.dragged || at != m.grab.at}
	case tea.MouseReleaseMsg:
		if !m.grab.dragged {
			m.pickSticker(m.grab.at)
		}
		m.grab = nil
	}
}

func (m *Model) pickSticker(at image.Point) {
	scene := m.scene(m.host.Theme())
	switch sticker, ok := m.pictures.StickerAt(scene, at); {
	case !ok:
	case m.assistant.brush() != nil:
		m.assistant.brush().Point(sticker)
	case m.puzzle.Describe != nil:
		m.host.Notify(m.puzzle.Describe(scene.Cube, sticker))
	default:
		m.host.Notify(sticker.String() + " is " + scene.Scheme[scene.Cube[sticker]].Name())
	}
}
