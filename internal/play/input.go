package play

import "snakegame/entities"

// Action is something a player can ask for.
type Action uint8

// The actions.
const (
	Nothing Action = iota // a key that is bound to nothing
	Steer
	Pause   // pauses or resumes
	Confirm // presses the panel's chosen button, or pauses if there is none
	Quit
	Again
	Save
	NextMode
	NextSpeed
	NextLevel
	Faster // these four are for watching a pilot or a replay
	Slower
	Rewind
	Forward
	ShowPath

	// These come from circumstances, and are never taken for stray keys.
	Hold   // the player cannot see or steer the game: pause it
	Close  // the window was closed, or Ctrl-C pressed
	Shelve // the program must end: save the game rather than score it

	// A front end deals with these itself, if it can.
	Mute
	Fullscreen
	TogglePad
)

// Input is one thing that a player did.
type Input struct {
	Action    Action
	Direction entities.Direction // for Steer
	Player    int                // for Steer; it matters only when two people play
	Repeat    bool               // the key is being held down
}
