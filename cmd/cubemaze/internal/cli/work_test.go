package cli

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
)

func TestInterruptibleLeavesWorkThatIsStuck(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	_, err := Interruptible(ctx, func() (int, error) {
		cancel()
		<-t.Context().Done()
		return 0, nil
	})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestInOrderWaitsForASlowJob(t *testing.T) {
	lastIsDone := make(chan struct{})
	var got []int
	err := InOrder(t.Context(), 2, slices.Values([]int{1, 2, 3}), func(job int) int {
		switch job {
		case 1:
			<-lastIsDone
		case 3:
			close(lastIsDone)
		}
		return job
	}, func(result int) { got = append(got, result) })
	if err != nil || !slices.Equal(got, []int{1, 2, 3}) {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestInOrderAnswersAndStopsWhileInputIsOpen(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	jobs := func(yield func(int) bool) {
		yield(1)
		<-t.Context().Done()
	}
	if err := InOrder(ctx, 2, jobs, func(job int) int { return job }, func(int) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestInOrderTellsOfAPanic(t *testing.T) {
	var got []int
	err := InOrder(t.Context(), 1, slices.Values([]int{0, 1}), func(job int) int { return 1 / job }, func(result int) { got = append(got, result) })
	if err == nil || !strings.Contains(err.Error(), "internal error") || got != nil {
		t.Errorf("got %v, %v", got, err)
	}
}
