package game

import (
	"slices"

	"snakegame/entities"
)

const (
	gentleHearts = 3
	// The players and the peacock keep this percentage of their pace.
	gentleShare = 60
	// The computer's snake keeps less, since no heart helps in a race.
	gentleRivalShare = 50
	// After a lost heart nothing can take another for so long, since a young child is slow to steer clear.
	recoverySeconds = 3
)

// Hearts returns how many hearts a snake has left, and how many it began with.
// Both are 0 outside the gentle game, and for the computer's snake.
func (s *Scene) Hearts(snake *Contestant) (left, of int) {
	if !s.Rules.Gentle || snake.immortal {
		return 0, 0
	}
	if snake.Outcome.Fatal() {
		return 0, gentleHearts
	}
	return gentleHearts - snake.heartsLost, gentleHearts
}

// Recovering returns how much is left of the safe time after a lost heart, from 1 down to 0.
func (s *Scene) Recovering(snake *Contestant) float64 {
	return float64(max(0, snake.safeUntil-s.Tick)) / float64(s.recoveryTicks())
}

func (s *Scene) recoveryTicks() int { return recoverySeconds * s.Rules.TickRate() }

func (s *Scene) safe(player *Contestant) bool { return s.Tick < player.safeUntil }

// hasHeartToSpare reports whether a player would live through losing one.
func (s *Scene) hasHeartToSpare(player *Contestant) bool {
	left, _ := s.Hearts(player)
	return left > 1
}

// loseHeart takes a heart for a blow, and reports whether the player had one to spare.
func (w *World) loseHeart(index int, at entities.Point) bool {
	player := w.Snakes[index]
	if !w.hasHeartToSpare(player) {
		return false
	}
	player.heartsLost++
	player.safeUntil = w.Tick + w.recoveryTicks()
	player.sparedUntil = player.safeUntil
	w.emit(Event{Kind: LostHeart, Snake: index, At: at})
	return true
}

// curlUp leaves only the head of each player who has just lost a heart and is shut in, or its other hearts would be of no use.
// It keeps its size, and so grows back as it did at the start.
func (w *World) curlUp() {
	var shutIn []int
	for _, event := range w.events {
		if event.Kind == LostHeart && !w.hasRoom(w.Snakes[event.Snake]) {
			shutIn = append(shutIn, event.Snake)
		}
	}
	for _, i := range shutIn {
		if player := w.Snakes[i]; player.Len() > 1 && player.Outcome == Playing {
			w.emit(Event{Kind: CurledUp, Snake: i, At: player.Head(), Length: player.Len()})
			player.CurlUp()
		}
	}
}

// hasRoom reports whether a head can reach as many open cells as its snake's size.
func (w *World) hasRoom(player *Contestant) bool {
	inTheWay := func(p entities.Point) bool {
		return slices.ContainsFunc(w.Snakes, func(snake *Contestant) bool {
			return (snake == player && !w.Rules.Cannibal || snake != player && w.Rules.Deadly) && w.solid(snake, p)
		})
	}
	reached, seen := []entities.Point{player.Head()}, map[entities.Point]bool{player.Head(): true}
	for i := 0; i < len(reached) && len(reached) <= player.Size; i++ {
		for _, d := range entities.Directions() {
			if p, floor := w.Board.Step(reached[i], d); floor && !seen[p] && !inTheWay(p) {
				reached, seen[p] = append(reached, p), true
			}
		}
	}
	return len(reached) > player.Size
}

// gentleShareOf returns what the gentle game leaves of a snake's share of the pace.
func gentleShareOf(snake *Contestant, share int) int {
	if snake.immortal {
		return divideUp(share*gentleRivalShare, percent)
	}
	return share * gentleShare / percent
}

// peacockDozes reports whether the peacock sits the coming beat out, to keep to the gentle pace.
func (w *World) peacockDozes() bool {
	return w.Rules.Gentle && w.Tick/PeacockPeriod*gentleShare%percent >= gentleShare
}
