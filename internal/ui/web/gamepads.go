//go:build js

package web

import (
	"math"
	"syscall/js"

	"snakegame/internal/input"
	"snakegame/internal/script"
)

var (
	standardButtons = []string{"A", "B", "X", "Y", "LB", "RB", "", "", "Back", "Start", "", "RS", input.ArrowUp, input.ArrowDown, input.ArrowLeft, input.ArrowRight}
	// A pad that the browser does not know has its buttons in its own order. These are the same on most, and can do no harm.
	unknownButtons = []string{0: "A", 1: "B", 7: "Start", 9: "Start"}
)

// gamepads asks each for its state, since they send no events.
type gamepads struct {
	input.Pads
	controls map[int]*controls // by the browser's index
}

// controls are a gamepad's, as they last stood.
type controls struct {
	pressed map[int]bool
	resting []float64   // the axes as they were at first
	cross   input.Stick // of a pad that the browser does not know
}

func (f *frontEnd) listenToGamepads() {
	g := &f.gamepads
	g.controls = map[int]*controls{}
	script.Listen(global, "gamepadconnected", func(e js.Value) {
		pad := e.Get("gamepad")
		g.Plug(pad.Get("index").Int(), pad.Get("id").String())
		g.controls[pad.Get("index").Int()] = &controls{pressed: map[int]bool{}, resting: axesOf(pad)}
		f.takeGesture(input.Input{})
	})
	script.Listen(global, "gamepaddisconnected", func(e js.Value) {
		g.Unplug(e.Get("gamepad").Get("index").Int())
		f.take(input.Input{Action: input.AutoPause})
	})
}

func (g *gamepads) poll(take func(input.Input)) {
	for player := range g.Pads {
		pad := &g.Pads[player]
		if !pad.Plugged {
			continue
		}
		state := navigator.Call("getGamepads").Index(pad.ID)
		if !state.Truthy() {
			continue
		}
		c, names, axes := g.controls[pad.ID], standardButtons, axesOf(state)
		if state.Get("mapping").String() != "standard" {
			names = unknownButtons
			take(tilt(&c.cross, c.crossOf(axes)).Moved(player))
		}
		for i := range min(state.Get("buttons").Length(), len(names)) {
			pressed := state.Get("buttons").Index(i).Get("pressed").Bool()
			if pressed && !c.pressed[i] {
				take(input.Button(player, names[i]))
			}
			c.pressed[i] = pressed
		}
		if len(axes) >= 2 {
			take(tilt(&pad.Stick, [2]float64(axes)).Moved(player))
		}
	}
}

// crossOf finds the directional pad among the axes. On Windows and macOS it is the tenth, which
// goes clockwise from -1 at the top and rests beyond 1. On Linux it is the last two, unless those are triggers, which rest at an end.
func (c *controls) crossOf(axes []float64) (xy [2]float64) {
	const hat, hatSteps = 9, 7
	switch last := len(axes) - 1; {
	case last == hat && math.Abs(axes[hat]) < 1.1 && axes[hat] != 0:
		across, up := math.Sincos((axes[hat] + 1) / 2 * hatSteps * math.Pi / 4)
		return [2]float64{across, -up}
	case last >= 3 && last < hat && len(c.resting) == len(axes) && math.Abs(c.resting[last])+math.Abs(c.resting[last-1]) < 0.5:
		return [2]float64(axes[last-1:])
	}
	return xy
}

func tilt(stick *input.Stick, xy [2]float64) *input.Stick {
	stick.X, stick.Y = int(xy[0]*math.MaxInt16), int(xy[1]*math.MaxInt16)
	return stick
}

func axesOf(pad js.Value) (axes []float64) {
	for i := range pad.Get("axes").Length() {
		axes = append(axes, pad.Get("axes").Index(i).Float())
	}
	return axes
}
