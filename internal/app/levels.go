package app

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/app/describe"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/play"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/stage"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// A level's tile takes about this many columns of room.
const tileRoom = 5

// levelsScreen is the campaign, garden by garden, and then the player's own levels.
type levelsScreen struct {
	profile *profile.Profile
	display *stage.Display
	gardens []level.Garden
	results map[string]store.LevelResult
	back    menu.Control
	play    func(match.Spec)
}

func (a *App) openLevels() {
	s := &levelsScreen{profile: a.profile, display: a.display, back: a.stack.BackButton()}
	jobs.Load(a.jobs, func() ([]*level.Level, []error) {
		levels, problems := a.store.Levels()
		results, err := a.store.LevelResults()
		s.results = results
		return levels, append(problems, err)
	}, func(levels []*level.Level, problems []error) {
		s.gardens = level.Gardens(levels)
		list := a.stack.OpenList(s.page)
		s.play = func(spec match.Spec) { list.Complain(a.Play(spec)) }
		list.Focus = max(0, slices.IndexFunc(s.page().Controls(), func(c menu.Control) bool { return c.Kind == view.Tile && !c.Won }))
		list.Complain(problems...)
	})
}

func (s *levelsScreen) page() menu.Page {
	p := menu.List(locale.T("Levels"))
	var campaign view.Stars
	for _, garden := range s.gardens {
		var tiles []menu.Control
		var stars view.Stars
		for _, l := range garden.Levels {
			tile := s.tile(l)
			tiles, stars = append(tiles, tile), sum(stars, tile.Stars)
		}
		if garden.InCampaign() {
			campaign = sum(campaign, stars)
		}
		p.Add(menu.Control{Item: view.Item{
			Kind: view.Heading, Label: locale.T(garden.Title), Stars: view.Stars{Won: min(stars.Won, 1), Of: 1},
			Value: locale.T("{won} of {stars}", locale.Int("won", stars.Won), locale.Int("stars", stars.Of)),
		}})
		p.AddGrid(min(max(s.display.Room.X/tileRoom, 2), 3), tiles...)
	}
	rules, buttons := s.plainMatch().Rules, []menu.Control{s.back}
	tally := locale.Message("{won} of {stars} stars. The quicker you win, the more you earn.")
	if rules.Gentle {
		tally = "{won} of {stars} stars. A gentle win earns one."
	}
	p.Lines = []string{locale.T(tally, locale.Int("won", campaign.Won), locale.Int("stars", campaign.Of))}

	if !s.gardens[len(s.gardens)-1].InCampaign() { // a level of the campaign brings its mode
		company := play.ModeButton(rules, s.profile.KeepMode)
		company.Label = locale.T("Your levels: {company}", locale.Text("company", locale.T(terms.BriefCompany[rules.Mode])))
		buttons = append(buttons, company)
	}
	p.Add(append(buttons, play.SpeedButton(rules, s.profile.KeepSpeedStep))...)
	return p
}

func sum(a, b view.Stars) view.Stars { return view.Stars{Won: a.Won + b.Won, Of: a.Of + b.Of} }

func (s *levelsScreen) tile(l *level.Level) menu.Control {
	result := s.results[l.ID]
	item := view.Item{
		Kind: view.Tile, Label: l.Title(), Note: text.Title(levelNote(l)), Map: new(l.Apply(game.Standard())),
		Stars: describe.Stars(result.Stars(), l.Stars), Won: result.Stars() > 0,
	}
	chosen := s.profile.Setup.Rules
	if best := result.Time(chosen.Speed); best > 0 && !chosen.Gentle {
		item.Note = locale.T("{best} - {note}", locale.Text("best", locale.Stopwatch(best)), locale.Text("note", item.Note))
	}
	return menu.Control{Item: item, Press: func() {
		spec := s.plainMatch().AsTrial(l)
		if spec.Rules.Validate() != nil {
			spec.Rules.Mode = game.Basic // a small level has no room for the peacock
		}
		s.play(spec)
	}}
}

// levelNote names what a level brings, the most striking first, or else its goal.
func levelNote(l *level.Level) string {
	var opponent, peacock string
	if l.Race > 0 {
		opponent = locale.T("race")
	} else if l.Mode.HasRival() {
		opponent = locale.T("rival")
	}
	if l.Mode.HasPeacock() {
		peacock = locale.T("peacock")
	}
	switch brings := locale.List(opponent, peacock, terms.Mix(l.Twists)); {
	case brings != "":
		return brings
	case l.ExtraFoods > 0:
		return terms.Foods(l.ExtraFoods + 1)
	case l.PowerUps:
		return locale.T("power-ups")
	}
	return l.Aim()
}

// plainMatch is one person under the standard rules, with the name, mode, speed, rival and peacock that were last chosen.
func (s *levelsScreen) plainMatch() match.Spec {
	setup, last, choices := match.NewSetup(), s.profile.Setup, s.profile.Choices()
	setup.Names, setup.Seed, setup.Rival = last.Names, last.Seed, choices.Rival
	setup.Rules.Mode, setup.Rules.Speed, setup.Rules.FairPeacock = last.Rules.Mode, last.Rules.Speed, !choices.WildPeacock
	setup.Rules.Gentle = last.Rules.Gentle
	return setup.Spec()
}
