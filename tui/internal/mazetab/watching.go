package mazetab

import (
	"context"
	"math"
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/player"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// watching is the mode in which the dwarves walk. It lasts as long as the tab, paused while another is in front.
type watching struct {
	*player.Player
	lineup
	guests   []dwarf.Entrant // all that were ever named and are not built in
	host     tab.Host
	options  dwarf.Options
	maze     *maze.Maze
	run      *run
	selected int // the dwarf that is followed, and whose knowledge is shown
	overlays overlays
	// lead is set while a script is beside the maze. It returns the script's dwarf, whose moves are the ticks of the others.
	lead func() walker

	work     job.Job // prepares the run, and then plays its batches
	owed     int     // ticks that are due and not yet shown
	hurrying bool    // every tick is due
	rewound  bool    // the user has stepped back, and not yet caught up
}

func newWatching(host tab.Host, m *maze.Maze, l lineup, options dwarf.Options, step time.Duration) *watching {
	w := &watching{host: host, maze: m, run: &run{}, lineup: l, guests: only(l.entrants, isGuest), options: options, overlays: overlays{knowledge: true}}
	w.Player = player.New(host.Context(), step, speeds, w.tick)
	w.selectGuest()
	return w
}

func (w *watching) grid() maze.Grid { return w.maze }
func (w *watching) leave()          { w.halt() }
func (w *watching) live() bool      { return w.run.live() }

func (w *watching) state() string {
	switch {
	case w.run.problem != nil:
		return "stopped"
	case w.run.simulation == nil:
		return "preparing"
	case !w.live():
		return "done"
	case !w.Playing() && w.rewound:
		return "paused, " + english.Plural(w.run.tape.Ahead(), "tick", "") + " back"
	case !w.Playing():
		return "paused"
	case w.hurrying:
		return "full speed"
	}
	return "playing " + w.Rate()
}

// selectGuest selects the script's dwarf, or else the first that is the user's own, or else the first.
func (w *watching) selectGuest() {
	w.selected = max(slices.IndexFunc(w.entrants, isGuest), 0)
	if w.lead != nil {
		w.selected = len(w.entrants)
	}
}

// restart begins the run anew, and plays it.
func (w *watching) restart() tea.Cmd { return tea.Batch(w.prepare(), w.Play()) }

// abandon ends the run and its mice.
func (w *watching) abandon() {
	w.work.Stop()
	w.run.close()
	w.run, w.owed, w.hurrying = &run{}, 0, false
}

func (w *watching) prepare() tea.Cmd {
	w.abandon()
	m, entrants, options := w.maze, w.entrants, w.options
	return w.work.Start(w.host.Context(), func(context.Context) job.Finish {
		ready := prepare(m, entrants, options)
		return func() tea.Cmd {
			w.run = ready
			return w.advance()
		}
	})
}

// tick is the player's call for more ticks.
func (w *watching) tick(count int) tea.Cmd {
	// The time that a mouse spends thinking is not made up for.
	w.owed = min(w.owed+count, count+int(time.Second/2/w.Interval()))
	return w.advance()
}

// advance shows the ticks that are due as far as they are recorded, and has the rest recorded. If the run is
// over, it winds it up.
func (w *watching) advance() tea.Cmd {
	r := w.run
	if w.hurrying {
		w.owed = math.MaxInt32
	}
	if r.tape != nil {
		r.tape.Collect()
		w.owed -= r.tape.Forward(w.owed)
		w.rewound = w.rewound && r.tape.Ahead() > 0
	}
	switch {
	case !w.live() && w.lead != nil:
		return nil
	case !w.live():
		w.halt()
		return w.host.Done(r.report())
	case w.work.Running() || w.owed == 0 || r.tape == nil:
		return nil
	}
	ticks := w.owed
	return w.work.Start(w.host.Context(), func(context.Context) job.Finish {
		r.record(ticks)
		return w.advance
	})
}

// seek shows a tick. One that is forgotten is played again from the start.
func (w *watching) seek(tick int) (cmd tea.Cmd) {
	for w.run.tape != nil && w.run.tape.Tick() > tick {
		stepped := w.run.tape.Back()
		if !stepped {
			cmd = w.prepare()
		}
	}
	w.owed = tick
	if w.run.tape != nil {
		w.owed -= w.run.tape.Tick()
	}
	return tea.Batch(cmd, w.advance())
}

func (w *watching) stepBack() {
	w.halt()
	tape := w.run.tape
	if tape == nil {
		return
	}
	stepped := tape.Back()
	switch {
	case stepped:
		w.rewound = true
	case tape.Tick() == 0:
		w.host.Notify("This is the start of the run")
	default:
		w.host.Notify("Earlier ticks are forgotten: r restarts the run")
	}
}

func (w *watching) halt() {
	w.Pause()
	w.owed, w.hurrying = 0, false
}

func (w *watching) stepOnce() tea.Cmd {
	if w.Playing() {
		w.halt()
	}
	w.owed++
	return w.advance()
}

func (w *watching) hurry() tea.Cmd {
	w.hurrying = true
	// The player's ticks keep a thinking mouse's log fresh.
	return tea.Batch(w.Play(), w.advance())
}
