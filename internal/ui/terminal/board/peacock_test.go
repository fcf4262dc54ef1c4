package board_test

import (
	"reflect"
	"strings"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/termtest"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

func peacockWorld(t *testing.T) *game.World {
	world := termtest.NewWorld(t, func(r *game.Rules) { r.Mode, r.Size = game.Peacock, 6 })
	world.ClearFoods()
	return world
}

func TestThePeacocksWarningPointsItsWay(t *testing.T) {
	world := peacockWorld(t)
	world.Peacock.Corner = entities.Point{X: 3, Y: 3}
	for step, arrow := range map[entities.Point]string{
		{X: 1}: ">>", {X: -1}: "<<", {Y: 1}: "vv", {Y: -1}: "^^", {X: 1, Y: 1}: "v>", {X: -1, Y: 1}: "<v", {X: 1, Y: -1}: "^>", {X: -1, Y: -1}: "<^",
	} {
		world.Peacock.Next = step
		screen := termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Plain, view.Preferences{})
		for _, at := range world.Peacock.Stepped(world.Board).Cells(world.Board) {
			if text, _ := termtest.CellOf(screen, world.Board, at); text != arrow && !world.Peacock.Covers(world.Board, at) {
				t.Errorf("before a step of %v, %v shows %q, want %q", step, at, text, arrow)
			}
		}
	}
}

func TestThePeacockFacesItsWay(t *testing.T) {
	world := peacockWorld(t)
	world.Peacock.Corner = entities.Point{X: 3, Y: 3}
	for _, able := range termtest.Terminals {
		var looks [][]termtest.Row
		for _, way := range []entities.Direction{entities.Up, entities.Right, entities.Down, entities.Left} {
			world.Peacock.Next = way.Offset()
			screen, l := termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, able, view.Preferences{}), board.LayOutWhole(world.Board, termtest.UsualSize)
			square := l.Place(world.Peacock.Corner).Union(l.Place(entities.Point{X: 6, Y: 6}))
			var look []termtest.Row
			for _, row := range screen[square.Min.Y:square.Max.Y] {
				look = append(look, termtest.Row{Texts: row.Texts[square.Min.X:square.Max.X], Styles: row.Styles[square.Min.X:square.Max.X]})
			}
			for _, other := range looks {
				if reflect.DeepEqual(look, other) {
					t.Errorf("on %+v, going %v looks like going another way:\n%s", able, way, termtest.TextOf(look))
				}
			}
			looks = append(looks, look)
		}
	}
}

func TestThePeacocksWarningIsDrawnOverABody(t *testing.T) {
	world := peacockWorld(t)
	world.Peacock.Corner, world.Peacock.Next = entities.Point{}, entities.Point{}
	termtest.Advance(world, entities.Right, 5)
	snake := world.Snakes[0]
	world.Peacock.Corner = snake.At(3).Add(entities.Point{Y: -world.Peacock.Side})
	for _, able := range termtest.Terminals {
		for _, size := range []cells.Size{termtest.UsualSize, {Columns: 40, Rows: 24}} {
			with := func(step entities.Point) []termtest.Row {
				world.Peacock.Next = step
				return termtest.Draw(t, termtest.FrameOf(world), size, able, view.Preferences{})
			}
			resting, warning := with(entities.Point{}), with(entities.Down.Offset())
			for segment := range 4 {
				before, _ := termtest.CellOf(resting, world.Board, snake.At(segment))
				text, style := termtest.CellOf(warning, world.Board, snake.At(segment))
				if (text == before) != (segment == 0) || !reversed(style) {
					t.Errorf("on %+v, segment %d shows %q, and %q with no warning; solid is %v", able, segment, text, before, reversed(style))
				}
			}
		}
	}
}

func TestAPeacockOfAnySizeIsDrawnOnItsDeadlyCellsAndNoOthers(t *testing.T) {
	world := peacockWorld(t)
	for side := 2; side <= game.MaxSide/5; side++ {
		if testing.Short() && side > 8 {
			break
		}
		world.Board = entities.NewBoard(max(30, side+3), max(20, side+3), true)
		ground, size := world.Board, cells.Size{Columns: 2*world.Board.Width + 20, Rows: world.Board.Height + 4}
		for i := range 9 {
			able := termtest.Terminals[(side+i)%len(termtest.Terminals)]
			peacock := entities.Peacock{Corner: xy(ground.Width-side+i%3*(side-1)/2, ground.Height-side+i/3*(side-1)/2), Side: side, Next: xy(i%3-1, i/3-1)}
			world.Peacock, world.Tick = nil, 20*side
			lawn := termtest.Draw(t, termtest.FrameOf(world), size, able, view.Preferences{})
			world.Peacock = &peacock
			screen, l := termtest.Draw(t, termtest.FrameOf(world), size, able, view.Preferences{}), board.LayOutWhole(ground, size)
			for cell := range ground.Cells() {
				at := ground.Point(cell)
				place, deadly := l.Place(at), peacock.Covers(ground, at)
				for x, y := place.Min.X, place.Min.Y; x < place.Max.X && (deadly || !peacock.Stepped(ground).Covers(ground, at)); x++ {
					if covered := screen[y].Styles[x] != lawn[y].Styles[x] || screen[y].Texts[x] != lawn[y].Texts[x]; covered != deadly {
						t.Fatalf("on %+v, %+v covering %v is %v:\n%s", able, peacock, at, covered, termtest.TextOf(screen))
					}
				}
			}
		}
	}
}

func TestAnOpenEdgeLeavesAFaceOnEachSide(t *testing.T) {
	world := peacockWorld(t)
	for corner, faces := range map[entities.Point]int{xy(3, 3): 1, xy(29, 3): 2, xy(28, 3): 2, xy(3, 19): 2, xy(28, 18): 4} {
		world.Peacock.Corner, world.Peacock.Next = corner, entities.Right.Offset()
		for able, face := range map[cells.Abilities]string{termtest.Rich: "•►", termtest.Plain: "o>"} {
			if screen := termtest.TextOf(termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, able, view.Preferences{})); strings.Count(screen, face) != faces {
				t.Errorf("at %v, want %d of %q:\n%s", corner, faces, face, screen)
			}
		}
	}
}

func TestThePeacockStrutsAndBeatsItsWingsUnlessMotionIsUnwanted(t *testing.T) {
	for _, test := range []struct {
		hedge, still bool
		looks        int
		wings        bool
	}{{false, false, 4, false}, {false, true, 1, false}, {true, false, 4, true}, {true, true, 1, true}} {
		world, looks := peacockWorld(t), map[string]bool{}
		world.Peacock.Corner, world.Peacock.Next = xy(3, 3), entities.Right.Offset()
		if test.hedge {
			world.Board = world.Board.WithWall(xy(4, 4))
		}
		for world.Tick = range game.PeacockPeriod {
			screen := termtest.TextOf(termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Rich, view.Preferences{ReducedMotion: test.still}))
			looks[screen] = true
			if wings := strings.Contains(screen, "▀▄") || strings.Contains(screen, "▄▀"); wings != test.wings {
				t.Fatalf("%+v shows:\n%s", test, screen)
			}
		}
		if len(looks) != test.looks {
			t.Errorf("%+v has %d looks in a beat", test, len(looks))
		}
	}
}
