package app

import (
	"slices"

	"snakegame/game"
	"snakegame/internal/app/jobs"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/store"
)

// lobby is Party: people join by pressing their keys or their gamepads, and bots fill the other seats.
type lobby struct {
	draftScreen
	stack      *screen.Stack
	profile    *profile.Profile
	openSnakes func(person int, buttons ...menu.Control)

	asked  match.Setup
	party  match.PartyChoices
	levels []*level.Level
	seats  match.Roster  // but for the outside bots; each person's look is still their number
	joined *match.Roster // the people among them, who are there again at the next visit
}

func (a *App) openLobby() {
	l := &lobby{stack: a.stack, profile: a.profile, openSnakes: a.openSnakes, asked: a.asked, party: partyChoices(a.asked, a.profile.Remembered.Party), joined: &a.joined}
	l.List = a.stack.NewList(l.page)
	l.draft = &draft{display: a.display, stack: a.stack, choices: &l.party.Choices, spec: l.match, play: func(spec match.Spec) {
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

// partyChoices returns the party that the options ask for, or the last one, or an arena.
func partyChoices(asked match.Setup, last *match.PartyChoices) match.PartyChoices {
	if asked.NeedsLobby() {
		return asked.PartyChoices()
	}
	if last != nil && asked.WithParty(*last, nil).Validate() == nil {
		return *last
	}
	return match.NewSetup().WithPreset(preset.Parties()[0].Name).PartyChoices()
}

func (l *lobby) setup() match.Setup {
	setup := l.asked
	setup.Seed, setup.Rules.Speed = l.profile.Setup.Seed, l.profile.Setup.Rules.Speed
	setup.Rules.Gentle = l.profile.Setup.Rules.Gentle
	return setup.WithParty(l.party, l.ground())
}

// ground returns the level that is chosen, or nil.
func (l *lobby) ground() *level.Level {
	if i := slices.IndexFunc(l.levels, func(offered *level.Level) bool { return offered.ID == l.party.Level }); i >= 0 {
		return l.levels[i]
	}
	return nil
}

func (l *lobby) match() match.Spec {
	spec := l.setup().Spec()
	spec.Players = l.seats
	for _, program := range l.asked.OutsideBots {
		spec.Players = spec.Players.With(match.Seat{Kind: match.OutsideBot, Program: program})
	}
	return l.profile.Dress(spec)
}

func (l *lobby) keepChoices() {
	party := l.party
	l.profile.Remember(func(r *store.Remembered) { r.Party = &party })
}

// reseat has bots come and go round these seats, until there are as many as the choices ask for.
func (l *lobby) reseat(seats match.Roster) {
	l.party.Players = seats.Count(match.Person)
	setup := l.setup()
	l.seats = seats.FilledTo(l.party.Players+setup.Bots, setup.BotLevel)
	for i, person := range l.seats[:l.party.Players] {
		l.seats[i].Name = l.profile.Setup.Names[person.Look] // which Play may have changed
	}
	*l.joined = l.seats[:l.party.Players]
}

func (l *lobby) join(c input.Controller) { l.reseat(l.seats.Joined(l.profile.Setup.Names, c.String())) }

func (l *lobby) seating() input.Seating { return input.ParseSeating(l.seats.Controllers()) }

func (l *lobby) hasRoom() bool {
	return l.party.Players < min(match.MaxPeople, game.MaxPlayers-len(l.asked.OutsideBots))
}

// Return follows a change of name.
func (l *lobby) Return() { l.reseat(l.seats) }

func (*lobby) Keys() screen.KeyUse { return screen.KeyUse{Menu: true, Party: true} }

// Handle lets the first person and the arrows work the page, so that others can try their keys without changing it.
func (l *lobby) Handle(in input.Input) {
	person := slices.Index(l.seating(), in.Controller())
	personal := in.Device == input.Gamepad || in.Device == input.Keyboard && in.Action == input.Steer
	switch {
	case personal && person < 0 && l.hasRoom() && in.Action != input.Home && in.Action != input.Nothing:
		l.join(in.Controller())
	case !personal || person == 0 || in.Controller() == input.Controller{}:
		l.List.Handle(in)
		l.reseat(l.seats) // to follow the choices
	case person > 0 && in.Action == input.Home:
		l.reseat(l.seats.Without(person))
	case person > 0 && in.Action == input.Pause:
		l.draft.start()
	}
}
