package match

import (
	"cmp"
	"time"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match/level"
)

// Level returns the level that is played, or nil. A match that was read from a file knows only those of the campaign.
func (s Spec) Level() *level.Level {
	if s.level != nil || s.LevelID == "" {
		return s.level
	}
	return level.BuiltIn(s.LevelID)
}

// Recognising returns the match with its level, if that is among these.
func (s Spec) Recognising(levels []*level.Level) Spec {
	for _, l := range levels {
		if s.level == nil && l.ID == s.LevelID {
			s.level = l
		}
	}
	return s
}

// TimeTrial reports whether the match is a level of the campaign on its own seed.
func (s Spec) TimeTrial() bool {
	l := s.Level()
	return l != nil && l.InCampaign() && s.Seed == l.Seed
}

// OnLevel returns the same match on another level, with that level's keys in place of the last one's.
// One time trial leads to another.
func (s Spec) OnLevel(l *level.Level) Spec {
	if s.TimeTrial() {
		return s.AsTrial(l)
	}
	return s.movedTo(l)
}

// AsTrial is OnLevel with the seed and the mode that the campaign was measured in. A player's own level has no such seed.
func (s Spec) AsTrial(l *level.Level) Spec {
	if l.InCampaign() {
		s.Seed, s.Rules.Mode, s.Rules.FairPeacock = l.Seed, game.Basic, true
	}
	return s.movedTo(l)
}

func (s Spec) movedTo(l *level.Level) Spec {
	if last := s.Level(); last != nil {
		s.Rules = last.Undo(s.Rules)
		if s.Rules.Mode == last.Mode {
			s.Rules.Mode = game.Basic
		}
		if s.Rival == last.Rival {
			s.Rival = DefaultRival
		}
	}
	s.Rules.MaxSize, s.Challenge, s.Rival = 0, Challenge{}, cmp.Or(l.Rival, s.Rival)
	s.Rules = l.Apply(s.Rules)
	s.Rules.RivalPace = ai.RivalPace(s.Rival)
	return s.namedFor(l)
}

func (s Spec) namedFor(l *level.Level) Spec {
	s.Label, s.LevelID, s.level, s.misfit = levelLabel(l, s.Rules), l.ID, l, l.CheckStarts(s.Rules)
	return s.withFairExits()
}

// ownRival returns the rival that the match has unless another is chosen.
func (s Spec) ownRival() string {
	if l := s.Level(); l != nil && l.Rival != "" {
		return l.Rival
	}
	return DefaultRival
}

// EarnsStars reports whether one person plays a level as it comes. A level that names no mode may be
// played in any, since company only makes it harder. One that does also needs its own rival and the fair peacock.
func (s Spec) EarnsStars() bool {
	if s.LevelID == "" || s.Custom() || s.Piloted() {
		return false
	}
	l := s.Level()
	if l == nil {
		return true
	}
	otherRival := l.Rival != "" && s.Rules.Mode.HasRival() && s.Rival != l.Rival
	wild := l.Mode.HasPeacock() && !s.Rules.FairPeacock
	return (l.Mode == "" || s.Rules.Mode == l.Mode) && !otherRival && !wild
}

// StarTimes returns the level's times at the match's speed. They are zero if it has none, and in the gentle game, which gives one star.
func (s Spec) StarTimes() level.StarTimes {
	if l := s.Level(); l != nil && !s.Rules.Gentle {
		return l.Stars.At(s.Rules.Speed)
	}
	return level.StarTimes{}
}

// Duration returns how long some ticks take.
func Duration(rules game.Rules, ticks int) time.Duration {
	return time.Duration(ticks) * time.Second / time.Duration(rules.TickRate())
}

// Elapsed returns how long a game has run, to the millisecond. Pauses do not count.
func Elapsed(scene *game.Scene) time.Duration {
	return Duration(scene.Rules, scene.Tick).Truncate(time.Millisecond)
}
