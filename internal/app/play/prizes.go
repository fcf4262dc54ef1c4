package play

import (
	"slices"

	"snakegame/internal/app/menu"
	"snakegame/internal/app/profile"
	"snakegame/internal/locale"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/match/reward"
	"snakegame/internal/view"
)

// A card has room for so many new snakes.
const mostPrizes = 2

// prizes returns the new snakes that a card shows, which are the hardest to earn.
func prizes(earned []reward.Reward) []reward.Reward { return earned[max(0, len(earned)-mostPrizes):] }

// addPrizes shows the snakes that a game has earned. One that is pressed is worn, and passed on.
func addPrizes(p *menu.Page, earned []reward.Reward, seats match.Roster, player *profile.Profile, worn func(look.Look)) {
	here := slices.DeleteFunc(slices.Clone(seats), func(s match.Seat) bool { return !s.Local() })
	for _, prize := range prizes(earned) {
		item := view.Item{
			Kind: view.Feature, Look: prize.Look, Won: true, Value: locale.T("Wear it"),
			Label: locale.T("New snake: {name}", locale.Text("name", locale.T(prize.Look.Name()))), Note: prize.Task,
		}
		if item.Inert = len(here) > 1; item.Inert {
			item.Value = "" // it is for them to say whose it is
		} else if player.Look(0) == prize.Look {
			item.Value = locale.T("You wear it")
		}
		p.Celebrate = true
		p.Add(menu.Control{Item: item, Press: func() {
			player.Wear(0, prize.Look)
			worn(prize.Look)
		}})
	}
	if others := len(earned) - mostPrizes; others > 0 {
		p.Lines = append(p.Lines, locale.N("{count} more new snake waits at home.", "{count} more new snakes wait at home.", others))
	}
}
