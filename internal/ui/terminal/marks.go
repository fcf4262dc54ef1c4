package terminal

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/view"
)

// marks are the events of the last second that a player might lose track of.
// They go by the game's time, so a pause keeps them on show.
type marks struct {
	generation int
	recent     []mark
}

type mark struct {
	game.Event
	until int // a tick
}

func (m *marks) follow(board *view.Board) {
	scene := board.Scene
	m.recent = slices.DeleteFunc(m.recent, func(old mark) bool { return m.generation != board.Generation || scene.Tick >= old.until })
	m.generation = board.Generation
	for _, event := range board.Events {
		happened := event.Kind == game.WallRaised || event.Kind == game.ShieldBroke || event.Kind == game.Cleared
		headMoved := event.Kind == game.Reversed || event.Kind == game.Jumped
		if happened || headMoved && event.Snake < scene.Rules.Players {
			m.recent = append(m.recent, mark{event, scene.Tick + scene.Rules.TickRate()})
		}
	}
}

// paintMarks frames a new wall, the place of a blow to a shield, a death, and a head that is suddenly somewhere else.
func (p *painter) paintMarks() {
	if p.board.Phase == view.Over {
		return
	}
	for _, mark := range p.marks.recent {
		at, color := mark.At, p.palette.bonus
		switch mark.Kind {
		case game.Reversed, game.Jumped:
			at, color = p.scene.Snakes[mark.Snake].Head(), p.palette.snakes[p.role(mark.Snake)].head
		case game.Cleared:
			color = p.palette.danger
			p.paintRemains(mark)
		}
		if p.lit(at) {
			p.surround(at, p.glyphs.crosshair, Ink{Fore: p.palette.onFloor(color), Bold: true})
		}
	}
}

// paintRemains draws where a dead snake lay. It crumbles from the tail, and is never solid, since it harms nobody.
func (p *painter) paintRemains(death mark) {
	snake, rate := p.scene.Snakes[death.Snake], p.scene.Rules.TickRate()
	for segment := range (death.Length*(death.until-p.scene.Tick) + rate - 1) / rate {
		p.decorate(snake.At(segment), p.glyphs.remains, p.holeInk(p.role(death.Snake)))
	}
}
