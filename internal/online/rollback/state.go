package rollback

import (
	"slices"
	"sort"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/input"
)

// state is a world, the turns that wait in its snakes' queues, and those that are yet to be pressed.
type state struct {
	world  *game.World
	queues []queue
	pilots []game.Pilot // each of the queues
	turns  []Turn       // in the order of their ticks
}

// queue steers by the same rules as the keys of a game that is not online.
type queue struct{ input.Turns }

func (*queue) Recorded() {}

func newState(world *game.World) *state {
	s := &state{world: world, queues: make([]queue, len(world.Snakes))}
	for i := range s.queues {
		s.pilots = append(s.pilots, &s.queues[i])
	}
	return s
}

func (s *state) forecast() *state {
	ahead := newState(s.world.Forecast())
	ahead.turns = slices.Clone(s.turns)
	for i, q := range s.queues {
		ahead.queues[i].Turns = q.Clone()
	}
	return ahead
}

func (s *state) add(turn Turn) {
	s.turns = slices.Insert(s.turns, sort.Search(len(s.turns), func(i int) bool { return s.turns[i].Tick > turn.Tick }), turn)
}

// pressDue puts the turns whose tick has come in their queues. Before the first move, each takes the place of the last.
func (s *state) pressDue() {
	for ; len(s.turns) > 0 && s.turns[0].Tick <= s.world.Tick; s.turns = s.turns[1:] {
		turn, scene := s.turns[0], &s.world.Scene
		if scene.Tick == 0 && !scene.IntoNeck(scene.Snakes[turn.Seat], turn.Direction) {
			s.queues[turn.Seat].Clear()
		}
		s.queues[turn.Seat].Press(scene, turn.Seat, turn.Direction)
	}
}

func (s *state) step(pilots []game.Pilot) []game.Event {
	s.pressDue()
	events := s.world.Step(pilots...)
	for _, event := range events {
		if event.Kind == game.Reversed {
			s.queues[event.Snake].Clear() // they were meant for a head that is now the tail
		}
	}
	return events
}

// presser has a pilot steer as a person does, by pressing keys.
type presser struct {
	pilot   game.Pilot
	queue   *queue
	pressed entities.Direction
}

func (p *presser) Steer(scene *game.Scene, self int) entities.Direction {
	if p.queue.Latest() == entities.None {
		p.queue.Press(scene, self, p.pilot.Steer(scene, self))
		p.pressed = p.queue.Latest()
	}
	return p.queue.Steer(scene, self)
}
