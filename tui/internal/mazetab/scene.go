package mazetab

import (
	"image/color"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// A scene is what one frame shows of the maze. A mode paints it with layers and figures.
type scene struct {
	look    *theme.Theme
	grid    maze.Grid
	scale   render.MazeScale
	lattice bool
	wall    render.Tile
	walls   []layer // each changes what those before it have made
	floors  []layer
	over    layer                       // of any square; may be nil
	knows   func(maze.Point) dwarf.Mark // for the colours and texts of a dwarf; may be nil
	figures []render.Figure
	scratch render.Tile // for the layers to work on, which saves allocating one for each square
}

// A layer changes the tile of a square, or leaves it.
type layer func(maze.Point, *render.Tile)

func newScene(look *theme.Theme, scale render.MazeScale, of mode) *scene {
	s := &scene{look: look, grid: of.grid(), scale: scale, lattice: isLattice(of.grid()), wall: render.Tile{Fill: look.Colour(wallShade), Wall: true}}
	of.paint(s)
	return s
}

func (s *scene) tile(p maze.Point) render.Tile {
	if p.X >= s.grid.Width() || p.Y >= s.grid.Height() {
		return render.Tile{}
	}
	tile := &s.scratch
	var layers []layer
	switch s.grid.At(p) {
	case maze.Wall:
		*tile, layers = s.wall, s.walls
	case maze.Start:
		*tile = s.end(p, "S", startShade, startTint)
	case maze.Finish:
		*tile = s.end(p, "F", finishShade, finishTint)
	case maze.Floor:
		*tile, layers = render.Tile{}, s.floors
		if !s.fewColours() && s.lattice && s.scale.Even == 1 && s.joinsFinishes(p) {
			cell, _, _ := beside(p)
			return render.Tile{Fill: s.end(cell, "", finishShade, finishTint).Fill}
		}
	}
	for _, layer := range layers {
		layer(p, tile)
	}
	if s.over != nil {
		s.over(p, tile)
	}
	if s.knows != nil && s.scale.ShowsNotes() {
		tile.Note = s.knows(p).Text
	}
	if tile.Note != "" && tile.Ink == nil {
		tile.Ink = s.inkOn(floorOf(*tile))
	}
	return *tile
}

// beside returns the two cells that a door of a lattice lies between.
func beside(door maze.Point) (one, other maze.Point, isDoor bool) {
	across := maze.Direction(1 - door.X%2)
	return door.Step(across), door.Step(across.Back()), (door.X+door.Y)%2 == 1
}

// joinsFinishes reports whether p is a door within a goal of several cells, which is shown as one room.
func (s *scene) joinsFinishes(p maze.Point) bool {
	one, other, isDoor := beside(p)
	return isDoor && s.grid.At(one) == maze.Finish && s.grid.At(other) == maze.Finish
}

func (s *scene) end(p maze.Point, letter string, shade, tint theme.Shade) render.Tile {
	const large = 3 // pixels
	switch {
	case s.look.Colourless():
		return render.Tile{Text: letter}
	case !s.lettered() && (s.scale == render.HalfBlocks || (p.X+p.Y)%2 == 0): // in a thin door a letter covers no wall
		return render.Tile{Fill: s.look.Colour(shade)}
	case s.scale.Odd >= large && (s.scale.Even >= large || p.X%2 == 1 && p.Y%2 == 1):
		floor := s.look.Colour(tint)
		if s.knows != nil && s.knows(p).Color.A != 0 { // a mouse paints these cells too
			floor = s.onBackground(s.knows(p).Color)
		}
		return render.Tile{Fill: floor, Text: letter, Ink: s.inkOn(floor)}
	}
	return render.Tile{Fill: s.look.Colour(shade), Text: letter, Ink: s.contrast(letterShade)}
}

func (s *scene) fewColours() bool { return s.look.Profile <= colorprofile.ANSI }

// lettered reports whether dwarves and ends have letters: where those fit, or are needed.
func (s *scene) lettered() bool { return s.scale.Roomy() || s.look.Letters || s.fewColours() }

// contrast returns the colour of a shade. Among 16 colours, black and white change places on a light background.
func (s *scene) contrast(shade theme.Shade) color.Color {
	colour := s.look.Colour(shade)
	switch {
	case s.look.Light && colour == ansi.White:
		return ansi.Black
	case s.look.Light && colour == ansi.Black:
		return ansi.BrightWhite
	}
	return colour
}

// inkOn returns the colour of text on a floor, which is nil if that is bare.
func (s *scene) inkOn(floor color.Color) color.Color {
	if floor == nil || s.look.Colourless() {
		return nil
	}
	if color.GrayModel.Convert(floor).(color.Gray).Y > 130 {
		return s.look.Colour(theme.Shade{Dark: 16, Light: 16, Basic: 0})
	}
	return s.look.Colour(theme.Shade{Dark: 231, Light: 231, Basic: 15})
}

func floorOf(tile render.Tile) color.Color {
	if tile.Dotted {
		return tile.Under
	}
	return tile.Fill
}

// marking returns a coloured floor. With few colours it is a dot, so as not to pass for a wall or a dwarf.
func (s *scene) marking(shade theme.Shade) render.Tile {
	return render.Tile{Fill: s.contrast(shade), Dotted: s.look.Colourless() || s.scale.Roomy() && s.fewColours()}
}

// addFloor marks the squares of a set.
func (s *scene) addFloor(has func(maze.Point) bool, shade theme.Shade) {
	marking := s.marking(shade)
	s.floors = append(s.floors, func(p maze.Point, tile *render.Tile) {
		if has(p) {
			*tile = marking
		}
	})
}

// standOut returns the tile of a wall that is not like the others.
func (s *scene) standOut(fill color.Color) render.Tile {
	return render.Tile{Fill: fill, Hatched: s.look.Colourless() && s.scale.Roomy()}
}

// figure returns a figure with a text in front of its colour.
func (s *scene) figure(at maze.Point, fill color.Color, text string) render.Figure {
	return render.Figure{At: at, Fill: fill, Text: text, Ink: s.contrast(letterShade)}
}
