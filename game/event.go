package game

import "snakegame/entities"

// EventKind says what happened.
type EventKind uint8

// The kinds of event. Prompted and Steered are the whole input of a game: the
// rules, the seed and those events are enough to play it again.
const (
	Prompted       EventKind = iota + 1 // Snake was told to move ahead of its pace
	Steered                             // Snake's pilot was asked, and answered Direction
	Ate                                 // Snake ate the food At, for Points
	AteBonus                            // likewise the bonus
	BonusAppeared                       // At
	PeacockStepped                      // its corner is now At; a rest has no event
	Died                                // Snake, by striking At
	Finished                            // Snake won, with its head At

	RivalFinished   // the computer's Snake won the race, with its head At
	WallRaised      // At
	Jumped          // Snake went into the food From and came out At
	Reversed        // Snake's head was From and is now At
	CrossedHole     // Snake's head went through its own body At
	FoodBounced     // At
	PowerUpAppeared // Power lies At
	TookPowerUp     // Snake took Power At
	ShieldBroke     // Snake's, by a blow At
	PeacockLeft     // its corner was At
	PeacockLanded   // its corner is At
	Cleared         // the dead Snake was taken off the board, where its Length cells can still be read with At
	LostHeart       // Snake, by a blow At, and plays on; the last heart goes with Died
	CurledUp        // Snake, being shut in, is only its head At; its Length cells can still be read with At
)

// Event is one thing that happened in a tick. Its Kind says which fields are set.
type Event struct {
	Kind      EventKind
	Snake     int // an index of Scene.Snakes
	At        entities.Point
	Direction entities.Direction
	Points    float64
	From      entities.Point
	Power     Power
	Length    int
}

func (w *World) emit(event Event) { w.events = append(w.events, event) }
