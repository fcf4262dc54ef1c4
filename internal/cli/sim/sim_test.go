package sim

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/storage"
)

// oneGame returns the options for a standard game, as changed by change.
func oneGame(change func(*Options)) Options {
	o := Options{Spec: match.Spec{Rules: game.Standard(), Seed: 1, Players: match.Roster{{Kind: match.Pilot, Skill: "astar"}}, Rival: "normal"}, Games: 1, Output: JSON}
	change(&o)
	o.Players = match.Setup{Rules: o.Rules, Pilot: o.Players[0].Skill}.Roster()
	return o
}

func printed(t testing.TB, o Options) string {
	t.Helper()
	var out strings.Builder
	if err := Run(t.Context(), &out, o); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func results(t testing.TB, o Options) []match.Result {
	t.Helper()
	var all []match.Result
	for line := range strings.Lines(printed(t, o)) {
		var result match.Result
		if err := json.Unmarshal([]byte(line), &result); err != nil {
			t.Fatal(err)
		}
		all = append(all, result)
	}
	return all
}

func TestGamesComeInSeedOrderAndAlikeOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	o := oneGame(func(o *Options) {
		o.Rules.Mode, o.Rules.Players, o.Seed, o.Games, o.MaxTicks = game.Both, 2, 40, leadPerWorker+6, 300
	})
	var singly strings.Builder
	for i := range o.Games {
		one := o
		one.Seed, one.Games = o.Seed+uint64(i), 1
		singly.WriteString(printed(t, one))
	}
	for _, cores := range []int{1, 8} {
		runtime.GOMAXPROCS(cores)
		if got := printed(t, o); got != singly.String() {
			t.Errorf("on %d cores:\n%s\none by one:\n%s", cores, got, &singly)
		}
	}
}

func TestMaxTicksStopsAtThatTick(t *testing.T) {
	if got := results(t, oneGame(func(o *Options) { o.MaxTicks = 100 }))[0]; got.Outcome != match.Stopped || got.Ticks != 100 {
		t.Errorf("got %v", got)
	}
}

func TestARecordedGameVerifiesWithTheSameLine(t *testing.T) {
	o := oneGame(func(o *Options) {
		o.Rules.Mode, o.MaxTicks, o.Record = game.Both, 1001, filepath.Join(t.TempDir(), "game.replay")
	})
	line := printed(t, o)
	recording, err := replay.Load(storage.Disk, o.Record)
	if err != nil {
		t.Fatal(err)
	}
	world, err := recording.Verify()
	if got := match.ResultOf(recording.Seed, world).String(); err != nil || got+"\n" != line || recording.Players[0].Skill != "astar" {
		t.Errorf("played %s, replayed %s by %q: %v", line, got, recording.Players[0].Skill, err)
	}
}

func TestWrongOptionsAreRefused(t *testing.T) {
	for want, change := range map[string]func(*Options){
		"games must be from 1":       func(o *Options) { o.Games = 0 },
		"100000000, not 100000001":   func(o *Options) { o.Games = maxGames + 1 },
		"max-ticks must not":         func(o *Options) { o.MaxTicks = -1 },
		"--trace follows one game":   func(o *Options) { o.Games, o.Output = 2, Trace },
		"--record keeps one game":    func(o *Options) { o.Games, o.Record = 2, "file" },
		"pilot must be one of":       func(o *Options) { o.Players[0].Skill = "ace" },
		"rival must be one of":       func(o *Options) { o.Rules.Mode, o.Rival = game.Computer, "ace" },
		"board must be from 4x4 to ": func(o *Options) { o.Rules.Width = 1 },
	} {
		if err := Run(t.Context(), io.Discard, oneGame(change)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }

func TestAnEndlessRunEndsWithItsContextOrItsReader(t *testing.T) {
	for _, o := range []Options{
		oneGame(func(o *Options) { o.Games, o.MaxTicks = maxGames, 10 }),
		oneGame(func(o *Options) { o.Rules.Grow, o.MaxTicks, o.Output = 0, 1<<30, Trace }),
	} {
		ctx, cancel := context.WithCancel(t.Context())
		cancelling := writerFunc(func(p []byte) (int, error) { cancel(); return len(p), nil })
		if err := Run(ctx, cancelling, o); !errors.Is(err, context.Canceled) {
			t.Errorf("cancelling gives %v", err)
		}
		closed := writerFunc(func([]byte) (int, error) { return 0, io.ErrClosedPipe })
		if err := Run(t.Context(), closed, o); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("a closed pipe gives %v", err)
		}
	}
}

func TestFewGamesArePlayedAheadOfThoseDelivered(t *testing.T) {
	var begun atomic.Int64
	lead, delivered := 2*leadPerWorker, 0
	play := func(context.Context, uint64) (match.Result, error) { begun.Add(1); return match.Result{}, nil }
	err := inOrder(t.Context(), 7, 5*lead, 2, play, func(match.Result) error {
		if ahead := int(begun.Load()) - delivered; ahead > lead {
			t.Errorf("%d games ahead", ahead)
		}
		delivered++
		return nil
	})
	if err != nil || delivered != 5*lead {
		t.Errorf("%d delivered, error %v", delivered, err)
	}
}

func TestAPanicInAGameIsAnError(t *testing.T) {
	play := func(context.Context, uint64) (match.Result, error) { panic("lost") }
	if err := inOrder(t.Context(), 7, 3, 2, play, nil); err == nil || !strings.Contains(err.Error(), "--seed 7 ") {
		t.Errorf("got %v", err)
	}
}

func TestTheProgressBarKeepsToItsOwnWriter(t *testing.T) {
	o := oneGame(func(o *Options) { o.Games, o.MaxTicks = 3, 10 })
	plain := printed(t, o)
	var terminal strings.Builder
	o.Progress = &terminal
	if got := printed(t, o); got != plain || !strings.Contains(terminal.String(), "0/3") {
		t.Errorf("printed %q and drew %q", got, &terminal)
	}
}

func TestTheSummaryAddsUp(t *testing.T) {
	totals := newTotals(oneGame(func(o *Options) { o.Rules.Mode = game.Computer }).Spec)
	for i, outcome := range []game.Outcome{game.Won, game.HitSelf, game.HitWall, game.HitSelf, match.Stopped} {
		totals.add(match.Result{Outcome: outcome, Moves: 100 * i, Score: 2.5, Eaten: 3, RivalEaten: 1})
	}
	var out strings.Builder
	totals.print(&out, 7)
	want := `games    5 (seeds 7 to 11)
wins     1
losses   3 (wall 1, self 2)
stopped  1
moves    mean 200.0, standard deviation 158.1, standard error 70.7
score    mean 2.5, standard deviation 0.0, standard error 0.0
rival    25.0% of the food (5 to the player's 15)
time     `
	if !strings.HasPrefix(out.String(), want) {
		t.Errorf("got\n%s", &out)
	}
}

func TestAPartysSummaryNamesItsWinnersAndCountsItsDraws(t *testing.T) {
	totals := newTotals(match.NewSetup().WithPreset("duel").Spec())
	for _, winner := range []match.Winner{{Decided: true}, {Decided: true, Snake: 1}, {Decided: true, Snake: 1}, {}} {
		totals.add(match.Result{Winner: winner})
	}
	var out strings.Builder
	if totals.print(&out, 1); !strings.Contains(out.String(), " 1, Adder 2, nobody 1\n") {
		t.Errorf("got:\n%s", &out)
	}
}
