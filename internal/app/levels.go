package app

import (
	"fmt"
	"slices"

	"snakegame/game"
	"snakegame/internal/app/view"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store"
	"snakegame/internal/text"
)

// A level's tile takes about this many columns of room.
const tileRoom = 5

func (a *App) openLevels() {
	var levels []*level.Level
	var results map[string]store.LevelResult
	var problems []error
	a.await(func() {
		var err error
		levels, problems = a.Store.Levels()
		if results, err = a.Store.LevelResults(); err != nil {
			problems = append(problems, err)
		}
	}, func() {
		s := a.newSheet(nil)
		s.build = func() page { return levelsPage(s, levels, results) }
		s.focus = max(0, slices.IndexFunc(levels, func(l *level.Level) bool { return !results[l.ID].Won }))
		s.complain(problems...)
		a.open(s)
	})
}

func levelsPage(s *sheet, levels []*level.Level, results map[string]store.LevelResult) page {
	p, won := sheetPage("Levels"), 0
	var tiles []control
	for _, l := range levels {
		result := results[l.ID]
		if result.Won {
			won++
		}
		item := view.Item{Kind: view.Tile, Label: l.Name, Note: levelNote(l, result), Map: new(l.Apply(game.Standard())), Marked: result.Won}
		tiles = append(tiles, control{Item: item, press: func() {
			if err := s.Play(s.levelMatch(l)); err != nil {
				s.problem = sentence(err.Error())
			}
		}})
	}
	p.Lines = []string{fmt.Sprintf("%d of %d won. Levels are for one player.", won, len(levels))}
	p.addGrid(min(max(s.room.X/tileRoom, 2), 4), tiles...)
	p.add(append([]control{s.backButton()}, s.modeAndSpeed(s.levelMatch(levels[0]), func(match.Spec) {})...)...)
	return p
}

func levelNote(l *level.Level, result store.LevelResult) string {
	switch {
	case result.Won:
		return "Won, best " + text.Score(result.Best)
	case l.Goal > 0:
		return fmt.Sprint("Grow to ", l.Goal)
	}
	return "Fill it"
}

// levelMatch is one person on a level under its own rules, with the name, mode, speed, rival and peacock that were last chosen.
func (a *App) levelMatch(l *level.Level) match.Spec {
	setup := match.NewSetup()
	setup.Names, setup.Seed, setup.Rival = a.Setup.Names, a.Setup.Seed, a.choices().Rival
	setup.Rules.Mode, setup.Rules.Speed = a.Setup.Rules.Mode, a.Setup.Rules.Speed
	setup.Rules.FairPeacock = !a.choices().WildPeacock
	spec := setup.Spec().OnLevel(l)
	if spec.Rules.Validate() != nil {
		spec.Rules.Mode = game.Basic // a small level has no room for the peacock
	}
	return spec
}
