package match

import (
	"testing"

	"snakegame/game"
)

func TestOnlyARaceUnderTheContestsRulesCounts(t *testing.T) {
	setup := NewSetup()
	setup.Rules.Mode, setup.Rules.Race, setup.Rules.Twists, setup.Rival = game.Computer, 10, game.Dark, "hard"
	if !setup.Spec().IsContest() || !setup.Contest("easy", 20, true).IsContest() {
		t.Error("a contest does not count")
	}
	for name, change := range map[string]func(*game.Rules){
		"no growth":   func(r *game.Rules) { r.Grow = 0 },
		"no rival":    func(r *game.Rules) { r.Mode = game.Peacock },
		"two players": func(r *game.Rules) { r.Players = 2 },
		"three foods": func(r *game.Rules) { r.Race = 3 },
	} {
		changed := setup
		if change(&changed.Rules); changed.Spec().IsContest() {
			t.Errorf("a race with %s counts", name)
		}
	}
}
