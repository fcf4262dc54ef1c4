// Package sim plays games with no screen, on every core, and reports on them.
// What it prints of a game depends only on the options, never on the machine.
//
// A run has at most 100,000,000 games, and needs no more memory for many than
// for a few. A move script has at most 1,000,000 characters.
package sim

import (
	"bufio"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"runtime"

	"snakegame/game"
	"snakegame/internal/match"
)

const maxGames = 100_000_000

// MaxJobs is the most games that may be played at once.
const MaxJobs = 256

// Output is what Run prints.
type Output int

// The outputs.
const (
	Summary Output = iota // a few lines about all the games
	JSON                  // a line for each game
	Trace                 // a line for each move of one game
)

// Options says which games to play, and how.
type Options struct {
	match.Spec // of the first game; each later one has the next seed
	Games      int
	Jobs       int // the games to play at once; 0 for one on each core, or one in all with an outside bot
	MaxTicks   int // 0 to stop a game only when it makes no more progress

	Script *Script // if set, steers the first player in place of the pilot
	Model  string  // likewise the model of a human player, at this grade

	Record string // the file to keep a replay in, if any

	Output   Output
	Bodies   bool      // a trace lists every snake's cells
	Progress io.Writer // a terminal to draw a progress bar on, or nil
}

// Validate returns an error naming the first option that cannot be played.
func (o Options) Validate() error {
	switch {
	case o.Games < 1 || o.Games > maxGames:
		return fmt.Errorf("--games must be from 1 to %d, not %d", maxGames, o.Games)
	case o.MaxTicks < 0:
		return fmt.Errorf("--max-ticks must not be negative, as %d is", o.MaxTicks)
	case o.Games > 1 && o.Output == Trace:
		return errors.New("--trace follows one game: leave out --games, and choose the game with --seed")
	case o.Bodies && o.Output != Trace:
		return errors.New("--bodies adds to a trace: give --trace too")
	case o.Games > 1 && o.Record != "":
		return errors.New("--record keeps one game: leave out --games, and choose the game with --seed")
	}
	_, _, err := o.Start()
	return err
}

func (o Options) jobs() int {
	if o.Players.Count(match.OutsideBot) > 0 {
		return cmp.Or(o.Jobs, 1) // many a bot has one thread, and would be late
	}
	return cmp.Or(o.Jobs, runtime.GOMAXPROCS(0))
}

// Run plays the games and prints them to out. If ctx ends first, or an outside bot
// is given up, it prints what it has of the games so far and returns the cause.
func Run(ctx context.Context, out io.Writer, o Options) error {
	if err := o.Validate(); err != nil {
		return err
	}
	buffered := bufio.NewWriter(out)
	if o.Output == Trace {
		return cmp.Or(o.trace(ctx, buffered), buffered.Flush())
	}

	totals, bar := newTotals(o.Spec), newProgressBar(o.Progress, o.Games)
	play := func(ctx context.Context, seed uint64) (match.Result, error) {
		return o.play(ctx, seed, func(*game.Scene) error { return nil })
	}
	err := inOrder(ctx, o.Seed, o.Games, o.jobs(), play, func(result match.Result) error {
		totals.add(result)
		bar.Add(1) // A bar that cannot be drawn is no reason to stop a run.
		if o.Output != JSON {
			return nil
		}
		_, err := fmt.Fprintln(out, result)
		return err
	})
	bar.Clear()
	if o.Output == Summary && totals.games > 0 {
		totals.print(buffered, o.Seed)
	}
	return cmp.Or(err, buffered.Flush())
}
