package entities

// Food is something to eat.
type Food struct {
	At   Point
	Look int // picks its picture, and means nothing to the rules

	// Life is how many of the players' moves it stays for, or 0 for ever,
	// and Age is how many it has stayed.
	Life, Age int

	Drift Point // the diagonal along which it flies, or zero
}
