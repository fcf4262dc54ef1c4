package window

import (
	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
)

// coat is what has become of a snake's skin.
type coat uint8

const (
	plain coat = iota
	honeyed
	ghostly
)

// body is a snake as it is drawn. Places along it are counted in cells from the centre of the head's cell.
type body struct {
	*game.Contestant
	scene       *game.Scene
	look        piece // what all its pieces have in common
	head, tail  float64
	first, last int // the segments that show
	lumps       []lump
}

func newBody(scene *game.Scene, index int, glide float64, cell int) body {
	snake := scene.Snakes[index]
	s := body{Contestant: snake, scene: scene, head: 1 - glide, tail: float64(snake.Len() - 1), last: snake.Len() - 1}
	s.look = piece{pixels: cell, marking: markingOf(scene, index), blunt: scene.Rules.Twists.Has(game.Twin) && snake.Len() > 1}
	if scene.Slowed(snake) {
		s.look.coat = honeyed
	}
	if _, moved := snake.Vacated(); moved {
		s.last, s.tail = s.last+1, s.tail+s.head
	}
	return s
}

func (b *boardPainter) drawSnake(v viewport, index int) {
	if b.shown.Scene.Snakes[index].Gone() {
		return
	}
	s := newBody(b.shown.Scene, index, b.glide(index), v.cell)
	if !s.scene.Rules.Twists.Has(game.Cheese) {
		s.lumps = b.lumps(index, s.tail)
	}
	b.drawMouths(v, s, behind)
	b.drawBody(v, s)
	b.drawSleeper(v, s)
	b.drawHead(v, index)
	b.drawMouths(v, s, inFront)
	b.drawHoney(v, s)
	b.drawShield(v, index)
}

// drawBody draws a snake as one piece for each cell. The markings keep to the
// ground, so only the pieces near the head and the tail change from frame to
// frame, however long the snake is.
func (b *boardPainter) drawBody(v viewport, s body) {
	if s.Heading() == entities.None {
		return
	}
	for segment := s.last; segment >= s.first; segment-- {
		if at := s.At(segment); v.shows(at) && b.lit(at) {
			p, cache := s.piece(segment), b.stamps.pieces
			p.darkAhead, p.darkBehind = segment > s.first && !b.lit(s.At(segment-1)), segment < s.last && !b.lit(s.At(segment+1))
			if p.coat != plain || p.form != whole || p.darkAhead || p.darkBehind {
				cache = b.stamps.rarePieces
			}
			v.slide(cache.Get(p, func() *canvas.Stamp { return p.draw(&b.palette) }), v.corner(at))
		}
	}
}

// piece goes by the moves that were made, since after a jump the next segment is no neighbour.
func (s body) piece(segment int) piece {
	p, here := s.look, float64(segment)
	p.form, p.toHead = formOf(s.scene, s.Contestant, segment), s.HeadingAt(max(segment-1, 0))
	p.toTail = p.toHead.Opposite()
	if segment < s.last {
		p.toTail = s.HeadingAt(segment).Opposite()
	}
	for _, lump := range s.lumps {
		if offset := segment - lump.segment; offset >= -1 && offset <= 1 {
			p.lumpSize, p.lumpAt = lump.size, int8(offset)
		}
	}
	// A crowd makes do with half as many places for a tail, and so does a lump, so that all pieces can be cached.
	tailParts := stepsPerCell
	if len(s.scene.Snakes) > fewSnakes || p.lumpSize > 0 {
		tailParts /= 2
	}
	p.headRoom, p.tailRoom = steps(min(here-s.head, 0.5), 4), tailSteps(s.tail-here, tailParts)
	if p.coat == ghostly {
		p.headRoom = steps(min(here-s.head, 1), 8)
	}
	if p.blunt {
		p.tailRoom = steps(min(s.tail-here, 1), 4)
	}
	return p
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
