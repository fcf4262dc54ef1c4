package app

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/view"
)

const seatsInRow = 4

// party is a party that is being chosen, at this machine or in a room: its seats, and the rows under them.
type party struct {
	*screen.List
	draft   *draft
	stack   *screen.Stack
	profile *profile.Profile

	base     match.Setup // which the choices change
	choices  match.PartyChoices
	levels   []*level.Level
	choosing bool // or else the choices are only a copy of a host's
}

func (p *party) setup() match.Setup { return p.base.WithParty(p.choices, p.ground()) }

// ground returns the level that is chosen, or nil.
func (p *party) ground() *level.Level {
	if i := slices.IndexFunc(p.levels, func(offered *level.Level) bool { return offered.ID == p.choices.Level }); i >= 0 {
		return p.levels[i]
	}
	return nil
}

// seatTiles leaves what a person's tile says and does to the caller. A bot's calls sendAway.
func (p *party) seatTiles(seats match.Roster, person func(seat int, tile *menu.Control), sendAway func(seat int)) (tiles []menu.Control) {
	for i, seat := range seats {
		tile := menu.Control{Item: view.Item{Kind: view.SeatTile, Taken: true, Label: seat.Name, Look: seat.Look}}
		switch seat.Kind {
		case match.Person:
			person(i, &tile)
		case match.Bot:
			tile.Note, tile.Press = locale.Title(terms.Bots[seat.Skill].Full), func() { p.choices.Snakes = len(seats) - 1; sendAway(i) }
		default:
			tile.Note = locale.T("Your own bot")
		}
		tiles = append(tiles, tile)
	}
	for len(tiles) < game.MaxPlayers {
		tiles = append(tiles, menu.Control{Item: view.Item{Kind: view.SeatTile, Label: locale.T("Add a bot")}, Press: func() { p.choices.Snakes = len(seats) + 1 }})
	}
	return tiles
}

// rows returns the choices, each of which has a row to itself.
func (p *party) rows() []menu.Control {
	return []menu.Control{
		p.gameChoice(p.setup().Preset), p.botLevelChoice(), p.roundsChoice(), p.levelChoice(), p.draft.twistsEntry(), p.draft.speedChoice(p.keepSpeed),
		menu.Switch(view.Peacock, "Peacock", "It is deadly to everyone alike", p.choices.Peacock, func(on bool) { p.choices.Peacock = on }),
	}
}

func (p *party) keepSpeed(step match.SpeedStep) {
	p.base.Rules.Speed, p.base.Rules.Gentle = step.Rules()
	p.profile.KeepSpeedStep(step)
}

// waysToJoin names the controllers that nobody has taken.
func (p *party) waysToJoin(taken input.Seating) locale.Value {
	var ways []string
	for set := range input.KeySets {
		if keys := (input.Controller{Number: set}); !slices.Contains(taken, keys) {
			ways = append(ways, p.stack.Devices.Name(keys))
		}
	}
	if p.stack.Host.Windowed {
		ways = append(ways, locale.T("a gamepad"))
	}
	return locale.Text("ways", locale.Either(ways...))
}

// company is the people at this machine, who come and go by their own controllers.
type company interface {
	seating() input.Seating
	hasRoom() bool
	join(input.Controller)
	part(person int)
}

// isPersonal reports whether an input tells who gave it.
func isPersonal(in input.Input) bool {
	return in.Device == input.Gamepad || in.Device == input.Keyboard && in.Action == input.Steer
}

// handle lets the first person and the arrows work the page, so that others can try their keys without changing it.
func (p *party) handle(in input.Input, people company) {
	switch person := slices.Index(people.seating(), in.Controller()); {
	case isPersonal(in) && person < 0 && people.hasRoom() && in.Action != input.Home && in.Action != input.Nothing:
		people.join(in.Controller())
	case !isPersonal(in) || person == 0 || in.Controller() == input.Controller{}:
		p.List.Handle(in)
	case person > 0 && in.Action == input.Home:
		people.part(person)
	case person > 0 && in.Action == input.Pause:
		p.draft.start()
	}
}

func (*party) Keys() screen.KeyUse { return screen.KeyUse{Menu: true, Party: true} }

var partyAims = map[string]locale.Message{
	"arena":  "Eat, grow, and be the last alive",
	"trails": "No food, and your trail never ends",
	"duel":   "A small board, where the longer wins head on",
}

// gameChoice brings all that a preset has to say, but leaves the people, the bots' level and the twists.
func (p *party) gameChoice(present preset.Preset) menu.Control {
	var names []string
	for _, offered := range preset.Parties() {
		names = append(names, offered.Name)
	}
	if own := p.base.Preset.Name; p.base.NeedsLobby() && !slices.Contains(names, own) {
		names = append(names, own)
	}
	return menu.Stepper(termEntry(view.Party, "Game", terms.Term{Name: present.Title, Summary: partyAims[present.Name]}), func(step int) {
		brought := match.NewSetup().WithPreset(menu.Step(present.Name, names, step)).PartyChoices()
		brought.Players, brought.BotLevel, brought.Twists = p.choices.Players, p.choices.BotLevel, p.choices.Twists
		p.choices = brought
	})
}

func (p *party) botLevelChoice() menu.Control {
	item := termEntry(view.Bot, "Bots", terms.Bots[p.choices.BotLevel].Term)
	if p.Focus < game.MaxPlayers && p.choosing {
		item.Note = locale.T("Press a seat to add one or send one away")
	}
	return menu.Choice(item, &p.choices.BotLevel, ai.BotLevels())
}

func (p *party) roundsChoice() menu.Control {
	item := menu.Entry(view.Trophy, locale.T("Rounds"), locale.T("Just one"), locale.T("The last snake alive wins a round"))
	if p.choices.Rounds > 1 {
		item.Value = locale.N("First to {count}", "First to {count}", p.choices.Rounds)
	}
	return menu.Choice(item, &p.choices.Rounds, []int{1, 2, 3, 5, 7, 10})
}

func (p *party) levelChoice() menu.Control {
	item := menu.Entry(view.Levels, locale.T("Level"), locale.T("level|None"), locale.T("Any level can lend you its walls"))
	if ground := p.ground(); ground != nil {
		item.Value = ground.Title()
	}
	ids := []string{""}
	for _, offered := range p.levels {
		ids = append(ids, offered.ID)
	}
	return menu.Choice(item, &p.choices.Level, ids)
}
