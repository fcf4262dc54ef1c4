package app

import (
	"snakegame/game"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/view"
)

func (d *draft) twistsEntry() menu.Control {
	item := menu.Entry(view.Twists, locale.T("Twists"), locale.T("twists|None"), locale.T("Portals, darkness, more food, power-ups..."))
	rules := d.spec().Rules
	count, chosen := len(rules.Twists.Each()), terms.Mix(rules.Twists)
	if rules.ExtraFoods > 0 {
		count, chosen = count+1, locale.List(chosen, terms.Foods(rules.ExtraFoods+1))
	}
	if rules.PowerUps {
		count, chosen = count+1, locale.List(chosen, locale.T("power-ups"))
	}
	if count > 0 {
		item.Value, item.Note = locale.N("{count} on", "{count} on", count), locale.Sentence(chosen)
	}
	return menu.Control{Item: item, Press: func() {
		var list *screen.List
		list = d.stack.NewList(func() menu.Page { return d.twistsPage(list.Focus) })
		d.stack.Open(draftScreen{list, d})
	}}
}

// twistsPage changes the same choices as the page before, beside the same demo.
func (d *draft) twistsPage(focus int) menu.Page {
	p, choices := menu.List(locale.T("Twists")), d.choices
	p.Lines = []string{locale.T("Switch on as many as you like.")}
	offered, noFood := game.EachTwist(), d.spec().Rules.NoFood
	if noFood {
		offered = match.FoodlessTwists.Each()
	}
	var toggles []menu.Control
	for i, twist := range offered {
		item := view.Item{Kind: view.Toggle, Label: locale.Title(terms.Twists[twist].Name), Picture: view.TwistPicture(twist), On: choices.Twists.Has(twist)}
		if toggles = append(toggles, menu.Control{Item: item, Press: func() { choices.Twists ^= twist }}); i == focus {
			p.Lines = []string{locale.T(terms.Twists[twist].Summary)}
		}
	}
	if p.AddGrid(2, toggles...); !noFood {
		p.Add(foodsChoice(choices))
	}
	p.Add(menu.Switch(view.PowerPicture(game.Shield), "Power-ups", "A shield, a bell, honey and shears", choices.PowerUps, func(on bool) { choices.PowerUps = on }))
	p.Add(d.stack.BackButton(), d.startButton())
	return p
}

func foodsChoice(choices *match.Choices) menu.Control {
	item := menu.Entry(view.Food, locale.T("Foods"), locale.Number(choices.ExtraFoods+1), locale.T("How many are on the board at once"))
	if choices.Twists.Has(game.Portal) {
		item.Note = locale.T("How many pairs are on the board at once")
	}
	return menu.Stepper(item, func(step int) { choices.ExtraFoods = (choices.ExtraFoods + step + game.MaxFoods) % game.MaxFoods })
}
