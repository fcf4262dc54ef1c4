package game

import (
	"reflect"
	"slices"
	"testing"

	"snakegame/entities"
)

func TestACloneGoesOnAsItsWorldDidAndLeavesItAlone(t *testing.T) {
	for seed := range uint64(100) {
		w, pilots := randomGame(seed)
		for range seed {
			w.Step(pilots...)
		}
		clone, untouched := w.Clone(), w.Clone()
		var ticks [][]Event
		for range 400 {
			ticks = append(ticks, slices.Clone(w.Step(pilots...)))
		}
		for _, want := range ticks {
			if got := clone.Step(repeaters(want)...); !slices.Equal(got, want) && clone.Tick > 0 {
				t.Fatalf("seed %d, tick %d: the clone has %v, and the world had %v", seed, clone.Tick, got, want)
			}
		}
		fresh, pilots := randomGame(seed)
		for range seed {
			fresh.Step(pilots...)
		}
		if !reflect.DeepEqual(clone.Scene, w.Scene) || !reflect.DeepEqual(untouched.Scene, fresh.Scene) {
			t.Fatalf("seed %d: a clone shares something that changes", seed)
		}
	}
}

// repeater tells a snake what it was told in one tick of another game.
type repeater struct {
	events []Event
	snake  int
}

func (r repeater) Prompts(*Scene) bool {
	return slices.Contains(r.events, Event{Kind: Prompted, Snake: r.snake})
}

func (r repeater) Steer(*Scene, int) entities.Direction {
	for _, event := range r.events {
		if event.Kind == Steered && event.Snake == r.snake {
			return event.Direction
		}
	}
	return entities.None
}

func TestEveryOrdinaryFoodIsEatenAndServedAgain(t *testing.T) {
	w := stage(t, ">A**. ..... ..... .....", func(r *Rules) { r.ExtraFoods = 2 })
	for range 2 {
		w.Step(script("R"))
	}
	if foods := slices.Collect(w.Foods()); w.Snakes[0].Eaten != 2 || len(foods) != 3 || foods[0] != w.FirstFood() {
		t.Errorf("%d eaten, and %d left", w.Snakes[0].Eaten, len(foods))
	}
}

func TestTheWinnerIsTheOnePlayerWhoDidBest(t *testing.T) {
	for _, test := range []struct {
		outcomes []Outcome
		winner   int // -1 for none
	}{
		{[]Outcome{Won}, 0}, {[]Outcome{HitWall}, -1}, {[]Outcome{Playing}, -1},
		{[]Outcome{HitWall, Playing}, 1}, {[]Outcome{HitSnake, HitSnake}, -1}, {[]Outcome{Playing, Won}, 1},
		{[]Outcome{HitWall, HitSelf, Playing}, 2}, {[]Outcome{Playing, HitSelf, Playing}, -1},
	} {
		scene := Scene{Rules: Rules{Players: len(test.outcomes)}}
		for _, outcome := range test.outcomes {
			scene.Snakes = append(scene.Snakes, &Contestant{Outcome: outcome})
		}
		if winner, ok := scene.Winner(); ok != (test.winner >= 0) || winner != max(test.winner, 0) {
			t.Errorf("%q gives %d, %v", test.outcomes, winner, ok)
		}
	}
}

func repeaters(events []Event) (pilots []Pilot) {
	for snake := range MaxPlayers + 1 {
		pilots = append(pilots, repeater{events, snake})
	}
	return pilots
}

func TestChangingACloneLeavesItsWorldAlone(t *testing.T) {
	w := withEverything(t)
	before, clone := w.Digest(), w.Clone()
	for part, at := range map[string]*entities.Point{
		"food": &clone.FirstFood().At, "bonus": &clone.Bonus().At, "power-up": &clone.PowerUp.At, "peacock": &clone.Peacock.Corner, "landing": &clone.Landing.Corner,
	} {
		if at.X++; w.Digest() != before {
			t.Fatalf("they share the %s", part)
		}
	}
}
