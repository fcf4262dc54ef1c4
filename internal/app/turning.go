package app

import (
	"image"

	"snakegame/entities"
	"snakegame/internal/input"
	"snakegame/internal/view"
)

const (
	// The status bar and the joystick take about this many cells from the room's longer side.
	controlsRoom = 4
	// A board is turned if that makes its cells this much larger.
	worthTurning = 1.15
)

// reshape takes the screen's new shape. Turning a phone over may turn the board, so that pauses the game.
func (a *App) reshape(room image.Point) {
	turnedOver := (room.X > room.Y) != (a.room.X > a.room.Y)
	if a.room = room; a.Touchscreen && turnedOver {
		a.take(input.Input{Action: input.AutoPause})
	}
}

// suitsTurned reports whether a board would fill the screen much better on its side.
func (a *App) suitsTurned(board *entities.Board) bool {
	room := a.room
	if room.X > room.Y {
		room.X = max(room.X-controlsRoom, room.Y)
	} else {
		room.Y = max(room.Y-controlsRoom, room.X)
	}
	cell := func(width, height int) float64 {
		return min(float64(room.X)/float64(width), float64(room.Y)/float64(height))
	}
	return a.Touchscreen && cell(board.Height, board.Width) > worthTurning*cell(board.Width, board.Height)
}

// stagedScreen is a screen that shows a game, rather than a backdrop.
type stagedScreen interface{ orient(*view.Board) *view.Board }

// orient turns the board if the screen calls for it. It comes last, once all that has a place is on the board.
func (a *App) orient(v *view.View) {
	if top, ok := a.top().(stagedScreen); ok {
		v.Board = top.orient(v.Board)
	}
}

func (s *stage) orient(b *view.Board) *view.Board {
	if turned := s.app.suitsTurned(s.world.Board); turned != (s.rotation != nil) {
		s.rotation, s.generation = nil, s.app.nextGeneration()
		if b.Generation = s.generation; turned {
			s.rotation = &view.Rotation{}
		}
	}
	if s.rotation == nil {
		return b
	}
	return s.rotation.Rotate(b)
}

// meant returns the direction in the game that a player means, who goes by what they see.
func (s *stage) meant(seen entities.Direction) entities.Direction {
	if s.app.suitsTurned(s.world.Board) {
		return view.Unrotated(seen)
	}
	return seen
}
