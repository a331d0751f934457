package mazetab

import (
	"fmt"
	"image/color"
	"slices"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/maze/search"
	"github.com/cubemaze/cubemaze/tui/internal/mazepane"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/sidebar"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// This file draws searches, on a maze and in a sidebar, for the mode that plays them and for the editor.

// A searchChoice is what the user has asked to see.
type searchChoice struct {
	method int  // an index into [search.Methods]
	all    bool // the others run beside it
}

// searches are the recorded searches of one maze.
type searches struct {
	searchChoice
	replays []*search.Replay // all four, or in a large maze just the chosen one
}

func isSmall(g maze.Grid) bool { return g.Width()*g.Height() <= largestAnimated }

func recordSearches(in *maze.Maze, choice searchChoice) *searches {
	s := &searches{searchChoice: choice}
	for i, method := range search.Methods() {
		if i == choice.method || isSmall(in) {
			s.replays = append(s.replays, search.Record(in, method))
		}
	}
	return s
}

// chosen returns the search that is drawn where there is room for only one.
func (s *searches) chosen() *search.Replay { return s.replays[s.method%len(s.replays)] }

// running returns the searches that the user has asked for.
func (s *searches) running() []*search.Replay {
	if s.all {
		return s.replays
	}
	return []*search.Replay{s.chosen()}
}

// steps returns how many steps the longest of the running searches takes.
func (s *searches) steps() int { return mostExpanded(s.running()) }

func mostExpanded(replays []*search.Replay) int {
	return slices.MaxFunc(replays, func(a, b *search.Replay) int { return a.Expanded - b.Expanded }).Expanded
}

// seek takes all searches to a step. At the last, any that would go on are taken to their ends, to be compared with.
func (s *searches) seek(step int) {
	if step >= s.steps() {
		step = mostExpanded(s.replays)
	}
	for _, r := range s.replays {
		r.Seek(step)
	}
}

// The colours of a search. The distances are dim, so that the rest stands out.
var (
	distanceShades = []theme.Shade{
		{Dark: 22, Light: 194, Basic: 6}, {Dark: 23, Light: 158, Basic: 6}, {Dark: 24, Light: 159, Basic: 6},
		{Dark: 25, Light: 153, Basic: 4}, {Dark: 26, Light: 117, Basic: 4}, {Dark: 62, Light: 111, Basic: 4},
	}
	frontierShade = theme.Shade{Dark: 214, Light: 214, Basic: 3}
	wayShade      = theme.Shade{Dark: 213, Light: 165, Basic: 5}
)

// What stands for those colours in a terminal that has none.
const (
	visitedGlyph  = "+"
	frontierGlyph = "o"
	wayGlyph      = "•"
	inHandGlyph   = "@"
)

// paintSearch paints the visited squares by their distance, the frontier, and the square in hand with the way to it.
func paintSearch(scene *mazepane.Scene, r *search.Replay) {
	colourless := scene.Theme.Colourless()
	scene.PaintFloor(func(p maze.Point, tile *render.Tile) {
		switch state := r.State(p); {
		case state == search.Unseen:
		case colourless && scene.Scale.Roomy() && state == search.Visited:
			tile.Text = visitedGlyph
		case colourless && scene.Scale.Roomy():
			tile.Text = frontierGlyph
		case colourless && (state == search.Frontier || r.Done() && r.Found): // there is only one kind of dot
		case state == search.Frontier:
			*tile = scene.MarkedFloor(frontierShade)
		default:
			*tile = scene.MarkedFloor(distanceShades[r.Distance(p)*len(distanceShades)/(r.Farthest()+1)])
		}
	})
	if r.Done() || isSmall(r.Maze()) { // to trace it at each step of a large maze would take too long
		paintWay(scene, r.WayInHand())
	}
	if rankName(scene.Theme, r.Method()) != "" {
		scene.Label = func(p maze.Point) (string, color.RGBA) {
			if r.State(p) != search.Visited || r.Maze().At(p) != maze.Floor || p == r.InHand() {
				return "", color.RGBA{}
			}
			return strconv.Itoa(r.Rank(p)), color.RGBA{}
		}
	}
	if !r.Done() {
		paintInHand(scene, r.InHand())
	}
}

// lineGlyphs draw a way through a square of two columns. The index has a bit for each direction in which it leaves.
var lineGlyphs = [16]string{"", "╹ ", "╺━", "┗━", "╻ ", "┃ ", "┏━", "", "╸ ", "┛ ", "━━", "", "┓ "}

// paintWay fills the squares of a way. Where the scale allows it draws a line instead, which can be followed
// even if the way winds through a whole room.
func paintWay(scene *mazepane.Scene, way maze.Path) {
	if scene.Scale != render.TwoColumns || scene.FewColours() || !isSmall(scene.Grid) {
		scene.MarkFloor(way.Squares(scene.Grid).Has, wayShade)
		return
	}
	exits := map[maze.Point]int{}
	at := way.Start
	for _, d := range way.Steps {
		exits[at] |= 1 << d
		at = at.Step(d)
		exits[at] |= 1 << d.Back()
	}
	scene.PaintFloor(func(p maze.Point, tile *render.Tile) {
		if exits[p] != 0 {
			tile.Text = lineGlyphs[exits[p]]
			tile.Ink = scene.Theme.Colour(wayShade)
		}
	})
}

// paintInHand marks the square that an algorithm is working on.
func paintInHand(scene *mazepane.Scene, at maze.Point) {
	figure := scene.NewFigure(at, scene.Contrast(mazepane.BrightShade), "")
	if scene.FewColours() {
		figure.Text = inHandGlyph
		figure.Reverse = scene.Theme.Colourless()
	}
	scene.Figures = append(scene.Figures, figure)
}

// legendKey returns a word behind a sample of its colours, or without colours behind its glyph.
func legendKey(th *theme.Theme, word, glyph string, shades ...theme.Shade) string {
	if th.Colourless() {
		return glyph + " " + word
	}
	var sample strings.Builder
	for _, shade := range shades {
		sample.WriteString(lipgloss.NewStyle().Foreground(th.Colour(shade)).Render("■"))
	}
	return sample.String() + " " + word
}

// searchKeys returns the keys of the legend. Without colours, a small scale has one kind of dot, and shows no frontier.
func searchKeys(th *theme.Theme, scale render.MazeScale) (visited, frontier, way string) {
	if th.Colourless() && !scale.Roomy() {
		return "▌ visited", "  frontier", "▌ way"
	}
	return legendKey(th, "visited", visitedGlyph, distanceShades...),
		legendKey(th, "frontier", frontierGlyph, frontierShade),
		legendKey(th, "way", wayGlyph, wayShade)
}

func inHandKey(th *theme.Theme) string {
	if th.Profile <= colorprofile.ANSI {
		return inHandGlyph + " in hand"
	}
	return legendKey(th, "in hand", inHandGlyph, mazepane.BrightShade)
}

// searchLegend returns all the keys on one line.
func searchLegend(th *theme.Theme, scale render.MazeScale) string {
	visited, frontier, way := searchKeys(th, scale)
	switch {
	case !th.Colourless():
		visited += ", near to far from S"
	case !scale.Roomy():
		return visited + ", and at the end the way   " + inHandKey(th)
	}
	return strings.Join([]string{visited, frontier, inHandKey(th), way}, "   ")
}

// wayStyle shows how good the way of a finished search is.
func wayStyle(th *theme.Theme, r *search.Replay) lipgloss.Style {
	switch {
	case !r.Found:
		return th.Error
	case r.Detour() > 0:
		return th.Warning
	}
	return th.Good
}

// searchCounts says on one line how far a search is, more briefly if the line is short.
func searchCounts(th *theme.Theme, r *search.Replay, width int) string {
	const roomyWidth = 34
	switch {
	case !r.Done():
		return fmt.Sprintf("%d visited; frontier %d", r.Step(), r.FrontierSize())
	case width < roomyWidth:
		return fmt.Sprintf("%d visited; %s", r.Step(), wayStyle(th, r).Render("way "+wayFigure(r)))
	}
	return fmt.Sprintf("%d visited; %s", r.Step(), wayStyle(th, r).Render(r.Verdict()))
}

// describeInHand gives the figures by which a search has chosen the square in hand.
func describeInHand(r *search.Replay) string {
	p := r.InHand()
	switch method := r.Method(); {
	case method.ByDistance && method.ByEstimate:
		return fmt.Sprintf("%d from S + %d to F = %d", r.Distance(p), r.Estimate(p), r.Rank(p))
	case method.ByEstimate:
		return fmt.Sprintf("%d to F", r.Estimate(p))
	}
	return fmt.Sprintf("%d from S", r.Distance(p))
}

// searchSection gives a search's counts, each behind its colour, and then its rule.
func searchSection(th *theme.Theme, r *search.Replay, scale render.MazeScale, width int) sidebar.Section {
	const roomyWidth = 70 // for all counts on one line
	visitedKey, frontierKey, wayKey := searchKeys(th, scale)
	visited, frontier := strconv.Itoa(r.Step()), strconv.Itoa(r.FrontierSize())
	key, detail := inHandKey(th), describeInHand(r)
	if r.Done() {
		key, detail = wayKey, wayStyle(th, r).Render(strings.TrimPrefix(r.Verdict(), "way "))
	}
	lines := []string{
		theme.Spread(visitedKey, visited, width), theme.Spread(frontierKey, frontier, width), key, "  " + detail,
	}
	if width >= roomyWidth {
		lines = []string{fmt.Sprintf("%s %s   %s %s   %s: %s", visitedKey, visited, frontierKey, frontier, key, detail)}
	}
	lines = append(lines, theme.Paragraph(th.Muted, r.Method().Rule, width)...)
	section := sidebar.Section{Title: r.Method().Title, Focused: true, Lines: lines}
	if name := rankName(th, r.Method()); name != "" && scale.ShowsNotes() {
		section.Note = "numbers: " + name
	}
	return section
}

// rankName says what the numbers on large squares are. It is empty if they have none.
func rankName(th *theme.Theme, method search.Method) string {
	switch {
	case th.Colourless(): // they would hide the glyphs
		return ""
	case method.ByDistance && method.ByEstimate:
		return "sums"
	case method.ByDistance:
		return "from S"
	case method.ByEstimate:
		return "to F"
	}
	return ""
}

// table compares the searches: the squares that each has visited, as a bar, and the way that it has found.
func (s *searches) table(th *theme.Theme, width int) sidebar.Section {
	if len(s.replays) == 1 {
		return sidebar.Section{}
	}
	most := mostExpanded(s.replays)
	nameWidth, countWidth, wayWidth := 0, len(strconv.Itoa(most)), len("way")
	for _, r := range s.replays {
		nameWidth = max(nameWidth, len(r.Method().Title))
		wayWidth = max(wayWidth, len(wayFigure(r)))
	}
	barWidth := max(width-nameWidth-countWidth-wayWidth-4, 0)
	heading := theme.Spread(strings.Repeat(" ", nameWidth+1)+"visited", theme.Fit("way", wayWidth, 1), width)
	section := sidebar.Section{Title: "All four", Lines: []string{th.Muted.Render(heading)}, Pointer: 2 + s.method}
	for _, r := range s.replays {
		way := ""
		if r.Done() {
			way = wayStyle(th, r).Render(wayFigure(r))
		}
		bar := th.Accent.Render(strings.Repeat("━", (r.Step()*barWidth+most-1)/most))
		work := fmt.Sprintf("%-*s %*d %s", nameWidth, r.Method().Title, countWidth, r.Step(), bar)
		section.Lines = append(section.Lines, theme.Spread(work, theme.Fit(way, wayWidth, 1), width))
	}
	return section
}

// wayFigure gives the length of a search's way, and by how much that is too long.
func wayFigure(r *search.Replay) string {
	switch {
	case !r.Found:
		return "none"
	case r.Detour() > 0:
		return fmt.Sprintf("%d +%d", len(r.Way.Steps), r.Detour())
	}
	return strconv.Itoa(len(r.Way.Steps))
}
