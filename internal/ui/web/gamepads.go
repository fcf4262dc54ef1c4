//go:build js

package web

import (
	"math"
	"slices"
	"syscall/js"

	"snakegame/internal/input"
)

// gamepadButtons are in the order of a browser's standard layout.
var gamepadButtons = [...]string{"A", "B", "X", "Y", "LB", "RB", "", "", "Back", "Start", "", "RS", input.ArrowUp, input.ArrowDown, input.ArrowLeft, input.ArrowRight}

type gamepad struct {
	index   int // the browser's
	pressed [len(gamepadButtons)]bool
	stick   input.Stick // the left one
}

// gamepads are in the players' order. An unplugged one leaves a nil, so the others keep their snakes.
type gamepads []*gamepad

func (g *gamepads) plug(index int) {
	if seat := slices.Index(*g, nil); seat >= 0 {
		(*g)[seat] = &gamepad{index: index}
		return
	}
	*g = append(*g, &gamepad{index: index})
}

func (g gamepads) unplug(index int) {
	if seat := slices.IndexFunc(g, func(pad *gamepad) bool { return pad != nil && pad.index == index }); seat >= 0 {
		g[seat] = nil
	}
}

func (g gamepads) poll(take func(input.Input)) {
	for seat, pad := range g {
		if pad == nil {
			continue
		}
		if state := navigator.Call("getGamepads").Index(pad.index); state.Truthy() {
			pad.poll(seat, state, take)
		}
	}
}

func (pad *gamepad) poll(seat int, state js.Value, take func(input.Input)) {
	buttons, axes := state.Get("buttons"), state.Get("axes")
	for i := range min(buttons.Length(), len(gamepadButtons)) {
		pressed := buttons.Index(i).Get("pressed").Bool()
		if pressed && !pad.pressed[i] {
			take(input.Button(seat, gamepadButtons[i]))
		}
		pad.pressed[i] = pressed
	}
	if axes.Length() >= 2 {
		pad.stick.X, pad.stick.Y = int(axes.Index(0).Float()*math.MaxInt16), int(axes.Index(1).Float()*math.MaxInt16)
		take(pad.stick.Moved(seat))
	}
}
