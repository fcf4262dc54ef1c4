package match

import (
	"cmp"
	"testing"

	"snakegame/game"
	"snakegame/internal/match/level"
)

func TestPlayAgainAndNextLevelStayOnTheTimeTrials(t *testing.T) {
	spec := trialOf(level.Campaign()[0], game.Fast)
	for _, l := range level.Campaign() {
		spec = spec.Next().OnLevel(l).Next()
		want := trialOf(l, game.Fast)
		if spec.Rules != want.Rules || spec.Rival != want.Rival || spec.Seed != l.Seed || spec.Table() != l.ID || !spec.EarnsStars() {
			t.Errorf("%s is ranked as %q: got %+v, want %+v", l.ID, spec.Table(), spec, want)
		}
	}
}

func TestOutsideATrialTheSeedMovesOnAndOnlyThePlayersRulesAreKept(t *testing.T) {
	race, lawn := level.BuiltIn("lawn/tortoise"), level.BuiltIn("lawn")
	setup := NewSetup()
	setup.Seed, setup.Rules.Grow, setup.Rules.Mode = 7, 2, game.Peacock
	if kept := setup.Spec().OnLevel(lawn).OnLevel(level.BuiltIn("snail")); kept.Rules.Mode != game.Peacock {
		t.Errorf("the chosen mode became %s", kept.Rules.Mode)
	}
	spec := setup.Spec().OnLevel(race).Next().OnLevel(lawn)
	if spec.Seed != 8 || spec.Table() != "lawn + grow 2" || spec.Rules.Mode != game.Basic || spec.Rival != DefaultRival {
		t.Errorf("got %+v", spec)
	}
}

func TestLeavingALevelUndoesItsKeysAndKeepsThePlayersOwn(t *testing.T) {
	for _, l := range level.Campaign() {
		want := NewSetup()
		want.Rules.Grow, want.Rules.Mode = 2, cmp.Or(l.Mode, game.Both)
		setup := want
		setup.Level, setup.Rules, setup.Rival = l, l.Apply(want.Rules), cmp.Or(l.Rival, want.Rival)
		if got := setup.With(setup.Choices()); got.Level != nil || got.Rules != want.Rules || got.Rival != want.Rival {
			t.Errorf("after %s: %+v against the %s rival", l.ID, got.Rules, got.Rival)
		}
	}
}

func TestOnlyOnePersonUnderALevelsOwnRulesEarnsStars(t *testing.T) {
	for _, c := range []struct {
		id      string
		change  func(*Setup)
		ranking string
		earns   bool
	}{
		{"lawn", func(s *Setup) { s.Rules.Mode, s.Rival = game.Both, "easy" }, "lawn + easy rival", true},
		{"lawn", func(s *Setup) { s.Rules.Grow = 2 }, "lawn + grow 2", false},
		{"lawn", func(s *Setup) { s.Rules.Players = 2 }, "lawn + 2 players", false},
		{"lawn", func(s *Setup) { s.Pilot = "auto" }, "lawn", false},
		{"lawn/tortoise", func(s *Setup) { s.Rival, s.Rules.Speed = "easy", game.Slow }, "lawn/tortoise", true},
		{"lawn/tortoise", func(s *Setup) { s.Rival = "normal" }, "lawn/tortoise + normal rival", false},
		{"lawn/tortoise", func(s *Setup) { s.Rules.Mode = game.Basic }, "lawn/tortoise", false},
		{"lawn/tulip", func(s *Setup) { s.Rules.Twists = 0 }, "lawn/tulip + twist none", false},
		{"palace/crown", func(s *Setup) { s.Rules.FairPeacock = false }, "palace/crown + wild peacock", false},
	} {
		setup := NewSetup()
		setup.Level = level.BuiltIn(c.id)
		setup.Rules = setup.Level.Apply(setup.Rules)
		c.change(&setup)
		if spec := setup.Spec(); spec.Table() != c.ranking || spec.EarnsStars() != c.earns {
			t.Errorf("%q earns stars: %t; want %q and %t", spec.Table(), spec.EarnsStars(), c.ranking, c.earns)
		}
	}
}
