package window

import (
	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// headSpot returns where a snake's head is drawn: on its way to the cell that it holds.
func (b *boardPainter) headSpot(snake int) spot {
	s := b.shown.Scene.Snakes[snake]
	return spotOf(s.Head()).plus(s.Heading().Offset(), b.glide(snake)-1)
}

// drawBody draws a snake as one piece for each cell. The markings keep to the
// ground, so only the pieces near the head and the tail change from frame to
// frame, however long the snake is.
func (b *boardPainter) drawBody(v viewport, index int) {
	scene := b.shown.Scene
	snake := scene.Snakes[index]
	if snake.Heading() == entities.None {
		return
	}
	// Places along the body are counted in cells from the centre of the head's cell.
	last := snake.Len() - 1
	head, tail := 1-b.glide(index), float64(last)
	if _, moved := snake.Vacated(); moved {
		last, tail = last+1, tail+head
	}
	lumps := b.lumps(index, tail)

	for segment := last; segment >= 0; segment-- {
		at := snake.At(segment)
		if !v.shows(at) {
			continue
		}
		p := piece{pixels: v.cell, marking: markingOf(b.shown.Scene, index), toHead: snake.Heading()}
		if segment > 0 {
			p.toHead = scene.Board.Toward(at, snake.At(segment-1))
		}
		p.toTail = p.toHead.Opposite()
		if segment < last {
			p.toTail = scene.Board.Toward(at, snake.At(segment+1))
		}
		here := float64(segment)
		p.headRoom, p.tailRoom = steps(min(here-head, 0.5), 4), tailSteps(tail-here)
		for _, lump := range lumps {
			if offset := segment - lump.segment; offset >= -1 && offset <= 1 {
				p.lumpSize, p.lumpAt = lump.size, int8(offset)
			}
		}
		stamp := b.stamps.pieces.Get(p, func() *canvas.Stamp { return p.draw(&b.palette) })
		v.slide(stamp, v.corner(at))
	}
}

// lump is a meal inside a snake. It stays where it was eaten, so the snake
// slides over it from head to tail.
type lump struct {
	segment int
	size    int8
}

// lumps returns a snake's lumps, each dwindling as the tail, at its place along the body, nears it.
func (b *boardPainter) lumps(snake int, tail float64) []lump {
	const dwindleCells = 1.5
	lumps := b.effects.lumps[:0]
	for _, meal := range b.effects.meals[snake] {
		segment := b.shown.Scene.Snakes[snake].Moves - meal.move
		left := canvas.Clamp((tail - float64(segment) - min(taperCells, tail/8)) / dwindleCells)
		if size := round(left * lumpSizes); meal.bulges && segment > 0 && size > 0 {
			lumps = append(lumps, lump{segment, int8(size)})
		}
	}
	b.effects.lumps = lumps
	return lumps
}
