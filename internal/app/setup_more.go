package app

import (
	"cmp"
	"image"
	"slices"

	"snakegame/game"
	"snakegame/internal/app/menu"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/match/preset"
	"snakegame/internal/view"
)

var modePictures = map[game.Mode]view.Picture{game.Computer: view.Rival, game.Peacock: view.Peacock, game.Both: view.Peacock, game.Basic: view.Food}

// morePage has the choices that most games leave alone.
func (s *setupScreen) morePage() menu.Page {
	p, setup := menu.List(locale.T("More")), s.setup()
	p.Add(s.playersChoice())
	if setup.People() > 1 {
		item := menu.Entry(view.Second, locale.T("Player 2"), match.ShownName(setup.Names[1]), locale.T("Has WASD, or the second gamepad"))
		p.Add(s.nameEntry(item, func(name string) { s.profile.Rename(1, name) }))
	}
	p.Add(s.edgesChoice())
	p.Add(s.boardChoice())
	p.Add(s.presetChoice(setup))
	p.Add(s.draft.stack.BackButton(), s.draft.startButton())
	return p
}

// unusualChoices names those under More that have been changed, so that none of them comes as a surprise.
func unusualChoices(setup match.Setup) (changes []string) {
	c, usual := setup.Choices(), match.NewSetup().WithPreset(setup.Preset.Name).Choices()
	add := func(changed bool, words locale.Message, values ...locale.Value) {
		if changed {
			changes = append(changes, locale.T(words, values...))
		}
	}
	add(c.Pilot != "", "autopilot")
	add(c.Players > 1, "two players")
	add(c.Preset != preset.Standard, setup.Preset.Title)
	add(c.Wrap && !usual.Wrap, "open edges")
	add(!c.Wrap && usual.Wrap, "solid edges")
	add(c.Width != usual.Width || c.Height != usual.Height, "{width} by {height} cells", locale.Int("width", c.Width), locale.Int("height", c.Height))
	add(setup.BeyondChoices(), "your own rules")
	return changes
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

func (s *setupScreen) edgesChoice() menu.Control {
	item := termEntry(view.Wall, "Edges", terms.Term{Name: "edges|Solid", Summary: "Running into an edge kills"})
	if s.choices.Wrap {
		item = termEntry(view.OpenEdge, "Edges", terms.Term{Name: "edges|Open", Summary: "Leave by one edge, come back by the other"})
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
	return menu.Stepper(item, func(step int) { s.choosePreset(menu.Step(setup.Preset.Name, names, step)) })
}

func (s *setupScreen) choosePreset(name string) {
	brought := s.profile.Setup.WithPreset(name).Choices()
	s.choices.Preset, s.choices.Wrap, s.choices.Width, s.choices.Height = name, brought.Wrap, brought.Width, brought.Height
}
