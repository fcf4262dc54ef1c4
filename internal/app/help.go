package app

import (
	"cmp"
	"fmt"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

type helpTopic struct {
	title string
	tips  []view.Item
}

func tip(picture view.Picture, label, note string) view.Item {
	return view.Item{Kind: view.Entry, Picture: picture, Label: label, Note: note}
}

func (a *App) controlTips() []view.Item {
	gamepad := tip(view.Joystick, "Gamepad", "The pad or stick steers. A presses, B goes back, Start pauses.")
	if a.device == input.Touch {
		return []view.Item{
			tip(view.Drag, "Steer", "Swipe anywhere. You need not lift your finger between turns."),
			tip(view.Joystick, "The joystick", "Tap its arrows, or put it away in Settings."),
			tip(view.Continue, "Pause", "Tap the button with two bars. Going home from there saves the game."),
			gamepad,
		}
	}
	key := func(action input.Action) string {
		return cmp.Or(a.Preferences.Keys.Label(input.Input{Action: action}), "No key")
	}
	keys := func(player int) string { return strings.Join(a.steeringHelp(player, "").Keys, " ") }
	controls := []view.Item{
		tip(view.Keyboard, "Steer", keys(0)+", or "+keys(1)+". Two quick turns are both taken."),
		tip(view.Continue, "Pause", key(input.Pause)+" or "+key(input.Back)+". Going home from there saves the game."),
		tip(view.Drag, "Mouse or finger", "Drag anywhere to steer, and click any button."),
		tip(view.Replay, "Watching", "Up and Down change the speed. Left and Right seek in a replay."),
	}
	if a.Windowed {
		controls = append(controls, gamepad,
			tip(view.Fullscreen, "At any time", fmt.Sprintf("%s is sound, %s is full screen, and %s shows a joystick.", key(input.Mute), key(input.Fullscreen), key(input.TogglePad))))
	}
	return controls
}

func (a *App) helpTopics() []helpTopic {
	return []helpTopic{
		{"The game", []view.Item{
			tip(view.Food, "Eat and grow", "Each food makes you longer and a little faster."),
			tip(view.Player, "Do not bite yourself", "A turn that comes a moment late still saves you."),
			tip(view.Bonus, "The golden apple", "It is worth more the sooner you reach it."),
			tip(view.OpenEdge, "Open edges", "You leave by one side and come back by the other."),
			tip(view.Wall, "Walls and hedges", "Running into one ends the game."),
		}},
		{"Controls", a.controlTips()},
		{"The others", []view.Item{
			tip(view.Rival, "The computer's snake", "It wants your food. It cannot die, and you can pass through it."),
			tip(view.Peacock, "The peacock", "Its square kills if it touches any part of you."),
			tip(view.Warning, "Its arrows", "They show where it steps next. With none, it is resting."),
			tip(view.Second, "A second player", "Running into each other kills. Head-on, the longer snake wins."),
		}},
		{"A party", []view.Item{
			tip(view.Party, "Up to four people", "Each joins with four keys or a gamepad, under Party."),
			tip(view.Bot, "Bots", "They fill the other seats, and can die like you."),
			tip(view.Food, "The fallen leave food", "The round goes on until one snake is left."),
			tip(view.Trophy, "The match", "It goes to the first to win enough rounds, and is saved between them."),
		}},
		{"Twists", twistTips()},
		{"Power-ups", powerTips()},
		{"Things to win", []view.Item{
			tip(view.Star, "Stars", "Any win on a level earns one, and a quick win two or three."),
			tip(view.Streak, "A streak", "Play the daily challenge on one day after another."),
			tip(view.GhostSnake, "A race with your ghost", "Your best run glides beside you on a level or a daily."),
			tip(view.Contest, "A contest", "Race each rival to a number of foods. It is under Play."),
		}},
	}
}

func (a *App) openHelp() {
	s, shown := a.newSheet(nil), 0
	s.build = func() page {
		p, topics := sheetPage("Help"), a.helpTopics()
		turn := func(step int) { shown, s.focus = (shown+step+len(topics))%len(topics), 0 }
		heading := view.Item{Kind: view.Choice, Picture: view.Help, Label: topics[shown].title, Value: fmt.Sprintf("Page %d of %d", shown+1, len(topics))}
		p.add(control{Item: heading, adjust: turn, press: func() { turn(1) }})
		for _, tip := range topics[shown].tips {
			p.add(control{Item: tip, adjust: turn})
		}
		p.add(a.backButton())
		return p
	}
	a.open(s)
}
