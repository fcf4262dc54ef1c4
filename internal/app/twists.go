package app

import (
	"fmt"
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

var twistSummaries = map[game.Twists]string{
	game.Walls:  "Every second food leaves a new wall.",
	game.Portal: "Go into one food, and come out of its partner.",
	game.Twin:   "When you eat, your tail becomes your head.",
	game.Cheese: "You can cross your body through its holes.",
	game.Winged: "The food flies about. Head it off.",
	game.Dark:   "You see only the ground near heads and food.",
}

var powers = []game.Power{game.Shield, game.Bell, game.Honey, game.Shears}

var powerSummaries = map[game.Power]string{
	game.Shield: "A shield saves you from one blow.",
	game.Bell:   "A bell sends the peacock away for a while.",
	game.Honey:  "Honey slows the other snakes down.",
	game.Shears: "Shears shorten you, and you keep your score.",
}

// twistsIn returns the single twists of a mix.
func twistsIn(mix game.Twists) []game.Twists {
	return slices.DeleteFunc(game.EachTwist(), func(twist game.Twists) bool { return !mix.Has(twist) })
}

// twistWords names a mix, and is empty for none.
func twistWords(mix game.Twists) string {
	if mix == 0 {
		return ""
	}
	return text.Title(strings.ReplaceAll(mix.String(), ",", ", "))
}

// twistLines explains a mix before a round. A large one is only named, so that the card leaves the board in view.
func twistLines(mix game.Twists) (lines []string) {
	const mostExplained = 3
	if len(twistsIn(mix)) > mostExplained {
		return []string{fmt.Sprintf("Twists: %s.", strings.ToLower(twistWords(mix)))}
	}
	for _, twist := range twistsIn(mix) {
		lines = append(lines, twistSummaries[twist])
	}
	return lines
}

func twistHints() (hints []hint) {
	for _, twist := range game.EachTwist() {
		hints = append(hints, hint{twist.String(), view.TwistPicture(twist), twistSummaries[twist], func(s *game.Scene, _ *game.Contestant) bool {
			return s.Rules.Twists.Has(twist)
		}})
	}
	return hints
}

func powerHints() (hints []hint) {
	for _, power := range powers {
		hints = append(hints, hint{power.String(), view.PowerPicture(power), powerSummaries[power], func(s *game.Scene, _ *game.Contestant) bool {
			return s.PowerUp != nil && s.PowerUp.Power == power
		}})
	}
	return hints
}

func twistTips() (tips []view.Item) {
	for _, twist := range game.EachTwist() {
		tips = append(tips, tip(view.TwistPicture(twist), twistWords(twist), twistSummaries[twist]))
	}
	return tips
}

func powerTips() (tips []view.Item) {
	for _, power := range powers {
		tips = append(tips, tip(view.PowerPicture(power), text.Title(power.String()), powerSummaries[power]))
	}
	return tips
}
