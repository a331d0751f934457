package optimal

import (
	"cmp"
	"context"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/cube"
	"github.com/cubemaze/cubemaze/cube/internal/faceturn"
	"github.com/cubemaze/cubemaze/cube/solver"
	"github.com/cubemaze/cubemaze/cube/tablestore"
)

// Solver finds shortest solutions. Any number of goroutines may use one at once.
type Solver struct {
	// Tables keeps the pruning table, which takes 255 MiB. A cube within 12 turns does without.
	Tables tablestore.Loader
	// Observer is told how the building of the table goes.
	Observer tablestore.Observer
	// Threads is the number of goroutines for a cube, or 0 for one on each core. The answer does not depend on it.
	Threads int
	// Report, if not nil, is called whenever more is known, by one goroutine at a time.
	Report func(Status)
}

// Status is what is known of a cube.
type Status struct {
	// Best is the shortest solution that has been found.
	Best cube.Sequence
	// AtLeast is the length below which every solution is ruled out.
	AtLeast int
}

// Proved reports whether no solution is shorter than the best.
func (s Status) Proved() bool { return s.AtLeast >= len(s.Best) }

// String says in a few words between which lengths the shortest solution lies.
func (s Status) String() string {
	if s.Proved() {
		return english.Plural(len(s.Best), "turn", "") + ", the fewest"
	}
	return fmt.Sprintf("%d turns, none in %d", len(s.Best), s.AtLeast-1)
}

// Solve searches until it has proved a solution to be the shortest, for the cube as it is held, or has
// ruled out all of at most maxLength turns. The error is a *[cube.StateError], or the context's or a
// lack of memory. With either of those the status has what was known by then, perhaps no solution.
func (s Solver) Solve(ctx context.Context, c cube.Cube, maxLength int) (Status, error) {
	quick, err := solver.Solve(ctx, c)
	if err != nil {
		return Status{}, err
	}
	p := proof{Solver: s, cube: c.Pieces().Cube(), status: Status{Best: quick, AtLeast: min(len(quick), 1)}}
	p.inverse = cubiesOf(new(new(c.Pieces()).Inverse()))
	p.report()
	for !p.status.Proved() && p.status.AtLeast <= maxLength {
		if err := p.deepen(ctx); err != nil {
			return p.status, err
		}
		p.report()
	}
	return p.status, nil
}

// proof is the work on one cube.
type proof struct {
	Solver

	cube    cube.Cube // with its centres at home
	inverse cubies
	status  Status

	openings  []opening
	searchers []*searcher
	// work is the number of nodes that the last length took.
	work int
}

func (p *proof) report() {
	if p.Report != nil {
		p.Report(p.status)
	}
}

// opening is the first few turns of a solution, and so a share of the work for a thread.
type opening struct {
	turns  [longestOpening]faceturn.Turn
	length uint8
	// next are the turns that may follow.
	next faceturn.Set
	// work is the number of nodes that it took at the last length, and promise says how near they came.
	work, promise int
}

const (
	longestOpening = 4
	// shortestRest is the fewest turns that an opening leaves to the search, so that its batches are full.
	shortestRest = 11
	// twoPhaseShare is the nodes that the two-phase solver gets for each of the last length's. That is
	// about a twentieth of the time, in which it finds three in four shortest solutions.
	twoPhaseShare = 2
)

// deepen is one iteration of IDA*. It finds a solution of the least length that is not ruled out,
// or rules that length out.
func (p *proof) deepen(ctx context.Context) error {
	length := p.status.AtLeast
	spec := fullTable
	if length <= smallTableReach && !p.Tables.Has(fullTable.stored()) {
		spec = smallTable
	}
	table, err := spec.load(ctx, p.Tables, p.Observer)
	if err != nil {
		return err
	}
	if turns := min(max(length-shortestRest, 0), longestOpening); p.openings == nil || turns > int(p.openings[0].length) {
		p.openings = appendOpenings(nil, p.cube, opening{next: faceturn.All}, turns)
	}
	solution, err := p.searchOpenings(ctx, table, length)
	switch {
	case err != nil:
		return err
	case solution != nil:
		p.status.Best = solution
	case !p.status.Proved():
		p.status.AtLeast++
		p.work = 0
		for _, o := range p.openings {
			p.work += o.work
		}
		slices.SortStableFunc(p.openings, func(a, b opening) int { return cmp.Compare(b.promise, a.promise) })
	}
	return nil
}

// appendOpenings appends every opening that extends from by a number of turns. The cube after from is c.
// Of openings that are symmetric to each other it takes only one.
func appendOpenings(all []opening, c cube.Cube, from opening, turns int) []opening {
	if distinct := faceturn.Openings(&c, cube.Symmetries); distinct != faceturn.All {
		from.next = distinct // the image of a turn that may follow need not be one itself
	}
	if turns == 0 {
		return append(all, from)
	}
	for set := from.next; set != 0; set = set.Rest() {
		turn := set.First()
		longer := from
		longer.turns[longer.length] = turn
		longer.length++
		longer.next = turn.Followers()
		if turns == 1 {
			all = append(all, longer)
		} else {
			all = appendOpenings(all, c.Turn(turn.Move()), longer, turns-1)
		}
	}
	return all
}

// searchOpenings looks for a solution of a length on all threads. They take the jobs in order, and the
// solution of the earliest job wins, so that it does not matter which thread is quicker. The first job
// is the two-phase solver's, which leaves what it finds in the status.
func (p *proof) searchOpenings(ctx context.Context, table *pruningTable, length int) (cube.Sequence, error) {
	const twoPhaseJob = -1
	var (
		next, winner atomic.Int64
		mutex        sync.Mutex
		solution     cube.Sequence
		group        sync.WaitGroup
	)
	next.Store(twoPhaseJob)
	winner.Store(int64(len(p.openings)))
	win := func(job int64, moves cube.Sequence) {
		mutex.Lock()
		defer mutex.Unlock()
		if job < winner.Load() {
			winner.Store(job)
			solution = moves
		}
	}
	stopWatching := context.AfterFunc(ctx, func() { win(twoPhaseJob, nil) })
	defer stopWatching()

	for _, s := range p.searchersFor(table) {
		group.Go(func() {
			var job int64
			s.stopped = func() bool { return winner.Load() < job }
			for job = next.Add(1) - 1; job < winner.Load(); job = next.Add(1) - 1 {
				if job == twoPhaseJob {
					if p.improve(ctx) {
						win(job, p.status.Best)
					}
				} else if moves, found := p.searchOpening(s, &p.openings[job], length); found {
					win(job, moves)
				}
			}
		})
	}
	group.Wait()
	mutex.Lock()
	defer mutex.Unlock()
	return solution, ctx.Err()
}

func (p *proof) searchersFor(table *pruningTable) []*searcher {
	for len(p.searchers) < min(cmp.Or(p.Threads, runtime.GOMAXPROCS(0)), len(p.openings), runtime.GOMAXPROCS(0)) {
		p.searchers = append(p.searchers, &searcher{cubies: sharedCubieTables()})
	}
	for _, s := range p.searchers {
		s.table = table
	}
	return p.searchers
}

// improve lets the two-phase solver look for a shorter solution, and reports whether that is proved the shortest.
func (p *proof) improve(ctx context.Context) bool {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	// An error is that of a context, which the caller sees too.
	_ = solver.Improve(ctx, p.cube, len(p.status.Best)-1, twoPhaseShare*p.work, func(moves cube.Sequence) {
		p.status.Best = moves
		if p.status.Proved() {
			stop()
		} else {
			p.report()
		}
	})
	return p.status.Proved()
}

func (p *proof) searchOpening(s *searcher, o *opening, length int) (moves cube.Sequence, found bool) {
	first := o.turns[:o.length]
	inverse := p.inverse
	for _, turn := range first {
		s.cubies.turnInverse(&inverse, &inverse, turn)
	}
	rest, found := s.search(&inverse, o.next, length-len(first))
	if found {
		return faceturn.Moves(slices.Concat(first, rest)), true
	}
	o.work = 0
	for _, nodes := range s.expanded {
		o.work += nodes
	}
	// Of the measures that were tried on cubes of 17 turns, this one put the solution earliest.
	base := s.table.base
	o.promise = o.work + 1000*s.expanded[base+1] + 20_000*s.expanded[base]
	return nil, false
}
