package input

import (
	"image"
	"math"

	"snakegame/entities"
)

// HubRadius is the size of the button in the middle of the joystick, as a share of its radius.
const HubRadius = 0.24

// Target is an area that gives an input when it is clicked. One that gives Seek is a track to drag along.
type Target struct {
	Area  image.Rectangle
	Input Input
}

// Pointers turns fingers and the mouse, each known by an id, into inputs.
// Whoever draws the screen keeps the fields up to date.
type Pointers struct {
	Targets     []Target        // the earlier of two that overlap wins
	Joystick    image.Rectangle // empty while it is hidden
	SwipeLength int             // how far a pointer must travel to steer or scroll
	// Scroll, if set, takes drags in place of steering.
	Scroll func(distance int)
	// Pressed is the arm of the joystick that was pressed last, until someone clears it.
	Pressed entities.Direction

	touches map[int]*touch
}

// touch is a finger, or the mouse with its button down.
type touch struct {
	from       image.Point // where it landed or last acted
	onJoystick bool
	track      image.Rectangle // that it landed on, if any
	dragged    bool
	last       entities.Direction // how it last steered
}

// Field returns where text is being typed, which is empty if none is.
func (p *Pointers) Field() image.Rectangle {
	for _, target := range p.Targets {
		if target.Input.Action == EditText {
			return target.Area
		}
	}
	return image.Rectangle{}
}

// Press takes a pointer landing. The joystick and a track act at once.
func (p *Pointers) Press(id int, at image.Point) Input {
	if p.touches == nil {
		p.touches = map[int]*touch{}
	}
	t := &touch{from: at, onJoystick: at.In(p.Joystick)}
	p.touches[id] = t
	if t.onJoystick {
		return p.steerBy(t, p.joystickInput(at))
	}
	reach := image.Pt(p.SwipeLength/2, 0) // for the knob, which overhangs either end
	for _, target := range p.Targets {
		if target.Input.Action == Seek && at.In(image.Rectangle{target.Area.Min.Sub(reach), target.Area.Max.Add(reach)}) {
			t.track = target.Area
			return t.seek(at, true)
		}
	}
	return Input{}
}

// Move takes a pointer moving. Rolling to another arm of the joystick steers,
// and so does a swipe. A pointer that is not pressed hovers.
func (p *Pointers) Move(id int, at image.Point) Input {
	t := p.touches[id]
	if t == nil {
		if in := p.inputAt(at); in.Action == Click || in.Action == ClickLess {
			return Input{Action: Hover, Item: in.Item}
		}
		return Input{}
	}
	if !t.track.Empty() {
		return t.seek(at, true)
	}
	moved := at.Sub(t.from)
	in, far := Steering(0, MainDirection(moved.X, moved.Y)), length(moved) >= float64(p.SwipeLength)
	switch {
	case t.onJoystick:
		in = p.joystickInput(at)
	case p.Scroll != nil && (far || t.dragged):
		p.Scroll(-moved.Y)
		in = Input{}
	case !far:
		return Input{}
	}
	t.from, t.dragged = at, true
	if in.Action != Steer || in.Direction == t.last {
		return Input{}
	}
	return p.steerBy(t, in)
}

// Release takes a pointer lifting. Unless it was dragged, that clicks what is under it.
func (p *Pointers) Release(id int, at image.Point) Input {
	t := p.touches[id]
	delete(p.touches, id)
	switch {
	case t == nil || t.onJoystick || t.dragged:
		return Input{}
	case !t.track.Empty():
		return t.seek(at, false)
	}
	return p.inputAt(at)
}

func (t *touch) seek(at image.Point, held bool) Input {
	share := float64(at.X-t.track.Min.X) / float64(max(1, t.track.Dx()-1))
	return Input{Action: Seek, Share: min(max(share, 0), 1), Repeat: held}
}

// Held reports whether any pointer is down.
func (p *Pointers) Held() bool { return len(p.touches) > 0 }

func (p *Pointers) inputAt(at image.Point) Input {
	for _, target := range p.Targets {
		if at.In(target.Area) {
			return target.Input
		}
	}
	return Input{}
}

// joystickInput divides the whole square among the four arms by its diagonals,
// so that they neither overlap nor leave gaps.
func (p *Pointers) joystickInput(at image.Point) Input {
	offset := at.Sub(p.Joystick.Min.Add(p.Joystick.Size().Div(2)))
	if length(offset) < HubRadius*float64(p.Joystick.Dx()/2) {
		return Input{Action: Confirm}
	}
	return Steering(0, MainDirection(offset.X, offset.Y))
}

func (p *Pointers) steerBy(t *touch, in Input) Input {
	t.last = in.Direction
	if t.onJoystick {
		p.Pressed = in.Direction
	}
	return in
}

func length(p image.Point) float64 { return math.Hypot(float64(p.X), float64(p.Y)) }
