package level

import (
	"io/fs"
	"path"
	"slices"
	"strings"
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

func TestThirtyLevelsFitATerminalInFiveGardensOfSix(t *testing.T) {
	files, _ := fs.Glob(embedded, "levels/*")
	if len(builtIn()) != 30 || len(files) != 30 {
		t.Fatalf("%d levels from %d files", len(builtIn()), len(files))
	}
	for i, l := range builtIn() {
		if l.Width < 30 || l.Width > 38 || l.Height != 20 || strings.ReplaceAll(strings.ToLower(l.Name), " ", "-") != path.Base(l.ID) {
			t.Errorf("%s is called %q and is %dx%d", l.ID, l.Name, l.Width, l.Height)
		}
		if Scenery(l.Scenery) != Sceneries()[i/6] || !l.Stars.Given() || (l.Goal > 0) == (l.Race > 0) {
			t.Errorf("%s has scenery %q, stars %v, goal %d and race %d", l.ID, l.Scenery, l.Stars, l.Goal, l.Race)
		}
	}
}

func TestEachGardenBringsSomethingNewAndEndsAgainstTheRivalOrThePeacock(t *testing.T) {
	var seen game.Twists
	for garden := range slices.Chunk(builtIn(), 6) {
		before, last := seen, garden[len(garden)-1]
		for _, l := range garden {
			if fresh := l.Twists &^ seen; fresh != 0 && (l.Twists != fresh || l.Mode != game.Basic) {
				t.Errorf("%s brings in %s among %s, in mode %s", l.ID, fresh, l.Twists, l.Mode)
			}
			seen |= l.Twists
		}
		if race := last.Race > 0 && last.Mode.HasRival(); seen == before || !race && last.Mode != game.Peacock {
			t.Errorf("%s brings %s, and ends in mode %s", last.Scenery, seen&^before, last.Mode)
		}
	}
	for _, twist := range game.EachTwist() {
		if !seen.Has(twist) {
			t.Errorf("no level has %s", twist)
		}
	}
}

func TestTheFirstTwelveLevelsAreAsReleasedAndNoFileCanHaveALaterOnesID(t *testing.T) {
	goals := map[string]int{
		"lawn": 15, "stepping-stones": 18, "lily-pond": 21, "orchard": 24, "sunflower": 27, "windmill": 30,
		"walled-garden": 34, "kitchen-garden": 38, "cloister": 42, "knot-garden": 46, "snail": 50, "labyrinth": 55,
	}
	eachBuiltIn(t, func(t *testing.T, l *Level) {
		goal, released := goals[l.ID]
		delete(goals, l.ID)
		want := game.Standard()
		want.Width, want.Height, want.Level, want.MaxSize = l.Width, l.Height, &l.Level, goal
		if released && (l.Apply(game.Standard()) != want || l.Mode != "" || l.Rival != "") || !released && !strings.Contains(l.ID, "/") {
			t.Errorf("read %+v", l)
		}
	})
	if len(goals) > 0 {
		t.Errorf("missing: %v", goals)
	}
}

func TestEachLevelLooksTheSameFromBothStarts(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, l *Level) {
		board := entities.NewBoard(l.Width, l.Height, true, l.Blocks...)
		if len(l.Starts) != 2 || l.Starts[0].X < l.Starts[1].X || board.Distance(l.Starts[0], l.Starts[1]) < 10 {
			t.Fatalf("starts %v are not ten moves apart, with the first on the right", l.Starts)
		}
		// The first start is the higher, so on a mirrored map the two are a row apart.
		alike := func(twin func(entities.Point) entities.Point, slack int) bool {
			return board.Distance(twin(l.Starts[0]), l.Starts[1]) == slack &&
				!slices.ContainsFunc(l.Blocks, func(p entities.Point) bool { return !board.Blocked(twin(p)) })
		}
		turned := func(p entities.Point) entities.Point {
			return entities.Point{X: l.Width - 1 - p.X, Y: l.Height - 1 - p.Y}
		}
		mirrored := func(p entities.Point) entities.Point { return entities.Point{X: l.Width - 1 - p.X, Y: p.Y} }
		if !alike(turned, 0) && !alike(mirrored, 1) {
			t.Errorf("with starts %v, the map is neither turned half round nor mirrored", l.Starts)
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

// Two walls that are a diagonal apart leave a gap of one cell, though there is room to turn on both sides of it.
func TestThePeacocksLevelsHaveNoGapOfOneCell(t *testing.T) {
	eachBuiltIn(t, func(t *testing.T, l *Level) {
		if l.Mode != game.Peacock && l.Mode != game.Both {
			return
		}
		board := solidBoard(l)
		for _, p := range board.Region(l.Starts[0]) {
			wall := func(x, y int) bool { return board.Blocked(p.Add(entities.Point{X: x, Y: y})) }
			crossing := !wall(1, 0) && !wall(-1, 0) && !wall(0, 1) && !wall(0, -1)
			if crossing && (wall(1, 1) && wall(-1, -1) || wall(1, -1) && wall(-1, 1)) {
				t.Errorf("%v lies between two walls", p)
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
				rules := l.Apply(game.Standard())
				rules.Mode, rules.Players, rules.Wrap = mode, 1+variant%2, variant < 2
				world, err := game.New(rules, 1)
				if err != nil {
					t.Fatalf("%s for %d: %v", mode, rules.Players, err)
				}
				for i, player := range world.Players() {
					if player.Head() != l.Starts[i] || l.Goal > 0 && world.Goal != l.Goal {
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
			rules = l.Apply(rules)
			rules.Wrap, rules.Mode = seed == 0, game.Basic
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
