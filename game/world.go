// Package game holds every rule of SnakeGame. A World is deterministic: the
// same rules, seed and steering give the same game on any machine, however many
// cores it has. It knows nothing of clocks, files or screens.
package game

import (
	"math/rand/v2"
	"slices"

	"snakegame/entities"
)

// World is a game in progress: the Scene, and what players may not see.
// Make one with New, and use it from one goroutine at a time.
type World struct {
	Scene
	floor    []entities.Point // the cells that the players can reach
	deadEnds []bool           // by cell, where the rules keep food out of them and there are any
	ringed   bool             // whether the players were seated round the peacock
	forecast bool             // see Forecast

	// Separate streams keep one kind of chance from disturbing another.
	foodChance, peacockChance, lookChance, powerChance stream

	mealsToBonus             int
	wallsTried               int
	powerUpAt, peacockBackAt int // ticks

	// Scratch space for one tick.
	lastTurn      int // Turn, before it
	moves         []move
	peacockWishes []entities.Point
	events        []Event
}

// stream is a source of chance that is copied with the world.
type stream struct{ source rand.PCG }

func newStream(seed, number uint64) stream {
	return stream{*rand.NewPCG(seed, number*0x9e3779b97f4a7c15)}
}

func (s *stream) IntN(n int) int { return rand.New(&s.source).IntN(n) }

func (s *stream) shuffle(points []entities.Point) {
	rand.New(&s.source).Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
}

// New lays out a game, or says which rule cannot be played.
func New(rules Rules, seed uint64) (*World, error) {
	if err := rules.checkValues(); err != nil {
		return nil, err
	}
	w := &World{
		Scene:      Scene{Rules: rules},
		foodChance: newStream(seed, 1), peacockChance: newStream(seed, 2), lookChance: newStream(seed, 3), powerChance: newStream(seed, 4),
		powerUpAt: leastPowerUpWait * TicksPerSecond,
	}
	if err := w.layOut(newStream(seed, 5)); err != nil {
		return nil, err
	}
	w.moves = make([]move, len(w.Snakes))
	w.scheduleBonus()
	if rules.Battlesnake && !w.ringed {
		w.serveOpening()
	} else {
		w.serveStarters()
		w.serveFood()
	}
	if w.Peacock != nil {
		w.wishPeacockSteps(*w.Peacock)
		w.showPeacockStep()
	}
	return w, nil
}

// Clone returns a copy that goes on as w would, without either disturbing the other.
// They share only the Board, the Level and what follows from them, which no game changes.
func (w *World) Clone() *World {
	clone := *w
	clone.moves, clone.events = make([]move, len(w.moves)), nil
	clone.Peacock, clone.Landing, clone.PowerUp = copyOf(w.Peacock), copyOf(w.Landing), copyOf(w.PowerUp)
	clone.foods = slices.Clone(w.foods)
	for i, food := range w.foods {
		clone.foods[i] = copyOf(food)
	}
	clone.Snakes = slices.Clone(w.Snakes)
	for i, snake := range w.Snakes {
		clone.Snakes[i] = new(*snake)
		clone.Snakes[i].Snake = snake.Snake.Clone()
	}
	return &clone
}

func copyOf[T entities.Food | entities.Peacock | PowerUp](original *T) *T {
	if original == nil {
		return nil
	}
	return new(*original)
}

// Step plays one tick and returns what happened in it. The events are valid
// until the next call. Step does nothing before a player gives a first
// direction, or once the game is over.
//
// The pilots steer Snakes in order, the computer's snake too. A snake whose
// pilot is missing or nil is not steered.
func (w *World) Step(pilots ...Pilot) []Event {
	w.events = w.events[:0]
	if w.Over() {
		return nil
	}
	if !w.markDue(pilots) {
		w.Tick++
		return nil
	}
	w.decide(pilots)
	if w.Tick == 0 && !w.anyoneSteered() {
		return nil
	}
	w.Tick++
	w.lastTurn = w.Turn()

	w.aim()
	w.walkPeacock()
	w.holdBack()
	w.collide()
	w.advance()
	w.checkGoal()
	w.touchPeacock()
	w.starve()
	w.curlUp()
	w.clearTheDead()
	w.takePowerUp()
	w.swapEnds()
	w.bringPeacockBack()
	w.tendPowerUps()
	w.tendFood()
	w.driftFood()
	w.raiseWalls()
	w.showPeacockStep()
	return w.events
}
