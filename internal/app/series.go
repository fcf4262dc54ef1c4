package app

import (
	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/replay"
)

// series is the rounds played one after another without going home.
type series struct {
	*App
	watchSpeed int               // an index of watchSpeeds
	challenge  *replay.Challenge // the one that a link brought, or nil
}

// Play shows a match, ready to start.
func (a *App) Play(spec match.Spec) error { return a.newSeries().start(spec) }

// PlayAsAsked is Play for the Setup that the App was given.
func (a *App) PlayAsAsked() error { return a.Play(a.asked.Spec()) }

// Resume shows a saved game, paused.
func (a *App) Resume(g *store.Game, pilots []game.Pilot) {
	a.newSeries().begin(g, a.reseatGuests(g, pilots))
}

func (a *App) newSeries() *series {
	return &series{App: a, watchSpeed: normalWatchSpeed}
}

// start begins a round. If it cannot, nothing changes.
func (s *series) start(spec match.Spec) error {
	g, pilots, err := s.prepare(spec)
	if err == nil {
		s.begin(g, pilots)
	}
	return err
}

// prepare sets a round up. One in the middle of a match is saved at once, since it holds the tally.
func (s *series) prepare(spec match.Spec) (*store.Game, []game.Pilot, error) {
	g, pilots, err := store.NewGame(spec)
	if err == nil && spec.UnderWay() && spec.Pilot == "" {
		save := s.Store.Checkpoint(g)
		var failure error
		s.later(func() { failure = save() }, func() {
			if failure != nil {
				s.report.warn("the match is not saved: " + failure.Error())
			}
		})
	}
	return g, pilots, err
}

func (s *series) begin(g *store.Game, pilots []game.Pilot) {
	stage := s.newStage(g.World, pilots)
	stage.record, stage.bots = g.Record, g.Computers()
	s.guests.dismiss()
	s.guests = guests{stage: stage}
	s.report.Latest, s.Setup.Seed = &g.Spec, g.Seed+1
	if g.Pilot != "" {
		s.screens = []screen{s.newPilotRound(g, stage)}
		return
	}
	r := &round{series: s, stage: stage, menu: s.newMenu(noFocus), game: g, seating: input.ParseSeating(g.Seating)}
	r.summonGhost()
	r.hints.notice(input.Input{Device: s.device})
	s.screens = []screen{r}
}

// finish is keep for a game that is being left. A save that was not played on stays a save.
func (s *series) finish(g *store.Game) {
	if !g.Played() {
		s.release(g)
		if g.World.Tick > 0 || g.UnderWay() && g.Pilot == "" {
			s.report.addOutcome("The game is still saved", g.Spec, &g.World.Scene)
			s.report.Notes = []string{store.ResumeAdvice}
		}
		return
	}
	s.keep(g, nil)
}

func (s *series) release(g *store.Game) { s.later(func() { s.Store.Release(g) }, nil) }

// keep stores a game as it stands, which ends it, and passes the receipt on if anyone waits for it.
func (s *series) keep(g *store.Game, then func(store.Receipt)) {
	s.report.addOutcome(verdict(g.Spec, &g.World.Scene), g.Spec, &g.World.Scene)
	var receipt store.Receipt
	ended := s.now
	s.later(func() { receipt = s.Store.Finish(g, ended) }, func() {
		if s.report.add(receipt); receipt.Table != nil {
			s.Scores = receipt.Table
		}
		if then != nil {
			then(receipt)
		}
	})
}

// again begins another round of a match that has been played or tried before, and so can be.
func (s *series) again(spec match.Spec) { _ = s.start(spec) }

// modeAndSpeed returns the buttons that change a match between rounds. A mode that the board cannot hold is passed over.
func (a *App) modeAndSpeed(spec match.Spec, change func(match.Spec)) []control {
	if spec.Daily != "" || spec.IsContest() || spec.Rounds > 1 || spec.IsParty() {
		return nil // these are played as they were set up
	}
	changed := func() {
		answers := a.Answers
		answers.Mode, answers.Speed = spec.Rules.Mode, spec.Rules.Speed
		a.Setup.Rules.Mode, a.Setup.Rules.Speed = answers.Mode, answers.Speed
		a.KeepAnswers(answers)
		change(spec)
	}
	buttons := []control{
		a.button("Mode: "+string(spec.Rules.Mode), "", input.NextMode, func() {
			for spec.Rules.Mode = stepFrom(spec.Rules.Mode, game.Modes(), 1); spec.Rules.Validate() != nil; {
				spec.Rules.Mode = stepFrom(spec.Rules.Mode, game.Modes(), 1)
			}
			changed()
		}),
		a.button("Speed: "+string(spec.Rules.Speed), "", input.NextSpeed, func() {
			spec.Rules.Speed = stepFrom(spec.Rules.Speed, game.Speeds(), 1)
			changed()
		}),
	}
	if l := spec.Level(); l != nil && l.Mode != "" {
		return buttons[1:] // another mode would earn no stars
	}
	return buttons
}
