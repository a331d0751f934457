package mms

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/cubemaze/cubemaze/dwarf"
)

// A fakeProgram is a mouse in a goroutine, so that it and its limits can run on a fake clock.
type fakeProgram struct {
	commands io.Writer
	replies  *bufio.Reader
	killed   chan struct{}
}

func (p *fakeProgram) tell(command string) { fmt.Fprintln(p.commands, command) }

func (p *fakeProgram) ask(commands ...string) {
	for _, command := range commands {
		p.tell(command)
		_, _ = p.replies.ReadString('\n')
	}
}

// arrive makes a run through the yard.
func (p *fakeProgram) arrive() { p.ask("moveForward", "turnRight", "moveForward 2") }

// think reports whether the program still lives after some time.
func (p *fakeProgram) think(d time.Duration) bool {
	select {
	case <-time.After(d):
		return true
	case <-p.killed:
		return false
	}
}

func launchFake(main func(*fakeProgram)) launcher {
	return func(io.Writer) (*process, error) {
		stdin, input := io.Pipe()
		output, stdout := io.Pipe()
		p := &fakeProgram{commands: stdout, replies: bufio.NewReader(stdin), killed: make(chan struct{})}
		run := func() error {
			main(p)
			return stdout.Close()
		}
		return &process{input: input, output: output, wait: run, kill: func() { close(p.killed) }}, nil
	}
}

func TestOnlyStatedLimitsStopAMouse(t *testing.T) {
	twoRuns := func(between func(*fakeProgram)) func(*fakeProgram) {
		return func(p *fakeProgram) {
			p.arrive()
			between(p)
			p.ask("ackReset")
			p.arrive()
		}
	}
	afterArriving := func(interval time.Duration, again func(*fakeProgram)) func(*fakeProgram) {
		return func(p *fakeProgram) {
			p.arrive()
			for p.think(interval) {
				again(p)
			}
		}
	}
	poll := func(p *fakeProgram) { p.ask("wasReset") }
	draw := func(p *fakeProgram) { p.tell("setColor 0 0 r") }
	for _, test := range []struct {
		name     string
		main     func(*fakeProgram)
		limits   Limits
		attended bool
		want     string // the status and the runs
		note     string // how it begins; there is none if this is empty
	}{
		{name: "thinks between two runs", main: twoRuns(func(p *fakeProgram) { p.think(4 * time.Second) }), want: "arrived [6 6]"},
		{name: "draws between two runs", want: "arrived [6 6]", main: twoRuns(func(p *fakeProgram) {
			for range 300 {
				draw(p)
				p.think(100 * time.Millisecond)
			}
		})},
		{name: "asks wasReset while it thinks", want: "arrived [6 6]", main: twoRuns(func(p *fakeProgram) {
			p.think(4 * time.Second)
			for range 256 {
				poll(p)
			}
			p.think(4 * time.Second)
		})},
		{name: "thinks long with no patience set", main: twoRuns(func(p *fakeProgram) { p.think(time.Hour) }), limits: Limits{Silence: -1}, want: "arrived [6 6]"},
		{name: "thinks too long", main: twoRuns(func(p *fakeProgram) { p.think(6 * time.Second) }), want: "arrived [6]", note: "stopped after 5s of silence"},
		{name: "blinks for ever", main: afterArriving(time.Second, draw), want: "arrived [6]", note: "stopped after 1m0s without a move"},
		{
			name: "draws for ever", main: afterArriving(time.Microsecond, draw), limits: Limits{CommandsAtRest: 2000},
			want: "arrived [6]", note: "stopped after 2,000 commands without a move",
		},
		{name: "waits for a reset", main: afterArriving(time.Microsecond, poll), limits: Limits{Silence: -1, Commands: 2000}, want: "arrived [6]"},
		{name: "naps and waits for a reset", main: afterArriving(time.Second, poll), limits: Limits{Commands: 20}, want: "arrived [6]"},
		{name: "is watched, and waits for a reset", main: afterArriving(time.Second, poll), limits: Limits{CommandsAtRest: 100}, attended: true, want: "arrived [6]"},
		{name: "does not read", want: "failed []", note: "stopped after 5s of not reading", main: func(p *fakeProgram) {
			p.tell("wasReset")
			p.think(time.Hour)
		}},
		{
			name: "waits after a slip", main: func(p *fakeProgram) { p.ask("WallFront") },
			want: "failed []", note: `"WallFront" is no command, and gets no reply (did you mean wallFront?)`,
		},
	} {
		t.Run(test.name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				entrant := dwarf.Entrant{New: func(s dwarf.Setup) (dwarf.Strategy, error) {
					return newMouse("mouse", launchFake(test.main), s, Options{Limits: test.limits})
				}}
				sim, err := dwarf.NewSimulation(parse(t, yard), []dwarf.Entrant{entrant}, dwarf.Options{Unattended: !test.attended})
				if err != nil {
					t.Fatal(err)
				}
				if err := sim.Run(t.Context(), nil); err != nil {
					t.Fatal(err)
				}
				end := sim.State(0)
				got := fmt.Sprint(end.Status, sim.Strategy(0).(*Mouse).Status().Runs)
				note := strings.TrimPrefix(end.Note, "mouse: ")
				if got != test.want || !strings.HasPrefix(note, test.note) || (note == "") != (test.note == "") {
					t.Errorf("got %s and %q, want %s and %q", got, note, test.want, test.note)
				}
			})
		})
	}
}
