package store

import (
	"testing"

	"snakegame/game"
	"snakegame/internal/match"
)

func TestOnlyAFinishedContestIsCounted(t *testing.T) {
	s, setup := newStore(t), match.NewSetup()
	setup.Seed = 1
	contest := setup.Contest("easy", 10, false)
	short := contest
	short.Rules.Race = 2

	s.finish(crash(begin(contest)))
	s.finish(eat(begin(contest), 3))
	s.finish(eat(begin(short), 2))
	won := eat(begin(contest), 10)
	if receipt := s.finish(won); won.World.Snakes[0].Outcome != game.Won || *receipt.Contest != (ContestRecord{Wins: 1, Losses: 1}) {
		t.Errorf("%q, with the record %+v", won.World.Snakes[0].Outcome, receipt.Contest)
	}
	if records := must(s.Contests()); len(records) != 1 || records["easy"] != (ContestRecord{Wins: 1, Losses: 1}) {
		t.Errorf("stored %+v", records)
	}
}

func TestADamagedFileOfContestsIsSetAsideAndTheContestCounts(t *testing.T) {
	s, contest := newStore(t), match.NewSetup().Contest("easy", 10, false)
	path := write(t, s.Places.Contests, `{"rivals": [`)
	mustBeSetAside(t, path, `{"rivals": [`, s.finish(crash(begin(contest))).Problems())
	if records := must(s.Contests()); records["easy"].Losses != 1 || len(s.stored()) != 1 {
		t.Errorf("stored %v and %v", records, s.stored())
	}
}
