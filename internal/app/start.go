package app

import (
	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/play"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/match/daily"
	"snakegame/internal/store"
	"snakegame/internal/store/replay"
	"snakegame/internal/view"
)

func (a *App) newSeries() *play.Series {
	return &play.Series{
		Stack: a.stack, Display: a.display, Profile: a.profile, Keeper: a.keeper,
		Exits: play.Exits{Quit: a.quit, Levels: a.openLevels, Calendar: a.openDaily},
	}
}

// Play shows a new match, ready to start, with the people in their own snakes.
func (a *App) Play(spec match.Spec) error { return a.newSeries().Start(a.profile.Dress(spec)) }

// PlayAsAsked is Play for the Setup that the App was given.
func (a *App) PlayAsAsked() error { return a.Play(a.asked.Spec()) }

// PlayDaily is Play for a date's challenge.
func (a *App) PlayDaily(date daily.Date) error {
	return a.Play(daily.On(date).Spec(a.profile.Setup.Names[0]))
}

// OpenLink is Play for the match in the part of an address after its #. If it cannot be played, a page says why.
func (a *App) OpenLink(fragment string) {
	spec, err := replay.ParseLink(fragment, a.profile.Setup.Names[0])
	if err == nil {
		a.keeper.DropUnbegun(spec)
		err = a.Play(spec)
	}
	if err != nil {
		a.stack.Only(a.stack.NewList(func() menu.Page {
			p := menu.List(locale.T("This link cannot be played"))
			p.Lines = []string{locale.Sentence(err.Error())}
			p.Add(menu.Button("Home", view.Home, input.Back, a.Home))
			return p
		}))
	}
}

// Resume shows a saved game, paused.
func (a *App) Resume(g *store.Game, pilots []game.Pilot) {
	a.newSeries().Resume(g, pilots, a.asked.OutsideBots)
}

// Watch shows a replay.
func (a *App) Watch(recorded *replay.Playback) { a.newSeries().Watch(recorded) }

// Classic shows the IOCCC game.
func (a *App) Classic(world *game.World, opening entities.Direction) {
	a.stack.Only(play.Classic(a.display, world, opening, a.quit))
}
