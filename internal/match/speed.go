package match

import (
	"snakegame/game"
	"snakegame/internal/locale/terms"
)

// SpeedStep is what a player chooses as the speed: one of the game's speeds, or the gentle game.
type SpeedStep string

// Gentle is the gentle game at the slow speed.
const Gentle SpeedStep = "gentle"

// SpeedSteps returns them all, slowest first.
func SpeedSteps() []SpeedStep {
	steps := []SpeedStep{Gentle}
	for _, speed := range game.Speeds() {
		steps = append(steps, SpeedStep(speed))
	}
	return steps
}

// StepOf returns the step at which the choice stands. Options can ask for a gentle game at any speed.
func StepOf(speed game.Speed, gentle bool) SpeedStep {
	if gentle {
		return Gentle
	}
	return SpeedStep(speed)
}

// Rules returns the two rules that the step sets.
func (s SpeedStep) Rules() (speed game.Speed, gentle bool) {
	if s == Gentle {
		return game.Slow, true
	}
	return game.Speed(s), false
}

// Term returns its words.
func (s SpeedStep) Term() terms.Term {
	if s == Gentle {
		return terms.Gentle
	}
	return terms.Speeds[game.Speed(s)]
}
