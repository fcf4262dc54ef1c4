package input

import "snakegame/entities"

// gamepadButtons are named as on an Xbox controller.
var gamepadButtons = map[string]Input{
	ArrowUp: Steering(0, entities.Up), ArrowRight: Steering(0, entities.Right),
	ArrowDown: Steering(0, entities.Down), ArrowLeft: Steering(0, entities.Left),
	"A": {Action: Confirm}, "B": {Action: Home}, "X": {Action: Save}, "Y": {Action: Again},
	"Start": {Action: Pause}, "Back": {Action: Quit},
	"LB": {Action: NextMode}, "RB": {Action: NextSpeed}, "RS": {Action: ShowPath},
}

// Button returns what a button of a player's gamepad does.
func Button(player int, name string) Input {
	in := gamepadButtons[name].From(Gamepad)
	in.Player = player
	return in
}

// ButtonFor returns the name of the gamepad's button that gives an input, or "".
func ButtonFor(in Input) string {
	for name, does := range gamepadButtons {
		if does == in {
			return name
		}
	}
	return ""
}

// A stick steers past the first of these and must come back inside the second
// to steer the same way again, so that it does not chatter at the threshold.
const stickPushed, stickReleased = 16000, 10000

// Stick is where a gamepad's stick stands, from -32768 to 32767 each way.
type Stick struct {
	X, Y    int
	pushing entities.Direction
}

// Moved returns the steering that the stick's latest movement comes to, if any.
func (s *Stick) Moved(player int) Input {
	across, upright := max(s.X, -s.X), max(s.Y, -s.Y)
	most, least, direction := max(across, upright), min(across, upright), MainDirection(s.X, s.Y)
	if most < stickReleased {
		s.pushing = entities.None
	}
	// Near a diagonal the stick keeps its last direction.
	if most < stickPushed || 4*least > 3*most || direction == s.pushing {
		return Input{}
	}
	s.pushing = direction
	return Steering(player, direction).From(Gamepad)
}
