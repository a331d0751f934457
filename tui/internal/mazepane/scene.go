package mazepane

import (
	"image/color"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// The colours that a legend or a subject may need too.
var (
	StartShade  = theme.Shade{Dark: 41, Light: 34, Basic: 2}
	FinishShade = theme.Shade{Dark: 196, Light: 160, Basic: 1}
	// BrightShade stands out from all else, as a crowd or the frontier of a search must.
	BrightShade = theme.Shade{Dark: 231, Light: 16, Basic: 7}
	// LetterShade is for a letter on a strong colour.
	LetterShade = theme.Shade{Dark: 16, Light: 231, Basic: 0}
)

var (
	wallShade = theme.Shade{Dark: 243, Light: 243, Basic: 8}
	// A large square of S or F would glare in its own shade, so it gets a tint.
	startTint  = theme.Shade{Dark: 28, Light: 157, Basic: 2}
	finishTint = theme.Shade{Dark: 88, Light: 217, Basic: 1}
	// chequerShades are the two colours of a board's floor.
	chequerShades = [2]theme.Shade{{Dark: 233, Light: 231}, {Dark: 236, Light: 254}}
	blackShade    = theme.Shade{Dark: 16, Light: 16, Basic: 0}
	whiteShade    = theme.Shade{Dark: 231, Light: 231, Basic: 15}
)

// A Scene is one frame of a maze. It starts as the walls, S and F, and a [Subject] paints the rest.
type Scene struct {
	Theme   *theme.Theme
	Grid    maze.Grid
	Scale   render.MazeScale
	Lattice bool // the maze is cells with walls between them

	// Wall is the tile of a wall before any layer has changed it.
	Wall render.Tile
	// Figures stand on top of the squares.
	Figures []render.Figure
	// Label, if it is set, returns a square's text, and the colour that a large S or F takes there. Either may be zero.
	Label func(maze.Point) (text string, colour color.RGBA)

	chequered                          bool
	wallLayers, floorLayers, topLayers []Layer
	scratch                            render.Tile // the layers work on it, which saves an allocation for each square
}

// A Layer may change the tile of a square. It sees what the layers before it have made.
type Layer func(maze.Point, *render.Tile)

func newScene(th *theme.Theme, scale render.MazeScale, grid maze.Grid) *Scene {
	return &Scene{
		Theme: th, Grid: grid, Scale: scale, Lattice: isLattice(grid),
		Wall: render.Tile{Fill: th.Colour(wallShade), Wall: true},
	}
}

// PaintWalls adds a layer for the walls.
func (s *Scene) PaintWalls(layer Layer) { s.wallLayers = append(s.wallLayers, layer) }

// PaintFloor adds a layer for the floor, which leaves out S and F.
func (s *Scene) PaintFloor(layer Layer) { s.floorLayers = append(s.floorLayers, layer) }

// PaintOver adds a layer for all squares, above the layers of walls and floor.
func (s *Scene) PaintOver(layer Layer) { s.topLayers = append(s.topLayers, layer) }

// MarkFloor colours the floor's squares that are in a set.
func (s *Scene) MarkFloor(has func(maze.Point) bool, shade theme.Shade) {
	marked := s.MarkedFloor(shade)
	s.PaintFloor(func(p maze.Point, tile *render.Tile) {
		if has(p) {
			*tile = marked
		}
	})
}

// tile returns how a square looks under all layers.
func (s *Scene) tile(p maze.Point) render.Tile {
	if p.X >= s.Grid.Width() || p.Y >= s.Grid.Height() {
		return render.Tile{}
	}
	tile := &s.scratch
	var layers []Layer
	switch s.Grid.At(p) {
	case maze.Wall:
		*tile = s.Wall
		layers = s.wallLayers
	case maze.Start:
		*tile = s.endTile(p, "S", StartShade, startTint)
	case maze.Finish:
		*tile = s.endTile(p, "F", FinishShade, finishTint)
	case maze.Floor:
		if cell, ok := s.doorInGoal(p); ok {
			return render.Tile{Fill: s.endTile(cell, "", FinishShade, finishTint).Fill}
		}
		*tile = render.Tile{}
		layers = s.floorLayers
	}
	for _, layer := range layers {
		layer(p, tile)
	}
	for _, layer := range s.topLayers {
		layer(p, tile)
	}
	if s.chequered && s.Grid.At(p) == maze.Floor {
		s.chequer(p, tile)
	}
	if s.Label != nil && s.Scale.ShowsNotes() {
		tile.Note, _ = s.Label(p)
	}
	if tile.Note != "" && tile.Ink == nil {
		tile.Ink = s.InkOn(tile.Floor())
	}
	return *tile
}

// chequer sets a square of the floor off from its neighbours, under whatever the layers have put on it. With few
// colours an empty square gets a small dot instead.
func (s *Scene) chequer(p maze.Point, tile *render.Tile) {
	if s.FewColours() {
		if *tile == (render.Tile{}) && s.Scale.Roomy() {
			tile.Text = "·"
		}
		return
	}
	shade := s.Theme.Colour(chequerShades[(p.X+p.Y)%2])
	switch {
	case tile.Dotted && tile.Under == nil:
		tile.Under = shade
	case tile.Fill == nil:
		tile.Fill = shade
	}
}

// doorInGoal reports whether p is a thin door between two cells of F, and returns one of them. Such a goal is
// shown as one room.
func (s *Scene) doorInGoal(p maze.Point) (maze.Point, bool) {
	if s.FewColours() || !s.Lattice || s.Scale.Even != 1 {
		return maze.Point{}, false
	}
	one, other, isDoor := CellsBeside(p)
	return one, isDoor && s.Grid.At(one) == maze.Finish && s.Grid.At(other) == maze.Finish
}

// endTile returns the tile of S or F.
func (s *Scene) endTile(p maze.Point, letter string, shade, tint theme.Shade) render.Tile {
	const large = 3 // pixels
	isDoor := (p.X+p.Y)%2 == 1
	isCell := p.X%2 == 1 && p.Y%2 == 1
	switch {
	case s.Theme.Colourless():
		return render.Tile{Text: letter}
	case !s.Lettered() && (s.Scale == render.HalfBlocks || !isDoor): // in a thin door a letter covers no wall
		return render.Tile{Fill: s.Theme.Colour(shade)}
	case s.Scale.Odd >= large && (s.Scale.Even >= large || isCell):
		floor := s.Theme.Colour(tint)
		if s.Label != nil {
			if _, colour := s.Label(p); colour.A != 0 {
				floor = s.OnBackground(colour)
			}
		}
		return render.Tile{Fill: floor, Text: letter, Ink: s.InkOn(floor)}
	}
	return render.Tile{Fill: s.Theme.Colour(shade), Text: letter, Ink: s.Contrast(LetterShade)}
}

// MarkedFloor returns the tile of a coloured floor. With few colours it is a dot, so as not to pass for a wall or
// a figure.
func (s *Scene) MarkedFloor(shade theme.Shade) render.Tile {
	return render.Tile{Fill: s.Contrast(shade), Dotted: s.Theme.Colourless() || s.Scale.Roomy() && s.FewColours()}
}

// MarkedWall returns the tile of a wall that stands out from the others, even without colours.
func (s *Scene) MarkedWall(fill color.Color) render.Tile {
	return render.Tile{Fill: fill, Hatched: s.Theme.Colourless() && s.Scale.Roomy()}
}

// NewFigure returns a figure whose text can be read on its colour.
func (s *Scene) NewFigure(at maze.Point, fill color.Color, text string) render.Figure {
	return render.Figure{At: at, Fill: fill, Text: text, Ink: s.Contrast(LetterShade)}
}

// FewColours reports whether the terminal has 16 colours or none.
func (s *Scene) FewColours() bool { return s.Theme.Profile <= colorprofile.ANSI }

// Lettered reports whether figures, S and F have letters. They do where letters fit, are needed or were asked for.
func (s *Scene) Lettered() bool { return s.Scale.Roomy() || s.Theme.Letters || s.FewColours() }

// Contrast returns the colour of a shade. Among 16 colours, black and white change places on a light background.
func (s *Scene) Contrast(shade theme.Shade) color.Color {
	colour := s.Theme.Colour(shade)
	switch {
	case s.Theme.Light && colour == ansi.White:
		return ansi.Black
	case s.Theme.Light && colour == ansi.Black:
		return ansi.BrightWhite
	}
	return colour
}

// InkOn returns the colour for text on a floor. On a bare floor, which is nil, it is nil too: the terminal's own.
func (s *Scene) InkOn(floor color.Color) color.Color {
	const lightGrey = 130
	if floor == nil || s.Theme.Colourless() {
		return nil
	}
	if color.GrayModel.Convert(floor).(color.Gray).Y > lightGrey {
		return s.Theme.Colour(blackShade)
	}
	return s.Theme.Colour(whiteShade)
}

// OnBackground adapts a colour that was meant for a black floor to a light one, where dark would pass for a wall.
func (s *Scene) OnBackground(c color.RGBA) color.RGBA {
	if !s.Theme.Light {
		return c
	}
	lift := (255 - max(c.R, c.G, c.B)) / 5 * 4
	return color.RGBA{R: c.R + lift, G: c.G + lift, B: c.B + lift, A: c.A}
}
