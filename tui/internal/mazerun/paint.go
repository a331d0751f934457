package mazerun

import (
	"cmp"
	"image/color"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/colorprofile"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// An Overlay is what the floor shows of the run.
type Overlay uint8

// The overlays, in the order in which the user goes round them.
const (
	BareFloor   Overlay = iota
	Trail               // the squares that a dwarf has been on
	Heat                // how often it has come to each
	ShortestWay         // with the trail on it, where both can be seen
	overlayCount
)

// Next returns the overlay after this one, and after the last the first.
func (o Overlay) Next() Overlay { return (o + 1) % overlayCount }

// Overlays say what is painted around the dwarves.
type Overlays struct {
	Floor     Overlay
	Knowledge bool // what the selected dwarf knows: walls, chalk, and a mouse's colours and texts
	Everyone  bool // trails and heat are those of all dwarves, and not only of the selected one
}

// chalkSight is how many squares far the chalk of a follower that has circled is shown. All of it would soon cover
// the floor of a maze in which the user wants to watch four dwarves.
const chalkSight = 3

var (
	shortestShade = theme.Shade{Dark: 29, Light: 114, Basic: 10}
	knownShade    = theme.Shade{Dark: 253, Light: 234, Basic: 7} // a wall that the selected dwarf knows
	unknownShade  = theme.Shade{Dark: 239, Light: 250, Basic: 8} // the other walls, once it knows any

	// chalkShades are for one stroke and for more. The chalkSigns stand for them where there are few colours.
	chalkShades = []theme.Shade{{Dark: 54, Light: 183, Basic: 5}, {Dark: 236, Light: 253, Basic: 4}}
	chalkSigns  = []string{"/", "X"}

	// trailShades are the theme's series, dimmed.
	trailShades = []theme.Shade{
		{Dark: 24, Light: 153, Basic: 4}, {Dark: 94, Light: 223, Basic: 9}, {Dark: 54, Light: 183, Basic: 5},
		{Dark: 58, Light: 229, Basic: 3}, {Dark: 23, Light: 158, Basic: 6}, {Dark: 89, Light: 218, Basic: 2},
		{Dark: 22, Light: 151, Basic: 13}, {Dark: 52, Light: 217, Basic: 1},
	}
	// heatShades are for 1, 2, 3 to 4, 5 to 8, and more visits.
	heatShades = []theme.Shade{
		{Dark: 53, Light: 229, Basic: 4}, {Dark: 125, Light: 221, Basic: 5}, {Dark: 167, Light: 214, Basic: 1},
		{Dark: 208, Light: 202, Basic: 9}, {Dark: 227, Light: 124, Basic: 11},
	}
)

// Style returns how the run's maze is drawn.
func (r *Run) Style() mazepane.Style {
	switch {
	case r.Lead != nil: // a script counts its steps in squares
		return mazepane.Board
	case r.HasMice():
		return r.MouseStyle
	}
	return mazepane.Natural
}

// Subject returns the run for a pane to show. The focus is on the selected dwarf, but not at full speed, where the
// whole picture would jump at every frame.
func (r *Run) Subject() mazepane.Subject {
	subject := mazepane.Subject{Grid: r.maze, Style: r.Style(), Paint: r.paint}
	if !r.hurrying {
		subject.Focus = new(r.Dwarves()[r.Selected].At)
	}
	return subject
}

// showsShortest reports whether the shortest way is painted. At the end of a race it is, to be compared with.
func (r *Run) showsShortest() bool {
	raceOver := r.Lead == nil && !r.Live() && !r.HasMice()
	return r.Overlays.Floor == ShortestWay || raceOver && r.Overlays.Floor != Heat
}

// DescribeFloor says in a few words what the floor shows.
func (r *Run) DescribeFloor() string {
	whose := safe.Line(r.Dwarves()[r.Selected].Name)
	if r.Overlays.Everyone {
		whose = "everyone"
	}
	return [...]string{
		BareFloor: "no trail", Trail: "trail of " + whose, Heat: "visits of " + whose, ShortestWay: "the shortest way",
	}[r.Overlays.Floor]
}

// ShortestFact returns the line of a sidebar that gives the length of the shortest path.
func (r *Run) ShortestFact(th *theme.Theme) string {
	_, moves := r.Shortest()
	text := english.Plural(moves, "move", "")
	if r.showsShortest() {
		text = sidebar.Swatch(th, shortestShade, text)
	}
	return sidebar.Fact(th, "Shortest", text)
}

// Legend returns lines for a sidebar that tell what the colours in the maze mean.
func (r *Run) Legend(th *theme.Theme) []string {
	var lines []string
	if r.Overlays.Floor != BareFloor {
		lines = append(lines, sidebar.Fact(th, "Shown", r.DescribeFloor()))
	}
	if r.Overlays.Floor == Heat {
		var scale []string
		for i, label := range []string{"1", "2", "3", "5", "9+"} {
			scale = append(scale, strings.Replace(sidebar.Swatch(th, heatShades[i], label), " ", "", 1))
		}
		lines = append(lines, sidebar.Fact(th, "Visits", strings.Join(scale, " ")))
	}
	selected := r.Dwarves()[r.Selected]
	if !r.Overlays.Knowledge || selected.Traces == nil || th.Profile < colorprofile.ANSI256 {
		return lines
	}
	switch {
	case selected.Mark(r.maze.Start()).Chalk > 0 && !selected.Rescued, selected.Rescued && !selected.Done:
		swatches := sidebar.Swatch(th, chalkShades[0], "once") + "  " + sidebar.Swatch(th, chalkShades[1], "twice")
		lines = append(lines, sidebar.Fact(th, "Chalk", swatches))
	case selected.KnowsWalls():
		swatches := sidebar.Swatch(th, knownShade, "known") + "  " + sidebar.Swatch(th, unknownShade, "not yet")
		lines = append(lines, sidebar.Fact(th, "Walls", swatches))
	}
	return lines
}

func (r *Run) paint(s *mazepane.Scene) {
	dwarves := r.Dwarves()
	if dwarves[r.Selected].Traces == nil { // the run is not ready
		return
	}
	paintDwarves(s, dwarves, r.Selected)
	if r.Overlays.Knowledge {
		paintKnowledge(s, dwarves[r.Selected], s.Theme.Colour(trailShades[r.Selected%len(trailShades)]))
	}
	if shortest, _ := r.Shortest(); r.showsShortest() && shortest != nil {
		paintShortest(s, shortest)
	}
	traced := []int{r.Selected}
	for i, d := range dwarves {
		if r.Overlays.Everyone && i != r.Selected && d.Traces != nil {
			traced = append(traced, i)
		}
	}
	switch {
	case r.Overlays.Floor == Heat:
		paintHeat(s, dwarves, traced)
	case r.Overlays.Floor == Trail, r.Overlays.Floor == ShortestWay && s.Scale.Roomy():
		paintTrails(s, dwarves, traced)
	}
}

// paintShortest marks the shortest way. With few colours it is stars, since the trail is dots.
func paintShortest(s *mazepane.Scene, way *maze.Set) {
	marked := s.MarkedFloor(shortestShade)
	marked.Patch = s.Scale.Even != s.Scale.Odd // in large cells it would be most of the floor
	if s.FewColours() && s.Scale.Roomy() {
		marked = render.Tile{Text: "*", Ink: s.Theme.Colour(shortestShade)}
	}
	s.PaintFloor(func(p maze.Point, tile *render.Tile) {
		if way.Has(p) {
			*tile = marked
		}
	})
}

// paintDwarves places the dwarves' figures. Several on one square show as their number.
func paintDwarves(s *mazepane.Scene, dwarves []Dwarf, selected int) {
	const mostLarge = 2 // more large figures would cost too many bytes a tick
	crowds := map[maze.Point]int{}
	for _, d := range dwarves {
		if d.Status != dwarf.Waiting {
			crowds[d.At]++
		}
	}
	for i, d := range dwarves {
		if d.Status == dwarf.Waiting {
			continue
		}
		figure := s.NewFigure(d.At, s.Theme.SeriesColour(i), "")
		switch crowd := crowds[d.At]; {
		case crowd > 9:
			figure = s.NewFigure(d.At, s.Contrast(mazepane.BrightShade), "+")
		case crowd > 1:
			figure = s.NewFigure(d.At, s.Contrast(mazepane.BrightShade), strconv.Itoa(crowd))
		case s.Lettered() && d.Status == dwarf.Arrived && d.Done:
			figure.Text = d.letter
		case s.Lettered():
			figure.Text = d.letter + d.arrow()
		case i == selected:
			figure.Text = d.arrow()
		}
		if s.Scale.Roomy() && s.Grid.At(d.At) == maze.Finish { // F stays in sight for those who still have to find it
			figure.Text += "F"
		}
		figure.Large = len(dwarves) <= mostLarge && !s.Theme.Colourless()
		if heading, ok := d.direction(); ok && figure.Large && crowds[d.At] == 1 && d.Mouse == nil {
			figure.Arrow = &heading
		}
		s.Figures = append(s.Figures, figure)
	}
}

// paintKnowledge shows what a dwarf knows. The wall under its hand gets the given colour, at a scale where it cannot
// be taken for the dwarf or its trail.
func paintKnowledge(s *mazepane.Scene, d Dwarf, colour color.Color) {
	if d.KnowsWalls() {
		s.Wall.Fill = s.Theme.Colour(unknownShade)
	}
	markPosts := d.KnowsWalls() && s.Lattice
	known := s.MarkedWall(s.Contrast(knownShade))
	touched := s.MarkedWall(colour)
	hand := d.Hand()
	s.PaintWalls(func(p maze.Point, tile *render.Tile) {
		switch {
		case p == hand && !d.Done && s.Scale.Roomy():
			*tile = touched
		case d.Mark(p).Wall || markPosts && endsKnownWall(d, p):
			*tile = known
		}
	})
	s.PaintFloor(func(p maze.Point, tile *render.Tile) {
		switch mark := d.Mark(p); {
		case mark.Wall: // the dwarf believes in a wall that is not there
			*tile = render.Tile{Fill: s.Theme.Colour(mazepane.FinishShade)}
			if s.Lettered() {
				tile.Text = "x"
				tile.Ink = s.Contrast(mazepane.LetterShade)
			}
		case d.Rescued && (d.Done || !within(chalkSight, p, d.At)):
		case mark.Chalk > 0:
			*tile = chalkTile(s, int(mark.Chalk))
		default:
			if paint := cmp.Or(mark.Color, doorColour(d, p)); paint.A != 0 {
				*tile = render.Tile{Fill: s.OnBackground(paint), Dotted: s.Theme.Colourless()}
			}
		}
	})
	s.Label = func(p maze.Point) (string, color.RGBA) {
		mark := d.Mark(p)
		return mark.Text, mark.Color
	}
}

// within reports whether two squares are at most so many apart, both across and down.
func within(squares int, a, b maze.Point) bool {
	return max(a.X-b.X, b.X-a.X, a.Y-b.Y, b.Y-a.Y) <= squares
}

// endsKnownWall reports whether p is a post at the end of a wall that a dwarf knows.
func endsKnownWall(d Dwarf, p maze.Point) bool {
	if p.X%2 != 0 || p.Y%2 != 0 {
		return false
	}
	for _, direction := range maze.Directions() {
		if d.Mark(p.Step(direction)).Wall {
			return true
		}
	}
	return false
}

// doorColour returns the colour that a dwarf has given to both cells beside a door, or else the zero colour.
func doorColour(d Dwarf, p maze.Point) color.RGBA {
	one, other, isDoor := mazepane.CellsBeside(p)
	if !isDoor {
		return color.RGBA{}
	}
	if paint := d.Mark(one).Color; paint.A != 0 && paint == d.Mark(other).Color {
		return paint
	}
	return color.RGBA{}
}

func chalkTile(s *mazepane.Scene, strokes int) render.Tile {
	i := min(strokes, len(chalkShades)) - 1
	if s.FewColours() && s.Scale.Roomy() {
		return render.Tile{Text: chalkSigns[i]}
	}
	tile := s.MarkedFloor(chalkShades[i])
	tile.Patch = s.Scale.Even != s.Scale.Odd // a board's square is filled, so that it can still be counted
	return tile
}

// paintTrails marks the squares that the traced dwarves have been on, each in the colour of the first that has.
func paintTrails(s *mazepane.Scene, dwarves []Dwarf, traced []int) {
	s.PaintFloor(func(p maze.Point, tile *render.Tile) {
		first := slices.IndexFunc(traced, func(i int) bool { return dwarves[i].Visits(p) > 0 })
		if first < 0 || tile.Text != "" {
			return
		}
		switch i := traced[first]; {
		case s.Scale.Roomy():
			tile.Under = tile.Floor()
			tile.Fill = s.Theme.SeriesColour(i)
			tile.Dotted = true
		case tile.Fill == nil:
			*tile = s.MarkedFloor(trailShades[i%len(trailShades)])
		}
	})
}

// paintHeat shades each square by how often the traced dwarves have come to it.
func paintHeat(s *mazepane.Scene, dwarves []Dwarf, traced []int) {
	s.PaintFloor(func(p maze.Point, tile *render.Tile) {
		visits := 0
		for _, i := range traced {
			visits += dwarves[i].Visits(p)
		}
		switch {
		case visits == 0:
		case s.Scale.Roomy() && s.Theme.Colourless():
			*tile = render.Tile{Text: strconv.Itoa(min(visits, 9))}
		default:
			shade := heatShades[min(bits.Len(uint(visits-1)), len(heatShades)-1)]
			*tile = render.Tile{Fill: s.Theme.Colour(shade), Dotted: s.Theme.Colourless(), Patch: true}
		}
	})
}
