package app

import (
	"cmp"
	"fmt"
	"image"
	"slices"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match"
	"snakegame/internal/match/preset"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

func nameItem(player, people int) view.Item {
	switch {
	case people == 1:
		return view.Item{Label: "Name", Picture: view.Player, Note: "Press to change it. Your scores are kept under it"}
	case player == 0:
		return view.Item{Label: "Player 1", Picture: view.Player, Note: "Has the arrows, or the first gamepad"}
	}
	return view.Item{Label: "Player 2", Picture: view.Second, Note: "Has WASD, or the second gamepad"}
}

type seating struct {
	players      int
	pilot        string
	name, saying string
}

var seatings = []seating{
	{1, "", "One", "You steer"},
	{2, "", "Two", "A crash into the other kills. Party seats more"},
	{1, "auto", "Autopilot", "Sit back and watch the computer steer"},
}

func (s *setupScreen) playersChoice() control {
	present := seatings[s.choices.Players-1]
	if s.choices.Pilot != "" {
		present = seatings[len(seatings)-1]
	}
	item := view.Item{Label: "Players", Picture: view.Joystick, Value: present.name, Note: present.saying}
	offered := seatings
	if s.byThumb() { // two cannot share a phone's screen, but may join a party by gamepad
		offered = slices.DeleteFunc(slices.Clone(seatings), func(other seating) bool { return other.players > 1 })
	}
	return choice(item, present, offered, func(next seating) {
		s.choices.Players, s.choices.Pilot = next.players, next.pilot
		s.refresh()
	})
}

func (s *setupScreen) modeChoice(setup match.Setup) control {
	mode := setup.Rules.Mode
	item := view.Item{Label: "Mode", Picture: modePictures[mode], Value: text.Title(string(mode)), Note: text.Title(match.ModeSummaries[mode])}
	if setup.Preset.Mode != "" && setup.Preset.Name != s.Setup.Preset.Name {
		item.Kind, item.Note = view.Entry, "The preset brings this mode"
		return control{Item: item}
	}
	return choice(item, mode, game.Modes(), func(mode game.Mode) {
		s.Setup.Rules.Mode = mode
		s.refresh()
	})
}

func (s *draftScreen) speedChoice(rules game.Rules) control {
	item := view.Item{Label: "Speed", Picture: view.Speed, Value: text.Title(string(rules.Speed)), Note: text.Title(match.SpeedSummaries[rules.Speed])}
	if rules.Pace == game.Fixed || rules.Pace == game.PerKey {
		item.Note = paceWords(rules) + "; this sets points"
	}
	return choice(item, rules.Speed, game.Speeds(), func(speed game.Speed) {
		s.Setup.Rules.Speed = speed
		s.refresh()
	})
}

var rivalSummaries = map[string]string{
	"easy":   "Slow, and late to notice food",
	"normal": "A little slower than you",
	"hard":   "As fast as you, and cunning",
}

func (s *setupScreen) rivalChoice(mode game.Mode) control {
	item := view.Item{Label: "Rival", Picture: view.Rival, Value: text.Title(s.choices.Rival), Note: rivalSummaries[s.choices.Rival]}
	if !mode.HasRival() {
		item.Note = "Plays only in the modes Computer and Both"
	}
	return choice(item, s.choices.Rival, ai.RivalLevels(), func(level string) {
		s.choices.Rival = level
		s.refresh()
	})
}

func (s *setupScreen) peacockChoice(mode game.Mode) control {
	item := view.Item{Label: "Peacock", Picture: view.Warning, Value: "Fair", Note: "Stalks the food, but leaves you time to escape"}
	if s.choices.WildPeacock {
		item.Value, item.Note = "Wild", "Walks at random, and may step on you unavoidably"
	}
	if mode != game.Peacock && mode != game.Both {
		item.Note = "Walks only in the modes Peacock and Both"
	}
	return choice(item, s.choices.WildPeacock, []bool{false, true}, func(wild bool) {
		s.choices.WildPeacock = wild
		s.refresh()
	})
}

func (s *setupScreen) wallsChoice() control {
	item := view.Item{Label: "Walls", Picture: view.Wall, Value: "Solid", Note: "Running into an edge kills"}
	if s.choices.Wrap {
		item.Picture, item.Value, item.Note = view.OpenEdge, "Wrap", "Leave by one edge, come back by the other"
	}
	return choice(item, s.choices.Wrap, []bool{true, false}, func(wrap bool) {
		s.choices.Wrap = wrap
		s.refresh()
	})
}

var boardNames = map[image.Point]string{
	{16, 12}: "Small", {22, 16}: "Medium", {30, 20}: "Standard", {38, 20}: "Wide", {16, 26}: "Upright", {60, 40}: "Huge",
}

func (s *setupScreen) boardChoice() control {
	sizes := []image.Point{{16, 12}, {22, 16}, {30, 20}, {38, 20}}
	if s.Windowed {
		sizes = append(sizes, image.Pt(60, 40), image.Pt(16, 26))
	}
	if own := s.Setup.Choices(); !slices.Contains(sizes, image.Pt(own.Width, own.Height)) {
		sizes = append(sizes, image.Pt(own.Width, own.Height))
	}
	present := image.Pt(s.choices.Width, s.choices.Height)
	item := view.Item{Label: "Board", Picture: view.Grid, Value: cmp.Or(boardNames[present], "Your own"), Note: fmt.Sprintf("%d cells across and %d down", present.X, present.Y)}
	return choice(item, present, sizes, func(size image.Point) {
		s.choices.Width, s.choices.Height = size.X, size.Y
		s.refresh()
	})
}

func (s *setupScreen) presetChoice(setup match.Setup) control {
	present := setup.Preset
	item := view.Item{Label: "Preset", Picture: view.Bonus, Value: text.Title(present.Name), Note: text.Title(present.Summary)}
	if setup.BeyondChoices() {
		item.Note = "Changed by your options or your settings file"
	}
	var names []string
	for _, offered := range preset.All() {
		if offered.Bots == 0 { // the others are under Party
			names = append(names, offered.Name)
		}
	}
	return choice(item, present.Name, names, func(name string) {
		brought := s.Setup.WithPreset(name).Choices()
		s.choices.Preset, s.choices.Wrap, s.choices.Width, s.choices.Height = name, brought.Wrap, brought.Width, brought.Height
		s.refresh()
	})
}
