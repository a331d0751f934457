package mms

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/cubemaze/cubemaze/dwarf"
)

// TestMain lets the test binary stand in for a mouse: its arguments after "mouse" are what it does.
func TestMain(m *testing.M) {
	if len(os.Args) > 1 && os.Args[1] == "mouse" {
		act(os.Args[2:])
		return
	}
	os.Exit(m.Run())
}

func act(steps []string) {
	replies := bufio.NewReader(os.Stdin)
	for i := 0; i < len(steps); i++ {
		switch verb, text, _ := strings.Cut(steps[i], ":"); verb {
		case "ask":
			fmt.Print(text, "\r\n")
			reply, _ := replies.ReadString('\n')
			fmt.Fprint(os.Stderr, reply)
		case "tell":
			fmt.Println(text)
		case "babble":
			fmt.Println(strings.Repeat("x", 100_000))
		case "again":
			i = -1
		case "fail":
			os.Exit(3)
		case "sleep":
			time.Sleep(time.Minute)
		case "impatient":
			hostASleeper()
		case "fork":
			child := exec.Command(os.Args[0], "mouse", "sleep")
			child.Stdout = os.Stdout
			child.Stderr = os.Stderr
			if child.Start() == nil {
				fmt.Fprintln(os.Stderr, os.Getpid(), child.Process.Pid)
			}
		case "host": // is a simulator itself, to be killed
			host := &connection{launch: command{words: []string{os.Args[0], "mouse", "fork", "sleep"}}.launch, patience: time.Minute, log: os.Stdout}
			_, _ = host.read()
		}
	}
}

const shortPatience = time.Second

// hostASleeper is a simulator whose mouse is silent until a line comes on standard input, and a little longer.
func hostASleeper() {
	host := &connection{patience: shortPatience, launch: launchFake(func(p *fakeProgram) {
		p.tell("ready")
		_, _ = fmt.Scanln()
		p.think(shortPatience / 5)
		p.tell("awake")
	})}
	for range 2 {
		fmt.Println(host.read())
	}
}

func start(t *testing.T, steps string, limits Limits) (*dwarf.Simulation, *Mouse) {
	t.Helper()
	if limits.Silence == 0 {
		limits.Silence = time.Minute
	}
	entrants, err := Enter([]Program{{Name: "mouse", Command: fmt.Sprintf(`"%s" mouse %s`, os.Args[0], steps)}}, Options{Limits: limits})
	if err != nil {
		t.Fatal(err)
	}
	sim, err := dwarf.NewSimulation(parse(t, yard), entrants, dwarf.Options{Unattended: true})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = sim.Close() })
	return sim, sim.Strategy(0).(*Mouse)
}

func TestPrograms(t *testing.T) {
	t.Setenv("GORACE", "atexit_sleep_ms=0")
	const arrive = `ask:moveForward ask:turnRight "ask:moveForward 2" `
	for _, test := range []struct {
		name, steps string
		limits      Limits
		want        string
	}{
		{name: "arrives", steps: arrive, want: "arrived 6 [6] "},
		{name: "runs twice", steps: arrive + "ask:ackReset " + arrive, want: "arrived 6 [6 6] "},
		{name: "does not wait for replies", steps: strings.ReplaceAll(arrive, "ask", "tell"), want: "arrived 6 [6] "},
		{name: "prints a long line", steps: "babble " + arrive, want: "arrived 6 [6] "},
		{name: "fails afterwards", steps: arrive + "fail", want: "arrived 6 [6] mouse: the program ended with exit status 3"},
		{name: "ends", want: "failed 0 [] mouse: the program ended before it reached F"},
		{name: "fails", steps: "ask:moveForward fail", want: "failed 2 [] mouse: the program ended with exit status 3 before it reached F"},
		{name: "is silent", steps: "sleep", limits: Limits{Silence: 50 * time.Millisecond}, want: "failed 0 [] mouse: stopped after 50ms of silence"},
		{name: "dithers", steps: "ask:turnLeft again", limits: Limits{Commands: 50}, want: "failed 0 [] mouse: stopped after 50 commands"},
		{name: "stands still", steps: "ask:turnLeft again", limits: Limits{CommandsAtRest: 1000}, want: "failed 0 [] mouse: stopped after 1,000 commands without a move"},
		{name: "draws between moves", steps: "tell:clearAllText ask:moveForward ask:turnRight ask:moveForward tell:clearAllText ask:moveForward", limits: Limits{CommandsAtRest: 2}, want: "arrived 6 [6] "},
		{name: "paces", steps: "ask:moveForward ask:turnLeft ask:turnLeft again", limits: Limits{MovesPerSquare: 1}, want: "failed 35 [] mouse: stopped after 35 moves"},
	} {
		t.Run(test.name, func(t *testing.T) {
			sim, mouse := start(t, test.steps, test.limits)
			if err := sim.Run(t.Context(), nil); err != nil {
				t.Fatal(err)
			}
			d := sim.Snapshot().Dwarves[0]
			got := fmt.Sprint(d.Status, d.Moves, mouse.Status().Runs, " ", d.Note)
			if !strings.HasPrefix(got, test.want) || strings.HasSuffix(test.want, "] ") && d.Note != "" {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestErrorEndsWithTheLog(t *testing.T) {
	sim, _ := start(t, "tell:dance ask:mazeWidth fail", Limits{})
	sim.Tick()
	failure, ok := errors.AsType[*Error](sim.Snapshot().Dwarves[0].Err)
	if want := []string{"The end of its log:", "Invalid command: dance", "3"}; !ok || !slices.Equal(failure.Details(), want) {
		t.Errorf("got %#v", failure)
	}
}

func TestAMissingProgram(t *testing.T) {
	entrants, _ := Enter([]Program{ParseProgram("./no-such-mouse", 1)}, Options{})
	sim, err := dwarf.NewSimulation(parse(t, yard), entrants, dwarf.Options{})
	if err != nil {
		t.Fatal(err)
	}
	sim.Tick()
	if !strings.HasPrefix(sim.Snapshot().Dwarves[0].Note, `mouse2: cannot start "./no-such-mouse"`) {
		t.Errorf("got %+v", sim.Snapshot())
	}
}

func TestAProgramInTheFolderNeedsAPath(t *testing.T) {
	entrants, _ := Enter([]Program{{"m", "mouse_test.go", "."}}, Options{})
	sim, err := dwarf.NewSimulation(parse(t, yard), entrants, dwarf.Options{})
	if err != nil {
		t.Fatal(err)
	}
	sim.Tick()
	if note := sim.Snapshot().Dwarves[0].Note; !strings.HasSuffix(note, "write ."+string(os.PathSeparator)+"mouse_test.go") {
		t.Errorf("got %s", note)
	}
}

func TestAClosedMouseDoesNotStart(t *testing.T) {
	sim, mouse := start(t, "ask:moveForward", Limits{})
	_ = sim.Close()
	sim.Tick()
	if !sim.Done() || mouse.connection.process != nil {
		t.Errorf("got %+v", sim.Snapshot())
	}
}

func TestCancellingEndsAWaitForTheProgram(t *testing.T) {
	sim, mouse := start(t, "tell:dance sleep", Limits{})
	ctx, cancel := context.WithCancel(t.Context())
	go func() {
		for len(mouse.Log(1)) == 0 && ctx.Err() == nil { // the log gets the line while Next is under way
			time.Sleep(time.Millisecond)
		}
		cancel()
	}()
	if err := sim.Run(ctx, nil); !errors.Is(err, context.Canceled) || sim.Snapshot().Dwarves[0].Note != "mouse: stopped" {
		t.Errorf("got %v and %+v", err, sim.Snapshot())
	}
}
