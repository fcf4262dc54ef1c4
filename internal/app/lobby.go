package app

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// lobby is Party: people join by pressing their keys or their gamepads, and bots fill the other seats.
type lobby struct {
	party
	openSnakes func(person int, seat *roomSeat, buttons ...menu.Control)
	online     *gateway

	seats  match.Roster  // but for the outside bots; each person's look is still their number
	joined *match.Roster // the people among them, who are there again at the next visit
}

func (a *App) openLobby() {
	l := &lobby{openSnakes: a.openSnakes, online: a.newGateway(), joined: &a.joined}
	l.party = party{stack: a.stack, profile: a.profile, base: a.asked, choosing: true, choices: a.asked.UsualParty(a.profile.Remembered.Party)}
	l.base.Seed, l.base.Rules.Speed, l.base.Rules.Gentle = a.profile.Setup.Seed, a.profile.Setup.Rules.Speed, a.profile.Setup.Rules.Gentle
	l.List = a.stack.NewList(l.page)
	l.draft = &draft{display: a.display, stack: a.stack, choices: &l.choices.Choices, spec: l.match, play: func(spec match.Spec) {
		l.keepChoices()
		_ = a.newSeries().Start(spec)
	}}
	if len(a.joined) == 0 {
		l.join(a.devices.Controller)
	}
	l.reseat(a.joined)
	jobs.Load(a.jobs, a.store.Levels, func(levels []*level.Level, _ []error) { // Levels lists the faults
		if own := a.asked.Level; own != nil && !slices.ContainsFunc(levels, func(l *level.Level) bool { return l.ID == own.ID }) {
			levels = append(levels, own)
		}
		l.levels = levels
		l.FocusLast()
		a.stack.Open(l)
	})
}

func (l *lobby) match() match.Spec {
	spec := l.setup().Spec()
	spec.Players = l.seats
	for _, program := range l.base.OutsideBots {
		spec.Players = spec.Players.With(match.Seat{Kind: match.OutsideBot, Program: program})
	}
	return l.profile.Dress(spec)
}

func (l *lobby) keepChoices() {
	choices := l.choices
	l.profile.Remember(func(r *store.Remembered) { r.Party = &choices })
}

// reseat has bots come and go round these seats, until there are as many as the choices ask for.
func (l *lobby) reseat(seats match.Roster) {
	l.choices.Players = seats.Count(match.Person)
	setup := l.setup()
	l.seats = seats.FilledTo(l.choices.Players+setup.Bots, setup.BotLevel)
	for i, person := range l.seats[:l.choices.Players] {
		l.seats[i].Name = l.profile.Setup.Names[person.Look] // which Play may have changed
	}
	*l.joined = l.seats[:l.choices.Players]
}

func (l *lobby) join(c input.Controller) { l.reseat(l.seats.Joined(l.profile.Setup.Names, c.String())) }

func (l *lobby) part(person int) { l.reseat(l.seats.Without(person)) }

func (l *lobby) seating() input.Seating { return input.ParseSeating(l.seats.Controllers()) }

func (l *lobby) hasRoom() bool {
	return l.choices.Players < min(match.MaxPeople, game.MaxPlayers-len(l.base.OutsideBots))
}

// Return follows a change of name.
func (l *lobby) Return() { l.reseat(l.seats) }

func (l *lobby) Handle(in input.Input) {
	l.handle(in, l)
	l.reseat(l.seats) // to follow the choices
}

func (l *lobby) Advance() { draftScreen{l.List, l.draft}.Advance() }

func (l *lobby) Show(v *view.View) { draftScreen{l.List, l.draft}.Show(v) }
