package app

import (
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// guests looks after the outside bots of the round that is being played.
type guests struct {
	stage   *stage // nil between rounds
	fault   string // the latest, in full
	notice  *view.Item
	noticed time.Time
}

const standInLine = "Your own bot is not here, so the hard bot plays as Guest."

// standInLines owns up to a stand-in, or its wins would pass for the guest's.
func standInLines(spec match.Spec) []string {
	if slices.Contains(spec.Guests, nil) {
		return []string{standInLine}
	}
	return nil
}

// reseatGuests gives a saved game the guests that the options name, if they fit it, and returns its pilots.
func (a *App) reseatGuests(g *store.Game, standIns []game.Pilot) []game.Pilot {
	spec := g.Spec
	if spec.Guests = a.asked.Guests; len(g.Guests) == 0 || len(spec.Guests) != len(g.Guests) {
		return standIns
	}
	pilots, err := spec.Pilots()
	if err != nil {
		return standIns
	}
	g.Guests = spec.Guests
	return pilots
}

// dismiss tells them that the round is over or abandoned.
func (g *guests) dismiss() {
	if g.stage != nil {
		match.DismissGuests(g.stage.pilots, &g.stage.world.Scene)
	}
	g.stage, g.notice = nil, nil
}

// hearGuests passes on what went wrong with any guest: briefly now, and in full on the result and the console.
func (a *App) hearGuests(spec match.Spec) {
	if a.now.Sub(a.guests.noticed) > hintTime {
		a.guests.notice = nil
	}
	for i, guest := range spec.Guests {
		if guest == nil {
			continue
		}
		if err := guest.TakeFault(); err != nil {
			a.report.warn(err.Error())
			name := spec.Seats()[spec.People()+spec.Bots+i].Name
			a.guests.fault, a.guests.noticed = sentence(err.Error()), a.now
			a.guests.notice = &view.Item{Picture: view.Bot, Label: name + " gave no move, and goes straight on."}
		}
	}
}

// awaitsGuest reports whether an outside bot has yet to have its time: before its first move, or in a game that is sped up.
func (s *stage) awaitsGuest() bool {
	return (s.world.Tick == s.firstTick || s.speed > 1) && slices.ContainsFunc(s.pilots, func(pilot game.Pilot) bool {
		guest, ok := pilot.(interface{ Thinking(*game.Scene) bool })
		return ok && guest.Thinking(&s.world.Scene)
	})
}
