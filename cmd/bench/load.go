package main

import (
	"context"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// together runs n jobs at once. The first fault ends the others' context.
func together(ctx context.Context, n int, job func(ctx context.Context, i int) error) error {
	group, ctx := errgroup.WithContext(ctx)
	for i := range n {
		group.Go(func() error { return job(ctx, i) })
	}
	return group.Wait()
}

// during runs n jobs at once for a length of time. Running out of that time is no error.
func during(ctx context.Context, length time.Duration, n int, job func(ctx context.Context, i int) error) error {
	ctx, cancel := context.WithTimeout(ctx, length)
	defer cancel()
	return together(ctx, n, func(ctx context.Context, i int) error {
		if err := job(ctx, i); !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
		return nil
	})
}

// sleep returns the context's error if that ends first.
func sleep(ctx context.Context, length time.Duration) error {
	select {
	case <-ctx.Done():
	case <-time.After(length):
	}
	return ctx.Err()
}

// stopwatch collects times from many goroutines.
type stopwatch struct {
	mu    sync.Mutex
	times times
}

func (s *stopwatch) add(took time.Duration) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.times = append(s.times, took)
}

// take returns the times since it was last called.
func (s *stopwatch) take() times {
	s.mu.Lock()
	defer s.mu.Unlock()
	taken := s.times
	s.times = nil
	return taken
}
