package app

import (
	"cmp"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/internal/input"
	"snakegame/internal/store"
	"snakegame/internal/store/scores"
	"snakegame/internal/view"
)

const (
	// How long one player waits for the others to choose a direction.
	partnerWait = 2 * time.Second
	// A game of more cells a second than strollingSpeed counts down from three before it resumes.
	strollingSpeed = 4
	countdownBeat  = 400 * time.Millisecond
)

// round is the screen on which people play, from the first key to the last move.
type round struct {
	*series
	*stage
	menu
	game        *store.Game
	seating     input.Seating
	best        float64 // the first player's score to beat
	bestFrom    *scores.Table
	startAt     time.Time // when a wait for the other players, or a countdown, ends; zero if there is none
	checkpoints checkpoints
	hints       hints
	problem     string // why the game could not be saved
	ranBefore   bool
	stored      bool
}

func (r *round) handle(in input.Input) {
	r.hints.notice(in)
	switch {
	case r.phase == view.Over:
	case in.Action == input.AutoPause:
		r.hold()
	case in.Repeat && !(in.Action == input.Steer && r.phase == view.Running && r.keysAreMoves()):
	case in.Action == input.Steer:
		r.turn(in)
	case r.phase == view.Running && in.Action == input.Confirm && r.game.Skippable(&r.world.Scene):
		r.skip(r.game.Spec)
	case r.phase == view.Running || r.countsDown():
		if interrupts(in) {
			r.makeTypedMoves()
			r.hold()
		}
	case in.Action == input.Quit:
		r.quit()
	case in.Action == input.Home && !r.game.Played() || in.Action == input.Back && r.unplayed():
		r.goHome()
	case r.phase == view.Paused && (in.Action == input.Back || in.Action == input.Confirm && r.focus == noFocus):
		r.resume()
	default:
		r.menu.handle(r.page(), in)
	}
}

// unplayed reports whether the game is still as it was set up or saved, and has not been set running.
func (r *round) unplayed() bool { return !r.game.Played() && !r.ranBefore }

// interrupts reports whether an input pauses a game that is running. No one key ends it.
func interrupts(in input.Input) bool {
	return slices.Contains([]input.Action{input.Pause, input.Confirm, input.Back, input.Home, input.Quit}, in.Action)
}

// hold pauses, and calls off any wait.
func (r *round) hold() {
	if r.phase == view.Running || r.countsDown() {
		r.pause()
		r.ranBefore = true
		r.menu, r.problem = r.newMenu(noFocus), ""
	}
	r.startAt = time.Time{}
}

// resume gives the players a moment to find their snakes, unless the game waits for them anyway.
func (r *round) resume() {
	if r.keysAreMoves() || r.world.CellsPerSecond(0) <= strollingSpeed {
		r.run()
		return
	}
	r.startAt = r.now.Add(3 * countdownBeat)
}

// turn steers, which also starts or resumes the game. A round starts once everyone has chosen
// a direction, so that the first to press gains nothing. Where keys are moves, each goes at their own pace.
func (r *round) turn(in input.Input) {
	person := r.personAt(in.Controller())
	if person < 0 {
		return
	}
	r.steer(person, in.Direction)
	switch {
	case r.phase == view.Running || r.countsDown():
	case r.phase == view.Paused:
		r.resume()
	case r.undecided() < 0 || r.keysAreMoves():
		r.run()
	case r.startAt.IsZero():
		r.startAt = r.now.Add(partnerWait)
	}
}

// personAt returns whose a controller is, or -1. One that is nobody's steers for the first person, unless it is a party's stray key.
func (r *round) personAt(c input.Controller) int {
	person := r.seating.Person(c, r.game.People())
	if person < 0 && !r.usesPartyKeys() && (r.game.People() == 1 || len(r.seating) == 0) {
		return 0
	}
	return person
}

func (r *round) usesPartyKeys() bool {
	return r.seating.NeedsPartyKeys(r.game.People())
}

// undecided returns a person who has yet to choose a direction, or -1.
func (r *round) undecided() int {
	return slices.IndexFunc(r.turns, func(t *input.Turns) bool { return t != nil && t.Latest() == entities.None })
}

func (r *round) waitsForPartner() bool { return r.phase == view.Ready && !r.startAt.IsZero() }

func (r *round) countsDown() bool { return r.phase == view.Paused && !r.startAt.IsZero() }

func (r *round) advance() {
	if r.bestFrom != r.Scores { // the last round may have been stored only now
		r.bestFrom = r.Scores
		_, r.best = store.RankedWith(r.Scores.Entries, r.game.Spec).Record(r.game.Seats()[0].Name)
	}
	if (r.waitsForPartner() || r.countsDown()) && !r.now.Before(r.startAt) {
		r.run()
	}
	r.play()
	r.hearGuests(r.game.Spec)
	if r.phase == view.Over {
		r.showResult(r.game, r.stage, r.best)
		return
	}
	r.hints.advance(r.App, r.stage)
	r.checkpoints.advance(r.App, r.game, r.phase)
}

func (r *round) show(v *view.View) {
	showMatch(v, r.stage, r.game.Spec, r.best)
	r.showStars(v.Status)
	if r.ghost != nil && r.ghost.wonIn > 0 {
		v.Status.Best, v.Status.NewBest = "Best "+exactTime(r.ghost.wonIn), false
	}
	v.Moving = v.Moving || r.waitsForPartner() || r.countsDown()
	switch {
	case r.phase == view.Running && r.game.Skippable(&r.world.Scene):
		v.Hint = r.skipHint()
	case r.phase == view.Running:
		v.Hint = cmp.Or(r.guests.notice, r.hints.shown)
	case r.countsDown():
		v.Caption, v.Board.Countdown = caption(scoreList(r.game.Spec, v.Board.Scene)), int((r.startAt.Sub(r.now)+countdownBeat-1)/countdownBeat)
	default:
		v.Page = r.menu.view(r.page())
	}
}

// save keeps the game for later and then goes on, or says why it cannot.
func (r *round) save(then func()) {
	var receipt store.Receipt
	var err error
	r.await(func() { receipt, err = r.Store.Save(r.game) }, func() {
		if err != nil {
			r.problem = sentence(err.Error())
			return
		}
		r.stored = true
		r.report.Standings = nil // an earlier round's rank would read as this one's
		r.report.addOutcome("Game saved", r.game.Spec, &r.world.Scene)
		r.report.add(receipt)
		then()
	})
}

func (r *round) goHome() {
	if !r.game.Played() {
		r.release(r.game)
		r.Home()
		return
	}
	r.save(r.Home)
}

// leave scores the game, or saves it if the program is being ended from outside.
// If it cannot be saved, it is scored rather than lost.
func (r *round) leave(how input.Action) {
	r.makeTypedMoves()
	if how == input.SaveAndExit && !r.stored && r.world.Tick > 0 && !r.world.Over() {
		r.save(func() {})
		if r.finishJobs(); !r.stored {
			r.report.warn(r.problem)
		}
	}
	if !r.stored {
		r.finish(r.game)
	}
}
