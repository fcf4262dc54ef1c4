package app

import (
	"cmp"

	"snakegame/game"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/view"
)

type helpTopic struct {
	title locale.Message
	tips  []view.Item
}

func tip(picture view.Picture, label, note locale.Message, values ...locale.Value) view.Item {
	return menu.Entry(picture, locale.Title(label), "", locale.Title(note, values...))
}

func twistTips(twists []game.Twists) (tips []view.Item) {
	for _, twist := range twists {
		tips = append(tips, tip(view.TwistPicture(twist), terms.Twists[twist].Name, terms.Twists[twist].Summary))
	}
	return tips
}

func powerTips() (tips []view.Item) {
	for _, power := range game.Powers() {
		tips = append(tips, tip(view.PowerPicture(power), terms.Powers[power].Name, terms.Powers[power].Summary))
	}
	return tips
}

func controlTips(devices *menu.Devices, windowed bool) []view.Item {
	gamepad := tip(view.Joystick, "Gamepad", "The pad or stick steers. A presses, B goes back, Start pauses.")
	if devices.Last == input.Touch {
		return []view.Item{
			tip(view.Drag, "Steer", "Swipe anywhere. You need not lift your finger between turns."),
			tip(view.Joystick, "The joystick", "Tap its arrows, or put it away in Settings."),
			tip(view.Continue, "Pause", "Tap the button with two bars. Going home from there saves the game."),
			gamepad,
		}
	}
	label := func(action input.Action) string { return devices.Printed().Label(input.Input{Action: action}) }
	key := func(name string, action input.Action) locale.Value {
		return locale.Text(name, cmp.Or(label(action), locale.T("No key")))
	}
	pausing := cmp.Or(locale.Either(label(input.Pause), label(input.Confirm), label(input.Back)), locale.T("No key"))
	keys := func(name string, set int) locale.Value {
		return locale.Text(name, devices.Name(input.Controller{Number: set}))
	}
	controls := []view.Item{
		tip(view.Keyboard, "Steer", "{keys}, or {others}. Two quick turns are both taken.", keys("keys", 0), keys("others", 1)),
		tip(view.Continue, "Pause", "{keys}. Going home from there saves the game.", locale.Text("keys", pausing)),
		tip(view.Drag, "Mouse or finger", "Drag anywhere to steer, and click any button."),
		tip(view.Replay, "Watching", "Up and Down change the speed. Left and Right seek in a replay."),
	}
	if windowed {
		controls = append(controls, gamepad, tip(view.Fullscreen, "At any time", "{mute} is sound, {fullscreen} is full screen, and {joystick} shows a joystick.",
			key("mute", input.Mute), key("fullscreen", input.Fullscreen), key("joystick", input.TogglePad)))
	}
	return controls
}

func helpTopics(controls []view.Item) []helpTopic {
	return []helpTopic{
		{"The game", []view.Item{
			tip(view.Food, "Eat and grow", "Each food makes you longer and a little faster."),
			tip(view.Player, "Do not bite yourself", "A turn that comes a moment late still saves you."),
			tip(view.Bonus, "The golden apple", "It is worth more the sooner you reach it."),
			tip(view.OpenEdge, "Open edges", "You leave by one side and come back by the other."),
			tip(view.Wall, "Walls and hedges", "Running into one ends the game."),
		}},
		{"Controls", controls},
		{"The others", []view.Item{
			tip(view.Rival, "The computer's snake", "It wants your food. It cannot die, and you can pass through it."),
			tip(view.Peacock, "The peacock", "Bird and tail kill if they touch any part of you."),
			tip(view.Warning, "Its arrows", "They show where it steps next. With none, it is resting."),
			tip(view.Second, "A second player", "Running into each other kills. Head-on, the longer snake wins."),
		}},
		{"A party", []view.Item{
			tip(view.Party, "Up to four people", "Each joins with four keys or a gamepad, under Party."),
			tip(view.Bot, "Bots", "They fill the other seats, and can die like you."),
			tip(view.Food, "The fallen leave food", "The round goes on until one snake is left."),
			tip(view.Trophy, "The match", "It goes to the first to win enough rounds, and is saved between them."),
		}},
		{"Twists", twistTips(game.EachTwist())},
		{"Power-ups", powerTips()},
		{"Things to win", []view.Item{
			tip(view.Star, "Stars", "Any win on a level earns one, and a quick win two or three."),
			tip(view.Streak, "A streak", "Play the daily challenge on one day after another."),
			tip(view.GhostSnake, "A race with your ghost", "Your best run glides beside you on a level or a daily."),
			tip(view.Race, "A race", "Beat each rival to a number of foods. Choose a finish line under Play."),
			tip(view.Player, "New snakes", "Press your snake on the home screen to see how each is earned."),
		}},
	}
}

func (a *App) openHelp() {
	var list *screen.List
	shown := 0
	list = a.stack.OpenList(func() menu.Page {
		p, topics := menu.List(locale.T("Help")), helpTopics(controlTips(a.devices, a.host.Windowed))
		turn := func(step int) { shown, list.Focus = (shown+step+len(topics))%len(topics), 0 }
		place := locale.T("Page {page} of {pages}", locale.Int("page", shown+1), locale.Int("pages", len(topics)))
		p.Add(menu.Stepper(menu.Entry(view.Help, locale.T(topics[shown].title), place, ""), turn))
		for _, tip := range topics[shown].tips {
			p.Add(menu.Control{Item: tip, Adjust: turn})
		}
		p.Add(a.stack.BackButton())
		return p
	})
}
