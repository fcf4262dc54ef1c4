package match

import (
	"math/rand/v2"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

const (
	// DefaultRival is the level of the computer's snake unless another is chosen.
	DefaultRival = "normal"

	// A random seed is short enough to type, and exact in any reader of JSON.
	randomSeeds = 1e9
)

// Setup is what a player has asked for, by options or on screen. Spec adds what follows from it.
type Setup struct {
	Rules game.Rules // its Players are the people alone
	Party
	Preset  preset.Preset // what the rules began as
	Level   *level.Level  // likewise, and nil for none
	Passing bool          // even two players pass through each other

	Names        [MaxPeople]string
	Pilot, Rival string
	Seed         uint64
}

// Party is who is asked to play beside the people, and for how long.
type Party struct {
	Bots        int
	BotLevel    string // of them all
	OutsideBots []Program
	Rounds      int
}

// Computers returns how many of the snakes that can die are no person's.
func (p Party) Computers() int { return p.Bots + len(p.OutsideBots) }

// NewSetup returns the standard game, with a random seed.
func NewSetup() Setup {
	return Setup{Rules: game.Standard(), Preset: preset.All()[0], Rival: DefaultRival, Party: Party{BotLevel: DefaultBotLevel}, Seed: rand.Uint64N(randomSeeds)}
}

// People returns how many players need a name.
func (s Setup) People() int {
	if s.Pilot != "" {
		return 0
	}
	return s.Rules.Players
}

// Roster seats the people or their pilot, then the bots, and then the outside bots.
func (s Setup) Roster() (seats Roster) {
	for i := range s.Rules.Players {
		switch {
		case s.Pilot != "":
			seats = seats.With(Seat{Kind: Pilot, Skill: s.Pilot})
		case i < MaxPeople:
			seats = seats.With(Seat{Name: s.Names[i]})
		default:
			seats = seats.With(Seat{})
		}
	}
	for range s.Bots {
		seats = seats.With(Seat{Kind: Bot, Skill: s.BotLevel})
	}
	for _, program := range s.OutsideBots {
		seats = seats.With(Seat{Kind: OutsideBot, Program: program})
	}
	return seats
}

// Spec returns the match that is asked for.
func (s Setup) Spec() Spec {
	spec := Spec{Rules: s.Rules, Seed: s.Seed, Players: s.Roster(), Rival: s.Rival, Rounds: s.Rounds}
	spec.Rules.Players += s.Computers()
	spec.Rules.Deadly = s.Rules.Deadly || spec.Rules.Players > 1 && !s.Passing
	spec.Rules.Battlesnake = s.Rules.Battlesnake || len(s.OutsideBots) > 0
	spec.Rules.RivalPace, spec.Rules.FairFood = ai.RivalPace(s.Rival), true
	if s.Level != nil {
		return spec.namedFor(s.Level)
	}
	named := preset.Baseline()
	s.Preset.Apply(&named)
	named.Players += s.Preset.Bots
	spec.Label = label(s.Preset.Name, named, spec.Rules)
	return spec.withFairExits()
}

// withFairExits returns the match with the peacock of a new game. A daily challenge never changes,
// so it keeps the old one, as must any game that its options could give.
func (s Spec) withFairExits() Spec {
	likeDaily := s.Rules.Level == nil && s.Rules.Players == 1 && s.Rules.MaxSize > 0
	s.Rules.FairExits = !likeDaily
	return s
}
