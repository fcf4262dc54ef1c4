package app

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

const seatsInRow = 4

func (l *lobby) page() page {
	p, setup := sheetPage("Party"), l.setup()
	p.HasPreview, p.Lines = true, []string{l.invitation()}
	p.addGrid(seatsInRow, l.seats(setup)...)
	p.add(l.gameChoice(setup.Preset))
	p.add(l.botLevelChoice())
	p.add(l.roundsChoice())
	p.add(l.levelChoice())
	p.add(l.twistsEntry())
	p.add(l.speedChoice(setup.Rules))
	p.add(l.peacockChoice())
	p.add(l.button("Back", view.Back, input.Back, func() { l.keepChoices(); l.back() }), l.startButton())
	return p
}

func (l *lobby) mostPeople() int { return min(match.MaxPeople, game.MaxPlayers-len(l.asked.Guests)) }

func (l *lobby) invitation() string {
	if !l.hasRoom() {
		return "Everyone is here. Press a seat to change it."
	}
	if l.device == input.Touch {
		return "Tap a seat for a bot. Friends join by gamepad."
	}
	var ways []string
	for set := range input.KeySets {
		if keys := (input.Controller{Number: set}); !slices.Contains(l.seating, keys) {
			ways = append(ways, l.controllerName(keys))
		}
	}
	if l.Windowed {
		ways = append(ways, "a gamepad")
	}
	return "To join, press " + text.Either(ways) + "."
}

// swipes reports whether a controller is a finger, which counts as the first set of keys.
func (a *App) swipes(c input.Controller) bool {
	return a.device == input.Touch && c == input.Controller{}
}

// controllerName returns what people call a controller: "WASD", "arrows", "swipes" or "gamepad 2".
func (a *App) controllerName(c input.Controller) string {
	if a.swipes(c) {
		return "swipes"
	}
	if c.Gamepad {
		return fmt.Sprint("gamepad ", c.Number+1)
	}
	keys := a.steeringHelp(c.Number, "").Keys
	switch together := strings.Join(keys, ""); {
	case together == "UpLeftDownRight":
		return "arrows"
	case len(together) == len(keys):
		return together
	}
	return strings.Join(keys, " ")
}

func (l *lobby) seats(setup match.Setup) (seats []control) {
	taken := setup.Spec().Seats()
	resize := func(snakes int) func() { return func() { l.party.Snakes = snakes; l.refresh() } }
	for i := range game.MaxPlayers {
		seat := control{Item: view.Item{Kind: view.SeatTile, Look: view.Look(i), Taken: i < len(taken)}}
		if seat.Taken {
			seat.Label = taken[i].Name
		}
		switch {
		case i < len(l.seating):
			seat.Note, seat.press = text.Title(l.controllerName(l.seating[i])), func() { l.openSeat(i) }
		case i < len(l.seating)+setup.Bots:
			seat.Note, seat.press = text.Title(setup.BotLevel)+" bot", resize(len(taken)-1)
		case seat.Taken:
			seat.Note = "Your own bot"
		default:
			seat.Label, seat.press = "Add a bot", resize(len(taken)+1)
		}
		seats = append(seats, seat)
	}
	return seats
}

func (l *lobby) openSeat(person int) {
	l.open(l.newSheet(func() page {
		p := sheetPage(fmt.Sprint("Player ", person+1))
		p.Lines = []string{"Steers with " + l.controllerName(l.seating[person]) + "."}
		p.add(l.nameEntry(person, view.Item{Label: "Name", Picture: view.Player, Note: "Press to change it"}))
		buttons := []control{l.backButton()}
		if len(l.seating) > 1 {
			buttons = append(buttons, l.button("Leave the party", view.Quit, input.Nothing, func() { l.back(); l.unseat(person) }))
		}
		p.add(buttons...)
		return p
	}))
}

// gameChoice brings all that a preset has to say, but leaves the people, the bots' level and the twists.
func (l *lobby) gameChoice(present preset.Preset) control {
	var names []string
	for _, party := range preset.Parties() {
		names = append(names, party.Name)
	}
	if own := l.asked.Preset.Name; l.asked.NeedsLobby() && !slices.Contains(names, own) {
		names = append(names, own)
	}
	item := view.Item{Label: "Game", Picture: view.Party, Value: text.Title(present.Name), Note: partyAims[present.Name]}
	return choice(item, present.Name, names, func(name string) {
		brought := match.NewSetup().WithPreset(name).PartyChoices()
		brought.Players, brought.BotLevel, brought.Twists = l.party.Players, l.party.BotLevel, l.party.Twists
		l.party = brought
		l.refresh()
	})
}

var partyAims = map[string]string{
	"arena":  "Eat, grow, and be the last alive",
	"trails": "No food, and your trail never ends",
	"duel":   "A small board, where the longer wins head on",
}

var botSummaries = map[string]string{
	"easy":   "They chase food, and look no further",
	"normal": "They give you a fair fight",
	"hard":   "They think ahead, and set traps",
}

func (l *lobby) botLevelChoice() control {
	item := view.Item{Label: "Bots", Picture: view.Bot, Value: text.Title(l.party.BotLevel), Note: botSummaries[l.party.BotLevel]}
	if l.focus < game.MaxPlayers {
		item.Note = "Press a seat to add one or send one away"
	}
	return choice(item, l.party.BotLevel, ai.BotLevels(), func(level string) {
		l.party.BotLevel = level
		l.refresh()
	})
}

func (l *lobby) roundsChoice() control {
	item := view.Item{Label: "Rounds", Picture: view.Trophy, Value: "First to " + strconv.Itoa(l.party.Rounds), Note: "The last snake alive wins a round"}
	if l.party.Rounds <= 1 {
		item.Value = "Just one"
	}
	return choice(item, l.party.Rounds, []int{1, 2, 3, 5, 7, 10}, func(rounds int) {
		l.party.Rounds = rounds
		l.refresh()
	})
}

func (l *lobby) levelChoice() control {
	item := view.Item{Label: "Level", Picture: view.Levels, Value: "None", Note: "Any level can lend you its walls"}
	if ground := l.ground(); ground != nil {
		item.Value = ground.Name
	}
	return choice(item, l.ground(), append([]*level.Level{nil}, l.levels...), func(ground *level.Level) {
		if l.party.Level = ""; ground != nil {
			l.party.Level = ground.ID
		}
		l.refresh()
	})
}

func (l *lobby) peacockChoice() control {
	item := view.Item{Label: "Peacock", Picture: view.Peacock, Value: onOrOff(l.party.Peacock), Note: "It is deadly to everyone alike"}
	return choice(item, l.party.Peacock, []bool{false, true}, func(on bool) {
		l.party.Peacock = on
		l.refresh()
	})
}
