// Package play is the screens that show a game: a round, its result, a pilot's round, a replay and the classic game.
package play

import (
	"snakegame/game"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/profile"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// Exits are where these screens lead, besides to each other and home.
type Exits struct{ Quit, Levels, Calendar func() }

// Series is the rounds that are played one after another without going home. It leads from each screen to the next.
type Series struct {
	Stack   *screen.Stack
	Display *stage.Display
	Profile *profile.Profile
	Keeper  *Keeper
	Exits   Exits

	watchSpeed int // steps above real time
}

// Start shows a match, ready to start. If it cannot, nothing changes.
func (s *Series) Start(spec match.Spec) error {
	g, pilots, err := s.Keeper.prepare(spec)
	if err == nil {
		s.begin(g, pilots)
	}
	return err
}

// Resume shows a saved game, paused. The programs take the seats of its outside bots, if they fit it.
func (s *Series) Resume(g *store.Game, standIns []game.Pilot, programs []match.Program) {
	s.begin(g, reseat(g, standIns, programs))
}

// again begins another round of a match that has been played or tried before, and so can be.
func (s *Series) again(spec match.Spec) { _ = s.Start(spec) }

func (s *Series) begin(g *store.Game, pilots []game.Pilot) {
	playing := stage.New(s.Display, g.Spec, g.World, pilots)
	playing.Record = g.Record
	s.Keeper.Report.Latest = &g.Spec
	if g.Seed == s.Profile.Setup.Seed { // following on from a level's or a daily's would deal the same game every time
		s.Profile.Setup.Seed++
	}
	if g.Piloted() {
		s.Stack.Only(newPilotRound(s, g, playing))
	} else {
		s.Stack.Only(newRound(s, g, playing))
	}
}

// levelsButton leads from a level's card back to the list, by way of home. Any other game has none.
func (s *Series) levelsButton(spec match.Spec, goHome func()) []menu.Control {
	if spec.Rules.Level == nil || spec.Rules.Players > 1 {
		return nil
	}
	return []menu.Control{menu.Button("Levels", view.Levels, input.Nothing, func() { goHome(); s.Exits.Levels() })}
}

// modeAndSpeed returns the buttons that change a match between rounds, and remember the change.
func (s *Series) modeAndSpeed(spec match.Spec, change func(match.Spec)) []menu.Control {
	if spec.Daily != "" || spec.IsContest() || spec.Rounds > 1 || spec.IsParty() || spec.Challenge.Given() {
		return nil // these are played as they were set up
	}
	speed := SpeedButton(spec.Rules, func(step match.SpeedStep) {
		spec.Rules.Speed, spec.Rules.Gentle = step.Rules()
		s.Profile.KeepSpeedStep(step)
		change(spec)
	})
	if l := spec.Level(); l != nil && l.Mode != "" {
		return []menu.Control{speed} // another mode would earn no stars
	}
	return []menu.Control{ModeButton(spec.Rules, func(mode game.Mode) {
		spec.Rules.Mode = mode
		s.Profile.KeepMode(mode)
		change(spec)
	}), speed}
}

// ModeButton steps to the next mode that the board can hold. Its label says who is in the garden now.
func ModeButton(rules game.Rules, set func(game.Mode)) menu.Control {
	company := terms.BriefCompany[rules.Mode]
	button := menu.Button(company, "", input.NextMode, func() {
		for rules.Mode = menu.Step(rules.Mode, game.Modes(), 1); rules.Validate() != nil; {
			rules.Mode = menu.Step(rules.Mode, game.Modes(), 1)
		}
		set(rules.Mode)
	})
	button.Label = locale.Title(company)
	return button
}

// SpeedButton steps to the next speed.
func SpeedButton(rules game.Rules, set func(match.SpeedStep)) menu.Control {
	step := match.StepOf(rules.Speed, rules.Gentle)
	return menu.Button("Speed: {speed}", "", input.NextSpeed, func() { set(menu.Step(step, match.SpeedSteps(), 1)) },
		locale.Text("speed", locale.T(step.Term().Name)))
}
