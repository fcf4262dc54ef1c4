package input

import "slices"

// Pads are the gamepads that have been seen, in the players' order. One that is unplugged keeps its place until another needs it.
type Pads []Pad

// Pad is one gamepad. Its ID lasts only while it is plugged in, so after that it is known by its Model.
type Pad struct {
	ID      int
	Model   string
	Plugged bool
	Stick   Stick // the left one
}

// Plug gives a gamepad the place that it had, or else the first that is free, and returns its player.
func (p *Pads) Plug(id int, model string) (player int) {
	if player = p.Player(id); player >= 0 {
		return player
	}
	if player = slices.IndexFunc(*p, func(pad Pad) bool { return !pad.Plugged && pad.Model == model }); player < 0 {
		player = slices.IndexFunc(*p, func(pad Pad) bool { return !pad.Plugged })
	}
	if player < 0 {
		player, *p = len(*p), append(*p, Pad{})
	}
	(*p)[player] = Pad{ID: id, Model: model, Plugged: true}
	return player
}

// Unplug frees a gamepad's place.
func (p Pads) Unplug(id int) {
	if player := p.Player(id); player >= 0 {
		p[player].Plugged = false
	}
}

// Player returns whose a gamepad is, or -1 if it is not plugged in.
func (p Pads) Player(id int) int {
	return slices.IndexFunc(p, func(pad Pad) bool { return pad.Plugged && pad.ID == id })
}

// Present reports whether any is plugged in.
func (p Pads) Present() bool {
	return slices.ContainsFunc(p, func(pad Pad) bool { return pad.Plugged })
}
