package match

import (
	"cmp"

	"snakegame/game"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
)

// FoodlessTwists are the twists that change a game with no food.
const FoodlessTwists = game.Cheese | game.Dark

// PartyChoices are what the lobby offers. Its Players are the people who have joined.
type PartyChoices struct {
	Choices
	Snakes   int    `json:"snakes"` // bots fill the seats that people and outside bots leave
	BotLevel string `json:"bot_level"`
	Rounds   int    `json:"rounds"`
	Level    string `json:"level,omitempty"` // only its map is used
	Peacock  bool   `json:"peacock,omitempty"`
}

// NeedsLobby reports whether the setup is more than Play can show.
func (s Setup) NeedsLobby() bool { return s.Computers() > 0 || s.Rules.Players > 2 || s.Rounds > 1 }

// WithoutParty returns the setup with no bots, no more people than two, and none of the rules that came with them.
func (s Setup) WithoutParty() Setup {
	if s.Preset.Bots > 0 || len(s.OutsideBots) > 0 {
		s = s.withoutLevel()
		s.Preset = preset.All()[0]
		s.Preset.Apply(&s.Rules)
	}
	s.Party, s.Rules.Players = Party{BotLevel: s.BotLevel}, min(s.Rules.Players, 2)
	return s
}

// PartyChoices returns the lobby's choices that come closest to the setup.
func (s Setup) PartyChoices() PartyChoices {
	c := PartyChoices{Choices: s.Choices(), Snakes: s.Rules.Players + s.Computers(), BotLevel: s.BotLevel, Rounds: max(s.Rounds, 1), Peacock: s.Rules.Mode.HasPeacock()}
	if s.Level != nil {
		c.Level = s.Level.ID
	}
	return c
}

// WithParty returns the setup as the lobby's choices change it. The ground is the level chosen, or nil.
func (s Setup) WithParty(c PartyChoices, ground *level.Level) Setup {
	s = s.With(c.Choices)
	s.Pilot, s.Rules.Mode = "", game.Basic
	if c.Peacock {
		s.Rules.Mode = game.Peacock
	}
	s.BotLevel, s.Rounds = cmp.Or(c.BotLevel, DefaultBotLevel), min(c.Rounds, MaxRounds)
	s.Bots = max(0, min(max(c.Snakes, 2), game.MaxPlayers)-c.Players-len(s.OutsideBots))
	if s.Rules.NoFood {
		s.Rules.Twists, s.Rules.ExtraFoods = s.Rules.Twists&FoodlessTwists, 0
	}
	if s.Level = ground; ground != nil {
		drawn := ground.Apply(game.Standard())
		s.Rules.Level, s.Rules.Width, s.Rules.Height, s.Rules.Wrap = drawn.Level, drawn.Width, drawn.Height, drawn.Wrap
	}
	return s
}
