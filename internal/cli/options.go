package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/cli/menu"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store/folders"
	"snakegame/internal/text"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

// gameGroups returns the options of a game, which are also the settings.
func gameGroups() []group {
	return []group{menuGroup, playGroup, partyGroup, rulesGroup, lookGroup, filesGroup, onlineGroup}
}

var menuGroup = group{"Answers to the menu", []*option{
	nameOption,
	playerOption("name2", "the second player's name", 1),
	playerOption("name3", "the third player's name", 2),
	playerOption("name4", "the fourth player's name", 3),
	gameSpeedOption,
	modeOption("who shares the garden: 1 computer (a rival snake), 2 peacock, 3 both or 4 basic (nobody)"),
	noMenuOption,
}}

var playGroup = group{"What to play", []*option{
	presetOption,
	levelOption,
	option{name: "players", usage: "how many people play, up to four, on their own keys or gamepads", byDefault: "1", choices: words("1", "2", "3", "4")}.
		between(1, match.MaxPeople, func(r *request) *int { return &r.Rules.Players }),
	option{name: "rival", usage: "how well the computer's snake plays", byDefault: match.DefaultRival}.
		oneOf(ai.RivalLevels, func(r *request, level string) { r.Rival = level }),
	pilotOption,
	seedOption,
}}

var lookGroup = group{"Look and sound", []*option{
	uiOption,
	languageOption,
	option{name: "theme", value: "NAME", usage: "how the game looks: " + locale.Either(words(theme.Names()...)()...), byDefault: string(theme.Garden)}.
		oneOf(words(theme.Names()...), func(r *request, name string) { r.prefs.Theme = theme.Name(name) }),
	colorOption,
	option{name: "volume", usage: "how loud all sound is, from 0 to 100", byDefault: strconv.Itoa(view.DefaultPreferences().Volume)}.
		between(0, 100, func(r *request) *int { return &r.prefs.Volume }),
	option{name: "music", usage: "how loud the music is beside the effects, from 0 to 100", byDefault: strconv.Itoa(view.DefaultPreferences().Music)}.
		between(0, 100, func(r *request) *int { return &r.prefs.Music }),
	option{name: "mute", usage: "start with the sound off"}.
		onOff(func(r *request) *bool { return &r.prefs.Mute }),
	option{name: "fullscreen", usage: "start on the full screen"}.
		onOff(func(r *request) *bool { return &r.prefs.Fullscreen }),
	option{name: "pad", usage: "show the on-screen joystick"}.
		onOff(func(r *request) *bool { return &r.prefs.Pad }),
	option{name: "reduced-motion", usage: "leave out effects and needless movement"}.
		onOff(func(r *request) *bool { return &r.prefs.ReducedMotion }),
	option{name: "large-text", usage: "set the window's words in larger letters"}.
		onOff(func(r *request) *bool { return &r.prefs.LargeText }),
	flashingOption,
}}

var filesGroup = group{"Files", []*option{scoresOption, recordOption}}

// hiddenGroup is taken by every command and shown by none, so that one shell alias serves them all.
var hiddenGroup = group{options: append([]*option{nameOption, scoresOption}, lookGroup.options...)}

var (
	nameOption = playerOption("name", "your name", 0)

	gameSpeedOption = speedOption("gentle, 1 slow, 2 normal or 3 fast; slow halves the points, fast doubles them, and gentle is slow with --gentle")

	pilotOption = option{name: "pilot", value: strings.Join(ai.Pilots(), "|"), example: "auto",
		usage: "the computer steers your snake: greedy steps towards the food, astar takes the shortest path, and auto plays to survive; none to steer it yourself"}.
		oneOf(words(append(ai.Pilots(), noPilot)...), setPilot)

	noMenuOption = option{name: "no-menu", usage: "ask nothing, and use the last answers"}.
			onOff(func(r *request) *bool { return &r.noMenu })

	uiOption = option{name: "ui", usage: "where to play; auto is a window if there is a display, else the terminal", byDefault: "auto"}.
			oneOf(words("auto", "window", "terminal"), func(r *request, choice string) { r.ui = choice })

	flashingOption = option{name: "allow-flashing", usage: "draw every move even if the picture strobes, which can bring on seizures"}.
			onOff(func(r *request) *bool { return &r.prefs.AllowFlashing })

	scoresOption = fileOption("scores", "the only score file to use, in place of your own and any ./scores.txt", "~/scores.txt",
		func(r *request) *string { return &r.scores })
	recordOption = fileOption("record", "keep a replay of the last round in this file", "~/game.replay",
		func(r *request) *string { return &r.record })
)

var colorOption = &option{
	name: "color", value: "PART=COLOUR[/BACKGROUND]",
	usage:   "colour the wall, head, body or food, by CSS name or #rrggbb; give it once for each",
	choices: words("wall=", "head=", "body=", "food="),
	set:     func(r *request, choice string) error { return r.prefs.Colors.Set(choice) },
}

var seedOption = &option{
	name: "seed", value: "N", example: "7",
	usage: "the same seed, rules and keys give the same game; random unless given",
	set: func(r *request, text string) (err error) {
		if r.Seed, err = strconv.ParseUint(strings.TrimSpace(text), 10, 64); err != nil {
			return fmt.Errorf("give a whole number from 0 to %d, not %.40q", uint64(math.MaxUint64), text)
		}
		return nil
	},
}

const noPilot = "none"

func setPilot(r *request, name string) {
	if name == noPilot {
		name = ""
	}
	r.Pilot = name
}

func playerOption(name, usage string, player int) *option {
	examples := [...]string{"Adder", "Boa", "Cobra", "Krait"}
	return &option{name: name, value: "NAME", usage: usage, example: examples[player], set: func(r *request, typed string) error {
		r.Names[player] = cmp.Or(text.CleanName(typed), text.DefaultName)
		return nil
	}}
}

func speedOption(usage string) *option {
	return &option{name: "speed", value: "SPEED", usage: usage, example: "normal", choices: words(match.SpeedSteps()...),
		set: func(r *request, text string) (err error) {
			r.speed, err = menu.ParseSpeed(text)
			return err
		}}
}

func modeOption(usage string) *option {
	return &option{name: "mode", value: "MODE", usage: usage, example: "both", choices: words(game.Modes()...),
		set: func(r *request, text string) (err error) {
			r.mode, err = menu.ParseMode(text)
			return err
		}}
}

func fileOption(name, usage, example string, field func(*request) *string) *option {
	return &option{name: name, value: "FILE", usage: usage, example: example, set: func(r *request, path string) error {
		if path == "" {
			return errors.New("give the name of a file")
		}
		*field(r) = folders.Expand(path)
		return nil
	}}
}
