package protocol

import (
	"errors"
	"fmt"
	"slices"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/locale"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/text"
)

const (
	mostCells = 60 * 40
	leastWait = 50 // milliseconds a move
)

// Settings are a match without its people.
type Settings struct {
	Rules    game.Rules `json:"rules"` // with no players and no map
	Preset   string     `json:"preset"`
	Level    string     `json:"level,omitempty"`
	Snakes   int        `json:"snakes"` // bots fill the seats that people leave
	BotLevel string     `json:"bot_level"`
	Rounds   int        `json:"rounds"`
}

// SettingsOf returns those of a setup, or says what a room cannot carry.
func SettingsOf(setup match.Setup) (Settings, error) {
	s := Unchecked(setup)
	if setup.Level != nil && !setup.Level.InCampaign() {
		return s, locale.Error("a room can play only the game's own levels")
	} else if len(setup.OutsideBots) > 0 {
		return s, locale.Error("an outside bot cannot play in a room")
	}
	return s, s.Check()
}

// Unchecked is SettingsOf without its checks, which take milliseconds.
func Unchecked(setup match.Setup) Settings {
	s := Settings{Rules: setup.Rules, Preset: setup.Preset.Name, Snakes: max(2, setup.Rules.Players+setup.Bots), BotLevel: setup.BotLevel, Rounds: max(1, setup.Rounds)}
	s.Rules.Deadly = s.Rules.Deadly || !setup.Passing
	if s.Rules.Players, s.Rules.Level = 0, nil; setup.Level != nil {
		s.Level = setup.Level.ID
	}
	return s
}

// Check says why a room cannot carry the settings, for any number of people.
func (s Settings) Check() error {
	_, unknown := preset.Find(s.Preset)
	switch r := s.Rules; {
	case unknown != nil:
		return unknown
	case s.Level != "" && level.BuiltIn(s.Level) == nil:
		return fmt.Errorf("this SnakeGame has no level %.40q", s.Level)
	case r.Level != nil:
		return errors.New("a room takes a level by its name, and no map")
	case r.Pace == game.PerKey:
		return locale.Error("a room cannot wait for each key: choose a speed")
	case r.Pace == game.Fixed && r.Wait < leastWait:
		return locale.Error("a room needs at least {least} milliseconds for a move", locale.Int("least", leastWait))
	case r.Width > mostCells || r.Height > mostCells || r.Width*r.Height > mostCells:
		return locale.Error("a room's board has at most {most} cells", locale.Int("most", mostCells))
	case r.Mode.HasRival():
		return locale.Error("the rival does not play in a room: choose the mode basic or peacock")
	case s.Snakes < 2 || s.Snakes > game.MaxPlayers || s.Rounds < 1 || s.Rounds > match.MaxRounds || !slices.Contains(ai.BotLevels(), s.BotLevel):
		return fmt.Errorf("a room cannot play %d rounds with %d snakes and %.40q bots", s.Rounds, s.Snakes, s.BotLevel)
	}
	for people := s.Snakes; people <= game.MaxPlayers; people++ {
		if err := s.Setup(people).Validate(); err != nil {
			return err
		}
	}
	return nil
}

// Setup returns the match for so many people.
func (s Settings) Setup(people int) match.Setup {
	setup := match.Setup{Rules: s.Rules, Level: level.BuiltIn(s.Level), Rival: match.DefaultRival, Passing: !s.Rules.Deadly}
	setup.Preset, _ = preset.Find(s.Preset) // Check has
	setup.Party = match.Party{Bots: max(0, s.Snakes-people), BotLevel: s.BotLevel, Rounds: s.Rounds}
	if setup.Rules.Players, setup.Rules.Level = people, nil; setup.Level != nil {
		setup.Rules.Level = setup.Level.Apply(game.Standard()).Level
	}
	return setup
}

// Spec seats some people in the match, as the machine of one member sees it. Where two snakes are alike, the earlier person keeps theirs.
func (s Settings) Spec(people People, member int) match.Spec {
	spec := s.Setup(len(people)).Spec()
	spec.Online = true
	for bot := range spec.Players[len(people):] { // from the far end, so that they keep their looks as people come and go
		spec.Players[len(people)+bot].Look = look.Wearable()[game.MaxPlayers-1-bot]
	}
	for seat, person := range slices.Backward(people) {
		spec.Players = spec.Players.Dress(seat, person.Look)
		spec.Players[seat].Remote = person.Member != member
		if spec.Players[seat].Name = text.CleanName(person.Name); match.IsDefaultName(spec.Players[seat].Name) {
			spec.Players[seat].Name = people.nickname(seat)
		}
	}
	return spec
}

// Spec returns the round as the machine of one member sees it, or says why it cannot be played.
func (r Round) Spec(member int) (match.Spec, error) {
	if len(r.People) == 0 || len(r.People) > game.MaxPlayers {
		return match.Spec{}, fmt.Errorf("a round cannot have %d people", len(r.People))
	} else if err := r.Settings.Check(); err != nil {
		return match.Spec{}, err
	}
	spec := r.Settings.Spec(r.People, member)
	spec.Seed, spec.Wins, spec.Draws = r.Seed, r.Wins, r.Draws
	return spec, nil
}
