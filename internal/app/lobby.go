package app

import (
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/match/preset"
	"snakegame/internal/store"
)

// lobby is Party: people join by pressing their keys or their gamepads, and bots fill the other seats.
type lobby struct {
	draftScreen
	party  match.PartyChoices
	levels []*level.Level
}

func (a *App) openLobby() {
	l := &lobby{party: a.partyChoices()}
	l.sheet, l.draft = a.newSheet(l.page), &draft{choices: &l.party.Choices, spec: l.match, started: l.keepChoices}
	if len(a.seating) == 0 {
		a.seating = input.Seating{a.controller}
	}
	a.await(func() { l.levels, _ = a.Store.Levels() }, func() { // Levels lists the faults
		if own := a.asked.Level; own != nil && !slices.ContainsFunc(l.levels, func(l *level.Level) bool { return l.ID == own.ID }) {
			l.levels = append(l.levels, own)
		}
		l.reseat(a.seating)
		l.focus = l.page().count() - 1 // Start
		a.open(l)
	})
}

// partyChoices returns the party that the options ask for, or the last one, or an arena.
func (a *App) partyChoices() match.PartyChoices {
	if a.asked.NeedsLobby() {
		return a.asked.PartyChoices()
	}
	if last := a.Remembered.Party; last != nil && a.asked.WithParty(*last, nil).Validate() == nil {
		return *last
	}
	return match.NewSetup().WithPreset(preset.Parties()[0].Name).PartyChoices()
}

func (l *lobby) setup() match.Setup {
	setup := l.asked
	setup.Names, setup.Seed, setup.Rules.Speed = l.Setup.Names, l.Setup.Seed, l.Setup.Rules.Speed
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
	spec.Seating = l.seating.String()
	return spec
}

func (l *lobby) keepChoices() {
	party, answers := l.party, l.Answers
	l.remember(func(r *store.Remembered) { r.Party = &party })
	answers.Speed = l.Setup.Rules.Speed
	l.KeepAnswers(answers)
}

func (l *lobby) reseat(seating input.Seating) {
	l.seating, l.party.Players = seating, len(seating)
	l.refresh()
}

func (l *lobby) hasRoom() bool { return len(l.seating) < l.mostPeople() }

func (l *lobby) unseat(person int) {
	l.reseat(slices.Delete(slices.Clone(l.seating), person, person+1))
}

func (*lobby) usesPartyKeys() bool { return true }

// handle lets the first person and the arrows work the page, so that others can try their keys without changing it.
func (l *lobby) handle(in input.Input) {
	person := slices.Index(l.seating, in.Controller())
	personal := in.Device == input.Gamepad || in.Device == input.Keyboard && in.Action == input.Steer
	switch {
	case !personal || person == 0:
		l.sheet.handle(in)
	case person < 0 && l.hasRoom() && in.Action != input.Home && in.Action != input.Nothing:
		l.reseat(append(slices.Clone(l.seating), in.Controller()))
	case in.Controller() == input.Controller{}:
		l.sheet.handle(in)
	case person > 0 && in.Action == input.Home:
		l.unseat(person)
	case person > 0 && in.Action == input.Pause:
		l.start()
	}
}
