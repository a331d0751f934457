package mazetab

import (
	"cmp"
	"image/color"
	"math/bits"
	"strconv"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/render"
)

// overlays are what is painted around the dwarves. The heat map covers the trails.
type overlays struct {
	trails, heat, shortest, knowledge bool
	everyone                          bool // trails and heat are not only the selected dwarf's
}

func (o *overlays) flipTrails() { o.trails, o.heat = !o.trails || o.heat, false }

// arrow returns the sign for the way that a dwarf faces, or "" if it has none.
func (w walker) arrow() string {
	if !w.Faces || w.Status == dwarf.Waiting {
		return ""
	}
	return [...]string{"▲", "◥", "►", "◢", "▼", "◣", "◄", "◤"}[w.Heading]
}

// addRoster paints the dwarves, and what the overlays ask for.
func (s *scene) addRoster(r roster, show overlays, shortest *maze.Set) {
	if r.walkers[r.selected].traces == nil { // the run is being prepared
		return
	}
	s.addDwarves(r)
	if show.knowledge {
		s.addKnowledge(r.walkers[r.selected], s.look.SeriesColour(r.selected))
	}
	if show.shortest && shortest != nil {
		s.addFloor(shortest.Has, shortestShade)
	}
	whose := []int{r.selected}
	for i, w := range r.walkers {
		if show.everyone && i != r.selected && w.traces != nil {
			whose = append(whose, i)
		}
	}
	switch {
	case show.heat:
		s.addHeat(r.walkers, whose)
	case show.trails:
		s.addTrails(r.walkers, whose)
	}
}

// addDwarves places the dwarves. Several on one square show as their number.
func (s *scene) addDwarves(r roster) {
	const fewDwarves = 2 // more large figures would cost too many bytes a tick
	crowds := map[maze.Point]int{}
	for _, w := range r.walkers {
		if w.Status != dwarf.Waiting {
			crowds[w.At]++
		}
	}
	for i, w := range r.walkers {
		if w.Status == dwarf.Waiting {
			continue
		}
		figure := s.figure(w.At, s.look.SeriesColour(i), "")
		switch crowd := crowds[w.At]; {
		case crowd > 9:
			figure = s.figure(w.At, s.contrast(brightShade), "+")
		case crowd > 1:
			figure = s.figure(w.At, s.contrast(brightShade), strconv.Itoa(crowd))
		case s.lettered() && w.Status == dwarf.Arrived && w.Done:
			figure.Text = w.letter
		case s.lettered():
			figure.Text = w.letter + w.arrow()
		case i == r.selected:
			figure.Text = w.arrow()
		}
		if s.scale.Roomy() && s.grid.At(w.At) == maze.Finish { // the others still have to find it
			figure.Text += "F"
		}
		figure.Large = len(r.walkers) <= fewDwarves && !s.look.Colourless()
		s.figures = append(s.figures, figure)
	}
}

// addKnowledge paints what a dwarf knows.
func (s *scene) addKnowledge(w walker, colour color.Color) {
	if w.KnowsWalls() {
		s.wall.Fill = s.look.Colour(unknownShade)
	}
	posts := w.KnowsWalls() && s.lattice
	known, touched, hand := s.standOut(s.contrast(knownShade)), s.standOut(colour), w.Hand()
	s.walls = append(s.walls, func(p maze.Point, tile *render.Tile) {
		switch {
		case p == hand:
			*tile = touched
		case w.Mark(p).Wall || posts && endsKnownWall(w, p):
			*tile = known
		}
	})
	s.floors = append(s.floors, func(p maze.Point, tile *render.Tile) {
		switch mark := w.Mark(p); {
		case mark.Wall: // and there is none
			*tile = render.Tile{Fill: s.look.Colour(finishShade)}
			if s.lettered() {
				tile.Text, tile.Ink = "x", s.contrast(letterShade)
			}
		case mark.Chalk > 0:
			*tile = s.chalk(min(int(mark.Chalk), len(chalkShades)) - 1)
		default:
			if paint := cmp.Or(mark.Color, doorColour(w, p)); paint.A != 0 {
				*tile = render.Tile{Fill: s.onBackground(paint), Dotted: s.look.Colourless()}
			}
		}
	})
	s.knows = w.Mark
}

// endsKnownWall reports whether p is a post at the end of a wall that a dwarf knows.
func endsKnownWall(w walker, p maze.Point) bool {
	for _, d := range maze.Directions() {
		if p.X%2 == 0 && p.Y%2 == 0 && w.Mark(p.Step(d)).Wall {
			return true
		}
	}
	return false
}

// doorColour returns the colour that a dwarf has given to both cells beside a door, if there is one.
func doorColour(w walker, p maze.Point) color.RGBA {
	one, other, isDoor := beside(p)
	if !isDoor {
		return color.RGBA{}
	}
	if paint := w.Mark(one).Color; paint.A != 0 && paint == w.Mark(other).Color {
		return paint
	}
	return color.RGBA{}
}

// onBackground adapts a colour that was meant for a black floor to a light one, where dark would pass for a wall.
func (s *scene) onBackground(c color.RGBA) color.RGBA {
	if !s.look.Light {
		return c
	}
	lift := (255 - max(c.R, c.G, c.B)) / 5 * 4
	return color.RGBA{c.R + lift, c.G + lift, c.B + lift, c.A}
}

// chalkSigns stand for the chalkShades where there are few colours.
var chalkSigns = []string{"/", "X"}

func (s *scene) chalk(shade int) render.Tile {
	if s.fewColours() && s.scale.Roomy() {
		return render.Tile{Text: chalkSigns[shade]}
	}
	tile := s.marking(chalkShades[shade])
	tile.Patch = true
	return tile
}

// addTrails marks the squares on which some dwarves have been, in the colour of the first of them that has.
func (s *scene) addTrails(walkers []walker, whose []int) {
	s.floors = append(s.floors, func(p maze.Point, tile *render.Tile) {
		for _, i := range whose {
			switch {
			case walkers[i].Visits(p) == 0 || tile.Text != "":
				continue
			case s.scale.Roomy():
				tile.Fill, tile.Under, tile.Dotted = s.look.SeriesColour(i), floorOf(*tile), true
			case tile.Fill == nil:
				*tile = s.marking(trailShades[i%len(trailShades)])
			}
			return
		}
	})
}

func (s *scene) addHeat(walkers []walker, whose []int) {
	s.floors = append(s.floors, func(p maze.Point, tile *render.Tile) {
		visits := 0
		for _, i := range whose {
			visits += walkers[i].Visits(p)
		}
		switch {
		case visits == 0:
		case s.scale.Roomy() && s.look.Colourless():
			*tile = render.Tile{Text: strconv.Itoa(min(visits, 9))}
		default:
			shade := heatShades[min(bits.Len(uint(visits-1)), len(heatShades)-1)]
			*tile = render.Tile{Fill: s.look.Colour(shade), Dotted: s.look.Colourless(), Patch: true}
		}
	})
}
