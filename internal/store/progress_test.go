package store

import (
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/storage"
)

func TestWinningALevelIsRememberedAndOffersTheNext(t *testing.T) {
	s := newStore(t)
	levels, _ := s.Levels()
	first, second := levels[0], levels[1]
	setup := match.NewSetup()
	setup.Seed = 5
	g := eat(begin(setup.Spec().AsTrial(first)), first.Goal)
	taken := match.Elapsed(&g.World.Scene)
	won := LevelResult{Best: g.World.Snakes[0].Score, Won: true, TimedStars: first.Stars.Earned(taken), Times: BestTimes{Normal: taken.Milliseconds()}}
	if next := s.finish(g).NextLevel; next != second {
		t.Fatalf("%s offers %v", g.World.Snakes[0].Outcome, next)
	}
	if next := s.finish(eat(begin(g.OnLevel(second)), 1)).NextLevel; next != nil || s.stored()[1].Rules != second.ID {
		t.Errorf("quitting offers %v; stored %v", next, s.stored())
	}
	if got, want := must(s.LevelResults()), map[string]LevelResult{first.ID: won, second.ID: {Best: 1}}; !maps.Equal(got, want) {
		t.Errorf("remembered %v, want %v", got, want)
	}
}

func TestALevelsResultOnlyImprovesAndItsOwnRulesComeFirst(t *testing.T) {
	s := newStore(t)
	for _, step := range []struct{ played, kept LevelResult }{
		{LevelResult{Best: 50, Won: true, Custom: true}, LevelResult{Best: 50, Won: true, Custom: true}},
		{LevelResult{Best: 9}, LevelResult{Best: 9}},
		{LevelResult{7, true, false, 2, BestTimes{Normal: 300}}, LevelResult{9, true, false, 2, BestTimes{Normal: 300}}},
		{LevelResult{Best: 1}, LevelResult{9, true, false, 2, BestTimes{Normal: 300}}},
		{LevelResult{1, true, false, 1, BestTimes{Normal: 400}}, LevelResult{9, true, false, 2, BestTimes{Normal: 300}}},
		{LevelResult{1, true, false, 1, BestTimes{Fast: 290}}, LevelResult{9, true, false, 2, BestTimes{Normal: 300, Fast: 290}}},
		{LevelResult{1, true, false, 3, BestTimes{Normal: 200}}, LevelResult{9, true, false, 3, BestTimes{Normal: 200, Fast: 290}}},
		{LevelResult{Best: 99, Won: true, Custom: true}, LevelResult{9, true, false, 3, BestTimes{Normal: 200, Fast: 290}}},
	} {
		if _, err := addProgress(s.Storage, must(s.Places.Progress.Path()), levelTry{ID: "lawn", Result: step.played}); err != nil {
			t.Fatal(err)
		}
		if kept := must(s.LevelResults())["lawn"]; kept != step.kept {
			t.Errorf("after %v: %v, want %v", step.played, kept, step.kept)
		}
	}
}

func TestProgressInFormat1IsRead(t *testing.T) {
	got := must(Store{Storage: storage.Disk, Places: folders.Places{Progress: folders.At("testdata/progress-format1.json")}}.LevelResults())
	if want := (map[string]LevelResult{"lawn": {Best: 12.5, Won: true}, "orchard": {Best: 3, Custom: true}}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if got["lawn"].Stars() != 1 || got["orchard"].Stars() != 0 {
		t.Errorf("a win has %d stars, and a loss %d", got["lawn"].Stars(), got["orchard"].Stars())
	}
}

func TestANewerOrDamagedProgressFileIsNotOverwritten(t *testing.T) {
	s := newStore(t)
	for text, cause := range map[string]string{`{"format": 2, "levels": []}`: "format 2", `{"format": 1, "lev`: "damaged"} {
		path := write(t, s.Places.Progress, text)
		_, err := addProgress(s.Storage, must(s.Places.Progress.Path()), levelTry{ID: "lawn", Result: LevelResult{}})
		if err == nil || !strings.Contains(err.Error(), cause) || string(must(os.ReadFile(path))) != text {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestALevelsResultIsRememberedEvenIfItsScoreCannotBeStored(t *testing.T) {
	s := newStore(t)
	s.Places.Scores = folders.At(t.TempDir())
	setup := newSpec(game.Basic, "Ann")
	setup.LevelID, setup.Rules.MaxSize = "lawn", 4
	if failures := s.finish(eat(begin(setup), 1)).Failures; failures == nil || !must(s.LevelResults())["lawn"].Won {
		t.Errorf("error %v, remembered %v", failures, must(s.LevelResults()))
	}
}

func TestAnOwnLevelsStarsAreItsOwnEvenInAResumedGame(t *testing.T) {
	s := newStore(t)
	write(t, s.Places.Levels.Join("picnic.nsnake"), "goal=6\nstars=9:00 8:00\nstart\n@.......\n........\n........\n........\nend\n")
	levels, _ := s.Levels()
	setup := match.NewSetup()
	setup.Seed = 5
	g := eat(begin(setup.Spec().OnLevel(levels[len(levels)-1])), 1)
	must(s.Save(g))
	g, _, err := s.Resume(g.savedAt)
	if news := s.finish(eat(must(g, err), 3)).Level; news.Stars != 3 || !news.Kept || s.stored()[0].Rules != "picnic" {
		t.Errorf("news %+v, stored %v", news, s.stored())
	}
	if results := must(s.LevelResults()); len(results) != 1 || results["picnic"].Stars() != 3 {
		t.Errorf("remembered %v", results)
	}
}

func TestARunOnAnotherSeedEarnsStarsButNoTimeInTheTrial(t *testing.T) {
	s, lawn := newStore(t), level.BuiltIn("lawn")
	runs := make([]*Game, 8)
	for i := range runs {
		spec := match.NewSetup().Spec().AsTrial(lawn)
		spec.Seed += uint64(i)
		runs[i] = eat(begin(spec), lawn.Goal)
	}
	trial, lucky := runs[0], slices.MinFunc(runs, func(a, b *Game) int { return a.World.Tick - b.World.Tick })
	if lucky == trial {
		t.Fatal("no seed is luckier than the trial's")
	}
	s.finish(trial)
	if news := s.finish(lucky).Level; news.Stars == 0 || news.Before.Time(game.Normal) != 0 {
		t.Errorf("the lucky run is told %+v", news)
	}
	bests, _ := s.BestRuns()
	if got := must(s.LevelResults())["lawn"].Time(game.Normal); got != match.Elapsed(&trial.World.Scene) || len(bests) != 2 {
		t.Errorf("the best time is %v, and there are %d bests", got, len(bests))
	}
}
