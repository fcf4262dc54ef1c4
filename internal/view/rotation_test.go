package view

import (
	"math/rand/v2"
	"slices"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai"
)

// eventfulGame has a crowd, the peacock, power-ups and some twists.
func eventfulGame(t *testing.T, seed uint64) (*game.World, []game.Pilot) {
	chance, rules := rand.New(rand.NewPCG(seed, 0)), game.Standard()
	rules.Mode, rules.Speed, rules.Players, rules.PowerUps = game.Both, game.Fast, 1+2*chance.IntN(2), true
	rules.Width, rules.Height, rules.Wrap, rules.Grow, rules.ExtraFoods = 24, 15, chance.IntN(2) == 0, 2, 1
	for _, twist := range []game.Twists{game.Portal, game.Twin, game.Cheese, game.Winged, game.Walls, game.Dark} {
		if chance.IntN(3) == 0 {
			rules.Twists |= twist
		}
	}
	rules.Gentle = seed%3 == 2
	world, err := game.New(rules, seed)
	if err != nil {
		t.Fatal(err)
	}
	pilots := make([]game.Pilot, len(world.Snakes))
	for i := range pilots {
		if pilots[i], err = ai.NewPilot("astar", seed); err != nil {
			t.Fatal(err)
		}
	}
	return world, pilots
}

// cellFacts is all that can be asked of a cell.
type cellFacts struct {
	wall, lit, peacock, peacockNext, landing, powerUp, food, bonus bool
	leadsTo                                                        entities.Point // by a portal, or in flight
}

func factsAt(s *game.Scene, p entities.Point, place func(entities.Point) entities.Point) cellFacts {
	f := cellFacts{wall: s.Board.Blocked(p), lit: s.Lit(p), powerUp: s.PowerUp != nil && s.PowerUp.At == p}
	if s.Peacock != nil {
		f.peacock, f.peacockNext = s.Peacock.Covers(s.Board, p), s.Peacock.Stepped(s.Board).Covers(s.Board, p)
	}
	f.landing = s.Landing != nil && s.Landing.Covers(s.Board, p)
	if food := s.FoodAt(p); food != nil {
		f.food, f.bonus, f.leadsTo = true, food == s.Bonus(), place(p.Add(food.Drift))
		if partner := s.Partner(food); partner != nil {
			f.leadsTo = place(partner.At)
		}
	}
	return f
}

func TestATurnedBoardShowsTheVerySameGame(t *testing.T) {
	seen := map[game.EventKind]bool{}
	for seed := range uint64(24) {
		world, pilots := eventfulGame(t, seed)
		turn := func(p entities.Point) entities.Point { return entities.Point{X: world.Board.Height - 1 - p.Y, Y: p.X} }
		var table Rotation
		var peacock entities.Peacock
		for frame := 0; world.Tick < 2500 && !world.Over(); frame++ {
			var events []game.Event
			for range 1 + frame%23 { // so that some frames hold several moves
				if !world.Over() {
					events = append(events, world.Step(pilots...)...)
				}
			}
			shown := table.Rotate(&Board{Scene: &world.Scene, Events: events})
			for i := range world.Board.Cells() {
				p := world.Board.Point(i)
				if got, want := factsAt(shown.Scene, turn(p), func(p entities.Point) entities.Point { return p }), factsAt(&world.Scene, p, turn); got != want {
					t.Fatalf("seed %d, tick %d, cell %v: %+v, want %+v", seed, world.Tick, p, got, want)
				}
			}
			for i, snake := range world.Snakes {
				mustLieAlike(t, shown.Scene.Snakes[i].Snake, snake.Snake, snake.Len(), turn)
			}
			stepped := slices.ContainsFunc(events, func(e game.Event) bool { return e.Kind == game.PeacockStepped })
			for i, event := range shown.Events {
				switch seen[event.Kind] = true; {
				case event.Kind == game.Cleared:
					mustLieAlike(t, shown.Scene.Snakes[event.Snake].Snake, world.Snakes[event.Snake].Snake, event.Length, turn)
				case event.Kind == game.Ate && event.At != turn(events[i].At), event.Kind == game.PeacockLeft && !stepped && event.At != peacock.Corner:
					t.Fatalf("seed %d: %+v is shown as %+v", seed, events[i], event)
				}
			}
			if shown.Scene.Peacock != nil {
				peacock = *shown.Scene.Peacock
			}
		}
	}
	for _, kind := range []game.EventKind{game.Reversed, game.Jumped, game.WallRaised, game.Cleared, game.PeacockLeft, game.CurledUp} {
		if !seen[kind] {
			t.Errorf("no game had an event of kind %d", kind)
		}
	}
}

func mustLieAlike(t *testing.T, turned, snake *entities.Snake, length int, turn func(entities.Point) entities.Point) {
	t.Helper()
	if turned.Len() != snake.Len() || turned.Number(0) != snake.Number(0) {
		t.Fatalf("%d segments from number %d, want %d from %d", turned.Len(), turned.Number(0), snake.Len(), snake.Number(0))
	}
	for segment := range length {
		if turned.At(segment) != turn(snake.At(segment)) || Unrotated(turned.HeadingAt(segment)) != snake.HeadingAt(segment) {
			t.Fatalf("segment %d at %v is shown at %v, heading %v", segment, snake.At(segment), turned.At(segment), turned.HeadingAt(segment))
		}
	}
	got, gotSlid := turned.Vacated()
	if want, slid := snake.Vacated(); snake.Len() > 0 && (gotSlid != slid || slid && got != turn(want)) {
		t.Fatalf("vacated %v (%v), want %v (%v)", got, gotSlid, turn(want), slid)
	}
}

func TestATurnedBoardFollowsASnakeWhoseMovesAreTakenBack(t *testing.T) {
	world, err := game.New(game.Standard(), 1)
	if err != nil {
		t.Fatal(err)
	}
	start, rotation := world.Snakes[0].Snake, &Rotation{}
	for _, moves := range [][]entities.Direction{
		{entities.Up, entities.Up, entities.Up, entities.Left}, {entities.Up, entities.Up}, {entities.Up, entities.Right},
		{entities.Right, entities.Up}, {entities.Right, entities.Right, entities.Down, entities.Down},
	} {
		snake := start.Clone()
		for _, way := range moves {
			snake.Advance(snake.Head().Add(way.Offset()), way, 3)
		}
		world.Snakes[0].Snake = snake
		turned := rotation.Rotate(&Board{Scene: &world.Scene}).Scene.Snakes[0]
		for segment := range snake.Len() {
			if turned.Len() != snake.Len() || turned.At(segment) != rotation.cell(snake.At(segment)) {
				t.Errorf("after %v, segment %d of %d is at %v", moves, segment, turned.Len(), turned.At(segment))
			}
		}
	}
}
