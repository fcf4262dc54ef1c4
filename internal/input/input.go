// Package input turns keys, gamepads and pointers into what a player asks for.
// It knows no particular device's library, so every front end shares it.
package input

import (
	"image"

	"snakegame/entities"
)

// Action is something a player can ask for.
type Action uint8

// The actions.
const (
	Nothing Action = iota // a key that is bound to nothing
	Steer
	Pause   // pauses or resumes
	Confirm // presses the control that has the focus, or pauses if there is none
	Back    // pauses, or leaves the screen for the one before
	Home
	Quit
	Again
	Save
	Watch
	NextMode
	NextSpeed
	NextLevel
	NextControl
	PreviousControl
	Faster
	Slower
	ShowPath
	Mute
	Fullscreen
	TogglePad

	// These come from a pointer, and name an Item.
	Hover
	Click
	ClickLess // on the arrow that steps a choice backwards
	EditText  // on the text being typed, which calls for a phone's keyboard
	Scroll    // the wheel, with a Direction
	Seek      // to a Share of a timeline; it is a Repeat until the pointer lifts

	Retyped    // the device's own keyboard has changed the whole field to this Text
	Composing  // an input method shows this Text after the field's, and has not yet committed it
	Copied     // the Text that was asked for is on the clipboard
	KeyLabel   // the Key has this Letter printed on it
	FileChosen // the player has picked a file, whose path is the Text

	// These come from circumstances, and are never taken for stray keys.
	AutoPause   // the player cannot see or steer the game: pause it
	Interrupt   // Ctrl-C was pressed: end the game and the program
	SaveAndExit // the window or the terminal is closing: save the game rather than score it
	Resize      // the player gave the window this Size
	BoardRoom   // a board of this Size would fill the screen
)

// Device is a kind of thing that a player plays with.
type Device uint8

// The devices. An input that comes from circumstances has none.
const (
	Keyboard Device = iota + 1
	Gamepad
	Mouse
	Touch
)

// Input is one thing that a player did.
type Input struct {
	Action    Action
	Direction entities.Direction // for Steer
	Player    int                // for Steer; it matters only when several people play
	Repeat    bool               // the key is being held down
	Device    Device

	Key    string // the name of the key, by where it lies
	Letter string // its name by what is printed on it, if the keyboard tells that too
	Text   string // what it typed
	Item   int    // counts a page's items, row by row
	Size   image.Point
	Share  float64 // from 0 to 1
}

// Steering returns the input that steers a player's snake.
func Steering(player int, d entities.Direction) Input {
	return Input{Action: Steer, Direction: d, Player: player}
}

// From returns the input as coming from a device.
func (in Input) From(device Device) Input {
	in.Device = device
	return in
}

// MainDirection returns the direction nearest to a movement of a finger or a stick.
func MainDirection(x, y int) entities.Direction {
	switch across := max(x, -x) > max(y, -y); {
	case across && x > 0:
		return entities.Right
	case across:
		return entities.Left
	case y > 0:
		return entities.Down
	}
	return entities.Up
}
