package app

import (
	"strconv"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

func (s *draftScreen) twistsEntry() control {
	item := view.Item{Kind: view.Entry, Label: "Twists", Picture: view.Twists, Value: "None", Note: "Portals, darkness, more food, power-ups..."}
	rules := s.spec().Rules
	count, extras := len(twistsIn(rules.Twists)), []string{twistWords(rules.Twists)}
	if rules.ExtraFoods > 0 {
		count, extras = count+1, append(extras, text.Count(rules.ExtraFoods+1, "food"))
	}
	if rules.PowerUps {
		count, extras = count+1, append(extras, "power-ups")
	}
	if count > 0 {
		item.Value, item.Note = strconv.Itoa(count)+" on", sentence(phrases(extras...))
	}
	return control{Item: item, press: s.openTwists}
}

// openTwists changes the same choices as the page before, beside the same demo.
func (s *draftScreen) openTwists() {
	twists := &draftScreen{draft: s.draft}
	twists.sheet = s.newSheet(twists.twistsPage)
	s.open(twists)
}

func (s *draftScreen) twistsPage() page {
	p := sheetPage("Twists")
	p.HasPreview, p.Lines = true, []string{"Switch on as many as you like."}
	var toggles []control
	offered, noFood := game.EachTwist(), s.spec().Rules.NoFood
	if noFood {
		offered = twistsIn(match.FoodlessTwists)
	}
	for i, twist := range offered {
		item := view.Item{Kind: view.Toggle, Label: twistWords(twist), Picture: view.TwistPicture(twist), On: s.choices.Twists.Has(twist)}
		toggles = append(toggles, control{Item: item, press: func() {
			s.choices.Twists ^= twist
			s.refresh()
		}})
		if i == s.focus {
			p.Lines = []string{twistSummaries[twist]}
		}
	}
	p.addGrid(2, toggles...)
	if !noFood {
		p.add(s.foodsChoice())
	}
	p.add(s.powerUpsChoice())
	p.add(s.backButton(), s.startButton())
	return p
}

func (s *draftScreen) foodsChoice() control {
	item := view.Item{Label: "Foods", Picture: view.Food, Value: strconv.Itoa(s.choices.ExtraFoods + 1), Note: "How many are on the board at once"}
	if s.choices.Twists.Has(game.Portal) {
		item.Note = "How many pairs are on the board at once"
	}
	var counts []int
	for extra := range game.MaxFoods {
		counts = append(counts, extra)
	}
	return choice(item, s.choices.ExtraFoods, counts, func(extra int) {
		s.choices.ExtraFoods = extra
		s.refresh()
	})
}

func (s *draftScreen) powerUpsChoice() control {
	item := view.Item{Label: "Power-ups", Picture: view.PowerPicture(game.Shield), Value: onOrOff(s.choices.PowerUps), Note: "A shield, a bell, honey and shears"}
	return choice(item, s.choices.PowerUps, []bool{false, true}, func(on bool) {
		s.choices.PowerUps = on
		s.refresh()
	})
}
