package arcade

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/cli/sim"
	"snakegame/internal/match/preset"
	"snakegame/internal/play"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/replay"
	"snakegame/internal/store/scores"
	"snakegame/internal/store/storage"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newPlaces(t *testing.T) folders.Places {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	return folders.Find()
}

func newSetup(mode game.Mode, names ...string) Setup {
	rules := game.Standard()
	rules.Mode, rules.Players, rules.Wrap, rules.Bonus = mode, len(names), false, false
	return Setup{replay.Details{Label: "standard", Rival: "easy", Names: names}, rules, 5}
}

func begin(places folders.Places, setup Setup) (*Host, *play.Round) {
	host := must(Open(places, ""))
	return host, must(host.Begin(setup))
}

type upwards struct{}

func (upwards) Steer(*game.Scene, int) entities.Direction { return entities.Up }

// playUntil plays a round as a front end would, with person at the keys.
func playUntil(round *play.Round, person func() game.Pilot, enough func() bool) {
	pilots := slices.Clone(round.Pilots)
	for i := range pilots {
		if pilots[i] == nil {
			pilots[i] = person()
		}
	}
	for !round.World.Over() && !enough() {
		events := round.World.Step(pilots...)
		round.Record(round.World.Tick, events)
	}
}

func skilled() game.Pilot { return must(ai.NewPilot("astar", 1)) }

func eat(round *play.Round, foods int) {
	playUntil(round, skilled, func() bool { return round.World.Snakes[0].Eaten >= foods })
}

func crash(round *play.Round) {
	playUntil(round, func() game.Pilot { return upwards{} }, func() bool { return false })
}

func stored(places folders.Places) scores.List {
	return must(scores.Load(must(places.Scores.Path()))).Entries
}

func TestOnlyAPersonsGameThatEndedOrScoredIsStored(t *testing.T) {
	oneMove := func(round *play.Round) { playUntil(round, skilled, func() bool { return round.World.Tick > 0 }) }
	twoFoods := func(round *play.Round) { eat(round, 2) }
	piloted := newSetup(game.Basic, "Ann")
	piloted.Pilot = "astar"
	for name, c := range map[string]struct {
		setup Setup
		play  func(*play.Round)
		rows  int
	}{
		"died with nothing": {newSetup(game.Basic, "Ann"), crash, 1},
		"quit with nothing": {newSetup(game.Basic, "Ann"), oneMove, 0},
		"quit with a score": {newSetup(game.Basic, "Ann"), twoFoods, 1},
		"against the rival": {newSetup(game.Computer, "Ann"), twoFoods, 1},
		"two players":       {newSetup(game.Basic, "Ann", "Bo"), twoFoods, 2},
		"a pilot":           {piloted, twoFoods, 0},
	} {
		places := newPlaces(t)
		host, round := begin(places, c.setup)
		c.play(round)
		result, games := host.Finish(round), stored(places)
		if len(games) != c.rows || len(result.Table) != c.rows || host.Err() != nil {
			t.Fatalf("%s: stored %v, showed %v, error %v", name, games, result.Table, host.Err())
		}
		for i, entry := range games {
			snake := round.World.Snakes[slices.Index(round.Names, entry.Name)]
			if entry.Score != snake.Score || entry.Length != snake.Len() || !result.Table[i].Fresh {
				t.Errorf("%s: stored %+v, showed %+v", name, entry, result.Table[i])
			}
		}
		if world := must(must(replay.Load(must(places.LastReplay.Path()))).Verify()); world.Tick != round.World.Tick {
			t.Errorf("%s: the last replay ends at tick %d", name, world.Tick)
		}
	}
}

func TestARoundIsTheGameThatSimPlaysFromItsSeed(t *testing.T) {
	setup := newSetup(game.Both, "")
	setup.Pilot, setup.Rules.MaxSize = "auto", 8
	var want, got strings.Builder
	options := sim.Options{Rules: setup.Rules, Seed: setup.Seed, Games: 3, Pilot: setup.Pilot, Rival: setup.Rival, Output: sim.JSON}
	if err := sim.Run(context.Background(), &want, options); err != nil {
		t.Fatal(err)
	}
	host, round := begin(newPlaces(t), setup)
	for seed := setup.Seed; seed < setup.Seed+3; seed++ {
		crash(round)
		got.WriteString(replay.ResultOf(seed, round.World).String() + "\n")
		host.Finish(round)
		must(host.Deal(play.Choice{Mode: game.Basic, Speed: game.Fast})) // a change of mind uses up no seed
		round = must(host.Deal(play.Choice{Mode: game.Both, Speed: game.Normal}))
	}
	if got.String() != want.String() {
		t.Errorf("on screen:\n%sin sim:\n%s", &got, &want)
	}
}

func TestARefusedDealChangesNothing(t *testing.T) {
	setup := newSetup(game.Basic, "Ann")
	setup.Rules.Width, setup.Rules.Height = 4, 4
	places := newPlaces(t)
	host, round := begin(places, setup)
	if _, err := host.Deal(play.Choice{Mode: game.Peacock, Speed: game.Fast}); err == nil {
		t.Fatal("a peacock was dealt on 4x4")
	}
	crash(round)
	host.Finish(round)
	if entry := stored(places)[0]; entry.Mode != "basic" || entry.Speed != "normal" {
		t.Errorf("stored %+v", entry)
	}
}

func TestOnlyABetterScoreIsANewBest(t *testing.T) {
	places := newPlaces(t)
	host, round := begin(places, newSetup(game.Basic, "Ann"))
	best := places.Bests.Join("ann.basic.standard.replay")
	toBeat := 0.0
	for _, foods := range []int{2, 2, 1, 3} {
		if round.Best != toBeat {
			t.Errorf("the score to beat is %v, not %v", round.Best, toBeat)
		}
		eat(round, foods)
		result := host.Finish(round)
		isBest := float64(foods) > toBeat
		if toBeat = max(toBeat, float64(foods)); result.NewBest != isBest || recordedScore(best, "Ann") != toBeat {
			t.Errorf("%d foods: new best %v, recorded %v", foods, result.NewBest, recordedScore(best, "Ann"))
		}
		round = must(host.Deal(host.Choice()))
	}
	var report strings.Builder
	host.Report(&report)
	for _, part := range []string{"Round 3: Game stopped. Score: Ann 1\n", "rank 1 of 4 with 3. Games played: 4. Personal best: 3.", best.String(), "> 1 "} {
		if !strings.Contains(report.String(), part) {
			t.Errorf("%q is missing from:\n%s", part, &report)
		}
	}

	places.Scores = folders.At(filepath.Join(t.TempDir(), "other.txt"))
	host, round = begin(places, newSetup(game.Basic, "Ann"))
	eat(round, 1)
	if host.Finish(round); recordedScore(best, "Ann") != 3 {
		t.Error("a first game in another score file replaced the best replay")
	}
}

func TestEachPlayersBestHasAFileOfItsOwnWhateverTheName(t *testing.T) {
	places := newPlaces(t)
	names := []string{"a:b", "a/b", "a b", "../../x", "小明", "小红", "CON", "-rf", strings.Repeat("🐍", 32)}
	for _, name := range names {
		host, round := begin(places, newSetup(game.Basic, name))
		eat(round, 1)
		host.Finish(round)
	}
	files := must(os.ReadDir(must(places.Bests.Path())))
	if len(files) != len(names) {
		t.Errorf("%d files for %d names: %v", len(files), len(names), files)
	}
	for _, file := range files {
		if name := file.Name(); strings.ContainsAny(name, ": ") || strings.HasPrefix(name, "-") || strings.HasPrefix(name, "con.") {
			t.Errorf("unsafe: %s", name)
		}
	}
}

func TestTheRecordFileIsCheckedFirstAndItsLossIsAFailure(t *testing.T) {
	places, path := newPlaces(t), filepath.Join(t.TempDir(), "game.replay")
	if _, err := Open(places, filepath.Dir(path)); err == nil {
		t.Error("a folder was taken for a file")
	}
	host := must(Open(places, path))
	if _, err := os.Stat(path); err == nil {
		t.Error("the check left a file")
	}
	round := must(host.Begin(newSetup(game.Basic, "Ann")))
	crash(round)
	host.Finish(round)
	if film := Film(must(replay.Load(path))); film.Film.Ticks != round.World.Tick || film.Names[0] != "Ann" {
		t.Errorf("recorded %v to tick %d", film.Names, film.Film.Ticks)
	}

	if os.Remove(path) != nil || os.Mkdir(path, 0o777) != nil {
		t.Fatal("cannot put a folder in the way")
	}
	round = must(host.Deal(host.Choice()))
	crash(round)
	if host.Finish(round); host.Err() == nil || len(stored(places)) != 2 {
		t.Errorf("error %v, stored %v", host.Err(), stored(places))
	}
}

func TestRulesAreCustomOnceARuleOptionDiffers(t *testing.T) {
	calm := must(preset.Find("calm"))
	for _, c := range []struct {
		change func(*game.Rules)
		label  string
	}{
		{func(r *game.Rules) { r.Mode, r.Speed, r.RivalPace = game.Both, game.Fast, 50 }, "calm"},
		{func(r *game.Rules) { r.Grace = 0 }, "custom"},
		{func(r *game.Rules) { r.Players = 2 }, "custom"},
	} {
		rules := game.Standard()
		calm.Apply(&rules)
		if c.change(&rules); PresetLabel(calm, rules) != c.label {
			t.Errorf("%+v is not %s", rules, c.label)
		}
	}
}

func TestPlayersWhoGiveOneNameAreToldApart(t *testing.T) {
	if _, round := begin(newPlaces(t), newSetup(game.Computer, "Ann", "ann")); !slices.Equal(round.Names, []string{"Ann", "ann 2", play.RivalName}) {
		t.Errorf("names %q", round.Names)
	}
}

func TestAPilotHasTheSameNameLiveAndInAnyReplay(t *testing.T) {
	setup := newSetup(game.Basic, "auto", "auto")
	setup.Pilot = "auto"
	_, live := begin(newPlaces(t), setup)
	if film := Film(replay.New(setup.Rules, setup.Seed, setup.Details)); !slices.Equal(film.Names, live.Names) || live.Names[0] != "Pilot" {
		t.Errorf("live %q, in a replay %q", live.Names, film.Names)
	}
}

func TestABestInANewerFormatIsLeftAlone(t *testing.T) {
	const newer = "# SnakeGame replay, format 2\n"
	places := newPlaces(t)
	path := must(places.Bests.Join("ann.basic.standard.replay").Path())
	if err := storage.Write(path, []byte(newer)); err != nil {
		t.Fatal(err)
	}
	host, round := begin(places, newSetup(game.Basic, "Ann"))
	eat(round, 1)
	if host.Finish(round); string(must(os.ReadFile(path))) != newer || len(host.Warnings()) != 1 {
		t.Errorf("it holds %.40q, with warnings %v", must(os.ReadFile(path)), host.Warnings())
	}
}
