package terminal

import (
	"reflect"
	"testing"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/view"
)

func peacockWorld(t *testing.T) *game.World {
	world := newWorld(t, func(r *game.Rules) { r.Mode, r.Size = game.Peacock, 6 })
	world.Food = nil
	return world
}

func TestThePeacocksWarningPointsItsWay(t *testing.T) {
	world := peacockWorld(t)
	world.Peacock.Corner = entities.Point{X: 3, Y: 3}
	for step, arrow := range map[entities.Point]string{
		{X: 1}: ">>", {X: -1}: "<<", {Y: 1}: "vv", {Y: -1}: "^^", {X: 1, Y: 1}: "v>", {X: -1, Y: 1}: "<v", {X: 1, Y: -1}: "^>", {X: -1, Y: -1}: "<^",
	} {
		world.Peacock.Next = step
		screen := drawn(t, frameOf(world), usualSize, plainTerminal, view.Preferences{})
		for _, at := range world.Peacock.Stepped(world.Board).Cells(world.Board) {
			if text, _ := cellOf(screen, world.Board, at); text != arrow && !world.Peacock.Covers(world.Board, at) {
				t.Errorf("before a step of %v, %v shows %q, want %q", step, at, text, arrow)
			}
		}
	}
}

func TestThePeacockFacesItsWay(t *testing.T) {
	world := peacockWorld(t)
	world.Peacock.Corner = entities.Point{X: 3, Y: 3}
	for _, able := range terminals {
		var looks [][]seen
		for _, way := range []entities.Direction{entities.Up, entities.Right, entities.Down, entities.Left} {
			world.Peacock.Next = way.Offset()
			screen, l := drawn(t, frameOf(world), usualSize, able, view.Preferences{}), layOut(world.Board, usualSize)
			square := l.place(world.Peacock.Corner).Union(l.place(entities.Point{X: 6, Y: 6}))
			var look []seen
			for _, row := range screen[square.Min.Y:square.Max.Y] {
				look = append(look, seen{row.texts[square.Min.X:square.Max.X], row.styles[square.Min.X:square.Max.X]})
			}
			for _, other := range looks {
				if reflect.DeepEqual(look, other) {
					t.Errorf("on %+v, going %v looks like going another way:\n%s", able, way, textOf(look))
				}
			}
			looks = append(looks, look)
		}
	}
}

func TestThePeacocksWarningIsDrawnOverABody(t *testing.T) {
	world := peacockWorld(t)
	world.Peacock.Corner, world.Peacock.Next = entities.Point{}, entities.Point{}
	advance(world, entities.Right, 5)
	snake := world.Snakes[0]
	world.Peacock.Corner = snake.At(3).Add(entities.Point{Y: -world.Peacock.Side})
	for _, able := range terminals {
		for _, size := range []Size{usualSize, {40, 24}} {
			with := func(step entities.Point) []seen {
				world.Peacock.Next = step
				return drawn(t, frameOf(world), size, able, view.Preferences{})
			}
			resting, warning := with(entities.Point{}), with(entities.Down.Offset())
			for segment := range 4 {
				before, _ := cellOf(resting, world.Board, snake.At(segment))
				text, style := cellOf(warning, world.Board, snake.At(segment))
				if (text == before) != (segment == 0) || !reversed(style) {
					t.Errorf("on %+v, segment %d shows %q, and %q with no warning; solid is %v", able, segment, text, before, reversed(style))
				}
			}
		}
	}
}
