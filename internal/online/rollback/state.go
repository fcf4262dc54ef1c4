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
	world   *game.World
	queues  []queue
	pilots  []game.Pilot // each of the queues
	turns   []Turn
	jumbled bool // the turns are not in the order of their ticks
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
	ahead.turns = slices.Clone(s.waiting())
	for i, q := range s.queues {
		ahead.queues[i].Turns = q.Clone()
	}
	return ahead
}

// add leaves the sorting for later, or turns that came in the wrong order would take a time that grows with their square.
func (s *state) add(turn Turn) {
	s.jumbled = s.jumbled || len(s.turns) > 0 && turn.Tick < s.turns[len(s.turns)-1].Tick
	s.turns = append(s.turns, turn)
}

// waiting returns the turns in the order of their ticks, and those of one tick as they came.
func (s *state) waiting() []Turn {
	if s.jumbled {
		sort.SliceStable(s.turns, func(i, j int) bool { return s.turns[i].Tick < s.turns[j].Tick })
	}
	s.jumbled = false
	return s.turns
}

// pressDue puts the turns whose tick has come in their queues. Before the first move, each takes the place of the last.
func (s *state) pressDue() {
	for ; len(s.waiting()) > 0 && s.turns[0].Tick <= s.world.Tick; s.turns = s.turns[1:] {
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
