package replay

import (
	"fmt"
	"math"

	"snakegame/game"
	"snakegame/internal/match"
)

const highestScore = 1e9

// target is a challenge as links and files spell it.
type target struct {
	score, reached float64 // points, or else the foods or the length
	ticks          int     // of a win against the clock
}

func (t *target) fields(prefix string) []field {
	return []field{word(prefix+"score", &t.score), word(prefix+"reached", &t.reached), word(prefix+"ticks", &t.ticks)}
}

func targetOf(c match.Challenge, rules game.Rules) target {
	mark := c.Target
	if c.Judge.Kind == match.MostPoints {
		return target{score: mark.Amount}
	}
	return target{reached: max(mark.Amount, 0), ticks: int(math.Round(mark.Time.Seconds() * float64(rules.TickRate())))}
}

func (t target) challengeIn(spec match.Spec) (match.Challenge, error) {
	switch {
	case !(t.score >= 0 && t.score <= highestScore):
		return match.Challenge{}, fmt.Errorf("its score cannot be %v", t.score)
	case !(t.reached >= 0 && t.reached <= highestScore) || t.ticks < 0 || t.ticks > maxTicks:
		return match.Challenge{}, fmt.Errorf("it cannot have reached %v in %d ticks", t.reached, t.ticks)
	case t.score > 0 || t == target{} || !spec.Objective().Timed():
		return match.Challenge{Target: match.Mark{Amount: t.score}}, nil
	}
	return match.Challenge{Judge: spec.Objective(), Target: match.Mark{Amount: t.reached, Reached: t.ticks > 0, Time: match.Duration(spec.Rules, t.ticks)}}, nil
}
