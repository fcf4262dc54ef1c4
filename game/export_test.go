package game

// For the soak tests, which are outside the package so that they can import pilots and replays.
var (
	RandomRules = randomRules
	RandomGame  = randomGame
	Fumblers    = fumblers
)

func Referee(w *World, pilots []Pilot, ticks int, report func([]Event)) error {
	return newReferee(w).watch(pilots, ticks, report)
}
