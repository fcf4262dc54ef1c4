package window

import (
	"image"
	"time"

	"snakegame/entities"
	"snakegame/internal/play"
	"snakegame/internal/ui/canvas"
)

// swipeLength is how far a finger must travel to steer, in points.
const swipeLength = 28

// target is a button of the last frame drawn.
type target struct {
	area   image.Rectangle
	action play.Action
}

// touch is a finger, or the mouse with its button down.
type touch struct {
	from  image.Point // where it landed or last steered
	onPad bool
	last  entities.Direction // how it last steered
}

type pointers struct {
	targets []target
	touches map[int]*touch

	lit      entities.Direction // the joystick's arm that was last pressed
	justLit  bool
	litUntil time.Duration
}

// Press takes a finger or the mouse, known by id, landing on a pixel. The joystick acts at once.
func (g *Garden) Press(id int, at image.Point) play.Input {
	t := &touch{from: at, onPad: at.In(g.layout.pad)}
	g.pointers.touches[id] = t
	if !t.onPad {
		return play.Input{}
	}
	return g.steerBy(t, g.layout.padInput(at))
}

// Drag takes a pointer moving. Rolling to another arm of the joystick steers, and so does a swipe.
func (g *Garden) Drag(id int, at image.Point) play.Input {
	t := g.pointers.touches[id]
	if t == nil {
		return play.Input{}
	}
	moved := at.Sub(t.from)
	input := play.Input{Action: play.Steer, Direction: MainDirection(moved.X, moved.Y)}
	switch {
	case t.onPad:
		input = g.layout.padInput(at)
	case canvas.Length(float64(moved.X), float64(moved.Y)) < float64(g.layout.px(swipeLength)):
		return play.Input{}
	}
	t.from = at
	if input.Action != play.Steer || input.Direction == t.last {
		return play.Input{}
	}
	return g.steerBy(t, input)
}

// Release takes a pointer lifting. Unless it steered, that clicks the button under it.
func (g *Garden) Release(id int, at image.Point) play.Input {
	t := g.pointers.touches[id]
	delete(g.pointers.touches, id)
	if t == nil || t.onPad || t.last != entities.None {
		return play.Input{}
	}
	for _, target := range g.pointers.targets {
		if at.In(target.area) {
			return play.Input{Action: target.action}
		}
	}
	return play.Input{}
}

func (g *Garden) steerBy(t *touch, input play.Input) play.Input {
	t.last = input.Direction
	if t.onPad {
		g.pointers.lit, g.pointers.justLit = input.Direction, true
	}
	return input
}
