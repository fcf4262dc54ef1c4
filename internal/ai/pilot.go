// Package ai holds the computer's minds: the pilots that steer a player's
// snake and the rivals that steer the computer's own. Each sees only a
// game.Scene, and the same scenes and seed always bring the same moves.
//
// The pilots that plan also have a method Plan() []entities.Point, which returns the
// cells they mean to visit next and is valid until they are next asked to steer.
package ai

import (
	"encoding/binary"
	"fmt"
	"math/rand/v2"
	"strings"

	"snakegame/game"
)

// Pilots returns the pilots that can steer a player's snake, weakest first.
func Pilots() []string { return []string{"greedy", "astar", "auto"} }

// NewPilot returns a pilot for a player's snake. The seed feeds only its own choices.
func NewPilot(name string, seed uint64) (game.Pilot, error) {
	switch name {
	case "greedy":
		return &greedy{}, nil
	case "astar":
		return &astar{}, nil
	case "auto":
		return newAuto(stream(seed, "auto")), nil
	}
	return nil, fmt.Errorf("pilot must be one of %s, not %.40q", strings.Join(Pilots(), ", "), name)
}

// RivalLevels returns the levels of the computer's snake, weakest first.
func RivalLevels() []string { return []string{"easy", "normal", "hard"} }

// NewRival returns a pilot for the computer's snake. The seed feeds only its own choices.
func NewRival(level string, seed uint64) (game.Pilot, error) {
	skill, ok := rivalSkills[level]
	if !ok {
		return nil, fmt.Errorf("rival must be one of %s, not %.40q", strings.Join(RivalLevels(), ", "), level)
	}
	return &rival{rivalSkill: skill, chance: stream(seed, "rival")}, nil
}

// RivalPace returns the game.Rules.RivalPace that goes with a level, or full pace for an unknown one.
func RivalPace(level string) int {
	if skill, ok := rivalSkills[level]; ok {
		return skill.pace
	}
	return 100
}

// stream uses another generator than the game's, so that it says nothing about the food to come.
func stream(seed uint64, owner string) *rand.Rand {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	copy(key[8:], owner)
	return rand.New(rand.NewChaCha8(key))
}
