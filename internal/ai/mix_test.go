package ai

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

const twoRooms = `
	....................
	....................
	..@......#..........
	.........#..........
	.........#....##....
	.........#....##....
	.........#..........
	....######..........
	....................
	....................
	....................
	....................`

// mixRules varies everything else with the mix, by strides that give each twist each setting.
func mixRules(twists game.Twists) game.Rules {
	n := int(twists)
	rules := onMap(game.Standard(), twoRooms)
	if n%3 == 0 {
		rules.Level = nil
	}
	rules.Twists, rules.Mode, rules.FairPeacock, rules.FairFood = twists, game.Modes()[n%5%4], true, true
	rules.Wrap, rules.PowerUps, rules.ExtraFoods = n%7 < 3, n%11 < 5, n%13/10*3
	return rules
}

func TestAutoKeepsEatingInEveryMix(t *testing.T) {
	const meals, patience = 15, 40 * 15 // moves
	for twists := range allTwists + 1 {
		m := newMatch(t, mixRules(twists), "auto", "easy", 1)
		snake := m.Snakes[0]
		for !m.Over() && snake.Eaten < meals && snake.Moves < patience {
			m.step()
		}
		if snake.Eaten < meals {
			t.Errorf("%v: %d foods in %d moves, and outcome %q", twists, snake.Eaten, snake.Moves, snake.Outcome)
		}
	}
}

func TestAutoKeepsEatingInEveryMixUnderBattlesnakesRules(t *testing.T) {
	const meals, patience = 15, 40 * 15 // moves
	for twists := range allTwists + 1 {
		rules := mixRules(twists)
		rules.Battlesnake = true
		m := newMatch(t, rules, "auto", "normal", 1)
		snake := m.Snakes[0]
		for !m.Over() && snake.Eaten < meals && snake.Moves < patience {
			m.step()
		}
		if snake.Eaten < meals {
			t.Errorf("%v: %d foods in %d moves, and outcome %q", twists, snake.Eaten, snake.Moves, snake.Outcome)
		}
	}
}

func TestTheRivalKeepsEatingInEveryMix(t *testing.T) {
	const meals, patience = 6, 60 * 6 // moves
	for twists := range allTwists + 1 {
		rules, level := mixRules(twists), RivalLevels()[twists/2%3]
		rules.Mode, rules.Grow, rules.Size = game.Computer, 0, 2
		m := newMatch(t, rules, "auto", level, 1)
		m.pilots[0] = circler{}
		for !m.Over() && m.Rival().Eaten < meals && m.Rival().Moves < patience {
			m.step()
		}
		if m.Rival().Eaten < meals {
			t.Errorf("%v: the %s rival ate %d in %d moves, and the player's outcome is %q", twists, level, m.Rival().Eaten, m.Rival().Moves, m.Snakes[0].Outcome)
		}
	}
}

func TestAutoStillFillsTheBoardWhereTheLanesAndTheTourHold(t *testing.T) {
	for side, twists := range map[int]game.Twists{8: game.Cheese | game.Winged | game.Dark, 7: game.Cheese | game.Dark} {
		for seed := range uint64(4) {
			rules := game.Standard()
			rules.Width, rules.Height, rules.Twists, rules.ExtraFoods, rules.Grow = side, side, twists, 2*int(seed), 2
			if outcome := newMatch(t, rules, "auto", "", seed).play(10 * minute).Snakes[0].Outcome; outcome != game.Won {
				t.Errorf("side %d, seed %d: outcome %q", side, seed, outcome)
			}
		}
	}
}

func TestTheHardRivalContestsTheFoodThatWouldEndARace(t *testing.T) {
	for race, contests := range map[int]bool{1: true, 5: false} {
		rules := rivalRules()
		rules.Race = race
		m := newMatch(t, rules, "auto", "hard", 1)
		m.lay(0, 0, 0, "RR")
		m.lay(1, 5, 8, "LL")
		m.serve(3, 1)
		m.ask(1)
		if route := m.pilots[1].(*rival).route; (route[len(route)-1] == m.FirstFood().At) != contests {
			t.Errorf("in a race to %d its route is %v", race, route)
		}
	}
}

func TestNoRivalComesOutOfAPortalInAPlayersFace(t *testing.T) {
	for _, deadly := range []bool{false, true} {
		rules := rivalRules()
		rules.Twists, rules.Deadly = game.Portal, deadly
		m := newMatch(t, rules, "auto", "normal", 1)
		m.Tick = minute
		m.lay(0, 0, 2, "RR")
		m.lay(1, 18, 15, "RR")
		m.serve(21, 15)
		m.PlaceFood(entities.Food{Slot: 1, At: entities.Point{X: 5, Y: 2}})
		if got := m.ask(1); (got == "R") == deadly {
			t.Errorf("with deadly contact %v it goes %s", deadly, got)
		}
	}
}
