package app

import (
	"snakegame/game"
	"snakegame/internal/app/describe"
	"snakegame/internal/app/menu"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/match/level"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

func (h *home) page() menu.Page {
	p := menu.Page{Page: view.Page{Layout: view.TitleScreen, Title: locale.T("SnakeGame")}}
	p.Add(menu.Control{Item: view.Item{Kind: view.Portrait, Look: h.profile.Look(0), Label: match.ShownName(h.profile.Setup.Names[0])}, Press: h.to.name})
	p.Add(h.largeButton()...)
	p.AddGrid(featureColumns(h.stack.Backdrop.Display),
		menu.Control{Item: h.levelsFeature(), Press: h.to.levels}, menu.Control{Item: h.dailyFeature(), Press: h.to.daily},
		menu.Control{Item: view.Item{Kind: view.Feature, Picture: view.Party, Label: locale.T("Party"), Note: locale.T("With friends and bots")}, Press: h.to.party},
		menu.Control{Item: h.snakeFeature(), Press: h.to.snakes},
	)
	p.Add(h.smallButtons()...)
	return p
}

// largeButton plays at once, or goes on with the newest save. The other ways to a game stand beside it.
func (h *home) largeButton() []menu.Control {
	hero := func(label locale.Message, picture view.Picture, press func()) menu.Control {
		return menu.Control{Item: view.Item{Kind: view.Hero, Label: locale.T(label), Picture: picture}, Press: press}
	}
	row := []menu.Control{hero("screen|Play", view.Play, h.to.play), hero("Change", view.More, h.to.setup)}
	if row[0].Note = gameSummary(h.chosen); len(h.saves) > 0 {
		row = []menu.Control{hero("Continue", view.Continue, h.to.resume), hero("Saved", view.Saved, h.to.saves), hero("New game", view.Play, h.to.setup)}
		save := describe.Recording(h.saves[0].Recording)
		if row[0].Note = save.Label; save.Value != "" {
			row[0].Note = locale.Sentences(locale.Sentence(save.Label), save.Value)
		}
	}
	row[0].Main = true
	return row
}

// gameSummary names what sets a game apart, the most telling first.
func gameSummary(setup match.Setup) string {
	rules, race := setup.Rules, ""
	if rules.Race > 0 {
		race = locale.T("race to {value}", locale.Int("value", rules.Race))
	}
	company := locale.T(terms.Company[rules.Mode].Name)
	return text.Title(locale.List(append(unusualChoices(setup), race, terms.Mix(rules.Twists), company, terms.Pace(rules))...))
}

func (h *home) levelsFeature() view.Item {
	campaign := level.Campaign()
	stars := view.Stars{Won: h.StarsIn(campaign), Of: len(campaign) * level.MostStars}
	item := view.Item{
		Kind: view.Feature, Picture: view.Trophy, Label: locale.T("Levels"), Note: locale.T("Every star is yours"), Progress: stars, Won: true,
		Value: locale.T("{won} of {stars}", locale.Int("won", stars.Won), locale.Int("stars", stars.Of)), Stars: view.Stars{Won: min(stars.Won, 1), Of: 1},
	}
	if next := h.NextLevel(); next != nil {
		item.Won, item.Map, item.Note = false, new(next.Apply(game.Standard())), locale.T("Next: {level}", locale.Text("level", next.Title()))
	}
	return item
}

// dailyFeature follows the clock, so it turns to the next challenge at midnight.
func (h *home) dailyFeature() view.Item {
	now := h.stack.Backdrop.Display.Now
	today := daily.DateOf(now)
	result, played := h.Dailies[today]
	item := view.Item{Kind: view.Feature, Picture: view.Daily, Label: locale.T("Daily"), Note: locale.T("Today's challenge is waiting"), Won: result.Won()}
	if streak, _ := h.Dailies.Streaks(now); streak > 0 {
		item.Picture, item.Value = view.Streak, locale.N("{count}-day streak", "{count}-day streak", streak)
	}
	if result.Tries > 0 {
		item.Note = text.Title(describe.DailyResult(daily.On(today), result))
	} else if played {
		item.Note = locale.T("Begun, and not yet won")
	}
	return item
}

func (h *home) snakeFeature() view.Item {
	left := h.ToEarn()
	if len(left) == 0 {
		return view.Item{Kind: view.Feature, Look: h.profile.Look(0), Label: locale.T("Snakes"), Note: locale.T("You have earned them all"), Won: true}
	}
	item := rewardFeature(left[0])
	item.Label = locale.T("Next snake")
	return item
}

func (h *home) smallButtons() []menu.Control {
	button := func(label locale.Message, picture view.Picture, press func()) menu.Control {
		return menu.Button(label, picture, input.Nothing, press)
	}
	buttons := []menu.Control{
		button("Scores", view.Trophy, h.to.scores), button("Replays", view.Replay, h.to.replays), button("Settings", view.Settings, h.to.settings), button("Help", view.Help, h.to.help),
	}
	if h.stack.Host.Told() != nil {
		buttons = append(buttons, button("Problems", view.Help, func() {
			h.stack.Host.DismissWarnings()
			h.stack.OpenList(h.problemsPage)
		}))
	}
	if h.to.quit != nil {
		buttons = append(buttons, button("Quit", view.Quit, h.to.quit))
	}
	return buttons
}
