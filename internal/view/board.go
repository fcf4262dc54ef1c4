package view

import (
	"slices"

	"snakegame/entities"
	"snakegame/game"
)

// Phase is where a round stands.
type Phase uint8

// The phases.
const (
	Ready Phase = iota
	Running
	Paused
	Over
)

// Board is a game as it is shown.
type Board struct {
	Scene *game.Scene
	Phase Phase
	// Countdown is the number to show as a pause ends or before an online round, or 0.
	Countdown int
	// Generation changes with each new round or seek, and effects then start afresh.
	Generation int
	// Fraction is how much of the next tick has passed, for Scene.Glide.
	Fraction float64
	// Glides, if set, say how far each snake is along its last move, in place of Scene.Glide.
	Glides []float64
	// Events are those since the last view.
	Events []game.Event
	// Stepwise is set when the game is too fast to show without flashing. The scene
	// then changes seldom, and is best drawn with no gliding and no effects.
	Stepwise bool

	// Foods are to be drawn in place of the scene's ordinary ones, which may strobe.
	Foods []entities.Food
	// Gaze is, for each snake, the way it was last told to go.
	Gaze []entities.Direction
	// Turning is, for each snake, the turn that its next move will make, or None. It may be nil.
	Turning []entities.Direction
	// Path is the first pilot's plan, if the player asked to see it.
	Path []entities.Point
	// Seats say whose each snake is. Read them with Seat.
	Seats []Seat
	// Ghost is the player's best run at the same moment, or nil. Only its first snake is shown, faintly.
	Ghost *game.Scene
}

// HoldsFood reports whether a food or the bonus is shown on a cell.
func (b *Board) HoldsFood(at entities.Point) bool {
	bonus := b.Scene.Bonus()
	return bonus != nil && bonus.At == at || slices.ContainsFunc(b.Foods, func(food entities.Food) bool { return food.At == at })
}

// LifeLeft counts a bonus down from steps to 1.
func LifeLeft(bonus *entities.Food, steps int) int { return steps - steps*bonus.Age/bonus.Life }

// Crashes returns where the snakes died whose deaths ended the round, people's first.
func (b *Board) Crashes() (cells []entities.Point) {
	if b.Phase != Over {
		return nil
	}
	for _, local := range [...]bool{true, false} {
		for i, player := range b.Scene.Players() {
			if player.Outcome.Fatal() && !player.Gone() && b.Seat(i).Local == local {
				cells = append(cells, player.Struck)
			}
		}
	}
	return cells
}

// KeyCells returns what a card should leave in view, the more important first: the crashes at the end, and before it what matters to the next moves.
func (b *Board) KeyCells() (cells []entities.Point) {
	if b.Phase == Over {
		return b.Crashes()
	} else if b.Phase == Running { // a card would hop about
		return nil
	}
	for _, person := range b.People() {
		if !person.Gone() {
			cells = append(cells, person.Head())
		}
	}
	if peacock := b.Scene.Peacock; peacock != nil {
		cells = append(cells, b.Scene.Board.Shift(peacock.Corner, entities.Point{X: peacock.Side / 2, Y: peacock.Side / 2}))
	}
	if len(b.Foods) > 0 {
		cells = append(cells, b.Foods[0].At)
	}
	return cells
}

// A snake shows its hunger for its last so many moves, or for the last half if it has fewer.
const hungryMoves = 40

// Hunger reports whether a snake is close to starving, and its reserves, which run from 1 down to 0 as it does.
func Hunger(scene *game.Scene, snake *game.Contestant) (reserves float64, hungry bool) {
	starve := scene.Rules.Starve
	if starve == 0 || snake == scene.Rival() {
		return 1, false
	}
	reserves = float64(starve-snake.SinceMeal) / float64(min(hungryMoves, (starve+1)/2))
	return min(reserves, 1), reserves <= 1
}
