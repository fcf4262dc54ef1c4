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

// Spec returns the match that is asked for.
func (s Setup) Spec() Spec {
	spec := Spec{Rules: s.Rules, Seed: s.Seed, Names: s.Names[:s.People()], Pilot: s.Pilot, Rival: s.Rival, Party: s.Party}
	if spec.Rules.Players += s.Computers(); s.Bots == 0 {
		spec.BotLevel = ""
	}
	spec.Rules.Deadly = s.Rules.Deadly || spec.Rules.Players > 1 && !s.Passing
	spec.Rules.RivalPace, spec.Rules.FairFood = ai.RivalPace(s.Rival), true
	if s.Level != nil {
		return spec.namedFor(s.Level)
	}
	named := preset.Baseline()
	s.Preset.Apply(&named)
	named.Players += s.Preset.Bots
	spec.Label = label(s.Preset.Name, named, spec.Rules)
	return spec
}
