package game

import (
	"testing"

	"snakegame/entities"
)

type heading entities.Direction

func (h heading) Steer(*Scene, int) entities.Direction { return entities.Direction(h) }

func TestAForecastStallsASnakeWhereTheWorldKillsIt(t *testing.T) {
	rules := Standard()
	rules.Wrap = false
	world, err := New(rules, 1)
	if err != nil {
		t.Fatal(err)
	}
	ahead := world.Forecast()
	for !world.Over() {
		if world.Digest() != ahead.Digest() {
			t.Fatalf("they differ at tick %d", world.Tick)
		}
		world.Step(heading(entities.Up))
		ahead.Step(heading(entities.Up))
	}
	for range TicksPerSecond {
		ahead.Step(heading(entities.Left)) // too late
	}
	if snake := ahead.Snakes[0]; ahead.Over() || !snake.Stalled() || snake.Head() != world.Snakes[0].Head() {
		t.Errorf("it is %q at %v, and died at %v", snake.Outcome, snake.Head(), world.Snakes[0].Head())
	}
}
