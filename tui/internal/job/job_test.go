package job_test

import (
	"context"
	"fmt"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cubemaze/cubemaze/tui/internal/job"
	"github.com/cubemaze/cubemaze/tui/internal/tab"
)

// loop stands in for the update loop, and logs what is done on it.
type loop struct {
	messages chan tea.Msg
	log      []string
}

func (l *loop) start(cmd tea.Cmd) {
	if cmd != nil {
		go func() { l.messages <- cmd() }()
	}
}

func (l *loop) elapse(duration time.Duration) {
	for timeUp := time.After(duration); ; {
		select {
		case <-timeUp:
			return
		case msg := <-l.messages:
			switch msg := msg.(type) {
			case tab.CallMsg:
				l.start(msg())
			case tea.BatchMsg:
				for _, cmd := range msg {
					l.start(cmd)
				}
			}
		}
	}
}

// deaf returns work that takes a second whatever its context says.
func (l *loop) deaf(name string, begun *[]string) func(context.Context) job.Finish {
	return func(context.Context) job.Finish {
		*begun = append(*begun, name)
		time.Sleep(time.Second)
		return func() tea.Cmd {
			l.log = append(l.log, name)
			return nil
		}
	}
}

func inLoop(t *testing.T, test func(*testing.T, *loop)) {
	synctest.Test(t, func(t *testing.T) { test(t, &loop{messages: make(chan tea.Msg)}) })
}

func TestOnlyTheLatestWorkFinishesAndRestartsDoNotPileUp(t *testing.T) {
	inLoop(t, func(t *testing.T, l *loop) {
		var (
			j     job.Job
			begun []string
		)
		for _, name := range []string{"first", "second", "third"} {
			l.start(j.Start(t.Context(), l.deaf(name, &begun)))
			l.elapse(time.Millisecond)
		}
		l.elapse(time.Minute)
		if !slices.Equal(begun, []string{"first", "third"}) || !slices.Equal(l.log, []string{"third"}) || j.Running() {
			t.Errorf("begun %v, finished %v, running %v", begun, l.log, j.Running())
		}
	})
}

func TestAResultOnItsWayIsDroppedByAStop(t *testing.T) {
	inLoop(t, func(t *testing.T, l *loop) {
		var j job.Job
		l.start(j.Start(t.Context(), l.deaf("late", new([]string))))
		time.Sleep(time.Minute)
		j.Stop()
		l.elapse(time.Minute)
		if len(l.log) > 0 {
			t.Errorf("finished %v", l.log)
		}
	})
}

func TestReportsOvertakeEachOtherAndTheLastIsShown(t *testing.T) {
	inLoop(t, func(t *testing.T, l *loop) {
		var j job.Job
		l.start(j.StartReporting(t.Context(), func(_ context.Context, report job.Report) job.Finish {
			for i := 1; i <= 6; i++ {
				report(func() { l.log = append(l.log, fmt.Sprint(i)) })
				if i == 3 {
					time.Sleep(time.Second)
				}
			}
			return nil
		}))
		l.elapse(time.Minute)
		if shown := l.log; shown[0] != "3" || shown[len(shown)-1] != "6" || len(shown) > 3 || j.Running() {
			t.Errorf("shown %v, running %v", shown, j.Running())
		}
	})
}
