package search

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"github.com/cubemaze/cubemaze/cube"
)

func TestCacheDropsWhatWasIdleLongest(t *testing.T) {
	c := newTableCache(cacheBytes)
	use := func(text string) *tables {
		acquired := c.acquire(targetsOf(mustGoal(t, text))[0], Moves{})
		c.release([]*tables{acquired})
		return acquired
	}
	old := use("DF")
	recent := use("DB")
	c.limit = old.bytes() + recent.bytes()
	use("DL")
	if len(c.tables) != 2 || use("BD") != recent || use("DF") == old {
		t.Errorf("%d tables are left, or the wrong ones", len(c.tables))
	}
}

func TestAPruningTableWaitsForRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newTableCache(cacheBytes)
		running := c.acquire(targetsOf(mustGoal(t, "DF"))[0], Moves{})
		waiting := c.acquire(targetsOf(mustGoal(t, "DB"))[0], Moves{})
		c.limit = running.bytes() + waiting.bytes()
		grow := func(ctx context.Context) <-chan error {
			done := make(chan error, 1)
			go func() { done <- c.grow(ctx, waiting, 0, []*tables{waiting}) }()
			synctest.Wait()
			if len(done) > 0 {
				t.Fatal("it did not wait")
			}
			return done
		}

		ctx, cancel := context.WithCancel(t.Context())
		done := grow(ctx)
		cancel()
		if err := <-done; !errors.Is(err, context.Canceled) || waiting.depth() != 0 {
			t.Errorf("cancelled: got %v and the depth %d", err, waiting.depth())
		}

		done = grow(t.Context())
		c.release([]*tables{running})
		if err := <-done; err != nil || waiting.depth() != 1 || len(c.tables) != 1 {
			t.Errorf("with room: got %v, the depth %d and %d tables", err, waiting.depth(), len(c.tables))
		}
	})
}

func TestSearchesThatTakeTurnsGiveTheSameAnswers(t *testing.T) {
	defer forgetTables()
	goals := strings.Split("xcross, 2x2x3, eocross, xcross | 2x2x3", ", ")
	rng := rand.New(rand.NewPCG(3, 3))
	cubes := []cube.Cube{cube.Random(rng), cube.Random(rng)}
	answers := func() (all [8]string) {
		var group sync.WaitGroup
		for i := range all {
			g := mustGoal(t, goals[i/2])
			group.Go(func() { all[i] = fmt.Sprint(Solve(t.Context(), cubes[i%2], g, Options{})) })
		}
		group.Wait()
		return all
	}
	want := answers()
	sharedTables = newTableCache(1 << 20)
	iterationCache.Purge()
	if got := answers(); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTablesThatAreTooLargeAreRefused(t *testing.T) {
	defer forgetTables()
	g := mustGoal(t, "DF | DB")
	for _, target := range targetsOf(g) {
		sharedTables.acquire(target, Moves{}).fixedBytes = mostFixedBytes/2 + 1
	}
	if _, err := Solve(t.Context(), cube.Solved(), g, Options{}); !errors.Is(err, errTooLarge) {
		t.Errorf("got %v", err)
	}
}
