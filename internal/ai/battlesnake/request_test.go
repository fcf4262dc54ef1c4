package battlesnake

import (
	"bytes"
	"encoding/json"
	"os"
	"slices"
	"testing"
	"time"

	"snakegame/entities"
	"snakegame/game"
)

func requestOf(world *game.World, seat int) *request {
	return newRequest(&world.Scene, seat, "game-1", usualTimeout, 12*time.Millisecond)
}

// The file was written from the API's reference, and not by this code.
func TestRequestHasEveryFieldOfTheAPI(t *testing.T) {
	rules := duelRules()
	rules.Width, rules.Height = 9, 7
	world := newWorld(t, rules, entities.Point{X: 1, Y: 1}, entities.Point{X: 6, Y: 6})
	world.FirstFood().At = entities.Point{X: 6, Y: 5}
	move(world, always(entities.Right), always(entities.Up))
	world.ClearFoods()
	world.PlaceFood(entities.Food{At: entities.Point{X: 8, Y: 0}})

	var want bytes.Buffer
	written, err := os.ReadFile("testdata/move.json")
	if err != nil || json.Compact(&want, written) != nil {
		t.Fatal("cannot read the expected request: ", err)
	}
	if got, _ := json.Marshal(requestOf(world, 1)); string(got) != want.String() {
		t.Errorf("the request is\n%s\nwant\n%s", got, &want)
	}
}

func TestEachMoveLeadsWhereTheAPISays(t *testing.T) {
	for way, want := range map[string]cell{"up": {2, 8}, "down": {2, 6}, "left": {1, 7}, "right": {3, 7}} {
		s := serveMoves(t, goes(way))
		world, pilot := newWorld(t, duelRules(), entities.Point{X: 2, Y: 3}, entities.Point{X: 8, Y: 8}), connect(t, s.URL, Patient).Pilot(0)
		move(world, pilot)
		move(world, pilot)
		if heard := s.heard(); heard[2].You.Head != (cell{2, 7}) || heard[3].You.Head != want {
			t.Errorf("%s led from %v to %v, want from {2 7} to %v", way, heard[2].You.Head, heard[3].You.Head, want)
		}
	}
}

func TestHealthIsTheMovesLeftUpToAHundred(t *testing.T) {
	for starve, want := range map[int]int{0: 100, 3: 1, 100: 98, 101: 99, 500: 100} {
		rules := duelRules()
		rules.Starve = starve
		world := newWorld(t, rules)
		move(world, always(entities.Up))
		move(world, always(entities.Up))
		if got := requestOf(world, 0).You.Health; got != want {
			t.Errorf("with starve %d, health after two moves is %d, want %d", starve, got, want)
		}
	}
}

func TestRulesetIsNamedAfterTheRules(t *testing.T) {
	for want, change := range map[string]func(*game.Rules){
		"standard":            func(*game.Rules) {},
		"solo":                func(r *game.Rules) { r.Players = 1 },
		"wrapped":             func(r *game.Rules) { r.Wrap = true },
		"constrictor":         constrict,
		"wrapped_constrictor": func(r *game.Rules) { constrict(r); r.Wrap = true },
	} {
		rules := duelRules()
		change(&rules)
		if got := newRuleset(rules).Name; got != want {
			t.Errorf("the ruleset is %q, want %q", got, want)
		}
	}
}

func constrict(r *game.Rules) { r.NoFood, r.Shed, r.Sheds = true, 1, 1 }

func TestATailThatNeverMovesIsAlwaysStacked(t *testing.T) {
	rules := duelRules()
	constrict(&rules)
	world := newWorld(t, rules)
	move(world, always(entities.Up))
	move(world, always(entities.Up))
	r := requestOf(world, 0)
	if want := []cell{{2, 7}, {2, 6}, {2, 5}, {2, 5}}; !slices.Equal(r.You.Body, want) {
		t.Errorf("the body is %v, want %v", r.You.Body, want)
	}
	if food, _ := json.Marshal(r.Board.Food); string(food) != "[]" || r.Game.Ruleset.Settings.MinimumFood != 0 {
		t.Errorf("the food is %s with a minimum of %d, want an empty list and 0", food, r.Game.Ruleset.Settings.MinimumFood)
	}
}

func TestADeadSnakeIsLeftOutAndLeavesNoFood(t *testing.T) {
	rules := duelRules()
	rules.Players = 3
	world := newWorld(t, rules, entities.Point{X: 2, Y: 0}, entities.Point{X: 5, Y: 5}, entities.Point{X: 8, Y: 8})
	dead := slices.IndexFunc(world.Snakes, func(s *game.Contestant) bool { return s.Head().Y == 0 })
	move(world, always(entities.Up), always(entities.Up), always(entities.Up))
	r := requestOf(world, dead)
	if len(r.Board.Snakes) != 2 || slices.ContainsFunc(r.Board.Snakes, func(s snake) bool { return s.ID == r.You.ID }) {
		t.Errorf("after the death of %s the board has %+v", r.You.ID, r.Board.Snakes)
	}
	if last := (cell{2, 10}); r.You.Head != last || slices.Contains(r.Board.Food, last) {
		t.Errorf("the dead head is at %v and the food at %v, want the head alone at %v", r.You.Head, r.Board.Food, last)
	}
}

func TestAMoveThatKillsEveryoneIsATurn(t *testing.T) {
	for starve, want := range map[int]int{0: 3, 2: 2} {
		rules := duelRules()
		rules.Starve = starve
		world := newWorld(t, rules)
		for !world.Over() {
			world.Step(always(entities.Left), always(entities.Right))
		}
		if r := requestOf(world, 0); r.Turn != want || len(r.Board.Snakes) != 0 {
			t.Errorf("with starve %d the game ended on turn %d with %d snakes, want turn %d and none", starve, r.Turn, len(r.Board.Snakes), want)
		}
	}
}
