// Package garden draws the scenery of the five gardens: their ground, their walls,
// their solid edge and what lies beyond it. Lengths are in cells.
package garden

import (
	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

// Garden is one kind of scenery.
type Garden struct {
	Day, Night Colors
	Nocturnal  bool // it is night there in every theme, and fireflies are out

	ground   func(pen) // a patch that repeats over the board
	surround func(pen) // a patch that repeats beyond the edge
	edge     func(pen) // a length of the solid edge, four units by two

	litter    *motif // what lies flat on the ground here and there
	litterGap int    // one cell in so many has some
	build     func(*Plan)
}

// Colors are what a theme may change of a garden. A decoration whose colour is zero is left out.
type Colors struct {
	Surround, Bar   canvas.Color
	Ground, Chequer canvas.Color
	Soil, Shadow    canvas.Color
	Arrow           canvas.Color // on an open edge
	Wall            canvas.Color // on the minimap

	Mark, Gleam, Accent canvas.Color // decorations: darker than the ground, lighter, and of another hue
	Dusk                canvas.Color // laid over the walls, the edge and what lies beyond
}

var byScenery = map[string]*Garden{"water": Water, "orchard": Orchard, "snow": Snow, "palace": Palace}

// Of returns the garden that a level asks for, or else the lawn.
func Of(level *game.Level) *Garden {
	if level != nil && byScenery[level.Scenery] != nil {
		return byScenery[level.Scenery]
	}
	return Lawn
}

// Scatter returns a number that looks random but depends only on its arguments.
func Scatter(a, b int) int {
	n := uint32(a)*0x9e3779b1 ^ uint32(b)*0x85ebca6b
	n = (n ^ n>>15) * 0x2c1b3c6d
	return int(n>>12) & 0xffff
}

// chance is Scatter as a share from 0 to 1.
func chance(a, b int) float64 { return float64(Scatter(a+71, b+13)) / 0xffff }

var hex = canvas.Hex
