package game

import (
	"slices"

	"snakegame/entities"
)

// Power is what a power-up does for the player who takes it.
type Power uint8

// The powers.
const (
	Shield Power = iota // takes one blow
	Bell                // sends the peacock away
	Honey               // halves the speed of the other snakes
	Shears              // shorten the snake, which keeps its score and its progress to a goal

	powerCount
)

// Powers returns them all.
func Powers() []Power { return []Power{Shield, Bell, Honey, Shears} }

func (p Power) String() string { return [...]string{"shield", "bell", "honey", "shears"}[p] }

// Ticks returns how long the power lasts. Shears act at once.
func (p Power) Ticks() int { return [...]int{20, 10, 10, 0}[p] * TicksPerSecond }

// PowerUp is a power that lies on the board for a while. The computer's snake passes over it.
type PowerUp struct {
	Power        Power
	At           entities.Point
	Since, Until int // ticks
}

const (
	// The first comes after the least wait, and the others after up to twice that.
	leastPowerUpWait = 6
	powerUpSeconds   = 10
	// Shears are offered to a snake of this size, and take a third of it.
	worthShearing = 9
)

// TicksLeft returns how much longer a snake has a power, or 0.
func (s *Scene) TicksLeft(snake *Contestant, power Power) int {
	return max(0, snake.powerUntil[power]-s.Tick)
}

// Slowed reports whether another snake's honey holds this one back.
func (s *Scene) Slowed(snake *Contestant) bool {
	return s.Rules.PowerUps && slices.ContainsFunc(s.onBoard(), func(other *Contestant) bool {
		return other != snake && s.TicksLeft(other, Honey) > 0
	})
}

// takePowerUp gives the power-up to every player who has just come onto it.
func (w *World) takePowerUp() {
	taken := w.PowerUp
	if taken == nil {
		return
	}
	for i, player := range w.Players() {
		if player.Head() != taken.At || player.Outcome != Playing {
			continue
		}
		w.PowerUp = nil
		w.schedulePowerUp()
		w.emit(Event{Kind: TookPowerUp, Snake: i, At: taken.At, Power: taken.Power})
		player.powerUntil[taken.Power] = w.Tick + taken.Power.Ticks()
		switch taken.Power {
		case Bell:
			w.sendPeacockAway(Bell.Ticks())
		case Shears:
			w.shear(player)
		}
	}
}

// shear counts what it cuts off towards a set size. A board that is to be filled must still be filled.
func (w *World) shear(player *Contestant) {
	cut := player.Size / 3
	player.Size -= cut
	if w.Rules.MaxSize > 0 {
		player.Shorn += cut
	}
}

// Power-ups come and go on whole seconds, even while no snake moves.
func (w *World) powerUpsDue() bool { return w.Rules.PowerUps && (w.Tick+1)%TicksPerSecond == 0 }

func (w *World) tendPowerUps() {
	if !w.Rules.PowerUps || w.Tick%TicksPerSecond != 0 || w.Over() {
		return
	}
	switch lying := w.PowerUp; {
	case lying == nil && w.Tick >= w.powerUpAt:
		w.servePowerUp()
	case lying != nil && (w.Tick >= lying.Until || w.underPeacock(lying.At)):
		w.PowerUp = nil
		w.schedulePowerUp()
		w.serveFood() // it may have held the only free cell
	}
}

func (w *World) schedulePowerUp() {
	w.powerUpAt = w.Tick + (leastPowerUpWait+w.powerChance.IntN(leastPowerUpWait+1))*TicksPerSecond
}

func (w *World) servePowerUp() {
	const guesses = 32
	powers := w.usefulPowers()
	for range guesses {
		if p := w.floor[w.powerChance.IntN(len(w.floor))]; w.free(p) && !w.inDeadEnd(p) {
			w.PowerUp = &PowerUp{Power: powers[w.powerChance.IntN(len(powers))], At: p, Since: w.Tick, Until: w.Tick + powerUpSeconds*TicksPerSecond}
			w.emit(Event{Kind: PowerUpAppeared, At: p, Power: w.PowerUp.Power})
			return
		}
	}
}

// usefulPowers leaves out those that would do nothing in the game as it stands.
func (w *World) usefulPowers() []Power {
	powers := []Power{Shield}
	if w.Peacock != nil {
		powers = append(powers, Bell)
	}
	if len(w.Snakes) > 1 && w.Rules.Pace != PerKey {
		powers = append(powers, Honey)
	}
	if slices.ContainsFunc(w.onBoard(), func(player *Contestant) bool { return player.Size >= worthShearing }) {
		powers = append(powers, Shears)
	}
	return powers
}
