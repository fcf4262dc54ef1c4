package board_test

import (
	"reflect"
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

func TestThePeacockIsDrawnOnItsDeadlyCellsAndNoOthers(t *testing.T) {
	world := termtest.NewWorld(t, func(r *game.Rules) { r.Mode = game.Peacock })
	world.ClearFoods()
	world.Peacock.Corner, world.Peacock.Next = entities.Point{X: 28, Y: 19}, entities.Point{X: 1, Y: -1}
	screen := termtest.Draw(t, termtest.FrameOf(world), termtest.UsualSize, termtest.Rich, view.Preferences{})
	for i := range world.Board.Cells() {
		at := world.Board.Point(i)
		text, _ := termtest.CellOf(screen, world.Board, at)
		deadly, next := world.Peacock.Covers(world.Board, at), world.Peacock.Stepped(world.Board).Covers(world.Board, at)
		if (text == "▄▄") != deadly || (text == "⇗⇗") != (next && !deadly) {
			t.Fatalf("cell %v shows %q:\n%s", at, text, termtest.TextOf(screen))
		}
	}
}
