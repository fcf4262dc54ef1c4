package style

import (
	"github.com/gdamore/tcell/v2"

	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

type snakeColors struct {
	head  tcell.Color
	bands [2]tcell.Color
	marks tcell.Color
}

// HeadColor returns the theme's own colour for a head.
func (p *Palette) HeadColor(look view.Look) tcell.Color { return p.snakes[look].head }

// colorParty gives the third to the eighth look their colours, once the floor is known.
func (p *Palette) colorParty(name theme.Name, rich bool) {
	const themed = 2 // the looks that each palette has for itself
	for i, color := range name.SeatColors() {
		look := &p.snakes[themed+i]
		switch {
		case name == theme.Phone:
			*look = p.snakes[i%themed]
		case !rich:
			*look = p.basicSeat(i)
		default:
			*look = p.richSeat(tcell.FromImageColor(color))
		}
	}
}

// basicSeat pairs colours, as the terminal has too few of its own to go round.
func (p *Palette) basicSeat(i int) snakeColors {
	spare := cells.Cyan
	if p.snakes[0].head != cells.Green {
		spare = cells.Green
	}
	both := [...][2]tcell.Color{{cells.White, cells.Red}, {cells.Blue, cells.Yellow}, {cells.Red, cells.White}, {cells.White, cells.Black}, {cells.Red, cells.Black}, {spare, cells.Black}}[i]
	return snakeColors{both[0], [2]tcell.Color{both[0], both[0]}, both[1]}
}

func (p *Palette) richSeat(color tcell.Color) snakeColors {
	onFloor := func(color tcell.Color) tcell.Color { return cells.StandingOut(color, p.Floor[1], cells.ShapeContrast) }
	if cells.Pale(p.Floor[1]) {
		color = onFloor(cells.Mix(color, cells.Deepened(color), 50))
		return snakeColors{cells.Darker(color, 30), [2]tcell.Color{color, cells.Darker(color, 10)}, cells.Lighter(color, 80)}
	}
	shade := onFloor(cells.Darker(color, 12))
	return snakeColors{cells.Lighter(color, 45), [2]tcell.Color{onFloor(color), shade}, cells.Darker(color, 68)}
}
