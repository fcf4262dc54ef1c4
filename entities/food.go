package entities

// FoodKind says how a food comes and goes.
type FoodKind uint8

// The kinds of food.
const (
	Ordinary FoodKind = iota // is replaced when it is eaten
	Scrap                    // is not: what a dead snake leaves, and each player's first food in a crowd
	Bonus                    // stays for a while, and is worth more the sooner it is eaten
)

// Food is something to eat.
type Food struct {
	Kind FoodKind
	Slot int // which of the ordinary foods it is, from 0; its replacement has the same slot
	At   Point
	Look int // picks its picture, and means nothing to the rules

	// Life is how many of the players' moves it stays for, or 0 for ever,
	// and Age is how many it has stayed.
	Life, Age int

	Drift Point // the diagonal along which it flies, or zero
}
