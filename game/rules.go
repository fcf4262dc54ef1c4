package game

import "snakegame/entities"

// TicksPerSecond is the rate at which a game runs in real time.
const TicksPerSecond = 60

// Mode says who shares the board with the players.
type Mode string

// The modes.
const (
	Computer Mode = "computer"
	Peacock  Mode = "peacock"
	Both     Mode = "both"
	Basic    Mode = "basic"
)

// Modes returns every mode, in the order of the menu.
func Modes() []Mode { return []Mode{Computer, Peacock, Both, Basic} }

// HasRival reports whether the computer's snake plays in this mode.
func (m Mode) HasRival() bool { return m == Computer || m == Both }

// HasPeacock reports whether the peacock comes in this mode.
func (m Mode) HasPeacock() bool { return m == Peacock || m == Both }

// Speed sets how fast a snake starts and what a food is worth.
type Speed string

// The speeds.
const (
	Slow   Speed = "slow"
	Normal Speed = "normal"
	Fast   Speed = "fast"
)

// Speeds returns every speed, slowest first.
func Speeds() []Speed { return []Speed{Slow, Normal, Fast} }

func (s Speed) worth() (cellsPerSecond int, points float64) {
	switch s {
	case Slow:
		return 5, 0.5
	case Fast:
		return 13, 2
	}
	return 8, 1
}

// Pace says what makes a snake move.
type Pace string

// The paces.
const (
	BySpeed Pace = "speed" // Rules.Speed, rising with each food
	Fixed   Pace = "fixed" // one move every Rules.Wait milliseconds; 0 is flat out
	PerKey  Pace = "key"   // one move for each key press
)

// Level is the map with which a board begins.
type Level struct {
	Name   string           // means nothing to the rules
	Blocks []entities.Point // wall cells
	Starts []entities.Point // where the players begin, in order; at least one

	Scenery string // picks its ground, walls and music, and means nothing to the rules
}

// Rules is everything that can differ between games but the seed and the keys.
// Begin with Standard and change what you need.
type Rules struct {
	Mode    Mode
	Speed   Speed
	Players int // the snakes that can die, whoever steers them: from 1 to MaxPlayers

	Width, Height int    // from MinSide to MaxSide
	Wrap          bool   // whether the edges lead round rather than kill
	Level         *Level // nil for an empty board

	Size    int // the length a snake is due at the start
	Grow    int // the change in size for each food
	MaxSize int // the size that wins; 0 for every floor cell
	Shed    int // after this many moves without food, size changes by Sheds; 0 for never
	Sheds   int // the change in size for each shedding

	Pace  Pace
	Wait  int // milliseconds a move, when Pace is Fixed
	Grace int // milliseconds for which a fatal move is held, once

	// Gentle slows the game to 60% of its pace, which never rises, and gives each player three hearts.
	// A crash costs one and is survived as with a shield, until it takes the last.
	Gentle bool

	Evade       int  // uneaten food moves elsewhere after this many moves; 0 for never
	FoodSpacing bool // food avoids the outer ring and the heads
	Bonus       bool // a second, timed food appears now and then

	Cannibal  bool // a snake may cross itself and reverse
	Deadly    bool // running into another snake kills
	RivalPace int  // the computer snake's speed, from 1 to 100 percent of the player's

	FairPeacock bool // the peacock stalks the food, and never steps onto a body that cannot leave in time
	FairExits   bool // among hedges and raised walls, the fair peacock also leaves every player a way out
	FairFood    bool // food avoids dead ends, and the first is about as near to one player as to another

	ExtraFoods int    // ordinary foods beside the first, up to MaxFoods in all; with Portal each is a pair
	Twists     Twists // none, or any mix
	PowerUps   bool   // a timed pick-up appears now and then
	Race       int    // the first snake to eat this many foods wins, the computer's too; 0 for no race

	Starve int // a player dies after this many moves without food; 0 for never
	NoFood bool

	// Battlesnake has snakes start, grow, collide and find food as that game's standard rules say.
	// A pilot's move into its own neck is then made, and ExtraFoods raises the least number of foods.
	Battlesnake bool
}

// Standard returns the rules of the ordinary game, as it is played on screen.
func Standard() Rules {
	return Rules{
		Mode: Basic, Speed: Normal, Players: 1,
		Width: 30, Height: 20, Wrap: true,
		Size: 3, Grow: 1, Sheds: 5,
		Pace: BySpeed, Grace: 100,
		Bonus: true, RivalPace: 80, FairPeacock: true, FairExits: true, FairFood: true,
	}
}

// SetWait sets the pace from one number: milliseconds a move, 0 for flat out,
// or a negative number for one move a key press.
func (r *Rules) SetWait(milliseconds int) {
	r.Pace, r.Wait = Fixed, milliseconds
	if milliseconds < 0 {
		r.Pace, r.Wait = PerKey, 0
	}
}

// TickRate returns the ticks to run in a second of real time. A snake moves one
// cell a tick at most, so a very short wait needs more than TicksPerSecond.
func (r Rules) TickRate() int {
	const flatOut = 100 * TicksPerSecond
	switch {
	case r.Pace != Fixed:
		return TicksPerSecond
	case r.Wait == 0:
		return flatOut
	}
	return max(TicksPerSecond, 1000/r.Wait)
}
