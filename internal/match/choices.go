package match

import (
	"image"

	"snakegame/game"
	"snakegame/internal/match/preset"
)

// Choices are the parts of a Setup that can be chosen on screen, beside the menu's answers.
type Choices struct {
	Players     int         `json:"players"`
	Pilot       string      `json:"pilot,omitempty"`
	Rival       string      `json:"rival"`
	Preset      string      `json:"preset"`
	WildPeacock bool        `json:"wild_peacock,omitempty"`
	Wrap        bool        `json:"wrap"`
	Width       int         `json:"width"`
	Height      int         `json:"height"`
	ExtraFoods  int         `json:"extra_foods,omitempty"`
	Twists      game.Twists `json:"twists,omitempty"`
	PowerUps    bool        `json:"power_ups,omitempty"`
	Race        int         `json:"race,omitempty"`
}

// BoardSizes returns the boards that can be chosen on screen. A window holds more than a terminal does.
func BoardSizes(windowed bool) []image.Point {
	sizes := []image.Point{{16, 12}, {22, 16}, {30, 20}, {38, 20}}
	if windowed {
		sizes = append(sizes, image.Pt(60, 40), image.Pt(16, 26))
	}
	return sizes
}

// Choices returns the choices that leave the setup as it is, but for its level.
func (s Setup) Choices() Choices {
	s = s.withoutLevel()
	r := s.Rules
	return Choices{r.Players, s.Pilot, s.Rival, s.Preset.Name, !r.FairPeacock, r.Wrap, r.Width, r.Height, r.ExtraFoods, r.Twists, r.PowerUps, r.Race}
}

// With returns the setup as the choices change it. Rules that they do not cover stay.
func (s Setup) With(c Choices) Setup {
	s = s.WithPreset(c.Preset)
	s.Pilot, s.Rival, s.Rules.FairPeacock = c.Pilot, c.Rival, !c.WildPeacock
	s.Rules.Players, s.Rules.Wrap, s.Rules.Width, s.Rules.Height = c.Players, c.Wrap, c.Width, c.Height
	s.Rules.ExtraFoods, s.Rules.Twists, s.Rules.PowerUps, s.Rules.Race = c.ExtraFoods, c.Twists, c.PowerUps, c.Race
	return s
}

// BeyondChoices reports whether the setup changes a rule that no choice on screen shows.
func (s Setup) BeyondChoices() bool {
	shown := NewSetup().With(s.Choices()).Rules
	shown.Mode, shown.Speed, shown.Gentle = s.Rules.Mode, s.Rules.Speed, s.Rules.Gentle
	return shown != s.withoutLevel().Rules
}

// WithPreset returns the setup with a preset in place of its own, and with no level.
func (s Setup) WithPreset(name string) Setup {
	s = s.withoutLevel()
	chosen, err := preset.Find(name)
	if err != nil || chosen.Name == s.Preset.Name {
		return s
	}
	if s.Preset.Name != preset.Standard {
		preset.All()[0].Apply(&s.Rules)
	}
	if s.Preset.Bots > 0 || chosen.Bots > 0 {
		s.Bots, s.Rounds = chosen.BotsBeside(s.Rules.Players, len(s.OutsideBots)), chosen.Rounds
	}
	s.Preset = chosen
	if chosen.Apply(&s.Rules); len(s.OutsideBots) > 0 {
		preset.Battlesnake(&s.Rules)
	}
	if chosen.Mode != "" {
		s.Rules.Mode = chosen.Mode
	}
	return s
}

// withoutLevel undoes all that a level brought but its mode, which the player may since have chosen on screen.
func (s Setup) withoutLevel() Setup {
	if s.Level == nil {
		return s
	}
	if s.Rival == s.Level.Rival {
		s.Rival = DefaultRival
	}
	s.Rules, s.Level = s.Level.Undo(s.Rules), nil
	return s
}
