package race

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/cubemaze/cubemaze/dwarf"
)

// A Report is the result of a race, or of as much of it as has been run. It does not depend on the order
// in which the heats end.
type Report struct {
	Mazes   int      // how many were raced
	Skipped []*Heat  // the courses that could not be loaded or solved, in order
	Dwarves []Result // in the order of the entrants
	Duels   []Duel   // one for each pair of mice
}

// A Result is how one dwarf did.
type Result struct {
	Name string

	// These are of the mazes in which it arrived.
	Arrived int
	Moves   Sample
	Ratio   Sample // see [Heat.Ratio]
	Worst   *Heat  // the first with its most moves
	Rescued Group  // where a wall follower had circled, and went on by Trémaux's marks

	// These are of the other mazes.
	Failures Group
	Causes   []Group // the same by their cause, the commonest first
	Circled  int     // how many of them ended as dwarf.Circling

	// These are for a mouse, over the mazes in which it could run. Without arriving it scores 2000, as in mms.
	Scores  Sample
	Crashes int
	Mishaps []*Heat // where it was stopped or went wrong after it had arrived, in order
}

// A Group is some heats that have something in common. Only the first is kept whole.
type Group struct {
	Courses []int // their indexes, in order
	First   *Heat // nil if there are none
}

// Len returns the number of heats.
func (g Group) Len() int { return len(g.Courses) }

func (g *Group) add(h *Heat) {
	i, _ := slices.BinarySearch(g.Courses, h.Course)
	g.Courses = slices.Insert(g.Courses, i, h.Course)
	if i == 0 {
		g.First = h
	}
}

func (g Group) clone() Group { return Group{Courses: slices.Clone(g.Courses), First: g.First} }

// A Tally sums up a race while it runs. Its methods may be called from any goroutine.
type Tally struct {
	moves atomic.Int64

	mutex   sync.Mutex
	mazes   int
	skipped []*Heat
	dwarves []dwarfTally
	duels   []Duel
}

// A dwarfTally is a Result in the making.
type dwarfTally struct {
	Result

	moves, ratios, scores sampler
	causes                map[string]*Group
}

func newTally(entrants []dwarf.Entrant) *Tally {
	t := &Tally{duels: newDuels(entrants)}
	for _, e := range entrants {
		t.dwarves = append(t.dwarves, dwarfTally{Result: Result{Name: e.Name}, causes: map[string]*Group{}})
	}
	return t
}

// Done returns how many courses have been raced or skipped.
func (t *Tally) Done() int {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return t.mazes + len(t.skipped)
}

// Moves returns how many moves all dwarves have made, also in the courses that they are still walking.
func (t *Tally) Moves() int64 { return t.moves.Load() }

// Report returns the result so far. It stays as it is when the race goes on.
func (t *Tally) Report() Report {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	report := Report{Mazes: t.mazes, Skipped: inOrder(t.skipped), Duels: slices.Clone(t.duels)}
	for i := range t.dwarves {
		report.Dwarves = append(report.Dwarves, t.dwarves[i].result())
	}
	return report
}

func (t *Tally) add(h *Heat) {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if h.Skipped != nil {
		t.skipped = append(t.skipped, h)
		return
	}
	t.mazes++
	for i := range t.dwarves {
		t.dwarves[i].add(h, i)
	}
	for i := range t.duels {
		t.duels[i].add(h)
	}
}

func (d *dwarfTally) add(h *Heat, entrant int) {
	walk := h.Walks[entrant]
	if walk.Stats != nil {
		d.scores.add(walk.Stats.Score)
		d.Crashes += walk.Stats.Crashes
	}
	if walk.Err != nil {
		d.addFailure(h, walk)
		return
	}
	d.Arrived++
	d.moves.add(float64(walk.Moves))
	d.ratios.add(h.Ratio(entrant))
	if d.Worst == nil || cmp.Or(walk.Moves-d.Worst.Walks[entrant].Moves, d.Worst.Course-h.Course) > 0 {
		d.Worst = h
	}
	if walk.Rescued {
		d.Rescued.add(h)
	}
	if walk.Mishap != nil {
		d.Mishaps = append(d.Mishaps, h)
	}
}

// mostCauses is how many causes are kept apart for a dwarf, since each keeps a heat. Any more count as one.
const mostCauses = 20

// position matches the squares and cells in a note, which differ where the cause is the same.
var position = regexp.MustCompile(`-?\d+,-?\d+`)

func (d *dwarfTally) addFailure(h *Heat, walk Walk) {
	d.Failures.add(h)
	if walk.Status == dwarf.Circling {
		d.Circled++
	}
	cause := position.ReplaceAllString(walk.Note, "")
	if d.causes[cause] == nil && len(d.causes) >= mostCauses {
		cause = ""
	}
	if d.causes[cause] == nil {
		d.causes[cause] = &Group{}
	}
	d.causes[cause].add(h)
}

func (d *dwarfTally) result() Result {
	r := d.Result
	r.Moves = d.moves.sample()
	r.Ratio = d.ratios.sample()
	r.Scores = d.scores.sample()
	r.Rescued = d.Rescued.clone()
	r.Failures = d.Failures.clone()
	r.Mishaps = inOrder(d.Mishaps)
	for cause := range maps.Values(d.causes) {
		r.Causes = append(r.Causes, cause.clone())
	}
	slices.SortFunc(r.Causes, func(a, b Group) int { return cmp.Or(b.Len()-a.Len(), a.First.Course-b.First.Course) })
	return r
}

func inOrder(heats []*Heat) []*Heat {
	return slices.SortedFunc(slices.Values(heats), func(a, b *Heat) int { return a.Course - b.Course })
}
