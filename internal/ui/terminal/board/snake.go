package board

import (
	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

// tailShapes go by the way that a tail follows. Only square cells in Unicode can taper.
var tailShapes = style.Variants[[entities.Left + 1]string]{{"", "▜▛", "━█", "▟▙", "█━"}}

// segment is one cell of a snake, counted from its head.
type segment struct {
	snake *game.Contestant
	look  look.Look
	index int
}

func (s segment) at() entities.Point { return s.snake.At(s.index) }
func (s segment) last() bool         { return s.index == s.snake.Len()-1 }

// uppermost reports whether a segment is the one that counts on its cell, where the body crosses itself.
func (s segment) uppermost() bool {
	top, _ := s.snake.Segment(s.at())
	return top == s.index
}

// paintSnake draws what is solid of a snake.
func (p *painter) paintSnake(index int) {
	snake, look := p.scene.Snakes[index], p.look(index)
	for i := snake.Len() - 1; i > 0; i-- {
		if s := (segment{snake, look, i}); s.uppermost() && !p.scene.Hole(snake, i) && p.lit(s.at()) {
			p.paintCell(s.at(), p.twisted(s, p.bodyGlyph(s)))
		}
	}
	// A head takes the colour of its shield, or of the honey that slows it.
	head := p.style.Head(look, p.board.Gaze[index])
	switch {
	case p.scene.TicksLeft(snake, game.Shield) > 0:
		head.Ink = p.style.TintedInk(look, p.style.Palette.Powers[game.Shield])
	case p.scene.Slowed(snake):
		head.Ink = p.style.TintedInk(look, p.style.Palette.Powers[game.Honey])
	}
	p.paintCell(snake.Head(), head)
}

func (p *painter) bodyGlyph(s segment) cells.Span {
	// A band stays on the cell where it was laid, so the body does not flicker.
	number := s.snake.Number(s.index)
	body := p.style.Body(s.look, max(number-1, 0))
	if reserves, hungry := view.Hunger(p.scene, s.snake); hungry {
		// Hunger drains the colour, but never so far that it could be taken for another's.
		const least, most = 15, 45
		body.Ink.Fore = cells.Mix(body.Ink.Fore, p.style.Palette.Faint, most-int32((most-least)*reserves))
	}
	tail := tailShapes.In(p.style)[s.snake.HeadingAt(s.index-1)]
	switch {
	case p.scene.Slowed(s.snake) && number%2 == 1:
		return cells.Span{Text: honeyedShape.In(p.style), Ink: p.style.TintedInk(s.look, p.style.Palette.Powers[game.Honey])}
	case s.last() && s.index > 1 && tail != "" && body.Ink.Solid:
		return cells.Span{Text: tail, Ink: cells.Ink{Fore: body.Ink.Fore}}
	}
	return body
}

var (
	ghostShape     = style.Shape{"∷∷", "∷", "::", ":"}
	ghostHeadShape = style.Shape{"◌◌", "◌", `""`, `"`}
)

// paintGhost draws the player's best run in dots, which nothing solid is made of.
func (p *painter) paintGhost() {
	if p.board.Ghost == nil {
		return
	}
	ghost, ink := p.board.Ghost.Snakes[0], ghostInk(p.style)
	for segment := ghost.Len() - 1; segment > 0; segment-- {
		p.decorate(ghost.At(segment), ghostShape.In(p.style), ink)
	}
	p.decorate(ghost.Head(), ghostHeadShape.In(p.style), ink)
}

// ghostInk is a faint shade of what the player wears.
func ghostInk(s *style.Style) cells.Ink {
	return cells.Ink{Fore: cells.Mix(s.Palette.Floor[0], s.Palette.BodyColor(s.Own), 75), Dim: true}
}
