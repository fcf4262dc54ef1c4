package ai

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

func TestEachRivalTakesAClearlyLargerShareThanTheLast(t *testing.T) {
	least := 8.0
	for _, level := range RivalLevels() {
		g := gaitOf(t, rivalRules(), level, 60)
		share := 100 * float64(g.eaten) / float64(g.eaten+g.playerEaten)
		if level == "hard" {
			least = max(least, 45)
		}
		if share < least {
			t.Errorf("%s takes %.1f%% of the food, want %.1f%%", level, share, least)
		}
		least = share + 8
	}
}

func TestRivalsMoveLikeSnakes(t *testing.T) {
	both, deadly := game.Standard(), rivalRules()
	both.Mode, deadly.Deadly = game.Both, true
	for name, rules := range map[string]game.Rules{"solid": rivalRules(), "both": both, "deadly": deadly} {
		for _, level := range RivalLevels() {
			g := gaitOf(t, rules, level, 6)
			if g.reversals+g.needless > 0 || g.turns > g.moves/3 || g.zigzags > g.moves/100 || g.longestShadow > 16 {
				t.Errorf("%s, %s: %+v", name, level, g)
			}
		}
	}
}

func TestEveryRivalGoesForTheBonus(t *testing.T) {
	for _, level := range RivalLevels() {
		m := newMatch(t, rivalRules(), "astar", level, 1)
		m.serve(0, 19)
		m.PlaceFood(entities.Food{Kind: entities.Bonus, At: entities.Point{X: 22, Y: 1}, Life: 50})
		for m.Bonus() != nil {
			m.step()
		}
		if m.Rival().Score < 2 {
			t.Errorf("%s left the bonus", level)
		}
	}
}

func TestHardLeavesALostRaceForTheMiddleButNormalRunsIt(t *testing.T) {
	for level, want := range map[string]string{"normal": "L", "hard": "R"} {
		m := newMatch(t, rivalRules(), "astar", level, 1)
		m.lay(0, 0, 15, "UU")
		m.lay(1, 6, 12, "UU")
		m.serve(0, 10)
		if got := m.ask(1); got != want {
			t.Errorf("%s goes %s, want %s", level, got, want)
		}
	}
}

// circler stands for a player who stays beside the food and never takes it.
type circler struct{}

func (circler) Steer(scene *game.Scene, self int) entities.Direction {
	return turnsFrom(scene.Snakes[self].Heading())[1]
}

func TestHardComesBackForFoodLeftLying(t *testing.T) {
	m := newMatch(t, rivalRules(), "astar", "hard", 1)
	m.pilots[0] = circler{}
	m.serve(17, 11)
	if m.play(300).Rival().Eaten == 0 {
		t.Error("the food still lies there")
	}
}

func TestACorneredRivalSlipsWaitsOrTurnsBack(t *testing.T) {
	const corridor = `
		@.......
		........
		###.####
		###.####
		###.####
		########`
	tests := []struct {
		name, rival, player, want string
		deadly                    bool
	}{
		{name: "slips through a player", rival: "UU", player: "RRRRRR", want: "U"},
		{name: "waits for a deadly player", rival: "UU", player: "RRRRRR", deadly: true, want: "."},
		{name: "turns back in a dead end", rival: "UUDD", player: "R", want: "U"},
	}
	for _, test := range tests {
		for _, level := range RivalLevels() {
			rules := onMap(rivalRules(), corridor)
			rules.Deadly = test.deadly
			m := newMatch(t, rules, "astar", level, 1)
			m.lay(0, 0, 1, test.player)
			m.lay(1, 3, 4, test.rival)
			if got := m.ask(1); got != test.want {
				t.Errorf("%s %s: goes %s, want %s", level, test.name, got, test.want)
			}
		}
	}
}

func TestHardCutsAPlayerOffButNotInTheOpening(t *testing.T) {
	rules := rivalRules()
	rules.Deadly = true
	for tick, wantTrapped := range map[int]bool{1: false, openingSeconds * game.TicksPerSecond: true} {
		m := newMatch(t, rules, "astar", "hard", 1)
		m.Tick = tick
		m.lay(0, 0, 19, "RRRRRRRR")
		m.lay(1, 0, 18, "RRRRRRRRRRRR")
		m.serve(29, 0)
		if outcome := m.play(tick + 120).Snakes[0].Outcome; outcome.Fatal() != wantTrapped {
			t.Errorf("from tick %d, the outcome is %q", tick, outcome)
		}
	}
}

func TestNoRivalKillsAPlayerInTheOpening(t *testing.T) {
	rules := rivalRules()
	rules.Deadly, rules.Width, rules.Height = true, 16, 12
	for _, level := range RivalLevels() {
		for seed := range uint64(40) {
			m := newMatch(t, rules, "astar", level, seed).play(openingSeconds * game.TicksPerSecond)
			if m.Snakes[0].Outcome == game.HitSnake {
				t.Errorf("%s, seed %d: killed at tick %d", level, seed, m.Tick)
			}
		}
	}
}
