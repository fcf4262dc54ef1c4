package ai

import (
	"fmt"
	"strings"

	"snakegame/game"
)

// BotLevels returns the levels of a computer snake that can die, weakest first.
func BotLevels() []string { return []string{"easy", "normal", "hard"} }

// NewBot returns a pilot for a computer snake that can die. The seed and the seat feed only its own choices.
func NewBot(level string, seed uint64, seat int) (game.Pilot, error) {
	chance := stream(seed, fmt.Sprint("bot ", seat))
	switch level {
	case "easy":
		return &amateur{botSkill: botSkill{foresight: 8, reaction: 15, lapses: 5}, chance: chance}, nil
	case "normal":
		return &amateur{botSkill: botSkill{foresight: 60, reaction: 4, caution: 75}, chance: chance}, nil
	case "hard":
		return newAuto(chance), nil
	}
	return nil, fmt.Errorf("bot-level must be one of %s, not %.40q", strings.Join(BotLevels(), ", "), level)
}
