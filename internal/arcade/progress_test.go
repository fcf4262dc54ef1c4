package arcade

import (
	"maps"
	"os"
	"strings"
	"testing"

	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/play"
	"snakegame/internal/store/folders"
	"snakegame/internal/store/storage"
)

func TestWinningALevelIsRememberedAndOffersTheNext(t *testing.T) {
	places := newPlaces(t)
	levels, _ := level.List("")
	first, second := levels[0], levels[1]
	setup := newSetup(game.Basic, "Ann")
	setup.Rules = first.Apply(game.Standard())
	setup.Label, setup.LevelID = LevelLabel(first, setup.Rules), first.ID

	host, round := begin(places, setup)
	eat(round, first.Goal)
	won := LevelResult{Best: round.World.Snakes[0].Score, Won: true}
	if result := host.Finish(round); result.NextLevel != second.Name {
		t.Fatalf("%s offers %q", round.World.Snakes[0].Outcome, result.NextLevel)
	}
	round = must(host.Deal(play.Choice{Mode: game.Basic, Speed: game.Normal, NextLevel: true}))
	if round.Title != second.Name || round.World.Goal != second.Goal {
		t.Errorf("dealt %s, to size %d", round.Title, round.World.Goal)
	}
	eat(round, 1)
	if result := host.Finish(round); result.NextLevel != "" || stored(places)[1].Rules != second.ID {
		t.Errorf("quitting offers %q; stored %v", result.NextLevel, stored(places))
	}
	if got, want := must(LevelResults(places)), map[string]LevelResult{first.ID: won, second.ID: {Best: 1}}; !maps.Equal(got, want) {
		t.Errorf("remembered %v, want %v", got, want)
	}
}

func TestALevelsResultOnlyImprovesAndItsOwnRulesComeFirst(t *testing.T) {
	places := newPlaces(t)
	for _, step := range []struct{ played, kept LevelResult }{
		{LevelResult{50, true, true}, LevelResult{50, true, true}},
		{LevelResult{9, false, false}, LevelResult{9, false, false}},
		{LevelResult{7, true, false}, LevelResult{9, true, false}},
		{LevelResult{1, false, false}, LevelResult{9, true, false}},
		{LevelResult{99, true, true}, LevelResult{9, true, false}},
	} {
		if err := addProgress(places.Progress, "lawn", step.played); err != nil {
			t.Fatal(err)
		}
		if kept := must(LevelResults(places))["lawn"]; kept != step.kept {
			t.Errorf("after %v: %v, want %v", step.played, kept, step.kept)
		}
	}
}

func TestProgressInFormat1IsRead(t *testing.T) {
	got := must(LevelResults(folders.Places{Progress: folders.At("testdata/progress-format1.json")}))
	if want := (map[string]LevelResult{"lawn": {Best: 12.5, Won: true}, "orchard": {Best: 3, Custom: true}}); !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestANewerOrDamagedProgressFileIsLeftAlone(t *testing.T) {
	place := newPlaces(t).Progress
	path := must(place.Path())
	for text, cause := range map[string]string{`{"format": 2, "levels": []}`: "format 2", `{"format": 1, "lev`: "damaged"} {
		if err := storage.Write(path, []byte(text)); err != nil {
			t.Fatal(err)
		}
		err := addProgress(place, "lawn", LevelResult{})
		if err == nil || !strings.Contains(err.Error(), cause) || string(must(os.ReadFile(path))) != text {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestALevelsResultIsRememberedEvenIfItsScoreCannotBeStored(t *testing.T) {
	places := newPlaces(t)
	places.Scores = folders.At(t.TempDir())
	setup := newSetup(game.Basic, "Ann")
	setup.LevelID, setup.Rules.MaxSize = "lawn", 4
	host, round := begin(places, setup)
	eat(round, 1)
	if host.Finish(round); host.Err() == nil || !must(LevelResults(places))["lawn"].Won {
		t.Errorf("error %v, remembered %v", host.Err(), must(LevelResults(places)))
	}
}
