package lanes

import (
	"flag"
	"testing"

	"pgregory.net/rapid"

	"snakegame/entities"
	"snakegame/game"
)

// checkProperty is rapid.Check with a fixed seed, unless -rapid.seed gives another.
func checkProperty(t *testing.T, property func(*rapid.T)) {
	t.Helper()
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		if err := seed.Set("1"); err != nil {
			t.Fatal(err)
		}
	}
	rapid.Check(t, property)
}

// drawBoard returns sides of which at least one is even.
func drawBoard(t *rapid.T, longest int) (width, height int) {
	even, other := 2*rapid.IntRange(2, longest/2).Draw(t, "half a side"), rapid.IntRange(4, longest).Draw(t, "other side")
	if rapid.Bool().Draw(t, "even width") {
		return even, other
	}
	return other, even
}

func drawRules(t *rapid.T) game.Rules {
	rules := fill(drawBoard(t, 9))
	sometimes := func(name string, least, most int) int {
		return rapid.OneOf(rapid.Just(0), rapid.IntRange(least, most)).Draw(t, name)
	}
	rules.Wrap = rapid.Bool().Draw(t, "wrap")
	rules.Size = rapid.IntRange(0, rules.Width*rules.Height-1).Draw(t, "size")
	rules.Grow = 1 + sometimes("extra growth", -4, 20)
	rules.Shed, rules.Sheds = sometimes("shed", 1, 30), rapid.IntRange(-3, 5).Draw(t, "sheds")
	rules.Evade = sometimes("evade", 1, 30)
	rules.Bonus = rapid.Bool().Draw(t, "bonus")
	rules.Cannibal = rapid.Bool().Draw(t, "cannibal")
	rules.FoodSpacing = rapid.Bool().Draw(t, "food spacing")
	rules.Players = 1 + sometimes("second player", 0, 1)
	rules.Mode = rapid.SampledFrom([]game.Mode{game.Basic, game.Computer}).Draw(t, "mode")
	return rules
}

// pilotFunc makes a game.Pilot of a function.
type pilotFunc func(scene *game.Scene, self int) entities.Direction

func (f pilotFunc) Steer(scene *game.Scene, self int) entities.Direction { return f(scene, self) }

// thief heads straight for the food, through anything.
func thief(scene *game.Scene, self int) entities.Direction {
	head := scene.Snakes[self].Head()
	for _, d := range entities.Directions() {
		if to, ok := scene.Board.Step(head, d); ok && scene.FirstFood() != nil && scene.Board.Distance(to, scene.FirstFood().At) < scene.Board.Distance(head, scene.FirstFood().At) {
			return d
		}
	}
	return entities.None
}

// stepSafely plays a tick, in which no player may die or enter a cell of its own body.
func stepSafely(t fataler, world *game.World, pilots ...game.Pilot) {
	t.Helper()
	for i, player := range world.Players() {
		// Asking twice is what the game does while it holds a move.
		direction := pilots[i].Steer(&world.Scene, i)
		if to, ok := world.Board.Step(player.Head(), direction); !ok || player.Covers(to) {
			t.Fatalf("tick %d: player %d answers %v with the body on %v", world.Tick, i, direction, tailFirst(player.Snake))
		}
	}
	world.Step(pilots...)
	for i, player := range world.Players() {
		if player.Outcome.Fatal() {
			t.Fatalf("tick %d: player %d lost to %s", world.Tick, i, player.Outcome)
		}
	}
}

func TestNeverLosesUnderAnyRules(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		rules := drawRules(t)
		world := newWorld(t, rules, rapid.Uint64().Draw(t, "seed"))
		pilots := append([]game.Pilot{New(), New()}[:rules.Players], pilotFunc(thief))
		cells := world.Board.Cells()
		for !world.Over() && world.Tick < cells*cells {
			stepSafely(t, world, pilots...)
		}
		foodWaits := rules.Evade == 0 && len(world.Snakes) == 1
		if foodWaits && rules.Grow > 0 && rules.Shed == 0 && !world.Over() {
			t.Fatalf("still playing after %d moves", world.Tick)
		}
	})
}

func TestANewPilotCanTakeOverAtEveryMove(t *testing.T) {
	for _, board := range [][2]int{{6, 6}, {9, 8}, {12, 12}} {
		world, pilot := newWorld(t, fill(board[0], board[1]), 1), New()
		for !world.Over() {
			if New().Steer(&world.Scene, 0) == entities.None {
				t.Fatalf("no plan for the body %v", tailFirst(world.Snakes[0].Snake))
			}
			stepSafely(t, world, pilot)
		}
	}
}

func TestAForeignBodyGetsAWinOrNoAnswer(t *testing.T) {
	wins := 0
	checkProperty(t, func(t *rapid.T) {
		rules := fill(drawBoard(t, 10))
		rules.Size, rules.Wrap, rules.Cannibal = rapid.IntRange(2, 12).Draw(t, "size"), true, true
		rules.Grow = 0
		world := newWorld(t, rules, rapid.Uint64().Draw(t, "seed"))
		directions := entities.Directions()
		for _, d := range rapid.SliceOfN(rapid.SampledFrom(directions[:]), 12, 12).Draw(t, "moves") {
			world.Step(pilotFunc(func(*game.Scene, int) entities.Direction { return d }))
		}
		world.Rules.Grow, world.Rules.Cannibal = 3, false
		pilot := New()
		if pilot.Steer(&world.Scene, 0) == entities.None {
			return
		}
		for !world.Over() {
			stepSafely(t, world, pilot)
		}
		wins++
	})
	if wins == 0 {
		t.Error("no foreign body was brought onto the lanes")
	}
}

func TestTheWalkOfLastResortFillsTheBoardAlone(t *testing.T) {
	checkProperty(t, func(t *rapid.T) {
		world, pilot := newWorld(t, fill(drawBoard(t, 9)), rapid.Uint64().Draw(t, "seed")), New()
		stepSafely(t, world, pilot)
		pilot.planner.search = nil
		for cells := world.Board.Cells(); !world.Over(); stepSafely(t, world, pilot) {
			if world.Tick > cells*cells {
				t.Fatalf("still playing after %d moves", world.Tick)
			}
		}
	})
}

func TestCirclesSafelyWithoutFood(t *testing.T) {
	rules := fill(7, 6)
	rules.Size = 40
	world, pilot := newWorld(t, rules, 1), New()
	for range 200 {
		world.ClearFoods()
		stepSafely(t, world, pilot)
	}
}

func TestEatsOnLargeBoards(t *testing.T) {
	for _, board := range [][2]int{{4, 512}, {101, 100}, {512, 511}} {
		rules := fill(board[0], board[1])
		rules.Grow = 200
		world, pilot := newWorld(t, rules, 1), New()
		for world.Snakes[0].Eaten < 8 {
			if stepSafely(t, world, pilot); world.Tick > 8*world.Board.Cells() {
				t.Fatalf("%v: only %d meals in %d moves", board, world.Snakes[0].Eaten, world.Tick)
			}
		}
	}
}
