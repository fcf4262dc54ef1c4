package play

import (
	"snakegame/internal/app/menu"
	"snakegame/internal/locale"
	"snakegame/internal/match/reward"
	"snakegame/internal/view"
)

// A card has room for so many new snakes.
const mostPrizes = 2

// prizes returns the new snakes that the card shows, which are the hardest to earn.
func (r *result) prizes() []reward.Reward {
	return r.receipt.Earned[max(0, len(r.receipt.Earned)-mostPrizes):]
}

// addPrizes shows the snakes that the game has earned. One that is pressed is worn from the next round on.
func (r *result) addPrizes(p *menu.Page) {
	for _, prize := range r.prizes() {
		item := view.Item{
			Kind: view.Feature, Look: prize.Look, Won: true, Value: locale.T("Wear it"),
			Label: locale.T("New snake: {name}", locale.Text("name", locale.T(prize.Look.Name()))), Note: prize.Task,
		}
		if item.Inert = r.game.People() > 1; item.Inert {
			item.Value = "" // it is for them to say whose it is
		} else if r.series.Profile.Look(0) == prize.Look {
			item.Value = locale.T("You wear it")
		}
		p.Celebrate = true
		p.Add(menu.Control{Item: item, Press: func() {
			r.series.Profile.Wear(0, prize.Look)
			r.next.Players = r.next.Players.Dress(0, prize.Look)
			r.menu.Focus = len(r.prizes())
		}})
	}
	if others := len(r.receipt.Earned) - mostPrizes; others > 0 {
		p.Lines = append(p.Lines, locale.N("{count} more new snake waits at home.", "{count} more new snakes wait at home.", others))
	}
}
