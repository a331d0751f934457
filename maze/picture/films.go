package picture

import (
	"fmt"
	"image/color"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/generate"
	"github.com/cubemaze/cubemaze/maze/search"
)

// Searches returns a film of one search, or of several that run side by side at one pace.
func Searches(m *maze.Maze, methods ...search.Method) Film {
	var film searchFilm
	for _, method := range methods {
		film = append(film, search.Record(m, method))
	}
	return film
}

type searchFilm []*search.Replay

func (f searchFilm) Steps() int {
	steps := 0
	for _, r := range f {
		steps = max(steps, r.Expanded)
	}
	return steps
}

func (f searchFilm) Scene(step int) Scene {
	scene := Scene{Legend: []Key{
		{distanceColors, "visited, near to far"},
		{[]color.RGBA{frontierColor}, "frontier: found, waiting"},
		{[]color.RGBA{wayColor}, "way to the square in hand"},
	}}
	for _, r := range f {
		r.Seek(step)
		scene.Panels = append(scene.Panels, searchPanel(r))
	}
	return scene
}

func searchPanel(r *search.Replay) Panel {
	panel := Panel{Title: r.Method().Title, Rule: r.Method().Rule, Grid: r.Maze()}
	panel.Floor = func(p maze.Point) color.RGBA {
		switch r.State(p) {
		case search.Visited:
			return distanceColors[r.Distance(p)*len(distanceColors)/(r.Farthest()+1)]
		case search.Frontier:
			return frontierColor
		}
		return color.RGBA{}
	}
	way := Trail{Color: wayColor, Strides: stridesOf(r.WayInHand())}
	if r.Done() {
		panel.Figures = fmt.Sprintf("%d visited; %s", r.Step(), r.Verdict())
	} else {
		panel.Figures = fmt.Sprintf("%d visited; %d in the frontier", r.Step(), r.FrontierSize())
		way.Head = new(r.InHand())
	}
	panel.Trails = []Trail{way}
	return panel
}

func stridesOf(path maze.Path) []Stride {
	strides := make([]Stride, len(path.Steps))
	at := path.Start
	for i, d := range path.Steps {
		strides[i] = Stride{at, at.Step(d)}
		at = at.Step(d)
	}
	return strides
}

// Carving returns a film of a maze being made. It moves the replay.
func Carving(replay *generate.Replay) Film { return carvingFilm{replay} }

type carvingFilm struct{ *generate.Replay }

func (f carvingFilm) Scene(step int) Scene {
	f.Seek(step)
	panel := Panel{Title: f.Algorithm(), Figures: fmt.Sprintf("step %d of %d", step, f.Steps()), Rule: f.Rule(), Grid: f.Grid()}
	if step < f.Steps() {
		panel.Trails = []Trail{{Color: wayColor, Head: new(f.InHand())}}
	}
	legend := []Key{{[]color.RGBA{wallColor}, "wall"}, {[]color.RGBA{wayColor}, "the square in hand"}}
	if f.HasParts() {
		panel.Floor = func(p maze.Point) color.RGBA { return partColors[f.Part(p)%len(partColors)] }
		legend = append(legend, Key{partColors, "a colour for each part"})
	}
	return Scene{Panels: []Panel{panel}, Legend: legend}
}
