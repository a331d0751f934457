package mazetab

import (
	"image/color"
	"math/bits"
	"strconv"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// overlays are what is painted on the floor. The heat map covers the trails.
type overlays struct{ trails, heat, shortest bool }

func (o *overlays) flipTrails() { o.trails, o.heat = !o.trails || o.heat, false }

var (
	wallShade     = theme.Shade{Dark: 243, Light: 243, Basic: 8}
	startShade    = theme.Shade{Dark: 41, Light: 34, Basic: 2}
	finishShade   = theme.Shade{Dark: 196, Light: 160, Basic: 1}
	shortestShade = theme.Shade{Dark: 35, Light: 114, Basic: 10}
	reachedShade  = theme.Shade{Dark: 24, Light: 153, Basic: 4}
	brightShade   = theme.Shade{Dark: 231, Light: 16, Basic: 7}  // the cursor, a crowd, the front of a search
	knownShade    = theme.Shade{Dark: 253, Light: 235, Basic: 7} // a wall that the mouse has declared
	letterShade   = theme.Shade{Dark: 16, Light: 231, Basic: 0}

	// trailShades are the theme's series, dimmed.
	trailShades = []theme.Shade{
		{Dark: 24, Light: 153, Basic: 4}, {Dark: 94, Light: 223, Basic: 9}, {Dark: 54, Light: 183, Basic: 5},
		{Dark: 58, Light: 229, Basic: 3}, {Dark: 23, Light: 158, Basic: 6}, {Dark: 89, Light: 218, Basic: 2},
		{Dark: 22, Light: 151, Basic: 13}, {Dark: 52, Light: 217, Basic: 1},
	}
	// heatShades are for 1, 2, 3 to 4, 5 to 8 and more visits.
	heatShades = []theme.Shade{
		{Dark: 53, Light: 229, Basic: 4}, {Dark: 125, Light: 221, Basic: 5}, {Dark: 167, Light: 214, Basic: 1},
		{Dark: 208, Light: 202, Basic: 9}, {Dark: 227, Light: 124, Basic: 11},
	}
)

// Where two texts share a cell, the later of these shows.
const (
	endRank = iota + 1
	dwarfRank
	cursorRank
)

// A scene is what one frame shows of the maze.
type scene struct {
	look    *theme.Theme
	grid    maze.Grid
	large   bool // a square has room for text of its own
	wall    render.Tile
	figures map[maze.Point]render.Tile     // over everything else
	floors  []func(maze.Point) render.Tile // the first that is not bare wins
	mouse   *mms.View
}

func newScene(look *theme.Theme, scale render.MazeScale, of mode) *scene {
	s := &scene{look: look, grid: of.grid(), large: !scale.HalfRows, figures: map[maze.Point]render.Tile{}}
	s.wall = render.Tile{Fill: look.Colour(wallShade), Wall: true}
	of.paint(s)
	return s
}

func (g *generating) paint(s *scene) { s.figures[g.head] = s.marking(startShade) }

func (w *watching) paint(s *scene) {
	if w.run.simulation == nil {
		return
	}
	s.addDwarves(w.dwarves())
	if mouse, _ := w.watchedMouse(); mouse != nil {
		s.mouse = new(mouse.View())
	}
	s.addOverlays(w.overlays, w.run)
}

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

// marking returns a coloured floor. With few colours it is a dot, so as not to pass for a wall or a dwarf.
func (s *scene) marking(shade theme.Shade) render.Tile {
	return render.Tile{Fill: s.contrast(shade), Dotted: s.look.Colourless() || (s.large && s.look.Profile == colorprofile.ANSI)}
}

// figure returns a square of colour, with its letter where that fits or is needed.
func (s *scene) figure(fill color.Color, letter string, rank int) render.Tile {
	if !s.large && !s.look.Letters && s.look.Profile > colorprofile.ANSI {
		return render.Tile{Fill: fill}
	}
	return s.lettered(fill, letter, rank)
}

func (s *scene) lettered(fill color.Color, letter string, rank int) render.Tile {
	return render.Tile{Fill: fill, Text: letter, Ink: s.contrast(letterShade), Rank: rank}
}

// addDwarves places the dwarves. Several on one square show as their number.
func (s *scene) addDwarves(dwarves []dwarf.State) {
	crowds := map[maze.Point]int{}
	for i, letter := range letters(dwarves) {
		d := dwarves[i]
		if d.Status == dwarf.Waiting {
			continue
		}
		under := ""
		if s.large && s.grid.At(d.At) == maze.Finish { // the others still have to find it
			under = "F"
		}
		s.figures[d.At] = s.figure(s.look.SeriesColour(i), letter+under, dwarfRank)
		crowds[d.At]++
		if crowds[d.At] > 1 {
			s.figures[d.At] = s.lettered(s.contrast(brightShade), strconv.Itoa(crowds[d.At])+under, dwarfRank)
		}
	}
}

func (e *editor) paint(s *scene) {
	text := [...]string{maze.Wall: "##", maze.Floor: "[]", maze.Start: "S", maze.Finish: "F"}[s.grid.At(e.Cursor())]
	cursor := s.figure(s.look.SeriesColour(0), text, cursorRank)
	cursor.Reverse = s.look.Colourless()
	s.figures[e.Cursor()] = cursor
}

func (a *searching) paint(s *scene) {
	if r := a.behind.run; a.over && r.shortest != nil {
		s.addFloor(r.shortest.Has, shortestShade)
		if s.look.Colourless() {
			return // one dot is like another
		}
	} else {
		front := s.marking(brightShade)
		for p := range a.search.Frontier() {
			s.figures[p] = front
		}
	}
	s.addFloor(a.search.Reached, reachedShade)
}

func (s *scene) addFloor(has func(maze.Point) bool, shade theme.Shade) {
	tile := s.marking(shade)
	s.floors = append(s.floors, func(p maze.Point) render.Tile {
		if has(p) {
			return tile
		}
		return render.Tile{}
	})
}

func (s *scene) addOverlays(show overlays, r *run) {
	if show.shortest {
		s.addFloor(r.shortest.Has, shortestShade)
	}
	if show.heat {
		s.floors = append(s.floors, func(p maze.Point) render.Tile { return s.heat(r.trails.at(p).visits()) })
		return
	}
	if s.mouse != nil {
		s.floors = append(s.floors, s.mouseMarks)
	}
	if show.trails {
		s.floors = append(s.floors, func(p maze.Point) render.Tile {
			switch square := r.trails.at(p); {
			case square.visits() == 0:
				return render.Tile{}
			case s.large:
				return render.Tile{Fill: s.look.SeriesColour(square.lastDwarf()), Dotted: true}
			default:
				return s.marking(trailShades[square.lastDwarf()%len(trailShades)])
			}
		})
	}
}

func (s *scene) heat(visits int) render.Tile {
	switch {
	case visits == 0:
		return render.Tile{}
	case s.large && s.look.Colourless():
		return render.Tile{Text: strconv.Itoa(min(visits, 9))}
	}
	shade := heatShades[min(bits.Len(uint(visits-1)), len(heatShades)-1)]
	return render.Tile{Fill: s.look.Colour(shade), Dotted: s.look.Colourless()}
}

// mouseMarks returns what the mouse has drawn on a floor square: a wall that is not there, a colour, a text.
func (s *scene) mouseMarks(p maze.Point) (tile render.Tile) {
	if s.mouse.Wall(p) {
		return s.figure(s.look.Colour(finishShade), "x", 0)
	}
	if paint, ok := s.mouse.Color(p); ok {
		tile = render.Tile{Fill: paint, Ink: color.White, Dotted: s.look.Colourless()}
		if int(paint.R)+int(paint.G) > 300 {
			tile.Ink = color.Black
		}
	}
	if s.large {
		tile.Text = s.mouse.Text(p)
	}
	return tile
}

// known reports whether the mouse has declared the wall on p, or one that ends at the post p.
func (s *scene) known(p maze.Point) bool {
	for _, d := range maze.Directions() {
		if p.X%2 == 0 && p.Y%2 == 0 && s.mouse.Wall(p.Step(d)) {
			return true
		}
	}
	return s.mouse.Wall(p)
}

func (s *scene) tile(p maze.Point) render.Tile {
	if figure, ok := s.figures[p]; ok {
		return figure
	}
	switch s.grid.At(p) {
	case maze.Start:
		return s.figure(s.look.Colour(startShade), "S", endRank)
	case maze.Finish:
		return s.figure(s.look.Colour(finishShade), "F", endRank)
	case maze.Wall:
		return s.wallTile(p)
	case maze.Floor:
		for _, floor := range s.floors {
			if tile := floor(p); tile.Fill != nil || tile.Text != "" {
				return tile
			}
		}
	}
	return render.Tile{}
}

func (s *scene) wallTile(p maze.Point) render.Tile {
	switch {
	case p.Y >= s.grid.Height(): // the lower half of the last row
		return render.Tile{}
	case s.mouse == nil || !s.known(p):
		return s.wall
	case s.large && s.look.Colourless():
		return render.Tile{Text: "▒▒▒▒▒▒▒▒▒▒▒"}
	}
	return render.Tile{Fill: s.contrast(knownShade)}
}
