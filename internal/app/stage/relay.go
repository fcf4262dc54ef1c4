package stage

import (
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/online/client"
	"snakegame/internal/view"
)

// Relayed returns a stage that plays nothing itself, and only shows a room's round. Call Relay before each Board.
func Relayed(display *Display, round *client.Round) *Stage {
	snakes := len(round.Spec.Players)
	return &Stage{
		Spec: round.Spec, World: &game.World{Scene: round.Confirmed().Scene}, Pilots: make([]game.Pilot, snakes), Turns: make([]*input.Turns, snakes), Speed: 1,
		display: display, generation: view.NextGeneration(),
	}
}

// Relay puts the round's latest picture on the stage.
func (s *Stage) Relay(p client.Picture) {
	s.World.Scene, s.relayed, s.events = *p.Scene, &p, p.Events
	s.limit.watch(p.Scene, s.Now())
}
