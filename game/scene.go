package game

import (
	"slices"

	"snakegame/entities"
)

// Scene is all that a player can see, and so all that a Pilot is given: no seed
// and no food to come. Only World.Step may change it.
type Scene struct {
	Rules Rules
	Board *entities.Board // never changed, but replaced when a wall is raised
	Goal  int             // the size that wins
	Tick  int             // 0 until the first direction is given

	Snakes  []*Contestant     // the players in order, then the computer's snake if any
	Peacock *entities.Peacock // nil in modes without it, and while it is away
	Landing *entities.Peacock // where a peacock that is away means to land on its next beat, or nil
	PowerUp *PowerUp          // nil most of the time

	foods []*entities.Food // as Foods yields them; replaced rather than changed, since copies of a scene share it
}

// Players returns the snakes that can die.
func (s *Scene) Players() []*Contestant { return s.Snakes[:s.Rules.Players] }

// Rival returns the computer's snake, or nil in modes without it.
func (s *Scene) Rival() *Contestant {
	if len(s.Snakes) == s.Rules.Players {
		return nil
	}
	return s.Snakes[s.Rules.Players]
}

// Over reports whether the game has ended, as it does once a player wins, or no more than one of several is left.
func (s *Scene) Over() bool {
	alive := 0
	for _, player := range s.Players() {
		if player.Outcome == Won {
			return true
		}
		if player.Outcome == Playing {
			alive++
		}
	}
	return alive < min(2, s.Rules.Players)
}

// onBoard returns the players who are not Gone.
func (s *Scene) onBoard() []*Contestant {
	if !slices.ContainsFunc(s.Players(), (*Contestant).Gone) {
		return s.Players()
	}
	return slices.DeleteFunc(slices.Clone(s.Players()), (*Contestant).Gone)
}

// Turn returns the most moves that any player on the board has made.
func (s *Scene) Turn() (moves int) {
	for _, player := range s.Players() {
		if !player.Gone() {
			moves = max(moves, player.Moves)
		}
	}
	return moves
}

// Winner returns the index of the player who came out of a finished game best,
// and whether there is one: whoever reached the goal, or else outlived the others.
func (s *Scene) Winner() (player int, ok bool) {
	best := Playing.merit() // which a lone player must better
	if s.Rules.Players > 1 {
		best = -1
	}
	for i, snake := range s.Players() {
		switch merit := snake.Outcome.merit(); {
		case merit > best:
			player, ok, best = i, true, merit
		case merit == best:
			player, ok = 0, false
		}
	}
	return player, ok
}

// MayReverse reports whether a snake of this length may turn straight back.
func (s *Scene) MayReverse(length int) bool { return s.Rules.Cannibal || length <= 1 }

// IntoNeck reports whether a direction is one that a snake may not take, because it leads straight back.
func (s *Scene) IntoNeck(snake *Contestant, d entities.Direction) bool {
	return d != entities.None && d == snake.Heading().Opposite() && !s.MayReverse(snake.Len())
}

// Outcome is how a snake's game ended.
type Outcome string

// The outcomes.
const (
	Playing    Outcome = "" // not ended, or ended by another player
	Won        Outcome = "won"
	HitWall    Outcome = "wall"
	HitSelf    Outcome = "self"
	HitPeacock Outcome = "peacock"
	HitSnake   Outcome = "snake"
	Starved    Outcome = "starved"
	Outraced   Outcome = "outraced" // the computer's snake won the race
)

// Fatal reports whether the outcome is a death.
func (o Outcome) Fatal() bool { return o != Playing && o != Won && o != Outraced }

func (o Outcome) merit() int {
	switch o {
	case Won:
		return 2
	case Playing:
		return 1
	}
	return 0
}

// Contestant is a snake and how it is doing.
type Contestant struct {
	*entities.Snake
	Size      int // the length it is due
	Score     float64
	Eaten     int // foods, bonuses included
	Moves     int // moves made, which leaves out one into a wall or a snake
	SinceMeal int // moves since it ate
	Shorn     int // cells lost to shears, which still count towards the goal

	// Aim is where it goes next unless steered. It differs from the heading
	// only when a turn was held back or was fatal.
	Aim     entities.Direction
	Outcome Outcome
	Struck  entities.Point // where it died; off the board for a solid edge
	DiedAt  int            // the tick

	immortal bool
	charge   int  // progress towards the next move
	stalled  bool // a forecast would have ended its game
	resting  bool // whether its last chance to move passed unused
	held     int  // ticks for which a fatal move has been held
	hunger   int  // moves since it ate or shed

	heartsLost int

	// The ticks on which things wear off.
	stillUntil  int // it stands still
	sparedUntil int // every fatal move is held
	safeUntil   int // it can lose no heart
	powerUntil  [powerCount]int
}

// FinalLen returns its length, or the size that it had if it is Gone.
func (c *Contestant) FinalLen() int {
	if c.Gone() {
		return max(c.Size, 0)
	}
	return c.Len()
}

// Gone reports whether the snake has died and been taken off the board, so that the others can play on. Its Len is then 0.
func (c *Contestant) Gone() bool { return c.Len() == 0 }
