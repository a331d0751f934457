package dwarf_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"testing"

	"github.com/cubemaze/cubemaze/dwarf"
	"github.com/cubemaze/cubemaze/maze"
)

func TestTicks(t *testing.T) {
	sim := must(dwarf.NewSimulation(parse("S F"), must(dwarf.Lineup([]string{"left", "path"}, 2)), dwarf.Options{}))
	first := sim.Snapshot()
	for _, want := range []string{
		"0 [{0 0,0}] walking waiting",
		"1 [{0 1,0}] walking waiting",
		"2 [{0 2,0} {1 0,0}] arrived walking",
		"3 [{1 1,0}] arrived walking",
		"4 [{1 2,0}] arrived arrived",
		"4 [] arrived arrived",
	} {
		now := sim.Snapshot()
		if got := fmt.Sprint(now.Tick, sim.Moves(), now.Dwarves[0].Status, now.Dwarves[1].Status); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		sim.Tick()
	}
	if end := sim.Snapshot(); !end.Done || end.Outcome() != "All 2 dwarves reached F" || sim.Shortest() != 2 {
		t.Errorf("got %+v", end)
	}
	if first.Dwarves[0].Moves != 0 || first.Outcome() != "0 of 2 dwarves reached F" {
		t.Errorf("a snapshot changed to %+v", first)
	}
}

func TestRunDoesNotCountOutALongWait(t *testing.T) {
	const gap = 1 << 29
	sim := must(dwarf.NewSimulation(parse("S F"), must(dwarf.Lineup(dwarf.DefaultNames(), gap)), dwarf.Options{}))
	if err := sim.Run(t.Context(), nil); err != nil || sim.Snapshot().LastMove != 3*gap+2 {
		t.Errorf("got %+v, %v", sim.Snapshot(), err)
	}
}

// A playback is a strategy that plays back answers: an x to go to, or an error.
type playback struct {
	answers []any
	closed  bool
}

func (s *playback) Next(at maze.Point) (maze.Point, error) {
	answer := s.answers[0]
	s.answers = s.answers[1:]
	if err, ok := answer.(error); ok {
		return at, err
	}
	return maze.Point{X: answer.(int)}, nil
}

func (*playback) Roams() bool    { return true }
func (s *playback) Close() error { s.closed = true; return nil }

func (s *playback) entrant() dwarf.Entrant {
	return dwarf.Entrant{Name: "own", New: func(dwarf.Setup) (dwarf.Strategy, error) { return s, nil }}
}

func TestAStrategyOfOnesOwn(t *testing.T) {
	tired := errors.New("tired")
	for _, test := range []struct {
		answers []any
		opts    dwarf.Options
		want    string
	}{
		{answers: []any{1, tired}, want: "failed 1 1,0 tired; The dwarf did not reach F"},
		{answers: []any{3}, want: "failed 0 0,0 own walked into the wall at 3,0; The dwarf did not reach F"},
		{answers: []any{1, 2, 1, io.EOF}, want: "arrived 2 1,0 ; The dwarf reached F"},
		{answers: []any{1, dwarf.ErrBackToStart, 1, 2, tired}, want: "arrived 3 2,0 tired; The dwarf reached F"},
		{answers: []any{1, 2}, opts: dwarf.Options{StopAtFinish: true}, want: "arrived 2 2,0 ; The dwarf reached F"},
	} {
		own := &playback{answers: test.answers}
		sim := must(dwarf.NewSimulation(parse("S F#"), []dwarf.Entrant{own.entrant()}, test.opts))
		if err := sim.Run(t.Context(), nil); err != nil {
			t.Fatal(err)
		}
		d := sim.Snapshot().Dwarves[0]
		got := fmt.Sprintf("%v %d %v %s; %s", d.Status, d.Moves, d.At, d.Note, sim.Snapshot().Outcome())
		if got != test.want || !own.closed || sim.Strategy(0) != own {
			t.Errorf("got %q, closed %t; want %q", got, own.closed, test.want)
		}
	}
}

func TestAnEntrantThatCannotRunHasFailed(t *testing.T) {
	entrants := append(must(dwarf.Lineup([]string{"path"}, 0)), dwarf.Entrant{Name: "broken", Err: io.ErrClosedPipe})
	sim := must(dwarf.NewSimulation(parse("S F"), entrants, dwarf.Options{}))
	if err := sim.Run(t.Context(), nil); err != nil || sim.Snapshot().Arrivals() != 1 || !errors.Is(sim.State(1).Err, io.ErrClosedPipe) {
		t.Errorf("got %+v, %v", sim.Snapshot(), err)
	}
}

func TestNewSimulationRefuses(t *testing.T) {
	if _, err := dwarf.NewSimulation(parse("S#F"), nil, dwarf.Options{}); !errors.Is(err, maze.ErrNoPath) {
		t.Errorf("got %v, want no path", err)
	}
	own := &playback{}
	broken := dwarf.Entrant{New: func(dwarf.Setup) (dwarf.Strategy, error) { return nil, io.ErrClosedPipe }}
	if _, err := dwarf.NewSimulation(parse("S F"), []dwarf.Entrant{own.entrant(), broken}, dwarf.Options{}); !errors.Is(err, io.ErrClosedPipe) || !own.closed {
		t.Errorf("got %v, closed %t", err, own.closed)
	}
}

func TestRunStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	sim := must(dwarf.NewSimulation(parse(island), must(dwarf.Lineup(dwarf.Names(), 0)), dwarf.Options{}))
	if err := sim.Run(ctx, nil); !errors.Is(err, context.Canceled) || sim.Done() {
		t.Errorf("got %v", err)
	}
}
