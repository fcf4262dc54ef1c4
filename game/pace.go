package game

import "slices"

const (
	// Each food adds 1/mealsToDouble of the starting speed, up to double.
	mealsToDouble = 50
	// A move for a key press is shown gliding over this many ticks, and a pilot
	// that presses no keys moves that often.
	ticksPerKey = 6
	percent     = 100
)

// A snake gains charge every tick and moves when it has a stride's worth.
// Integers keep that exact on every machine.
func (s *Scene) stride() int {
	switch s.Rules.Pace {
	case Fixed:
		return max(s.Rules.Wait*TicksPerSecond, 1000) * percent
	case PerKey:
		return ticksPerKey * percent
	}
	return TicksPerSecond * mealsToDouble * percent
}

// gain returns a snake's charge for each tick.
func (s *Scene) gain(snake *Contestant) int {
	if s.Slowed(snake) {
		return s.fullGain(snake) / 2
	}
	return s.fullGain(snake)
}

// fullGain keeps the computer's snake to a share of the slowest player's pace.
func (s *Scene) fullGain(snake *Contestant) int {
	eaten, share := snake.Eaten, percent
	if snake.immortal {
		hungriest := slices.MinFunc(s.onBoard(), func(a, b *Contestant) int { return a.Eaten - b.Eaten })
		eaten, share = hungriest.Eaten, s.Rules.RivalPace
	}
	if s.Rules.Gentle {
		eaten, share = 0, gentleShareOf(snake, share)
	}
	switch s.Rules.Pace {
	case Fixed:
		return 1000 * share
	case PerKey:
		return percent
	}
	cellsPerSecond, _ := s.Rules.Speed.worth()
	return cellsPerSecond * (mealsToDouble + min(eaten, mealsToDouble)) * share
}

// CellsPerSecond returns the present speed of Snakes[snake] in real time.
func (s *Scene) CellsPerSecond(snake int) float64 {
	return float64(s.gain(s.Snakes[snake])*s.Rules.TickRate()) / float64(s.stride())
}

// Glide returns how far to draw Snakes[snake] along its last move, from 0 to 1,
// when a fraction of the next tick has passed. It reaches 1 as the next move is due.
func (s *Scene) Glide(snake int, fraction float64) float64 {
	c := s.Snakes[snake]
	if c.resting || c.stalled || c.Outcome.Fatal() {
		return 1
	}
	return min(1, (float64(c.charge)+fraction*float64(s.gain(c)))/float64(s.stride()))
}

// markDue notes which snakes move this tick, and reports whether anyone,
// the peacock included, has something to decide.
func (w *World) markDue(pilots []Pilot) bool {
	anyPlayerDue, anyHeld := false, false
	for i, player := range w.Players() {
		anyHeld = anyHeld || player.held > 0
		w.moves[i] = move{due: w.playerDue(i, pilotOf(i, pilots))}
		anyPlayerDue = anyPlayerDue || w.moves[i].due
	}
	rivalDue := false
	if rival := w.Rival(); rival != nil {
		// The rival's clock stops with a held player's, or it would gain on them.
		if w.Tick > 0 && !anyHeld {
			rivalDue = w.charge(rival, w.Rules.Pace == PerKey && w.slowestDue())
		}
		w.moves[w.Rules.Players] = move{due: rivalDue}
	}
	return anyPlayerDue || rivalDue || w.peacockDue() || w.landingDue() || w.powerUpsDue()
}

// slowestDue reports whether every player with the fewest moves is due, so that
// two who take turns at the keys count as one move.
func (w *World) slowestDue() bool {
	fewest := slices.MinFunc(w.onBoard(), func(a, b *Contestant) int { return a.Moves - b.Moves }).Moves
	for i, player := range w.Players() {
		if player.Moves == fewest && !player.Gone() && !w.moves[i].due {
			return false
		}
	}
	return true
}

func (w *World) playerDue(index int, pilot Pilot) bool {
	player := w.Snakes[index]
	if player.Gone() || player.stalled {
		return false
	}
	if w.Tick == 0 || player.held > 0 {
		return true
	}
	prompted := w.Rules.Pace == PerKey && w.Tick%ticksPerKey == 0
	if prompter, ok := pilot.(Prompter); ok {
		prompted = prompter.Prompts(&w.Scene)
	}
	if prompted {
		w.emit(Event{Kind: Prompted, Snake: index})
	}
	return w.charge(player, prompted)
}

// charge adds a tick's progress to a snake and reports whether it is due.
func (w *World) charge(snake *Contestant, prompted bool) bool {
	if prompted {
		snake.charge = 0
		return true
	}
	if w.Tick < snake.stillUntil {
		return false
	}
	stride := w.stride()
	snake.charge += w.gain(snake)
	if snake.charge < stride {
		return false
	}
	if w.Rules.Pace == PerKey {
		snake.charge = stride
		return false
	}
	snake.charge -= stride
	return true
}

// graceTicks rounds up, so that any grace at all gives another chance. The gentle game draws it out as it does a move.
func (w *World) graceTicks() int {
	grace := w.Rules.Grace
	if w.Rules.Gentle {
		grace = grace * percent / gentleShare
	}
	return divideUp(grace*w.Rules.TickRate(), 1000)
}
