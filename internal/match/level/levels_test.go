package level

import (
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ai"
)

func solidBoard(l *Level) *entities.Board {
	return entities.NewBoard(l.Width, l.Height, false, l.Blocks...)
}

func eachBuiltIn(t *testing.T, check func(*testing.T, *Level)) {
	for _, l := range builtIn() {
		t.Run(l.ID, func(t *testing.T) { check(t, l) })
	}
}

func TestTwelveLevelsFitATerminalAndTheirGoalsRise(t *testing.T) {
	if len(builtIn()) != 12 {
		t.Fatalf("%d levels", len(builtIn()))
	}
	goal := 14
	for _, l := range builtIn() {
		if l.Goal <= goal || l.Width < 30 || l.Width > 38 || l.Height != 20 || slug(l.Name) != l.ID {
			t.Errorf("%s is called %q, is %dx%d and has goal %d after %d", l.ID, l.Name, l.Width, l.Height, l.Goal, goal)
		}
		goal = l.Goal
	}
}

func TestEachLevelLooksTheSameFromBothStarts(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, l *Level) {
		turned := func(p entities.Point) entities.Point {
			return entities.Point{X: l.Width - 1 - p.X, Y: l.Height - 1 - p.Y}
		}
		if len(l.Starts) != 2 || l.Starts[1] != turned(l.Starts[0]) || l.Starts[0].X < l.Starts[1].X {
			t.Fatalf("starts %v are not opposite, with the first on the right", l.Starts)
		}
		board := entities.NewBoard(l.Width, l.Height, true, l.Blocks...)
		if distance := board.Distance(l.Starts[0], l.Starts[1]); distance < 10 {
			t.Errorf("the starts are only %d moves apart", distance)
		}
		for _, p := range l.Blocks {
			if !board.Blocked(turned(p)) {
				t.Errorf("the wall at %v has no twin", p)
			}
		}
	})
}

func TestNoWallIsWithinThreeCellsOfAStart(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, l *Level) {
		for _, start := range l.Starts {
			if !openSquare(solidBoard(l), start.Add(entities.Point{X: -3, Y: -3}), 7) {
				t.Errorf("%v is cramped", start)
			}
		}
	})
}

func openSquare(board *entities.Board, corner entities.Point, side int) bool {
	for i := range side * side {
		if board.Blocked(corner.Add(entities.Point{X: i % side, Y: i / side})) {
			return false
		}
	}
	return true
}

func TestAllFloorIsReachedAndHasRoomToTurnRound(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, l *Level) {
		board := solidBoard(l)
		floor := board.Region(l.Starts[0])
		if len(floor)+len(l.Blocks) != board.Cells() {
			t.Error("some floor is shut off")
		}
		for _, p := range floor {
			roomy := false
			for i := range 4 {
				roomy = roomy || openSquare(board, p.Add(entities.Point{X: -(i % 2), Y: -(i / 2)}), 2)
			}
			if !roomy {
				t.Errorf("%v is one cell wide", p)
			}
		}
	})
}

func TestGapsInABorderLeadToFloor(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, l *Level) {
		board := entities.NewBoard(l.Width, l.Height, true, l.Blocks...)
		for _, p := range l.Blocks {
			for _, d := range entities.Directions() {
				if across, open := board.Step(p, d); open && !board.Contains(p.Add(d.Offset())) {
					t.Errorf("leaving by %v strikes the wall at %v", across, p)
				}
			}
		}
	})
}

func TestEachLevelStartsAsDrawnInEveryModeForOneOrTwo(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, l *Level) {
		for _, mode := range game.Modes() {
			for variant := range 4 {
				rules := game.Standard()
				rules.Mode, rules.Players, rules.Wrap = mode, 1+variant%2, variant < 2
				rules = l.Apply(rules)
				world, err := game.New(rules, 1)
				if err != nil {
					t.Fatalf("%s for %d: %v", mode, rules.Players, err)
				}
				for i, player := range world.Players() {
					if player.Head() != l.Starts[i] || world.Goal != l.Goal {
						t.Errorf("%s: player %d is at %v with goal %d", mode, i+1, player.Head(), world.Goal)
					}
				}
			}
		}
	})
}

func TestTheAutopilotWinsEachLevel(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, l *Level) {
		for seed := range uint64(2) {
			rules := game.Standard()
			rules.Wrap = seed == 0
			rules = l.Apply(rules)
			world, err := game.New(rules, seed)
			if err != nil {
				t.Fatal(err)
			}
			auto, err := ai.NewPilot("auto", seed)
			if err != nil {
				t.Fatal(err)
			}
			for step := 0; step < 200_000 && !world.Over(); step++ {
				world.Step(auto)
			}
			if snake := world.Snakes[0]; snake.Outcome != game.Won {
				t.Errorf("wrap %t: outcome %q at size %d of %d", rules.Wrap, snake.Outcome, snake.Size, l.Goal)
			}
		}
	})
}
