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
	// Countdown is the number to show as a pause ends, or 0.
	Countdown int
	// Generation changes with each new round or seek, and effects then start afresh.
	Generation int
	// Fraction is how much of the next tick has passed, for Scene.Glide.
	Fraction float64
	// Events are those since the last view.
	Events []game.Event
	// Stepwise is set when the game is too fast to show without flashing. The scene
	// then changes seldom, and is best drawn with no gliding and no effects.
	Stepwise bool

	// Foods are to be drawn in place of the scene's ordinary ones, which may strobe.
	Foods []entities.Food
	// Gaze is, for each snake, the way it was last told to go.
	Gaze []entities.Direction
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

// Landmark is a cell that a card had better not cover.
type Landmark struct {
	At    entities.Point
	Worth int
}

// A card should shrink rather than hide anything of VitalWorth, and should hide a player's head last of all.
const (
	HeadWorth  = 100_000_000
	VitalWorth = 1_000
	rivalWorth = 30
	// The way ahead of a player is vital for so many cells.
	cellsAhead = 3
)

// Landmarks returns what the player needs to see, for a front end that is placing a card:
// how the round ended, or else all that matters to their next moves.
func (b *Board) Landmarks() (landmarks []Landmark) {
	scene, ahead := b.Scene, VitalWorth
	crowd := scene.Rules.Players > 2
	if b.Phase == Over && crowd {
		return nil // the tally matters more than the snakes that are left
	}
	if b.Phase == Over {
		ahead = 0
	}
	mark := func(at entities.Point, worth int) { landmarks = append(landmarks, Landmark{at, worth}) }
	for i, player := range scene.Players() {
		if player.Gone() {
			continue
		}
		if !b.Seat(i).Local && !player.Outcome.Fatal() {
			mark(player.Head(), rivalWorth)
			continue
		}
		if mark(player.Head(), HeadWorth); player.Outcome.Fatal() {
			mark(player.Struck, HeadWorth)
		}
		for i, at := 0, player.Head(); i < cellsAhead; i++ {
			at = scene.Board.Shift(at, player.Aim.Offset())
			mark(at, ahead)
		}
	}
	if !crowd { // which has food everywhere
		for _, food := range b.Foods {
			mark(food.At, ahead)
		}
	}
	if peacock := scene.Peacock; peacock != nil {
		// Its corners stand for it, as it may have thousands of cells.
		for _, square := range [...]entities.Peacock{*peacock, peacock.Stepped(scene.Board)} {
			for _, corner := range [...]entities.Point{{}, {X: 1}, {Y: 1}, {X: 1, Y: 1}} {
				mark(scene.Board.Shift(square.Corner, entities.Point{X: corner.X * (square.Side - 1), Y: corner.Y * (square.Side - 1)}), ahead)
			}
		}
	}
	if rival := scene.Rival(); rival != nil && b.Phase != Over {
		mark(rival.Head(), rivalWorth)
	}
	if scene.Bonus() != nil {
		mark(scene.Bonus().At, ahead)
	}
	return landmarks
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
