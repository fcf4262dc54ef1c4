package app

import (
	"cmp"
	"image"
	"slices"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/app/menu"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/match/preset"
	"snakegame/internal/view"
)

var modePictures = map[game.Mode]view.Picture{game.Computer: view.Rival, game.Peacock: view.Peacock, game.Both: view.Peacock, game.Basic: view.Food}

func nameItem(setup match.Setup, person int) view.Item {
	switch name := setup.Names[person]; {
	case setup.People() == 1:
		return menu.Entry(view.Player, locale.T("Name"), name, locale.T("Press to change it. Your scores are kept under it"))
	case person == 0:
		return menu.Entry(view.Player, playerLabel(person), name, locale.T("Has the arrows, or the first gamepad"))
	default:
		return menu.Entry(view.Second, playerLabel(person), name, locale.T("Has WASD, or the second gamepad"))
	}
}

func playerLabel(person int) string {
	return locale.T("Player {number}", locale.Int("number", person+1))
}

// lineup is who steers, as Play offers it.
type lineup struct {
	players int
	pilot   string
	terms.Term
}

var (
	onePerson = lineup{1, "", terms.Term{Name: "players|One", Summary: "You steer"}}
	twoPeople = lineup{2, "", terms.Term{Name: "players|Two", Summary: "A crash into the other kills. Party seats more"}}
	autopilot = lineup{1, "auto", terms.Term{Name: "Autopilot", Summary: "Sit back and watch the computer steer"}}
)

func (s *setupScreen) playersChoice() menu.Control {
	present, offered := onePerson, []lineup{onePerson, twoPeople, autopilot}
	if s.choices.Pilot != "" {
		present = autopilot
	} else if s.choices.Players > 1 {
		present = twoPeople
	}
	if s.byTouch() { // two cannot share a phone's screen, but may join a party by gamepad
		offered = []lineup{onePerson, autopilot}
	}
	return menu.Stepper(termEntry(view.Joystick, "Players", present.Term), func(step int) {
		next := menu.Step(present, offered, step)
		s.choices.Players, s.choices.Pilot = next.players, next.pilot
	})
}

func (s *setupScreen) modeChoice(setup match.Setup) menu.Control {
	item := termEntry(modePictures[setup.Rules.Mode], "Mode", terms.Modes[setup.Rules.Mode])
	if setup.Preset.Mode != "" && setup.Preset.Name != s.profile.Setup.Preset.Name {
		item.Note = locale.T("The preset brings this mode")
		return menu.Control{Item: item}
	}
	return menu.Choice(item, &s.profile.Setup.Rules.Mode, game.Modes())
}

func (s *setupScreen) rivalChoice(mode game.Mode) menu.Control {
	item := termEntry(view.Rival, "Rival", terms.Rivals[s.choices.Rival].Term)
	if !mode.HasRival() {
		item.Note = locale.T("Plays only in the modes Computer and Both")
	}
	return menu.Choice(item, &s.choices.Rival, ai.RivalLevels())
}

func (s *setupScreen) peacockChoice(mode game.Mode) menu.Control {
	kind := terms.Term{Name: "peacock|Fair", Summary: "Stalks the food, but leaves you time to escape"}
	if s.choices.WildPeacock {
		kind = terms.Term{Name: "peacock|Wild", Summary: "Walks at random, and may step on you unavoidably"}
	}
	if !mode.HasPeacock() {
		kind.Summary = "Walks only in the modes Peacock and Both"
	}
	return menu.Choice(termEntry(view.Warning, "Peacock", kind), &s.choices.WildPeacock, []bool{false, true})
}

func (s *setupScreen) wallsChoice() menu.Control {
	item := termEntry(view.Wall, "Walls", terms.Term{Name: "walls|Solid", Summary: "Running into an edge kills"})
	if s.choices.Wrap {
		item = termEntry(view.OpenEdge, "Walls", terms.Term{Name: "walls|Wrap", Summary: "Leave by one edge, come back by the other"})
	}
	return menu.Choice(item, &s.choices.Wrap, []bool{true, false})
}

var boardNames = map[image.Point]locale.Message{
	{16, 12}: "board|Small", {22, 16}: "board|Medium", {30, 20}: "board|Standard", {38, 20}: "board|Wide", {16, 26}: "board|Upright", {60, 40}: "board|Huge",
}

func (s *setupScreen) boardChoice() menu.Control {
	sizes := match.BoardSizes(s.windowed)
	if own := s.profile.Setup.Choices(); !slices.Contains(sizes, image.Pt(own.Width, own.Height)) {
		sizes = append(sizes, image.Pt(own.Width, own.Height))
	}
	present := image.Pt(s.choices.Width, s.choices.Height)
	size := locale.T("{width} cells across and {height} down", locale.Int("width", present.X), locale.Int("height", present.Y))
	return menu.Stepper(menu.Entry(view.Grid, locale.T("Board"), locale.T(cmp.Or(boardNames[present], "board|Your own")), size), func(step int) {
		next := menu.Step(present, sizes, step)
		s.choices.Width, s.choices.Height = next.X, next.Y
	})
}

func (s *setupScreen) presetChoice(setup match.Setup) menu.Control {
	item := termEntry(view.Bonus, "Preset", terms.Term{Name: setup.Preset.Title, Summary: setup.Preset.Summary})
	if setup.BeyondChoices() {
		item.Note = locale.T("Changed by your options or your settings file")
	}
	var names []string
	for _, offered := range preset.All() {
		if offered.Bots == 0 { // the others are under Party
			names = append(names, offered.Name)
		}
	}
	return menu.Stepper(item, func(step int) {
		s.choices.Preset = menu.Step(setup.Preset.Name, names, step)
		brought := s.profile.Setup.WithPreset(s.choices.Preset).Choices()
		s.choices.Wrap, s.choices.Width, s.choices.Height = brought.Wrap, brought.Width, brought.Height
	})
}
