package stage

import (
	"cmp"

	"snakegame/entities"
	"snakegame/internal/view"
)

// Board returns the game as it is to be shown, and hands over the events since it was last asked.
func (s *Stage) Board() *view.Board {
	if rotated := s.suitsRotated(); rotated != (s.rotation != nil) {
		if s.rotation, s.generation, s.limit.board = nil, view.NextGeneration(), nil; rotated {
			s.rotation = &view.Rotation{}
		}
	}
	if s.rotation == nil {
		return s.upright()
	}
	return s.rotation.Rotate(s.upright())
}

func (s *Stage) upright() *view.Board {
	b := &view.Board{Scene: &s.World.Scene, Phase: s.Phase, Generation: s.generation, Fraction: s.clock.owed, Events: s.events}
	s.events = s.events[:0]
	seats := s.Spec.Seats()
	b.Seats = make([]view.Seat, len(seats))
	for i, seat := range seats {
		b.Seats[i] = view.Seat{Look: seat.Look, Local: seat.Local()}
	}
	if p := s.relayed; p != nil {
		b.Fraction, b.Glides, b.Gaze, b.Turning = p.Fraction, p.Glides, p.Gaze, p.Turning
	} else {
		b.Gaze, b.Turning = s.intentions()
	}
	if s.stepwise() {
		return s.steadied(b)
	}
	if s.Ghost != nil {
		b.Ghost = s.Ghost.at(s.World.Tick)
	}
	if pilot, plans := s.Pilots[0].(interface{ Plan() []entities.Point }); plans && s.ShowPath {
		b.Path = pilot.Plan()
	}
	return s.steadied(b)
}

// intentions returns each snake's view.Board.Gaze and Turning.
func (s *Stage) intentions() (gaze, turning []entities.Direction) {
	gaze, turning = make([]entities.Direction, len(s.Turns)), make([]entities.Direction, len(s.Turns))
	for i, turns := range s.Turns {
		if gaze[i] = s.World.Snakes[i].Aim; turns != nil {
			gaze[i], turning[i] = cmp.Or(turns.Latest(), gaze[i]), turns.Next()
		}
	}
	return gaze, turning
}

// suitsRotated reports whether the board would fill a touch screen much better on its side.
func (s *Stage) suitsRotated() bool {
	const (
		controlsRoom  = 4    // cells of the room's longer side that the status bar and the joystick take
		worthRotating = 1.15 // how much larger the cells must become
	)
	room, board := s.display.Room, s.World.Board
	if room.X > room.Y {
		room.X = max(room.X-controlsRoom, room.Y)
	} else {
		room.Y = max(room.Y-controlsRoom, room.X)
	}
	cell := func(width, height int) float64 {
		return min(float64(room.X)/float64(width), float64(room.Y)/float64(height))
	}
	return s.display.Touchscreen && cell(board.Height, board.Width) > worthRotating*cell(board.Width, board.Height)
}
