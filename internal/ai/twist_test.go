package ai

import (
	"slices"
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
)

const allTwists = game.Walls | game.Portal | game.Twin | game.Cheese | game.Winged | game.Dark

// pictured sets up a game from a drawing with solid edges: # is a hedge, @ the player's tail,
// and the digits are the foods in order, so that under portal 1 leads to 2. The body is laid by moves.
func pictured(t *testing.T, twists game.Twists, pilot, moves, drawing string) match {
	t.Helper()
	rules := onMap(rivalRules(), drawing)
	rules.Mode, rules.Twists = game.Basic, twists
	var foods []entities.Food
	for digit := '1'; strings.ContainsRune(drawing, digit); digit++ {
		i := strings.IndexRune(strings.Join(strings.Fields(drawing), ""), digit)
		foods = append(foods, entities.Food{Slot: len(foods), At: entities.Point{X: i % rules.Width, Y: i / rules.Width}})
	}
	if rules.ExtraFoods = len(foods) - 1; twists.Has(game.Portal) {
		rules.ExtraFoods = len(foods)/2 - 1
	}
	m := newMatch(t, rules, "auto", "", 1)
	m.pilots[0] = pilotCalled(t, pilot)
	m.lay(0, rules.Level.Starts[0].X, rules.Level.Starts[0].Y, moves)
	m.ClearFoods()
	for _, food := range foods {
		m.PlaceFood(food)
	}
	return m
}

// pilotCalled returns a pilot, or a grade of the model that presses no key late.
func pilotCalled(t *testing.T, name string) game.Pilot {
	t.Helper()
	if skill, ok := skills[name]; ok {
		skill.lateTurns = 0
		return &human{skill: skill, chance: stream(1, name)}
	}
	pilot, err := NewPilot(name, 1)
	if err != nil {
		t.Fatal(err)
	}
	return pilot
}

// goes checks that each of some pilots takes one of the ways in want.
func goes(t *testing.T, pilots []string, want string, twists game.Twists, moves, drawing string) {
	t.Helper()
	for _, pilot := range pilots {
		if got := pictured(t, twists, pilot, moves, drawing).ask(0); !strings.Contains(want, got) {
			t.Errorf("with twists %v, %s goes %s, want one of %s", twists, pilot, got, want)
		}
	}
}

var everyPilot = slices.Concat(Pilots(), HumanSkills())

func TestEveryPilotMakesForTheNearestFood(t *testing.T) {
	goes(t, everyPilot, "D", 0, "RR", `
		#......1
		........
		@.......
		........
		..2.....`)
}

func TestAFoodBehindAHedgeIsNotTheNearest(t *testing.T) {
	goes(t, []string{"astar", "auto", "good"}, "U", 0, "RR", `
		..1.....
		........
		........
		@.......
		#######.
		..2.....`)
}

func TestPilotsCrossAHoleButNotTheCheese(t *testing.T) {
	const drawing = `
		#..1......
		..........
		@.........
		..........
		..........`
	goes(t, everyPilot, "U", game.Cheese, "RRRRRDDLLU", drawing)
	goes(t, everyPilot, "LR", 0, "RRRRRDDLLU", drawing)
	goes(t, everyPilot, "L", game.Cheese, "RRRRRDDLU", drawing)
}

func TestAPortalIsJudgedByItsExit(t *testing.T) {
	goes(t, everyPilot, "R", game.Portal, "RR", `
		......###
		@..1..#.#
		.......2.
		.........`)
	goes(t, []string{"auto", "average", "good"}, "UD", game.Portal, "RR", `
		.........
		@..1.###.
		......2.#
		.....###.
		.........`)
}

func TestTheModelGoesRoundAPortalOnItsWayToAPowerUp(t *testing.T) {
	for twists, want := range map[game.Twists]string{0: "R", game.Portal: "D"} {
		m := pictured(t, twists, "good", "RR", `
			#########
			@..1.....
			.........
			.........
			.......2.`)
		m.PowerUp = &game.PowerUp{At: entities.Point{X: 5, Y: 1}}
		if got := m.ask(0); got != want {
			t.Errorf("with twists %v it goes %s, want %s", twists, got, want)
		}
	}
}

func TestAutoDoesNotSwapItsHeadIntoAPocket(t *testing.T) {
	const drawing = `
		#####.....
		#.@....1..
		#####.....
		..........`
	goes(t, []string{"auto"}, "R", 0, "RRRR", drawing)
	goes(t, []string{"auto"}, "UD", game.Twin, "RRRR", drawing)
}

func TestWingedFoodIsMetOnItsWay(t *testing.T) {
	for pilot, want := range map[string]string{"astar": "D", "careless": "D", "good": "R", "auto": "R"} {
		m := pictured(t, game.Winged, pilot, "RR", `
			#.........
			@.........
			..........
			..........
			..........
			..........
			..........
			..1.......`)
		m.FirstFood().Drift = entities.Point{X: 1, Y: -1}
		if got := m.ask(0); got != want {
			t.Errorf("%s goes %s, want %s", pilot, got, want)
		}
	}
}

func TestPilotsGoRoundAWallThatHasJustRisen(t *testing.T) {
	for _, pilot := range everyPilot {
		m := pictured(t, game.Walls, pilot, "RR", `
			..............
			@...........1.
			..............
			..............`)
		m.step()
		m.Board = m.Board.WithWall(entities.Point{X: 9, Y: 1})
		if snake := m.play(2 * game.TicksPerSecond).Snakes[0]; snake.Eaten == 0 {
			t.Errorf("%s has not eaten, and is at %v", pilot, snake.Head())
		}
	}
}

func TestAutoTakesANearPowerUpUnlessItIsASetback(t *testing.T) {
	for _, c := range []struct {
		power       game.Power
		goal, ticks int
		want        string
	}{
		{game.Shield, 0, 600, "D"},
		{game.Shield, 0, 5, "R"},
		{game.Shears, 30, 600, "D"},
		{game.Shears, 0, 600, "R"},
	} {
		m := pictured(t, 0, "auto", "RR", `
			#########
			@.......1
			.........
			.........
			.........`)
		m.Rules.PowerUps, m.Rules.MaxSize = true, c.goal
		m.PowerUp = &game.PowerUp{Power: c.power, At: entities.Point{X: 2, Y: 4}, Until: c.ticks}
		if got := m.ask(0); got != c.want {
			t.Errorf("%+v: it goes %s", c, got)
		}
		if m.PowerUp.At = (entities.Point{X: 3, Y: 1}); c.power == game.Shears && c.goal == 0 && m.ask(0) != "D" {
			t.Error("it does not go round shears that lie in its way")
		}
	}
}

func TestTheModelGoesStraightOnUntilItHasFoundItsHead(t *testing.T) {
	m := pictured(t, game.Portal, "good", "RR", `
		#...................
		@..1................
		....................
		.......2............
		....................`)
	m.step()
	for m.Snakes[0].Eaten == 0 {
		m.step()
	}
	m.serve(2, 4)
	m.PlaceFood(entities.Food{Slot: 1, At: entities.Point{X: 1, Y: 4}})
	jumped := m.Tick
	for m.Snakes[0].Heading() == entities.Right && !m.Over() {
		m.step()
	}
	if late := (m.Tick - jumped) * 1000 / game.TicksPerSecond; late < skills["good"].lag || late > 2*skills["good"].lag {
		t.Errorf("it turned %d ms after the jump", late)
	}
}
