package sim

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"snakegame/internal/match"
)

// Each worker may be this many games ahead of the earliest that is unfinished.
const leadPerWorker = 64

type playFunc func(ctx context.Context, seed uint64) (match.Result, error)

// job is one game. Its result and err may be read once done is closed.
type job struct {
	seed   uint64
	result match.Result
	err    error
	done   chan struct{}
}

// inOrder plays so many games side by side and delivers their results in seed order, until
// the first error. The game in which a bot was given up is the last to be delivered. It leaves no goroutine behind.
func inOrder(ctx context.Context, firstSeed uint64, games, atOnce int, play playFunc, deliver func(match.Result) error) error {
	var workers sync.WaitGroup
	defer workers.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	lead := atOnce * leadPerWorker
	unplayed, undelivered := make(chan *job, lead), make(chan *job, lead)
	defer close(unplayed)
	for range atOnce {
		workers.Go(func() {
			for j := range unplayed {
				j.run(ctx, play)
			}
		})
	}

	for begun, delivered := 0, 0; delivered < games; delivered++ {
		for ; begun < min(games, delivered+lead); begun++ {
			j := &job{seed: firstSeed + uint64(begun), done: make(chan struct{})}
			unplayed <- j
			undelivered <- j
		}
		j := <-undelivered
		if <-j.done; !reportable(j.err) {
			return j.err
		}
		if err := cmp.Or(deliver(j.result), j.err); err != nil {
			return err
		}
	}
	return nil
}

func (j *job) run(ctx context.Context, play playFunc) {
	defer close(j.done)
	defer func() {
		// No caller can recover on this goroutine, and which game failed is worth knowing.
		if cause := recover(); cause != nil {
			j.err = fmt.Errorf("the game with --seed %d met a fault in SnakeGame: %v", j.seed, cause)
		}
	}()
	if j.err = ctx.Err(); j.err == nil {
		j.result, j.err = play(ctx, j.seed)
	}
}
