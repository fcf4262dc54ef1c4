package garden

import (
	"math"

	"snakegame/entities"
	"snakegame/internal/canvas"
)

// headSpot returns where a snake's head is drawn: on its way to the cell that it holds.
func (g *Garden) headSpot(snake int) spot {
	s := g.frame.Scene.Snakes[snake]
	return spotOf(s.Head()).plus(s.Heading().Offset(), g.glide(snake)-1)
}

// drawBody draws a snake as one piece for each cell. The markings keep to the
// ground, so only the pieces near the head, the tail or a lump change from
// frame to frame, however long the snake is.
func (g *Garden) drawBody(v view, index int) {
	scene := g.frame.Scene
	snake := scene.Snakes[index]
	if snake.Heading() == entities.None {
		return
	}
	// Places along the body are counted in cells from the centre of the head's cell.
	last := snake.Len() - 1
	head, tail := 1-g.glide(index), float64(last)
	if _, moved := snake.Vacated(); moved {
		last, tail = last+1, tail+head
	}
	lumps := g.lumpPlaces(index)

	for segment := last; segment >= 0; segment-- {
		at := snake.At(segment)
		if !v.shows(at) {
			continue
		}
		p := piece{marking: g.markingOf(index), toHead: snake.Heading()}
		if segment > 0 {
			p.toHead = scene.Board.Toward(at, snake.At(segment-1))
		}
		p.toTail = p.toHead.Opposite()
		if segment < last {
			p.toTail = scene.Board.Toward(at, snake.At(segment+1))
		}
		here := float64(segment)
		p.headRoom, p.tailRoom = steps(min(here-head, 1)), steps(min(tail-here, taperCells+1))
		for _, lump := range lumps {
			if math.Abs(here-lump) < lumpReach+0.5 {
				p.lumpy, p.lump = true, steps(here-lump)&^1
			}
		}
		stamp := g.stamps.pieces.Get(p, func() *canvas.Stamp { return p.draw(v.cell, &g.theme) })
		v.slide(stamp, v.corner(at))
	}
}
