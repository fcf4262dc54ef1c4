package play

import (
	"cmp"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/internal/app/describe"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

const (
	// PartnerWait is how long one player waits for the others to choose a direction.
	PartnerWait = 2 * time.Second
	// CountdownBeat is each of the three counts before a game resumes, unless it has no more cells a second than slowEnough.
	CountdownBeat = 400 * time.Millisecond
	slowEnough    = 4
)

// round is the screen on which people play, from the first key to the last move.
type round struct {
	series  *Series
	keeper  *Keeper
	devices *menu.Devices
	game    *store.Game
	stage   *stage.Stage
	menu    menu.Menu
	seating input.Seating

	bestScore   float64   // the first player's
	startAt     time.Time // when a wait for the other players, or a countdown, ends; zero if there is none
	checkpoints checkpoints
	hints       hints
	botFaults   botFaults
	problem     string // why the game could not be saved
	showsMore   bool   // before the start, the player has asked for the card with the choices
	ranBefore   bool
	stored      bool
}

func newRound(s *Series, g *store.Game, playing *stage.Stage) *round {
	devices := s.Stack.Devices
	r := &round{
		series: s, keeper: s.Keeper, devices: devices, game: g, stage: playing,
		menu: menu.New(devices, menu.NoFocus), seating: input.ParseSeating(g.Players.Controllers()),
	}
	r.keeper.summonGhost(playing)
	r.keeper.findBest(g.Spec, &r.bestScore)
	r.hints.notice(input.Input{Device: devices.Last})
	return r
}

func (r *round) Stage() *stage.Stage { return r.stage }

func (r *round) Keys() screen.KeyUse {
	return screen.KeyUse{Party: r.seating.NeedsPartyKeys(r.game.People())}
}

func (r *round) Handle(in input.Input) {
	r.hints.notice(in)
	switch phase := r.stage.Phase; {
	case phase == view.Over:
	case in.Action == input.AutoPause:
		r.pause()
	case in.Repeat && !(in.Action == input.Steer && phase == view.Running && r.stage.KeysAreMoves()):
	case in.Action == input.Steer:
		r.turn(in)
	case phase == view.Running && in.Action == input.Confirm && r.stage.Skippable():
		r.stage.Skip()
	case phase == view.Running || r.countsDown():
		if interrupts(in) {
			r.stage.MakeTypedMoves()
			r.pause()
		}
	case in.Action == input.Quit:
		r.series.Exits.Quit()
	case phase == view.Ready && (in.Action == input.Pause || r.showsMore && (in.Action == input.Back || in.Action == input.Home)):
		r.toggleMore()
	case phase == view.Ready && (in.Action == input.NextMode || in.Action == input.NextSpeed):
		r.menu.Handle(r.moreCard(), in)
	case !r.game.Played() && (in.Action == input.Home || in.Action == input.Back && !r.ranBefore):
		r.goHome()
	case phase == view.Paused && (in.Action == input.Back || in.Action == input.Confirm && r.menu.Focus == menu.NoFocus):
		r.resume()
	default:
		r.menu.Handle(r.card(), in)
	}
}

// pause also calls off any wait.
func (r *round) pause() {
	if r.stage.Phase == view.Running || r.countsDown() {
		r.stage.Pause()
		r.ranBefore, r.menu, r.problem = true, menu.New(r.devices, menu.NoFocus), ""
	}
	r.startAt = time.Time{}
}

// resume gives the players a moment to find their snakes, unless the game waits for them anyway.
func (r *round) resume() {
	if r.stage.KeysAreMoves() || r.stage.World.CellsPerSecond(0) <= slowEnough {
		r.stage.Run()
		return
	}
	r.startAt = r.stage.Now().Add(3 * CountdownBeat)
}

// turn steers, which also starts or resumes the game. A round starts once everyone has chosen
// a direction, so that the first to press gains nothing. Where keys are moves, each goes at their own pace.
func (r *round) turn(in input.Input) {
	person := personAt(in.Controller(), r.seating, r.game.People())
	if person < 0 {
		return
	}
	r.stage.Steer(person, in.Direction)
	switch {
	case r.stage.Phase == view.Running || r.countsDown():
	case r.stage.Phase == view.Paused:
		r.resume()
	case r.undecided() < 0 || r.stage.KeysAreMoves():
		r.stage.Run()
	case r.startAt.IsZero():
		r.startAt = r.stage.Now().Add(PartnerWait)
	}
}

// personAt returns whose a controller is, or -1. One that is nobody's steers for the first person, unless it is a party's stray key.
func personAt(c input.Controller, seating input.Seating, people int) int {
	person := seating.Person(c, people)
	if person < 0 && !seating.NeedsPartyKeys(people) && (people == 1 || len(seating) == 0) {
		return 0
	}
	return person
}

// undecided returns a person who has yet to choose a direction, or -1.
func (r *round) undecided() int {
	return slices.IndexFunc(r.stage.Turns, func(t *input.Turns) bool { return t != nil && t.Latest() == entities.None })
}

func (r *round) waitsForPartner() bool { return r.stage.Phase == view.Ready && !r.startAt.IsZero() }

func (r *round) countsDown() bool { return r.stage.Phase == view.Paused && !r.startAt.IsZero() }

func (r *round) Advance() {
	if (r.waitsForPartner() || r.countsDown()) && !r.stage.Now().Before(r.startAt) {
		r.stage.Run()
	}
	r.stage.Play()
	if r.botFaults.hear(r.stage, r.keeper.Host.Log); r.stage.Phase == view.Over {
		showResult(r.series, r.game, r.stage, r.best(), r.botFaults.latest)
		return
	}
	r.hints.advance(r.series.Profile, r.stage)
	r.checkpoints.advance(r.keeper, r.game, r.stage.Phase, r.stage.Now())
}

// best returns the mark to beat: the player's best score, or their quickest win.
func (r *round) best() match.Mark {
	if r.game.Objective().Kind == match.MostPoints {
		return match.Mark{Amount: r.bestScore}
	}
	if ghost := r.stage.Ghost; ghost != nil && ghost.Mark.Reached {
		return ghost.Mark
	}
	return match.Mark{}
}

func (r *round) Show(v *view.View) {
	show(v, r.stage, r.best())
	v.Status.Stars = describe.StarsLeft(r.game.Spec, &r.stage.World.Scene)
	v.Moving = v.Moving || r.waitsForPartner() || r.countsDown()
	switch running := r.stage.Phase == view.Running; {
	case running && r.stage.Skippable():
		v.Hint = skipHint(r.devices)
	case running:
		v.Hint = cmp.Or(r.botFaults.notice, stumbleHint(v.Board), r.hints.shown)
	case r.countsDown():
		v.Caption = screen.Caption(describe.Scoreline(r.game.Spec, v.Board.Scene))
		v.Board.Countdown = int((r.startAt.Sub(r.stage.Now()) + CountdownBeat - 1) / CountdownBeat)
	default:
		v.Page = r.menu.View(r.card())
	}
}

// save keeps the game for later and then goes on, or says why it cannot.
func (r *round) save(then func()) {
	r.keeper.save(r.game, func(err error) {
		if r.stored = err == nil; r.stored {
			then()
		} else {
			r.problem = locale.Sentence(err.Error())
		}
	})
}

func (r *round) goHome() {
	if r.game.Played() {
		r.save(r.series.Stack.Home)
		return
	}
	r.keeper.release(r.game)
	r.series.Stack.Home()
}

// Leave scores the game, or saves it if the program is being ended from outside.
// If it cannot be saved, it is scored rather than lost.
func (r *round) Leave(how input.Action) {
	r.stage.MakeTypedMoves()
	switch world := r.stage.World; {
	case r.stored:
	case how == input.SaveAndExit && world.Tick > 0 && !world.Over():
		r.keeper.save(r.game, func(err error) {
			if err != nil {
				r.keeper.Host.Warn(err.Error())
				r.keeper.leave(r.game)
			}
		})
	default:
		r.keeper.leave(r.game)
	}
}
