package mazecmd

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/cubemaze/cubemaze/cmd/cubemaze/internal/output"
	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/dwarf/mms"
	"github.com/cubemaze/cubemaze/tui/safe"
)

// printMice says which command each mouse is.
func printMice(w io.Writer, entrants []dwarf.Entrant) {
	var commands []string
	names := map[string][]string{}
	for _, e := range entrants {
		if e.Kind != dwarf.Mouse {
			continue
		}
		if names[e.About] == nil {
			commands = append(commands, e.About)
		}
		names[e.About] = append(names[e.About], e.Name)
	}
	for i, command := range commands {
		if i == 0 {
			fmt.Fprintln(w)
		}
		fmt.Fprintln(w, safe.Line(strings.Join(names[command], ", ")+": "+command))
	}
}

// logPrinter returns a function that prints a line of a mouse's log after its name, from any goroutine.
func logPrinter(w io.Writer) func(mouse, line string) {
	var mutex sync.Mutex
	erase := "" // takes a count of the moves off the line
	if output.IsTerminal(w) {
		erase = "\r" + ansi.EraseLineRight
	}
	return func(mouse, line string) {
		mutex.Lock()
		defer mutex.Unlock()
		fmt.Fprintln(w, erase+safe.Line(mouse+": "+line))
	}
}

// commandOf returns "" for a dwarf that is no mouse.
func commandOf(e dwarf.Entrant) string {
	if e.Kind != dwarf.Mouse {
		return ""
	}
	return e.About
}

// print prints the maze and then each move, a tick every step.
func (w walk) print(cmd *cobra.Command, step time.Duration) error {
	sim := w.sim
	out := bufio.NewWriter(cmd.OutOrStdout())
	defer out.Flush()
	fmt.Fprintln(out, w.maze.heading())
	if err := w.maze.Write(out); err != nil {
		return err
	}
	start := time.Now()
	previous := sim.Snapshot()
	printTick := func(moves []dwarf.Move) {
		now := sim.Snapshot()
		if step > 0 {
			sleepUntil(cmd.Context(), start.Add(time.Duration(now.Tick)*step))
			defer out.Flush()
		}
		for _, move := range moves {
			d := now.Dwarves[move.Dwarf]
			before := previous.Dwarves[move.Dwarf]
			fmt.Fprintf(out, "%6d  %-9s  %v%s\n", now.Tick, safe.Line(d.Name), move.To, stepRemark(before, d))
		}
		previous = now
	}
	printTick(sim.Moves())
	progress := cmd.ErrOrStderr()
	if step > 0 || output.IsTerminal(cmd.OutOrStdout()) {
		progress = io.Discard // the steps show it
	}
	if err := w.run(cmd.Context(), progress, printTick); err != nil {
		return err
	}
	printWalkSummary(out, sim, w.entrants)
	printMice(out, w.entrants)
	return nil
}

// run is [dwarf.Simulation.Run]. It also films the moves, and counts them on progress if that is a terminal.
func (w walk) run(ctx context.Context, progress io.Writer, watch func([]dwarf.Move)) error {
	const movesPerProgress = 256
	bar := output.NewProgress(progress, "Walking")
	defer bar.Clear()
	var made, shown int64
	return w.sim.Run(ctx, func(moves []dwarf.Move) {
		if w.film != nil {
			w.film.Watch(moves)
		}
		if watch != nil {
			watch(moves)
		}
		made += int64(len(moves))
		if made-shown >= movesPerProgress {
			bar.SetAndCount(0, 0, made, "moves")
			shown = made
		}
	})
}

func sleepUntil(ctx context.Context, deadline time.Time) {
	select {
	case <-time.After(time.Until(deadline)):
	case <-ctx.Done():
	}
}

// stepRemark returns what is worth saying beside a dwarf's position.
func stepRemark(before, now dwarf.State) string {
	switch {
	case now.Status == dwarf.Arrived && before.Status != dwarf.Arrived:
		return "  arrived"
	case now.Note != before.Note:
		return "  " + safe.Line(now.Note)
	}
	return ""
}

func printWalkSummary(w io.Writer, sim *dwarf.Simulation, entrants []dwarf.Entrant) {
	end := sim.Snapshot()
	fmt.Fprintf(w, "\n%s\n", end.Outcome())
	rows := [][]string{{"dwarf", "moves", "result"}}
	for i, d := range end.Dwarves {
		result := d.Status.String()
		if mouse, ok := sim.Strategy(i).(*mms.Mouse); ok {
			result += describeMouse(mouse.Status())
		}
		if d.Note != "" && (d.Err == nil || entrants[i].Err != nil) {
			result += "; " + d.Note
		}
		rows = append(rows, []string{d.Name, strconv.Itoa(d.Moves), result})
	}
	output.Table(w, rows)
}

func describeMouse(mouse mms.Status) (text string) {
	if runs := mouse.Runs; len(runs) > 0 {
		text = fmt.Sprintf("; score %v; %s, the best of %s", mouse.Stats.Score, output.Count(len(runs), "run"), output.Count(mouse.BestRun, "square"))
	}
	if mouse.Stats.Crashes > 0 {
		text += "; " + output.Count(mouse.Stats.Crashes, "crash")
	}
	return text
}

// statsJSON has the names of getStat.
type statsJSON struct {
	Score            float64 `json:"score"`
	TotalDistance    int     `json:"total_distance"`
	TotalTurns       int     `json:"total_turns"`
	TotalEffective   float64 `json:"total_effective_distance"`
	CurrentDistance  int     `json:"current_run_distance"`
	CurrentTurns     int     `json:"current_run_turns"`
	CurrentEffective float64 `json:"current_run_effective_distance"`
	BestDistance     int     `json:"best_run_distance"`
	BestTurns        int     `json:"best_run_turns"`
	BestEffective    float64 `json:"best_run_effective_distance"`
	Crashes          int     `json:"crashes"`
}

func newStatsJSON(s mms.Stats) *statsJSON {
	return &statsJSON{
		Score:            s.Score,
		TotalDistance:    s.Total.Distance,
		TotalTurns:       s.Total.Turns,
		TotalEffective:   s.Total.EffectiveDistance,
		CurrentDistance:  s.CurrentRun.Distance,
		CurrentTurns:     s.CurrentRun.Turns,
		CurrentEffective: s.CurrentRun.EffectiveDistance,
		BestDistance:     s.BestRun.Distance,
		BestTurns:        s.BestRun.Turns,
		BestEffective:    s.BestRun.EffectiveDistance,
		Crashes:          s.Crashes,
	}
}

type dwarfJSON struct {
	Name      string     `json:"name"`
	SpawnTick int        `json:"spawn_tick"`
	Moves     int        `json:"moves"`
	Arrived   bool       `json:"arrived"`
	Status    string     `json:"status"`
	Note      string     `json:"note"`
	Rescued   bool       `json:"rescued,omitzero"`
	Runs      []int      `json:"runs,omitzero"`
	Command   string     `json:"command,omitzero"`
	Stats     *statsJSON `json:"stats,omitzero"`
}

func newDwarfJSON(d dwarf.State, e dwarf.Entrant, s dwarf.Strategy) dwarfJSON {
	result := dwarfJSON{
		Name:      d.Name,
		SpawnTick: d.Spawn,
		Moves:     d.Moves,
		Arrived:   d.Status == dwarf.Arrived,
		Status:    d.Status.String(),
		Note:      d.Note,
		Rescued:   d.Rescued,
		Command:   commandOf(e),
	}
	if mouse, ok := s.(*mms.Mouse); ok {
		status := mouse.Status()
		result.Runs = output.OrEmpty(status.Runs)
		result.Stats = newStatsJSON(status.Stats)
	}
	return result
}

// printJSON prints its object piece by piece, because the paths in a large maze come to hundreds of megabytes.
func (w walk) printJSON(cmd *cobra.Command, trace bool) error {
	sim := w.sim
	paths := make([]output.List, len(sim.Snapshot().Dwarves))
	var record func([]dwarf.Move)
	if trace {
		var square []byte
		record = func(moves []dwarf.Move) {
			for _, move := range moves {
				square = fmt.Appendf(square[:0], "[%d,%d]", move.To.X, move.To.Y)
				paths[move.Dwarf].Add(square)
			}
		}
		record(sim.Moves())
	}
	err := w.run(cmd.Context(), cmd.ErrOrStderr(), record)
	for i := range paths {
		defer paths[i].Close()
		err = cmp.Or(err, paths[i].Err())
	}
	if err != nil {
		return err
	}
	out := cmd.OutOrStdout()
	end := sim.Snapshot()
	comma := ""
	fmt.Fprintf(out, `{"file":%s,"ticks":%d,"dwarves":[`, output.Marshal(w.maze.name), end.LastMove)
	for i, d := range end.Dwarves {
		object := output.Marshal(newDwarfJSON(d, w.entrants[i], sim.Strategy(i)))
		fmt.Fprintf(out, "%s%s", comma, bytes.TrimSuffix(object, []byte("}")))
		if trace {
			fmt.Fprint(out, `,"path":`)
			err = cmp.Or(err, paths[i].Print(out))
		}
		fmt.Fprint(out, "}")
		comma = ","
	}
	fmt.Fprintln(out, "]}")
	return err
}
