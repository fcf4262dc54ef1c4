package garden

import (
	"image"
	"math"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// joins says into which of the eight cells round it a wall runs on.
type joins uint16

func toward(dx, dy int) joins { return 1 << (3*(dy+1) + dx + 1) }

var (
	fourWays  = toward(-1, 0) | toward(1, 0) | toward(0, -1) | toward(0, 1)
	eightWays = fourWays | toward(-1, -1) | toward(1, -1) | toward(-1, 1) | toward(1, 1)
)

func (j joins) has(dx, dy int) bool { return j&toward(dx, dy) != 0 }

// joinsOf leaves out a corner that is touched only diagonally, so that fewer images are needed.
func joinsOf(at entities.Point, isWall func(entities.Point) bool) (j joins) {
	walled := func(dx, dy int) bool { return isWall(at.Add(entities.Point{X: dx, Y: dy})) }
	for dy := -1; dy <= 1; dy++ {
		for dx := -1; dx <= 1; dx++ {
			if (dx != 0 || dy != 0) && walled(dx, dy) && walled(dx, 0) && walled(0, dy) {
				j |= toward(dx, dy)
			}
		}
	}
	return j
}

// outline is one cell's share of the outline of a whole wall, whose outer corners are rounded.
func (j joins) outline(radius float64) canvas.Shape {
	corner := canvas.Box(0, 0, 0.5, 0.5, radius)
	return func(x, y float64) float64 {
		dx, dy := int(math.Copysign(1, x)), int(math.Copysign(1, y))
		across, down := math.Abs(x)-0.5, math.Abs(y)-0.5
		switch sideways, upright := j.has(dx, 0), j.has(0, dy); {
		case j.has(dx, dy):
			return -0.5
		case sideways && upright:
			return max(-0.5, max(0, min(across, down))-canvas.Length(min(across, 0), min(down, 0)))
		case sideways:
			return down
		case upright:
			return across
		}
		return corner(x, y)
	}
}

// trim cuts an image's bounds back to its cell on each side where the next cell takes over.
func (j joins) trim(bounds, cell image.Rectangle) image.Rectangle {
	if j.has(-1, 0) {
		bounds.Min.X = cell.Min.X
	}
	if j.has(1, 0) {
		bounds.Max.X = cell.Max.X
	}
	if j.has(0, -1) {
		bounds.Min.Y = cell.Min.Y
	}
	if j.has(0, 1) {
		bounds.Max.Y = cell.Max.Y
	}
	return bounds
}
