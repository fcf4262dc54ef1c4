package store

import (
	"maps"
	"os"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/storage"
)

func TestWinningALevelIsRememberedAndOffersTheNext(t *testing.T) {
	s := newStore(t)
	levels, _ := s.Levels()
	first, second := levels[0], levels[1]
	setup := match.NewSetup()
	setup.Seed = 5
	g := eat(begin(setup.Spec().OnLevel(first)), first.Goal)
	won := LevelResult{Best: g.World.Snakes[0].Score, Won: true}
	if next := s.Finish(g).NextLevel; next != second {
		t.Fatalf("%s offers %v", g.World.Snakes[0].Outcome, next)
	}
	if next := s.Finish(eat(begin(g.OnLevel(second)), 1)).NextLevel; next != nil || s.stored()[1].Rules != second.ID {
		t.Errorf("quitting offers %v; stored %v", next, s.stored())
	}
	if got, want := must(s.LevelResults()), map[string]LevelResult{first.ID: won, second.ID: {Best: 1}}; !maps.Equal(got, want) {
		t.Errorf("remembered %v, want %v", got, want)
	}
}

func TestALevelsResultOnlyImprovesAndItsOwnRulesComeFirst(t *testing.T) {
	s := newStore(t)
	for _, step := range []struct{ played, kept LevelResult }{
		{LevelResult{50, true, true}, LevelResult{50, true, true}},
		{LevelResult{9, false, false}, LevelResult{9, false, false}},
		{LevelResult{7, true, false}, LevelResult{9, true, false}},
		{LevelResult{1, false, false}, LevelResult{9, true, false}},
		{LevelResult{99, true, true}, LevelResult{9, true, false}},
	} {
		if err := s.addProgress("lawn", step.played); err != nil {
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
}

func TestANewerOrDamagedProgressFileIsLeftAlone(t *testing.T) {
	s := newStore(t)
	for text, cause := range map[string]string{`{"format": 2, "levels": []}`: "format 2", `{"format": 1, "lev`: "damaged"} {
		path := write(t, s.Places.Progress, text)
		err := s.addProgress("lawn", LevelResult{})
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
	if failures := s.Finish(eat(begin(setup), 1)).Failures; failures == nil || !must(s.LevelResults())["lawn"].Won {
		t.Errorf("error %v, remembered %v", failures, must(s.LevelResults()))
	}
}
