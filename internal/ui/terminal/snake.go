package terminal

import (
	"snakegame/entities"
	"snakegame/game"
)

// paintSnake draws what is solid of a snake.
func (p *painter) paintSnake(index int) {
	snake, role := p.scene.Snakes[index], p.role(index)
	for segment := snake.Len() - 1; segment > 0; segment-- {
		if at := snake.At(segment); uppermost(snake, segment) && !p.scene.Hole(snake, segment) && p.lit(at) {
			look := p.segmentLook(snake, role, segment)
			p.paintCell(at, look.text, look.ink)
		}
	}
	p.paintCell(snake.Head(), p.glyphs.snakes[role].heads[p.board.Gaze[index]], p.poweredHeadInk(snake, role))
}

// poweredHeadInk gives a head the colour of its shield, or of the honey that slows it.
func (p *painter) poweredHeadInk(snake *game.Contestant, role role) Ink {
	switch {
	case p.scene.TicksLeft(snake, game.Shield) > 0:
		return p.tintedInk(role, p.palette.powers[game.Shield])
	case p.scene.Slowed(snake):
		return p.tintedInk(role, p.palette.powers[game.Honey])
	}
	return p.headInk(role)
}

// uppermost reports whether a segment is the one that counts on its cell, where the body crosses itself.
func uppermost(snake *game.Contestant, segment int) bool {
	top, _ := snake.Segment(snake.At(segment))
	return top == segment
}

func (p *painter) segmentLook(snake *game.Contestant, role role, segment int) span {
	// A band stays on the cell where it was laid, so the body does not flicker.
	const bandLength = 2
	ink := p.bodyInk(role, (snake.Number(segment)-1)/bandLength&1)
	if left, hungry := p.hunger(snake); hungry {
		ink = p.wasted(ink, left)
	}
	_, jumped := p.entrance(snake, segment)
	tail := p.glyphs.tails[snake.HeadingAt(segment-1)]
	switch {
	case p.secondHead(snake, segment):
		return span{text: p.glyphs.sleeper, ink: p.headInk(role)}
	case jumped:
		return span{text: p.glyphs.mouth, ink: p.tintedInk(role, p.palette.portals[0])}
	case p.scene.Slowed(snake) && snake.Number(segment)%2 == 1:
		return span{text: p.glyphs.honeyed, ink: p.tintedInk(role, p.palette.powers[game.Honey])}
	case segment == snake.Len()-1 && segment > 1 && tail != "" && ink.solid:
		return span{text: tail, ink: Ink{Fore: ink.Fore}}
	}
	return span{text: p.glyphs.snakes[role].body, ink: ink}
}

func (p *painter) secondHead(snake *game.Contestant, segment int) bool {
	return p.scene.Rules.Twists.Has(game.Twin) && segment == snake.Len()-1
}

// entrance returns the cell by which a body goes into a portal, if it comes out of it at this segment.
func (p *painter) entrance(snake *game.Contestant, segment int) (at entities.Point, jumped bool) {
	if segment == snake.Len()-1 {
		return at, false
	}
	at = p.scene.Board.Shift(snake.At(segment+1), snake.HeadingAt(segment).Offset())
	return at, at != snake.At(segment)
}

// paintOpenings draws the parts of the snakes that a head may cross: their holes, and the portals that they are going into.
func (p *painter) paintOpenings() {
	for i, snake := range p.scene.Snakes {
		for segment := range snake.Len() {
			if at, jumped := p.entrance(snake, segment); jumped {
				p.decorate(at, p.glyphs.mouth, Ink{Fore: p.palette.onFloor(p.palette.portals[0]), Bold: true})
			}
			if p.scene.Hole(snake, segment) {
				p.decorate(snake.At(segment), p.holeGlyph(snake, segment), p.holeInk(p.role(i)))
			}
		}
	}
}

func (p *painter) holeGlyph(snake *game.Contestant, segment int) string {
	if p.secondHead(snake, segment) {
		return p.glyphs.sleeper
	}
	if _, jumped := p.entrance(snake, segment); jumped {
		return p.glyphs.mouth
	}
	return p.glyphs.hole
}
