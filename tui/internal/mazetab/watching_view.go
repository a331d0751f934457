package mazetab

import (
	"strings"
	"time"

	"github.com/charmbracelet/colorprofile"
	"github.com/dustin/go-humanize/english"

	"github.com/cubemaze/cubemaze/maze"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
	"github.com/cubemaze/cubemaze/tui/internal/theme"
)

// walkers returns the dwarves at the tick that is shown. Until the run is prepared, all are waiting.
func (w *watching) walkers() []walker {
	walkers, tape := make([]walker, len(w.entrants)), w.run.tape
	for i, e := range w.entrants {
		walkers[i] = walker{about: e.About, wait: time.Duration(e.Spawn) * w.Interval()}
		walkers[i].Name, walkers[i].At = e.Name, w.maze.Start()
		if tape == nil {
			continue
		}
		board, shown := tape.Board(i), &walkers[i]
		shown.Figure, shown.traces = board.Figure, board
		shown.wait -= time.Duration(tape.Tick()) * w.Interval()
		if mouse := w.run.mouse(i); mouse != nil && tape.Ahead() == 0 {
			shown.CatchUp(mouse)
		}
	}
	if w.lead != nil {
		walkers = append(walkers, w.lead())
	}
	return walkers
}

func (w *watching) roster() roster { return newRoster(w.maze, w.walkers(), w.selected) }
func (w *watching) paint(s *scene) { s.addRoster(w.roster(), w.overlays, w.run.shortest) }

// focus is the selected dwarf, but not at full speed, where the whole picture would leap at every frame.
func (w *watching) focus() (maze.Point, bool) { return w.walkers()[w.selected].At, !w.hurrying }

func (w *watching) side(b *sidebar) tab.View { return w.sideWith(b, w.legend(b.look)...) }

// legend tells what the colours in the maze mean.
func (w *watching) legend(look *theme.Theme) (lines []string) {
	if w.overlays.heat {
		var scale []string
		for i, label := range []string{"1", "2", "3", "5", "9+"} {
			scale = append(scale, strings.Replace(swatch(look, heatShades[i], label), " ", "", 1))
		}
		lines = append(lines, fact(look, "Visits", strings.Join(scale, " ")))
	}
	switch selected := w.walkers()[w.selected]; {
	case !w.overlays.knowledge || selected.traces == nil || look.Profile < colorprofile.ANSI256:
	case selected.Mark(w.maze.Start()).Chalk > 0 || selected.Rescued:
		lines = append(lines, fact(look, "Chalk", swatch(look, chalkShades[0], "once")+"  "+swatch(look, chalkShades[1], "twice")))
	case selected.KnowsWalls():
		lines = append(lines, fact(look, "Walls", swatch(look, knownShade, "known")+"  "+swatch(look, unknownShade, "not yet")))
	}
	return lines
}

// sideWith draws the panes of the run, with a legend for what is painted on the floor.
func (w *watching) sideWith(b *sidebar, legend ...string) tab.View {
	const leastLog = 2 + frameRows
	roster := w.roster()
	if w.run.problem != nil {
		b.add(section{title: "Dwarves", lines: paragraph(b.look.Error, w.run.problem.Error(), b.width)})
	} else {
		b.add(roster.section(b.look, b.width, b.left))
	}
	mouse, i := w.watchedMouse()
	if mouse == nil {
		b.offer(w.mazeSection(b, legend))
		b.offerKeys("Explore", b.model.exploreActions())
		b.offer(roster.rules(b.look, b.width))
		return b.draw()
	}
	b.left -= leastLog
	b.offer(scoreSection(b.look, roster.walkers[i].Mouse.Stats, b.width, b.left))
	b.offer(w.mazeSection(b, legend))
	b.offerKeys("Explore", b.model.mouseActions(), b.model.viewActions(), b.model.mazeActions())
	b.add(logSection(mouse, w.entrants[i].Name, b.width, max(b.left+leastLog-frameRows, 1)))
	return b.draw()
}

func (w *watching) mazeSection(b *sidebar, legend []string) section {
	if w.run.simulation == nil {
		return b.mazeSection()
	}
	shortest := english.Plural(w.run.simulation.Shortest(), "move", "")
	if w.overlays.shortest {
		shortest = swatch(b.look, shortestShade, shortest)
	}
	s := b.mazeSection(append([]string{fact(b.look, "Shortest", shortest)}, legend...)...)
	if w.mice() > 0 && !b.layout.scale.ShowsNotes() {
		s.note = "z: cell texts · " + s.note
	}
	if b.layout.cropped() && b.model.camera.free {
		s.lines = append(s.lines, fact(b.look, "Follows", "nobody"))
	}
	return s
}
