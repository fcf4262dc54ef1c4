package app

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/app/menu"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/match/preset"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

const seatsInRow = 4

func (l *lobby) page() menu.Page {
	p, setup := menu.List(locale.T("Party")), l.setup()
	p.Lines = []string{l.invitation()}
	p.AddGrid(seatsInRow, l.seatTiles()...)
	p.Add(l.gameChoice(setup.Preset))
	p.Add(l.botLevelChoice())
	p.Add(l.roundsChoice())
	p.Add(l.levelChoice())
	p.Add(l.draft.twistsEntry())
	p.Add(l.draft.speedChoice(l.profile))
	p.Add(menu.Switch(view.Peacock, "Peacock", "It is deadly to everyone alike", l.party.Peacock, func(on bool) { l.party.Peacock = on }))
	p.Add(menu.Button("Back", view.Back, input.Back, func() { l.keepChoices(); l.stack.Back() }), l.draft.startButton())
	return p
}

func (l *lobby) invitation() string {
	if !l.hasRoom() {
		return locale.T("Everyone is here. Press a seat to change it.")
	}
	if l.stack.Devices.Last == input.Touch {
		return locale.T("Tap a seat for a bot. Friends join by gamepad.")
	}
	var ways []string
	for set := range input.KeySets {
		if keys := (input.Controller{Number: set}); !slices.Contains(l.seating(), keys) {
			ways = append(ways, l.stack.Devices.Name(keys))
		}
	}
	if l.stack.Host.Windowed {
		ways = append(ways, locale.T("a gamepad"))
	}
	return locale.T("To join, press {ways}.", locale.Text("ways", locale.Either(ways...)))
}

func (l *lobby) seatTiles() (tiles []menu.Control) {
	seats := l.match().Seats()
	for i, seat := range seats {
		tile := menu.Control{Item: view.Item{Kind: view.SeatTile, Taken: true, Label: seat.Name, Look: seat.Look}}
		switch seat.Kind {
		case match.Person:
			tile.Note, tile.Press = text.Title(l.stack.Devices.Name(l.seating()[i])), func() { l.openSeat(i) }
		case match.Bot:
			tile.Note, tile.Press = locale.Title(terms.Bots[seat.Skill].Full), func() { l.party.Snakes, l.seats = len(seats)-1, l.seats.Without(i) }
		default:
			tile.Note = locale.T("Your own bot")
		}
		tiles = append(tiles, tile)
	}
	for len(tiles) < game.MaxPlayers {
		tiles = append(tiles, menu.Control{Item: view.Item{Kind: view.SeatTile, Label: locale.T("Add a bot")}, Press: func() { l.party.Snakes = len(seats) + 1 }})
	}
	return tiles
}

func (l *lobby) openSeat(seat int) {
	var buttons []menu.Control
	if l.party.Players > 1 {
		buttons = append(buttons, menu.Button("Leave the party", view.Quit, input.Nothing, func() { l.stack.Back(); l.reseat(l.seats.Without(seat)) }))
	}
	l.openSnakes(int(l.seats[seat].Look), buttons...)
}

var partyAims = map[string]locale.Message{
	"arena":  "Eat, grow, and be the last alive",
	"trails": "No food, and your trail never ends",
	"duel":   "A small board, where the longer wins head on",
}

// gameChoice brings all that a preset has to say, but leaves the people, the bots' level and the twists.
func (l *lobby) gameChoice(present preset.Preset) menu.Control {
	var names []string
	for _, party := range preset.Parties() {
		names = append(names, party.Name)
	}
	if own := l.asked.Preset.Name; l.asked.NeedsLobby() && !slices.Contains(names, own) {
		names = append(names, own)
	}
	return menu.Stepper(termEntry(view.Party, "Game", terms.Term{Name: present.Title, Summary: partyAims[present.Name]}), func(step int) {
		brought := match.NewSetup().WithPreset(menu.Step(present.Name, names, step)).PartyChoices()
		brought.Players, brought.BotLevel, brought.Twists = l.party.Players, l.party.BotLevel, l.party.Twists
		l.party = brought
	})
}

func (l *lobby) botLevelChoice() menu.Control {
	item := termEntry(view.Bot, "Bots", terms.Bots[l.party.BotLevel].Term)
	if l.Focus < game.MaxPlayers {
		item.Note = locale.T("Press a seat to add one or send one away")
	}
	return menu.Choice(item, &l.party.BotLevel, ai.BotLevels())
}

func (l *lobby) roundsChoice() menu.Control {
	item := menu.Entry(view.Trophy, locale.T("Rounds"), locale.T("Just one"), locale.T("The last snake alive wins a round"))
	if l.party.Rounds > 1 {
		item.Value = locale.T("First to {rounds}", locale.Int("rounds", l.party.Rounds))
	}
	return menu.Choice(item, &l.party.Rounds, []int{1, 2, 3, 5, 7, 10})
}

func (l *lobby) levelChoice() menu.Control {
	item := menu.Entry(view.Levels, locale.T("Level"), locale.T("level|None"), locale.T("Any level can lend you its walls"))
	if ground := l.ground(); ground != nil {
		item.Value = ground.Title()
	}
	ids := []string{""}
	for _, offered := range l.levels {
		ids = append(ids, offered.ID)
	}
	return menu.Choice(item, &l.party.Level, ids)
}
