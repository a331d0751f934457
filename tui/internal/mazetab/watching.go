package mazetab

import (
	"context"
	"time"

	tea "charm.land/bubbletea/v2"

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
	host     tab.Host
	options  dwarf.Options
	maze     *maze.Maze
	run      *run
	chosen   int // the dwarf to follow
	overlays overlays

	work     job.Job // prepares the run, and then plays its batches
	owed     int     // ticks that are due and not yet in a batch
	hurrying bool    // every tick is due
}

func (w *watching) grid() maze.Grid { return w.maze }
func (w *watching) leave()          { w.halt() }
func (w *watching) live() bool      { return w.run.live() }

func (w *watching) dwarves() []dwarf.State { return w.run.snapshot.Dwarves }

func (w *watching) focus() (maze.Point, bool) {
	if dwarves := w.dwarves(); len(dwarves) > 0 {
		return dwarves[w.chosen%len(dwarves)].At, true
	}
	return w.maze.Start(), true
}

func (w *watching) state() string {
	switch {
	case w.run.problem != nil:
		return "stopped"
	case w.run.simulation == nil:
		return "preparing"
	case w.run.snapshot.Done:
		return "done"
	case !w.Playing():
		return "paused"
	case w.hurrying:
		return "full speed"
	}
	return "playing " + w.Rate()
}

// restart begins the run anew, and plays it.
func (w *watching) restart() tea.Cmd {
	w.run.close()
	w.run, w.owed, w.hurrying = &run{}, 0, false
	m, entrants, options := w.maze, w.entrants, w.options
	return tea.Batch(w.Play(), w.work.Start(w.host.Context(), func(context.Context) job.Finish {
		ready := prepare(m, entrants, options)
		return func() tea.Cmd {
			w.run = ready
			return w.advance()
		}
	}))
}

// tick is the player's call for more ticks.
func (w *watching) tick(count int) tea.Cmd {
	// The time that a mouse spends thinking is not made up for.
	w.owed = min(w.owed+count, count+int(time.Second/2/w.Interval()))
	return w.advance()
}

// advance starts the next batch if one is due, or winds the run up if it is over.
func (w *watching) advance() tea.Cmd {
	ticks := min(w.owed, batchTicks)
	if w.hurrying {
		ticks = batchTicks
	}
	switch {
	case w.work.Running():
		return nil
	case !w.live():
		w.halt()
		return w.host.Done(w.run.report())
	case ticks == 0:
		return nil
	}
	w.owed = max(w.owed-ticks, 0)
	return w.work.StartReporting(w.host.Context(), w.run.batch(ticks, func(played int) tea.Cmd {
		if w.Playing() && !w.hurrying {
			w.owed += min(ticks-played, int(time.Second/w.Interval()))
		}
		return w.advance()
	}))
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
