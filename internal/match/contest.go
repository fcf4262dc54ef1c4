package match

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/ai"
)

// RaceLengths returns the numbers of foods to which Play offers a race.
func RaceLengths() []int { return []int{10, 20, 30} }

// Contest returns the race that counts in the record against a rival: one person's, on the standard board, and not gentle.
// It keeps the setup's speed and twists.
func (s Setup) Contest(rival string, foods int, peacock bool) Spec {
	contest, choices := NewSetup(), s.Choices()
	contest.Names, contest.Seed, contest.Rival = s.Names, s.Seed, rival
	rules := &contest.Rules
	rules.ExtraFoods, rules.Twists, rules.PowerUps, rules.FairPeacock = choices.ExtraFoods, choices.Twists, choices.PowerUps, !choices.WildPeacock
	rules.Mode, rules.Speed, rules.Race = game.Computer, s.Rules.Speed, foods
	if peacock {
		rules.Mode = game.Both
	}
	return contest.Spec()
}

// IsContest reports whether the match counts in the record against its rival, which takes rules that Contest can give.
// A race that is over in a few foods is mostly luck.
func (s Spec) IsContest() bool {
	if s.Rules.Race < RaceLengths()[0] || s.Piloted() || s.Daily != "" {
		return false
	}
	return s.withFairExits().Rules == Setup{Rules: s.Rules}.Contest(s.Rival, s.Rules.Race, s.Rules.Mode == game.Both).Rules
}

// AgainstNextRival returns the match against a rival of the next level, if there is one.
func (s Spec) AgainstNextRival() (Spec, bool) {
	levels := ai.RivalLevels()
	next := slices.Index(levels, s.Rival) + 1
	if next == len(levels) {
		return s, false
	}
	s.Rival, s.Rules.RivalPace, s.Challenge = levels[next], ai.RivalPace(levels[next]), Challenge{}
	return s, true
}
