package board

import (
	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
)

// twistDrawings has each twist's drawing, which is in a file of its own.
var twistDrawings = map[game.Twists]twist{
	game.Walls:  wallsTwist,
	game.Portal: portalTwist,
	game.Twin:   twinTwist,
	game.Cheese: cheeseTwist,
	game.Winged: wingedTwist,
	game.Dark:   darkTwist,
}

// twist is what a twist changes in the picture. It needs a sample, and the rest may be left out.
type twist struct {
	sample func(s *style.Style) cells.Line // its picture in a hint

	// These are given the usual glyph, and return it or another.
	floor func(p *painter, at entities.Point, usual cells.Span) cells.Span
	food  func(p *painter, food entities.Food, usual cells.Span) cells.Span
	body  func(p *painter, s segment, usual cells.Span) cells.Span

	// These draw harmless things, under all that is solid: once, and for each segment of each snake.
	decorate   func(p *painter)
	underSnake func(p *painter, s segment)

	// These events get a frame for a second: round their cell, and round their player's head.
	changesCell, movesHead []game.EventKind
}

func twistsOf(inPlay game.Twists) (twists []twist) {
	for _, each := range game.EachTwist() {
		if inPlay.Has(each) {
			twists = append(twists, twistDrawings[each])
		}
	}
	return twists
}

// twisted returns the glyph of a segment as the twists have it.
func (p *painter) twisted(s segment, glyph cells.Span) cells.Span {
	for _, t := range p.twists {
		if t.body != nil {
			glyph = t.body(p, s, glyph)
		}
	}
	return glyph
}

func (p *painter) paintTwistDecorations() {
	for _, t := range p.twists {
		if t.decorate != nil {
			t.decorate(p)
		}
	}
}

func (p *painter) paintUnderSnakes() {
	for i, snake := range p.scene.Snakes {
		for index := range snake.Len() {
			for _, t := range p.twists {
				if t.underSnake != nil {
					t.underSnake(p, segment{snake, p.look(i), index})
				}
			}
		}
	}
}
