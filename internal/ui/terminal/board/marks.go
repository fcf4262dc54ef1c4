package board

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

var (
	remainsShape   = style.Shape{"××", "×", ",,", ","}
	crosshairShape = style.Variants[compass]{
		{{"┏━", "", "━┓"}, {}, {"┗━", "", "━┛"}},
		{{"┏", "", "┓"}, {}, {"┗", "", "┛"}},
		{{"+-", "", "-+"}, {}, {"+-", "", "-+"}},
		{{"[", "", "]"}, {}, {"[", "", "]"}},
	}
)

// Marks are the events of the last second that a player might lose track of.
// They go by the game's time, so a pause keeps them on show.
type Marks struct {
	generation int
	recent     []mark
}

type mark struct {
	game.Event
	until  int  // a tick
	onHead bool // it goes with the snake's head
}

func (m *Marks) follow(board *view.Board, twists []twist) {
	scene := board.Scene
	m.recent = slices.DeleteFunc(m.recent, func(old mark) bool { return m.generation != board.Generation || scene.Tick >= old.until })
	m.generation = board.Generation
	for _, event := range board.Events {
		happened, headMoved := event.Kind == game.ShieldBroke || event.Kind == game.Cleared || event.Kind == game.CurledUp, false
		for _, t := range twists {
			happened = happened || slices.Contains(t.changesCell, event.Kind)
			headMoved = headMoved || slices.Contains(t.movesHead, event.Kind)
		}
		if happened || headMoved && event.Snake < scene.Rules.Players {
			m.recent = append(m.recent, mark{event, scene.Tick + scene.Rules.TickRate(), headMoved})
		}
	}
}

// paintMarks frames a cell that has changed, the place of a blow to a shield, a death, and a head that is suddenly somewhere else.
func (p *painter) paintMarks(marks []mark) {
	if p.board.Phase == view.Over {
		return
	}
	for _, mark := range marks {
		at, color := mark.At, p.style.Palette.Bonus
		switch {
		case mark.onHead:
			at, color = p.scene.Snakes[mark.Snake].Head(), p.style.Palette.HeadColor(p.look(mark.Snake))
		case mark.Kind == game.Cleared:
			color = p.style.Palette.Danger
			p.paintRemains(mark)
		case mark.Kind == game.CurledUp:
			p.paintRemains(mark)
			continue // its head has a bubble
		}
		if p.lit(at) {
			p.surround(at, crosshairShape.In(p.style), cells.Ink{Fore: p.style.Palette.OnFloor(color), Bold: true})
		}
	}
}

// paintRemains draws where a dead or curled-up snake lay. It crumbles from the tail, and is never solid, since it harms nobody.
func (p *painter) paintRemains(death mark) {
	snake, rate := p.scene.Snakes[death.Snake], p.scene.Rules.TickRate()
	for segment := range (death.Length*(death.until-p.scene.Tick) + rate - 1) / rate {
		p.decorate(snake.At(segment), remainsShape.In(p.style), p.style.HollowInk(p.look(death.Snake)))
	}
}
