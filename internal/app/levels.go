package app

import (
	"fmt"
	"slices"
	"strings"

	"snakegame/game"
	"snakegame/internal/input"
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
	*sheet
	gardens []level.Garden
	results map[string]store.LevelResult
}

func (a *App) openLevels() {
	s := &levelsScreen{}
	s.sheet = a.newSheet(s.page)
	var problems []error
	a.await(func() {
		var levels []*level.Level
		var err error
		levels, problems = a.Store.Levels()
		if s.results, err = a.Store.LevelResults(); err != nil {
			problems = append(problems, err)
		}
		s.gardens = level.Gardens(levels)
	}, func() {
		s.focus = max(0, slices.IndexFunc(slices.Concat(s.page().rows...), func(c control) bool { return c.Kind == view.Tile && !c.Won }))
		s.complain(problems...)
		a.open(s)
	})
}

func (s *levelsScreen) page() page {
	p := sheetPage("Levels")
	var campaign view.Stars
	for _, garden := range s.gardens {
		var tiles []control
		var stars view.Stars
		for _, l := range garden.Levels {
			tile := s.tile(l)
			tiles, stars = append(tiles, tile), sum(stars, tile.Stars)
		}
		if garden.InCampaign() {
			campaign = sum(campaign, stars)
		}
		p.add(control{Item: view.Item{
			Kind: view.Heading, Label: garden.Title, Value: fmt.Sprint(stars.Won, " of ", stars.Of), Stars: view.Stars{Won: min(stars.Won, 1), Of: 1},
		}})
		p.addGrid(min(max(s.room.X/tileRoom, 2), 3), tiles...)
	}
	p.Lines = []string{fmt.Sprintf("%d of %d stars. The quicker you win, the more you earn.", campaign.Won, campaign.Of)}

	// A level of the campaign brings its mode, so that button is only for the player's own.
	buttons := s.modeAndSpeed(s.plainMatch(), func(match.Spec) {})
	if s.gardens[len(s.gardens)-1].InCampaign() {
		buttons = slices.DeleteFunc(buttons, func(c control) bool { return c.shortcut.Action == input.NextMode })
	} else {
		buttons[0].Label = "Your levels: " + string(s.Setup.Rules.Mode)
	}
	p.add(append([]control{s.backButton()}, buttons...)...)
	return p
}

// levelsButton leads from a level's card back to the list, by way of home. Any other game has none.
func (a *App) levelsButton(spec match.Spec, goHome func()) []control {
	if spec.Rules.Level == nil || spec.Rules.Players > 1 {
		return nil
	}
	return []control{a.button("Levels", view.Levels, input.Nothing, func() { goHome(); a.openLevels() })}
}

func sum(a, b view.Stars) view.Stars { return view.Stars{Won: a.Won + b.Won, Of: a.Of + b.Of} }

func (s *levelsScreen) tile(l *level.Level) control {
	result := s.results[l.ID]
	item := view.Item{
		Kind: view.Tile, Label: l.Name, Note: levelNote(l), Map: new(l.Apply(game.Standard())),
		Stars: starsOf(result.Stars(), l.Stars), Won: result.Stars() > 0,
	}
	if best := result.Time(s.Setup.Rules.Speed); best > 0 {
		item.Note = exactTime(best) + " - " + item.Note
	}
	return control{Item: item, press: func() {
		if err := s.Play(s.levelMatch(l)); err != nil {
			s.problem = sentence(err.Error())
		}
	}}
}

// levelNote names what a level brings, the most striking first, or else its goal.
func levelNote(l *level.Level) string {
	var brings []string
	if l.Race > 0 {
		brings = append(brings, "race")
	} else if l.Mode.HasRival() {
		brings = append(brings, "rival")
	}
	if l.Mode.HasPeacock() {
		brings = append(brings, "peacock")
	}
	for _, twist := range twistsIn(l.Twists) {
		brings = append(brings, twist.String())
	}
	switch {
	case brings != nil:
		return text.Title(strings.Join(brings, ", "))
	case l.ExtraFoods > 0:
		return text.Count(l.ExtraFoods+1, "food")
	case l.PowerUps:
		return "Power-ups"
	}
	return text.Title(l.Aim())
}

// plainMatch is one person under the standard rules, with the name, mode, speed, rival and peacock that were last chosen.
func (a *App) plainMatch() match.Spec {
	setup, choices := match.NewSetup(), a.choices()
	setup.Names, setup.Seed, setup.Rival = a.Setup.Names, a.Setup.Seed, choices.Rival
	setup.Rules.Mode, setup.Rules.Speed, setup.Rules.FairPeacock = a.Setup.Rules.Mode, a.Setup.Rules.Speed, !choices.WildPeacock
	return setup.Spec()
}

func (a *App) levelMatch(l *level.Level) match.Spec {
	spec := a.plainMatch().AsTrial(l)
	if spec.Rules.Validate() != nil {
		spec.Rules.Mode = game.Basic // a small level has no room for the peacock
	}
	return spec
}
