package store

import (
	"fmt"
	"strings"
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
		if got := must(scores.Select(m, []string{path}, scores.Query{})).Entries; len(got) != want {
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

func TestTheFirstReleasesPeacockGamesRankWithTheWildOnes(t *testing.T) {
	const rows = "900\tAnn\tboth\tnormal\tstandard\t5\t2026-12-25\n" +
		"8\tBo\tboth\tnormal\twild peacock\t5\t2026-12-30\n" +
		"7\tCy\tpeacock\tnormal\tlawn\t5\t2026-12-28\n" +
		"6\tDi\tboth\tnormal\tcustom\t5\t2027-03-01\n" +
		"5\tEd\tbasic\tnormal\tstandard\t5\t2026-12-25\n" +
		"0.5\tFay\tboth\tnormal\tstandard\t5\t2026-12-29\n"
	s, m := inMemory(map[string]string{"scores.txt": rows})
	s.ScoreFile = "scores.txt"
	var tables []string
	for _, group := range s.stored().Groups() {
		tables = append(tables, fmt.Sprint(group.Best[0].Table(), ": ", group.Count))
	}
	if got := strings.Join(tables, ", "); got != "wild peacock: 2, lawn + wild peacock: 1, custom + wild peacock: 1, standard: 1, standard: 1" {
		t.Errorf("the tables are %s", got)
	}

	setup := match.NewSetup()
	setup.Names[0], setup.Seed, setup.Rules.Mode, setup.Rules.FairPeacock = "Ann", 5, game.Both, false
	oldBest := eat(begin(setup.Spec()), 3)
	must(0, oldBest.Write(m, must(s.Places.Bests.Join("ann.both.standard.replay").Path()), oldBest.World))
	setup.Rules.FairPeacock = true
	standing := s.Finish(eat(begin(setup.Spec()), 1), noon).Standings[0]
	if bests, _ := s.Bests(); !standing.NewBest || standing.Among != 2 || len(bests) != 2 {
		t.Errorf("a fair game stands at %+v, with %d bests", standing, len(bests))
	}
	for row := range strings.Lines(rows) {
		if !strings.Contains(m.all()["scores.txt"], row) {
			t.Errorf("the row %q has changed", row)
		}
	}
}
