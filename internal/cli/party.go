package cli

import (
	"net/url"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/ai/battlesnake"
	"snakegame/internal/match"
	"snakegame/internal/match/preset"
)

var partyGroup = group{"Party", []*option{botsOption, botLevelOption, botOption, roundsOption}}

var (
	botsOption = option{name: "bots", usage: "computer snakes that can die; there are eight seats for people and bots together", byDefault: "0"}.
			between(0, game.MaxPlayers-1, func(r *request) *int {
			r.botsGiven = true
			return &r.Bots
		})
	botLevelOption = option{name: "bot-level", usage: "how well the bots play", byDefault: match.DefaultBotLevel}.
			oneOf(ai.BotLevels, func(r *request, level string) { r.BotLevel = level })
	roundsOption = option{name: "rounds", usage: "the match goes to the first to win N rounds, up to 99; more than 1 needs an opponent", byDefault: "1"}.
			between(1, match.MaxRounds, func(r *request) *int { return &r.Rounds })
)

var botOption = &option{
	name: "bot", value: "URL", example: "http://127.0.0.1:8000",
	usage: "seat a bot that speaks the Battlesnake API; give it once for each. The game then follows Battlesnake's rules",
	set: func(r *request, text string) error {
		address, err := battlesnake.ParseAddress(text)
		r.botAddresses = append(r.botAddresses, address)
		preset.Battlesnake(&r.Rules)
		return err
	},
}

// partyRequest is what a request needs to fill its seats.
type partyRequest struct {
	botsGiven    bool // and so not the preset's
	botAddresses []*url.URL
}

// outsideBot is a Battlesnake bot in a match.
type outsideBot struct{ *battlesnake.Bot }

func (outsideBot) Check(rules game.Rules) error { return battlesnake.Check(rules) }

func (b outsideBot) Pilot(snake int) game.Pilot { return b.Bot.Pilot(snake) }

// seatOutsideBots gives each address its seat, and has a preset's own bots make room. Nothing is sent until a game begins.
func (r *request) seatOutsideBots(headless bool) {
	timing := battlesnake.Live
	if headless {
		timing = battlesnake.Patient
	}
	for _, address := range r.botAddresses {
		r.OutsideBots = append(r.OutsideBots, outsideBot{battlesnake.New(address, timing)})
	}
	if !r.botsGiven {
		r.Bots = r.Preset.BotsBeside(r.Rules.Players, len(r.OutsideBots))
	}
}

// closeOutsideBots hangs up, and tells of any fault that has not been told yet.
func (a *cli) closeOutsideBots(r *request) {
	for _, bot := range r.OutsideBots {
		bot.(outsideBot).Close()
		if err := bot.TakeFault(); err != nil {
			a.warn(err.Error())
		}
	}
}
