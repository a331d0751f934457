package comparison

import (
	"cmp"
	"fmt"
	"image"
	"maps"
	"math"
	"regexp"
	"slices"
	"sync"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/race"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/rublan/compare"
	"github.com/cubemaze/cubemaze/tui/draw"
	"github.com/cubemaze/cubemaze/tui/internal/comparemsg"
	"github.com/cubemaze/cubemaze/tui/internal/render"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// The metrics of a race.
const (
	movesMetric = iota
	ratioMetric
	scoreMetric
	raceMetrics
)

// mostCauses is how many ways of failing are kept apart for a dwarf. Each holds on to a maze.
const mostCauses = 20

// standings are a race so far. They come to the same in whatever order its heats end.
type standings struct {
	strict   bool
	source   string // what stands before a maze's name
	entrants []dwarf.Entrant
	errs     []error // by row; the rows without one are the entrants

	mutex   sync.Mutex
	records []*record // by entrant
	skipped example
}

// A heat is what happened in one maze.
type heat struct {
	race.Heat
	index int
}

// An example is the first of some heats, and their number.
type example struct {
	first *heat
	count int
}

func (e *example) add(h *heat) {
	e.count++
	if e.first == nil || h.index < e.first.index {
		e.first = h
	}
}

// A record is how one dwarf has done.
type record struct {
	counts  [raceMetrics]map[int]int // of mazes, by value
	ends    map[dwarf.Status]int
	causes  map[string]*example
	rescued example
	worst   *heat
}

func (s *standings) add(e dwarf.Entrant, err error) {
	s.errs = append(s.errs, err)
	if err == nil {
		s.entrants = append(s.entrants, e)
		s.records = append(s.records, &record{counts: [...]map[int]int{{}, {}, {}}, ends: map[dwarf.Status]int{}, causes: map[string]*example{}})
	}
}

func (s *standings) count(h *heat) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if h.Skipped != nil {
		s.skipped.add(h)
	}
	for i := range h.Walks {
		s.records[i].count(h, i)
	}
}

// position matches the squares and cells in a note, which differ where the cause is the same.
var position = regexp.MustCompile(`-?\d+,-?\d+`)

func (r *record) count(h *heat, i int) {
	walk := h.Walks[i]
	r.ends[walk.Status]++
	if walk.Stats != nil {
		r.counts[scoreMetric][int(math.Round(walk.Stats.Score))]++
	}
	if walk.Status != dwarf.Arrived {
		cause := position.ReplaceAllString(walk.Note, "")
		if r.causes[cause] == nil && len(r.causes) >= mostCauses {
			cause = ""
		}
		r.causes[cause] = cmp.Or(r.causes[cause], &example{})
		r.causes[cause].add(h)
		return
	}
	r.counts[movesMetric][walk.Moves]++
	r.counts[ratioMetric][100*max(walk.Moves, 1)/max(h.Shortest, 1)]++
	if walk.Rescued {
		r.rescued.add(h)
	}
	if r.worst == nil || cmp.Or(cmp.Compare(walk.Moves, r.worst.Walks[i].Moves), cmp.Compare(r.worst.index, h.index)) > 0 {
		r.worst = h
	}
}

func (s *standings) outcomes() []outcome {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return withErrors(s.errs, s.outcome)
}

func (s *standings) outcome(i int) outcome {
	r := s.records[i]
	o := outcome{
		passed: r.ends[dwarf.Arrived], failed: r.ends[dwarf.Circling] + r.ends[dwarf.Failed], skipped: s.skipped.count, rescued: r.rescued.count,
		specimens: s.specimens(i),
	}
	o.bars = []bar{
		{"arrived", float64(o.passed - o.rescued)}, {"rescued", float64(o.rescued)},
		{"circling", float64(r.ends[dwarf.Circling])}, {"failed", float64(r.ends[dwarf.Failed])},
	}
	if o.rescued > 0 {
		o.footnote = "Rescued: its rule failed, and it arrived only by Trémaux's marks."
	}
	for _, counts := range r.counts {
		var histogram compare.Histogram
		for _, value := range slices.Sorted(maps.Keys(counts)) {
			histogram = append(histogram, compare.Bin{Moves: value, Cubes: counts[value]})
		}
		o.histograms = append(o.histograms, histogram)
	}
	return o
}

// specimens returns a maze for each cause of failure, the commonest first, the worst maze, one in which the
// dwarf was rescued, and one that nobody could race in.
func (s *standings) specimens(i int) (specimens []specimen) {
	add := func(h *heat, title, cause string, failed bool) {
		specimens = append(specimens, specimen{
			title: title, cause: cause, failed: failed, draw: h.draw, message: func(of *row) tea.Msg { return s.message(h, i, of) },
		})
	}
	mazes := func(e example) string { return english.Plural(e.count, "maze", "") }
	r := s.records[i]
	causes := slices.SortedFunc(maps.Values(r.causes), func(a, b *example) int {
		return cmp.Or(cmp.Compare(b.count, a.count), cmp.Compare(a.first.index, b.first.index))
	})
	for n, e := range causes {
		add(e.first, causeTitle(n, len(causes), mazes(*e)), e.first.Name+": "+e.first.Walks[i].Note, true)
	}
	if h := r.worst; h != nil {
		add(h, "Worst maze", fmt.Sprintf("%s takes %s; the shortest way has %s.", h.Name, english.Plural(h.Walks[i].Moves, "move", ""), number(h.Shortest)), false)
	}
	if h := r.rescued.first; h != nil {
		add(h, "Rescued: "+mazes(r.rescued), h.Name+": "+h.Walks[i].Note, false)
	}
	if h := s.skipped.first; h != nil {
		add(h, "Skipped: "+mazes(s.skipped), h.Skipped.Error(), true)
	}
	return specimens
}

// message returns what opens a heat in the Maze tab. Built-in dwarves go there together, because the
// random choices of each depend on its place among them.
func (s *standings) message(h *heat, i int, of *row) tea.Msg {
	if h.Skipped != nil {
		return tab.OpenFileMsg{Path: h.Name}
	}
	watch := comparemsg.Watch{Maze: h.Maze, Name: s.source + h.Name, Script: of.storedScript(), Options: dwarf.Options{Seed: h.Seed, Strict: s.strict}}
	switch {
	case of.origin != given:
	case s.entrants[i].Kind == dwarf.BuiltIn:
		watch.Entrants = slices.DeleteFunc(slices.Clone(s.entrants), func(e dwarf.Entrant) bool { return e.Kind != dwarf.BuiltIn })
		watch.Selected = i
	default:
		watch.Entrants = s.entrants[i : i+1]
	}
	return watch
}

// draw returns the maze, if all of it fits.
func (h *heat) draw(look *theme.Theme, width, height int) []string {
	if h.Maze == nil || !render.HalfBlocks.Size(h.Maze).In(image.Rect(0, 0, width+1, height+1)) {
		return nil
	}
	picture := draw.Maze(h.Maze, maze.Path{}, draw.Options{Width: width, Height: height, Plain: look.Colourless()})
	return split(lipgloss.Place(width, height, lipgloss.Center, lipgloss.Center, picture))
}
