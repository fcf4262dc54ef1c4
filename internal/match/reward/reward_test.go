package reward

import (
	"slices"
	"testing"

	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
)

func TestEachThingThatIsDoneEarnsItsSnakeAndNoOther(t *testing.T) {
	for name, c := range map[string]struct {
		record Record
		want   []string
	}{
		"nothing":        {Record{Longest: 19, BestStreak: 2, Stars: map[string]int{"lawn": 3, "lawn/tulip": 2, "lily-pond": 3, "my-own": 3}}, nil},
		"stars":          {Record{Stars: map[string]int{"lawn": 3, "lawn/tulip": 3}}, []string{"daisy"}},
		"a level's race": {Record{Stars: map[string]int{"water/regatta": 1}}, []string{"tiger"}},
		"a race":         {Record{Outraced: []string{"hard"}}, []string{"shadow"}},
		"a week":         {Record{BestStreak: 7}, []string{"ember", "sunrise"}},
		"the last level": {Record{Stars: map[string]int{"palace/peacock-fan": 1}}, []string{"plume"}},
	} {
		if got := c.record.Earned(); !slices.Equal(got, c.want) {
			t.Errorf("%s earns %v, want %v", name, got, c.want)
		}
	}
}

func TestOneStarOnEachLevelIsEnoughForEverySnake(t *testing.T) {
	c := Collection{Record: Record{Stars: map[string]int{}, Longest: 50, BestStreak: 7, PartyWon: true}}
	for _, l := range level.Campaign() {
		c.Stars[l.ID] = 1
	}
	owned := c.Owned()
	slices.Sort(owned)
	if left := c.ToEarn(); len(left) > 0 || len(slices.Compact(owned)) != len(look.Starters())+14 {
		t.Errorf("the player has %v, and lacks %v", owned, left)
	}
}

func TestALengthCountsOnlyIfItWasEatenFor(t *testing.T) {
	for table, counts := range map[string]bool{
		"standard": true, "lawn + max size 60": true, "daily": true, "size 40": false, "sketch": false, "grow-shrink + solid walls": false, "trails + 3 normal bots": false,
	} {
		var r Record
		if r.AddLength(table, 40); (r.Longest == 40) != counts {
			t.Errorf("in %q the longest is %d", table, r.Longest)
		}
	}
}

func TestAPartyIsWonByThePersonWhoTakesTheMatch(t *testing.T) {
	for name, c := range map[string]struct {
		pilot        string
		rounds, wins int
		loser        int
		want         bool
	}{
		"a single round": {rounds: 1, loser: 1, want: true}, "the last round": {rounds: 3, wins: 2, loser: 1, want: true},
		"an early round": {rounds: 3, wins: 1, loser: 1}, "a bot's win": {rounds: 1}, "a pilot's win": {pilot: "auto", rounds: 1, loser: 1},
	} {
		setup := match.NewSetup()
		setup.Rules.Mode, setup.Bots, setup.Rounds, setup.Pilot = game.Basic, 1, c.rounds, c.pilot
		spec := setup.Spec()
		spec.Wins[0] = c.wins
		world, _, err := spec.Start()
		if err != nil {
			t.Fatal(err)
		}
		world.Snakes[c.loser].Outcome = game.HitWall
		if got := RecordOf(spec, &world.Scene).PartyWon; got != c.want {
			t.Errorf("%s: won is %v", name, got)
		}
	}
}
