package replay

import (
	"fmt"
	"strings"

	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/text"
)

// lookDigits spell the looks by their values, with room for those of later versions.
const lookDigits = "0123456789abcdefghijklmnopqrstuvwxyz"

// lineup is a match's seats as the file spells them.
type lineup struct {
	pilot, botLevel   string
	bots, outsideBots int // only the number of the latter: a file must not be able to make the game contact an address
	controllers       string
	looks             string // one of lookDigits for each seat
	names             []string
}

// lineupOf leaves out the looks, and the computers' names, that follow from the seats' places.
func lineupOf(seats match.Roster) lineup {
	l := lineup{bots: seats.Count(match.Bot), outsideBots: seats.Count(match.OutsideBot), controllers: seats.Controllers()}
	var looks string
	var names []string
	for _, seat := range seats {
		switch seat.Kind {
		case match.Pilot:
			l.pilot = seat.Skill
		case match.Bot:
			l.botLevel = seat.Skill
		}
		names, looks = append(names, seat.Name), looks+string(lookDigits[seat.Look])
	}
	usual, _ := l.roster(len(seats))
	for i, seat := range usual {
		if seat.Kind == match.Person || seat.Name != seats[i].Name {
			l.names = names[:i+1]
		}
		if seat.Look != seats[i].Look {
			l.looks = looks
		}
	}
	return l
}

// roster gives a seat that the file does not name the name of its place.
func (l lineup) roster(players int) (match.Roster, error) {
	people := players - l.bots - l.outsideBots
	if min(l.bots, l.outsideBots) < 0 || max(l.bots, l.outsideBots) >= players || people < 1 {
		return nil, fmt.Errorf("%d bots and %d outside bots do not fit among %d players", l.bots, l.outsideBots, players)
	}
	seats := match.Setup{
		Rules: game.Rules{Players: people}, Pilot: l.pilot,
		Party: match.Party{Bots: l.bots, BotLevel: l.botLevel, OutsideBots: make([]match.Program, l.outsideBots)},
	}.Roster()
	controllers := strings.Fields(l.controllers)
	for i := range seats {
		if i < len(l.names) {
			seats[i].Name = text.CleanName(l.names[i])
		}
		if i < min(len(controllers), people) {
			seats[i].Controller = controllers[i]
		}
	}
	return l.dressed(seats)
}

// dressed leaves a seat in some look of its own if the file's is one that only a later version knows.
func (l lineup) dressed(seats match.Roster) (match.Roster, error) {
	for i, digit := range l.looks {
		value := strings.IndexRune(lookDigits, digit)
		if len(l.looks) != len(seats) || value < 0 || look.Look(value) == look.Rival || strings.IndexRune(l.looks, digit) != i {
			return nil, fmt.Errorf("looks cannot be %.40q", l.looks)
		}
		if worn := look.Look(value); worn < look.Count {
			seats = seats.Dress(i, worn)
		}
	}
	return seats, nil
}
