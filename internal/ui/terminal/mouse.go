package terminal

import (
	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/internal/input"
	"snakegame/internal/ui/terminal/cells"
)

// A drag steers once it has gone this many columns, or half as many rows.
const swipeColumns = 4

// mouse turns a terminal's reports into inputs.
type mouse struct {
	input.Pointers
	down bool
}

func (m *mouse) input(event *tcell.EventMouse) input.Input {
	at, wasDown := cells.PointerAt(event.Position()), m.down
	m.SwipeLength, m.down = swipeColumns, event.Buttons()&tcell.ButtonPrimary != 0
	var in input.Input
	switch {
	case event.Buttons()&tcell.WheelUp != 0:
		in = input.Input{Action: input.Scroll, Direction: entities.Up}
	case event.Buttons()&tcell.WheelDown != 0:
		in = input.Input{Action: input.Scroll, Direction: entities.Down}
	case m.down && !wasDown:
		in = m.Press(0, at)
	case m.down:
		in = m.Move(0, at)
	case wasDown:
		in = m.Release(0, at)
	}
	return in.From(input.Mouse)
}
