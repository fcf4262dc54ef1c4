// Package maze makes seeded mazes for tests and benchmarks.
package maze

import (
	"math/rand/v2"

	"snakegame/entities"
	"snakegame/game"
)

// Kind is a sort of maze.
type Kind struct {
	Name     string
	Corridor int // its width in cells
	Loops    int // of a hundred dead ends, those that are knocked through
}

// Kinds returns mazes that a snake can live in. It cannot turn round in a narrow corridor, so that kind has no dead end.
func Kinds() []Kind {
	return []Kind{{"narrow", 1, 100}, {"wide", 3, 25}, {"winding", 7, 0}}
}

// Level returns a maze for a square board with solid edges. The start is in the middle.
func (k Kind) Level(side int, seed uint64) *game.Level {
	pitch := k.Corridor + 1
	rooms := entities.NewBoard((side+1)/pitch, (side+1)/pitch, false)
	floor := make([]bool, side*side)
	for _, pair := range k.joinRooms(rooms, rand.New(rand.NewPCG(seed, 0))) {
		a, b := pair[0], pair[1]
		for y := min(a.Y, b.Y) * pitch; y < max(a.Y, b.Y)*pitch+k.Corridor; y++ {
			for x := min(a.X, b.X) * pitch; x < max(a.X, b.X)*pitch+k.Corridor; x++ {
				floor[y*side+x] = true
			}
		}
	}
	middle := rooms.Width / 2 * pitch
	level := &game.Level{Name: k.Name, Starts: []entities.Point{{X: middle, Y: middle}}}
	for i, open := range floor {
		if !open {
			level.Blocks = append(level.Blocks, entities.Point{X: i % side, Y: i / side})
		}
	}
	return level
}

// joinRooms returns the pairs of rooms with no wall between them. It digs depth first, which makes long ways.
func (k Kind) joinRooms(rooms *entities.Board, chance *rand.Rand) (pairs [][2]entities.Point) {
	dug := make([]bool, rooms.Cells())
	var dig func(room, from entities.Point)
	dig = func(room, from entities.Point) {
		dug[rooms.Index(room)] = true
		deadEnd, beside := true, room
		for _, i := range chance.Perm(4) {
			next, inside := rooms.Step(room, entities.Directions()[i])
			if !inside || next == from {
				continue
			}
			if beside = next; !dug[rooms.Index(next)] {
				deadEnd, pairs = false, append(pairs, [2]entities.Point{room, next})
				dig(next, room)
			}
		}
		if (deadEnd || room == from) && chance.IntN(100) < k.Loops {
			pairs = append(pairs, [2]entities.Point{room, beside})
		}
	}
	dig(entities.Point{}, entities.Point{})
	return pairs
}
