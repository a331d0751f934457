package cubetab

import (
	"image"

	"github.com/cubemaze/cubemaze/tui/internal/paint"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// A panel takes the script's place on the screen, and has a puzzle of its own for the pictures.
type panel interface {
	Scene() render.Scene
	Status() string
	View(look *theme.Theme, width, height int) string
}

// panel returns the assistant's present one and its title. It is nil while idle or solving.
func (a *assistant) panel() (shown panel, title string) {
	switch a.phase {
	case painting:
		return a.painter, "Enter your cube"
	case comparing:
		return a.checker, "My cube looks different"
	case drilling:
		return a.trainer, a.trainer.Title()
	case following:
		return a.guide, safe.Line(a.heading)
	default:
		return nil, safe.Line(a.heading)
	}
}

// brush returns the painter that has the keys, or nil.
func (a *assistant) brush() *paint.Painter {
	shown, _ := a.panel()
	painter, _ := shown.(*paint.Painter)
	return painter
}

// status says how far the phase has come.
func (a *assistant) status() string {
	if shown, _ := a.panel(); shown != nil {
		return shown.Status()
	}
	return "solving"
}

func (a *assistant) view(look *theme.Theme, size image.Point) (title, text string) {
	shown, title := a.panel()
	if shown == nil {
		return title, a.search.View(look, size.X)
	}
	return title, shown.View(look, size.X, size.Y)
}
