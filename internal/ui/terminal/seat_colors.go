package terminal

import (
	"github.com/gdamore/tcell/v2"

	"snakegame/internal/view/theme"
)

// colorCrowd gives players 3 to 8 their colours, once the floor is known.
func (p *palette) colorCrowd(name theme.Name, colors int) {
	for i, color := range name.SeatColors() {
		look := &p.snakes[thirdPlayer+role(i)]
		switch {
		case name == theme.Phone:
			*look = p.snakes[i%int(rival)]
		case colors < richColors:
			*look = p.basicSeat(i)
		default:
			*look = p.richSeat(tcell.FromImageColor(color))
		}
	}
}

// basicSeat pairs colours, as the terminal has too few of its own to go round.
func (p *palette) basicSeat(i int) snakeColors {
	spare := Cyan
	if p.snakes[firstPlayer].head != Green {
		spare = Green
	}
	both := [...][2]tcell.Color{{White, Red}, {Blue, Yellow}, {Red, White}, {White, Black}, {Red, Black}, {spare, Black}}[i]
	return snakeColors{both[0], [2]tcell.Color{both[0], both[0]}, both[1]}
}

func (p *palette) richSeat(color tcell.Color) snakeColors {
	onFloor := func(color tcell.Color) tcell.Color { return standingOut(color, p.floor[1], shapeContrast) }
	if pale(p.floor[1]) {
		color = onFloor(mix(color, deepened(color), 50))
		return snakeColors{mix(color, black, 30), [2]tcell.Color{color, mix(color, black, 10)}, mix(color, white, 80)}
	}
	shade := onFloor(mix(color, black, 12))
	return snakeColors{mix(color, white, 45), [2]tcell.Color{onFloor(color), shade}, mix(color, black, 68)}
}
