package store

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match"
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

func newStore(t *testing.T) Store {
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_STATE_HOME", t.TempDir())
	return Store{Storage: storage.Disk, Places: folders.Find()}
}

func newSpec(mode game.Mode, names ...string) match.Spec {
	rules := game.Standard()
	rules.Mode, rules.Players, rules.Wrap, rules.Bonus = mode, len(names), false, false
	spec := match.Spec{Rules: rules, Seed: 5, Label: "standard", Rival: "easy"}
	for _, name := range names {
		spec.Players = spec.Players.With(match.Seat{Name: name})
	}
	return spec
}

func begin(spec match.Spec) *Game {
	g, _, err := NewGame(spec)
	return must(g, err)
}

type upwards struct{}

func (upwards) Steer(*game.Scene, int) entities.Direction { return entities.Up }

// playUntil plays a game as the screens would, with person at the keys.
func playUntil(g *Game, person func() game.Pilot, enough func() bool) *Game {
	pilots := must(g.Pilots())
	for i := range pilots {
		if pilots[i] == nil {
			pilots[i] = person()
		}
	}
	for !g.World.Over() && !enough() {
		events := g.World.Step(pilots...)
		g.Record(g.World.Tick, events)
	}
	return g
}

func skilled() game.Pilot { return must(ai.NewPilot("astar", 1)) }

func eat(g *Game, foods int) *Game {
	return playUntil(g, skilled, func() bool { return g.World.Snakes[0].Eaten >= foods })
}

func crash(g *Game) *Game {
	return playUntil(g, func() game.Pilot { return upwards{} }, func() bool { return false })
}

func (s Store) finish(g *Game) Receipt { return s.Finish(g, time.Now().UTC()) }

func (s Store) recordedScore(path string) float64 {
	return must(replay.Load(s.Storage, path)).Claim().Target.Amount
}

func (s Store) stored() scores.List { return must(s.SelectScores(scores.Query{})).Entries }

func write(t *testing.T, place folders.Place, text string) (path string) {
	path = must(place.Path())
	if err := storage.Disk.Write(path, []byte(text)); err != nil {
		t.Fatal(err)
	}
	return path
}

func TestOnlyAPersonsGameThatEndedOrScoredIsStored(t *testing.T) {
	oneMove := func(g *Game) *Game { return playUntil(g, skilled, func() bool { return g.World.Tick > 0 }) }
	twoFoods := func(g *Game) *Game { return eat(g, 2) }
	piloted := newSpec(game.Basic, "Ann")
	piloted.Players = piloted.Players.PilotedBy("astar", "")
	for name, c := range map[string]struct {
		spec match.Spec
		play func(*Game) *Game
		rows int
	}{
		"died with nothing": {newSpec(game.Basic, "Ann"), crash, 1},
		"quit with nothing": {newSpec(game.Basic, "Ann"), oneMove, 0},
		"quit with a score": {newSpec(game.Basic, "Ann"), twoFoods, 1},
		"against the rival": {newSpec(game.Computer, "Ann"), twoFoods, 1},
		"two players":       {newSpec(game.Basic, "Ann", "Bo"), twoFoods, 2},
		"a pilot":           {piloted, twoFoods, 0},
	} {
		s, g := newStore(t), c.play(begin(c.spec))
		receipt, games := s.finish(g), s.stored()
		if len(games) != c.rows || len(receipt.Standings) != c.rows || receipt.Failures != nil {
			t.Fatalf("%s: stored %v, with %+v", name, games, receipt)
		}
		for i, entry := range games {
			snake := g.World.Snakes[slices.IndexFunc(g.Players, func(seat match.Seat) bool { return seat.Name == entry.Name })]
			if entry.Score != snake.Score || entry.Length != snake.Len() || receipt.Standings[i].Game != entry {
				t.Errorf("%s: stored %+v, reported %+v", name, entry, receipt.Standings[i])
			}
		}
		if world := must(must(s.LastReplay()).Verify()); world.Tick != g.World.Tick {
			t.Errorf("%s: the last replay ends at tick %d", name, world.Tick)
		}
	}
}

func TestOnlyABetterScoreIsANewBest(t *testing.T) {
	s, spec := newStore(t), newSpec(game.Basic, "Ann")
	best, toBeat := must(s.Places.Bests.Join("ann.basic.standard.replay").Path()), 0.0
	for i, foods := range []int{2, 2, 1, 3} {
		standing, isBest := s.finish(eat(begin(spec), foods)).Standings[0], float64(foods) > toBeat
		toBeat = max(toBeat, float64(foods))
		if standing.NewBest != isBest || standing.Best != toBeat || standing.Played != i+1 || s.recordedScore(best) != toBeat {
			t.Errorf("%d foods: %+v, recorded %v", foods, standing, s.recordedScore(best))
		}
	}
	s.Places.Scores = folders.At(filepath.Join(t.TempDir(), "other.txt"))
	if s.finish(eat(begin(spec), 1)); s.recordedScore(best) != 3 {
		t.Error("a first game in another score file replaced the best replay")
	}
}

func TestEachPlayersBestHasAFileOfItsOwnWhateverTheName(t *testing.T) {
	s := newStore(t)
	names := []string{"a:b", "a/b", "a b", "../../x", "小明", "小红", "CON", "-rf", strings.Repeat("🐍", 32)}
	for _, name := range names {
		s.finish(eat(begin(newSpec(game.Basic, name)), 1))
	}
	bests, problems := s.Bests()
	if len(bests) != len(names) || problems != nil {
		t.Errorf("%d files for %d names: %v", len(bests), len(names), problems)
	}
	for _, best := range bests {
		if name := filepath.Base(best.Path); strings.ContainsAny(name, ": ") || strings.HasPrefix(name, "-") || strings.HasPrefix(name, "con.") {
			t.Errorf("unsafe: %s", name)
		}
	}
}

func TestTheRecordFileIsCheckedFirstAndItsLossIsAFailure(t *testing.T) {
	s := newStore(t)
	if s.Record = t.TempDir(); s.CheckRecord() == nil {
		t.Error("a folder was taken for a file")
	}
	s.Record = filepath.Join(s.Record, "game.replay")
	if err := s.CheckRecord(); err != nil || len(must(os.ReadDir(filepath.Dir(s.Record)))) > 0 {
		t.Errorf("the check left a file, or failed: %v", err)
	}
	g := crash(begin(newSpec(game.Basic, "Ann")))
	s.finish(g)
	if recorded := must(replay.Load(s.Storage, s.Record)); recorded.Ticks != g.World.Tick || recorded.Players[0].Name != "Ann" {
		t.Errorf("recorded %v to tick %d", recorded.Players, recorded.Ticks)
	}

	if os.Remove(s.Record) != nil || os.Mkdir(s.Record, 0o777) != nil {
		t.Fatal("cannot put a folder in the way")
	}
	if receipt := s.finish(crash(begin(g.Spec))); receipt.Failures == nil || len(s.stored()) != 2 {
		t.Errorf("failures %v, stored %v", receipt.Failures, s.stored())
	}
}

func TestABestInANewerFormatIsLeftAlone(t *testing.T) {
	const newer = "# SnakeGame replay, format 3\n"
	s := newStore(t)
	path := write(t, s.Places.Bests.Join("ann.basic.standard.replay"), newer)
	if receipt := s.finish(eat(begin(newSpec(game.Basic, "Ann")), 1)); string(must(os.ReadFile(path))) != newer || !strings.Contains(receipt.Warnings[0], "newer SnakeGame") {
		t.Errorf("it holds %.40q, with warnings %v", must(os.ReadFile(path)), receipt.Warnings)
	}
}

func TestAnswersAreKeptAndWhatIsMissingOrDamagedGetsItsDefault(t *testing.T) {
	s, defaults := newStore(t), Answers{Name: "Player", SecondName: "Player 2", ThirdName: "Player 3", FourthName: "Player 4", Speed: "normal", Mode: "both"}
	if got := s.Answers(); got != defaults {
		t.Errorf("missing: got %+v", got)
	}
	given := Answers{Name: "Zoë", SecondName: "小明", ThirdName: "Cy", FourthName: "Di", Speed: "fast", Mode: "peacock"}
	if s.KeepAnswers(given); s.Answers() != given {
		t.Errorf("got %+v", s.Answers())
	}
	for _, text := range []string{"", `{"name":"Mo","spe`, "[1]", `{"name":"\u001b[2J","speed":"warp","mode":7}`} {
		if write(t, s.Places.Answers, text); s.Answers() != defaults {
			t.Errorf("%q: got %+v", text, s.Answers())
		}
	}
}

func TestTwoGamesAtOnceLoseNoneOfEachOthersChoices(t *testing.T) {
	s := newStore(t)
	for _, change := range []func(*Remembered){func(r *Remembered) { r.Theme = "night" }, func(r *Remembered) { r.Mute = new(false) }} {
		if _, err := s.Remember(change); err != nil {
			t.Fatal(err)
		}
	}
	if got := must(s.Remembered()); got.Theme != "night" || got.Mute == nil || *got.Mute || got.Volume != nil || got.Format != 1 {
		t.Errorf("got %+v", got)
	}
}
