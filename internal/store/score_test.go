package store

import (
	"testing"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store/scores"
)

func TestThereIsOneHistoryWhereverAGameIsPlayed(t *testing.T) {
	here, m := inMemory(map[string]string{"local.txt": "2.5\tAnn\tbasic\tnormal\tstandard\t5\t2027-01-01\n"})
	elsewhere, named := here, here
	elsewhere.LocalScores, named.ScoreFile = "", "named.txt"
	for i, step := range []struct {
		store        Store
		foods, among int
		newBest      bool
	}{
		{here, 1, 2, false}, {here, 1, 3, false}, {here, 5, 4, true}, {elsewhere, 4, 4, false}, {elsewhere, 7, 5, true}, {here, 6, 7, false}, {named, 1, 1, true},
	} {
		got := step.store.Finish(eat(begin(newSpec(game.Basic, "Ann")), step.foods), noon).Standings[0]
		if got.Among != step.among || got.NewBest != step.newBest || len(step.store.stored()) != step.among {
			t.Errorf("game %d stands at %+v among %v", i+1, got, step.store.stored())
		}
	}
	for path, want := range map[string]int{must(here.Places.Scores.Path()): 6, "local.txt": 5, "named.txt": 1} {
		if got := must(scores.Load(m, path)).Entries; len(got) != want {
			t.Errorf("%s holds %v", path, got)
		}
	}
}

func TestAPartysRoundIsNoScoreButHasItsReplay(t *testing.T) {
	s, setup := newStore(t), match.NewSetup()
	setup.Bots, setup.Rules.Mode = 1, game.Basic
	if r := s.finish(crash(begin(setup.Spec()))); r.Problems() != nil || len(s.stored()) > 0 || must(s.LastReplay()) == nil {
		t.Errorf("stored %v, with %q", s.stored(), r.Problems())
	}
}
