// Package terms has the catalogue's words for the things that files and options know by a key.
package terms

import (
	"snakegame/game"
	"snakegame/internal/locale"
)

// Term is what a thing is called in mid-sentence, and a few words on what it is.
type Term struct{ Name, Summary locale.Message }

// Modes say who shares the garden.
var Modes = map[game.Mode]Term{
	game.Computer: {"mode|computer", "a rival snake races you to the food"},
	game.Peacock:  {"mode|peacock", "a peacock struts about, and its touch is deadly"},
	game.Both:     {"mode|both", "the rival and the peacock at once"},
	game.Basic:    {"mode|basic", "just you and the food"},
}

// Company names a mode by who else is on the board.
var Company = map[game.Mode]Term{
	game.Computer: {"with the rival", "It is after the same food."},
	game.Peacock:  {"with the peacock", "Keep your whole body clear of it."},
	game.Both:     {"with rival and peacock", "One takes your food, and one kills at a touch."},
	game.Basic:    {Name: "no rival or peacock"},
}

// BriefCompany is Company for a button.
var BriefCompany = map[game.Mode]locale.Message{
	game.Computer: "with rival",
	game.Peacock:  "with peacock",
	game.Both:     "rival and peacock",
	game.Basic:    "just you",
}

// Speeds say how fast a snake starts.
var Speeds = map[game.Speed]Term{
	game.Slow:   {"speed|slow", "time to think, for half the points"},
	game.Normal: {"speed|normal", "a steady pace"},
	game.Fast:   {"speed|fast", "quick fingers, for double the points"},
}

// Gentle is the step before the speeds.
var Gentle = Term{"speed|gentle", "very slow, with three hearts"}

var atSpeed = map[game.Speed]locale.Message{game.Slow: "slow speed", game.Normal: "normal speed", game.Fast: "fast speed"}

// Pace says what makes the snakes move.
func Pace(rules game.Rules) string {
	switch {
	case rules.Gentle:
		return locale.T(Gentle.Name)
	case rules.Pace == game.PerKey:
		return locale.T("one move a key")
	case rules.Pace == game.Fixed && rules.Wait == 0:
		return locale.T("flat out")
	case rules.Pace == game.Fixed:
		return locale.T("a move every {seconds} s", locale.Text("seconds", locale.Number(float64(rules.Wait)/1000)))
	}
	return locale.T(atSpeed[rules.Speed])
}

// Twists has each single twist.
var Twists = map[game.Twists]Term{
	game.Walls:  {"twist|walls", "Every second food leaves a new wall."},
	game.Portal: {"twist|portal", "Go into one food, and come out of its partner."},
	game.Twin:   {"twist|twin", "When you eat, your tail becomes your head."},
	game.Cheese: {"twist|cheese", "You can cross your body through its holes."},
	game.Winged: {"twist|winged", "The food flies about. Head it off."},
	game.Dark:   {"twist|dark", "You see only the ground near heads and food."},
}

// Mix lists the twists of a mix, and is empty for none.
func Mix(mix game.Twists) (names string) {
	for _, twist := range mix.Each() {
		names = locale.List(names, locale.T(Twists[twist].Name))
	}
	return names
}

// Powers has each power-up.
var Powers = map[game.Power]Term{
	game.Shield: {"shield", "A shield saves you from one blow."},
	game.Bell:   {"bell", "A bell sends the peacock away for a while."},
	game.Honey:  {"honey", "Honey slows the other snakes down."},
	game.Shears: {"shears", "Shears shorten you, and you keep your score."},
}

// Foods counts foods.
func Foods(count int) string { return locale.N("{count} food", "{count} foods", count) }

// Games counts games.
func Games(count int) string { return locale.N("{count} game", "{count} games", count) }

// Switch names the state of something that is on or off.
func Switch(on bool) string {
	if on {
		return locale.T("On")
	}
	return locale.T("Off")
}
