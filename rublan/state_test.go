package rublan_test

import (
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/cubemaze/cubemaze/rublan"
)

// deep nests 1,260 calls, the order of its moves.
const deep = `MACRO main;_down;:end;ENDMACRO
MACRO down;!R U2 D' B D'
IF NOT (R ison FR0,FR1,FR2,FR3,FR5,FR6,FR7,FR8 & B ison TO0,TO1,TO2,TO3,TO5,TO6,TO7,TO8 & W ison BO0,BO1,BO2,BO3,BO5,BO6,BO7,BO8 & O ison BA3,BA5)
_down;ENDIF
:up;ENDMACRO`

func TestStatesOfADeepRun(t *testing.T) {
	m, log := start(t, script(deep), rublan.Options{})
	want := outcome(m, log, m.Run(t.Context()))

	m, log = start(t, script(deep), rublan.Options{})
	states, calls := map[int64]rublan.State{}, map[int64]string{}
	var err error
	for deepest := 0; err == nil && !m.Done(); err = m.Step() {
		deepest = max(deepest, m.Depth())
		if m.Steps()%500 == 0 {
			calls[m.Steps()], states[m.Steps()] = fmt.Sprint(m.Calls()), m.Save()
		}
		if m.Next().Text == ":end" && deepest < 1000 {
			t.Fatalf("the run goes only %d deep", deepest)
		}
	}
	if got := outcome(m, log, err); got != want {
		t.Errorf("with states saved: %.200s\nwant %.200s", got, want)
	}
	all := m.Steps()
	for steps, state := range states {
		m.Restore(state)
		if got := fmt.Sprint(m.Calls()); got != calls[steps] {
			t.Errorf("step %d has other calls", steps)
		}
		if err := m.Run(t.Context()); err != nil || m.Steps() != all {
			t.Errorf("from step %d it ends after %d, not %d: %v", steps, m.Steps(), all, err)
		}
	}
}

func TestALoopIsProvedEndlessAcrossDeepStates(t *testing.T) {
	text := strings.Replace(deep, "_down;:end", "WHILENOT 0;_down;ENDWHILE", 1)
	m, _ := start(t, script(text), rublan.Options{})
	want := fmt.Sprint(m.Run(t.Context()), m.Steps())
	m, _ = start(t, script(text), rublan.Options{})
	var err error
	for err == nil {
		err = m.Step()
		if m.Steps()%100 == 0 {
			m.Restore(m.Save())
		}
	}
	if got := fmt.Sprint(err, m.Steps()); got != want || !strings.Contains(got, "never ends") {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestStatesShareTheirOuterCalls(t *testing.T) {
	m, _ := start(t, script("_main"), rublan.Options{})
	m.MaxCalls = 200_000
	if err := m.Run(t.Context()); !strings.Contains(fmt.Sprint(err), "more than 200,000 calls") {
		t.Fatalf("got %v", err)
	}
	m.Save()
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	m.Restore(m.Save())
	runtime.ReadMemStats(&after)
	if bytes := after.TotalAlloc - before.TotalAlloc; bytes > 200_000 || m.Depth() != 200_001 {
		t.Errorf("saving and restoring take %d bytes, and leave %d calls", bytes, m.Depth())
	}
}
