package play

import (
	"time"

	"snakegame/game"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

const countTime = 800 * time.Millisecond

// result is the screen after a round.
type result struct {
	series *Series
	host   *screen.Host
	game   *store.Game
	stage  *stage.Stage // whose match has this round counted
	menu   menu.Menu

	best    match.Mark
	next    match.Spec
	receipt store.Receipt // empty until the game is stored

	// The next round of a match that is under way, or the next try at a challenge, is ready, and saved.
	upcoming     *store.Game
	pilotsToCome []game.Pilot

	botFault  string
	problem   error // why a button did nothing
	copying   bool
	endingDue bool // if the game has won the campaign, it is for the first time
	reveal
}

func showResult(s *Series, g *store.Game, played *stage.Stage, best match.Mark, botFault string) {
	tallied := g.Tallied(&g.World.Scene)
	played.Spec.Wins, played.Spec.Draws = tallied.Wins, tallied.Draws
	r := &result{
		series: s, host: s.Stack.Host, game: g, stage: played, menu: menu.New(s.Stack.Devices, 0),
		best: best, next: tallied.Next(), botFault: botFault, reveal: revealAfter(played.Now()),
	}
	s.Stack.Only(r)
	if tallied.UnderWay() || tallied.Challenge.Given() {
		r.upcoming, r.pilotsToCome, _ = store.NewGame(r.next) // it has just been played, and so can be
	}
	if r.upcoming != nil && r.upcoming.WorthSaving() {
		g.Precede(r.upcoming)
		defer s.Keeper.saveUnbegun(r.upcoming) // which claims that save for this program
	}
	s.Keeper.finish(g, func(receipt store.Receipt) {
		r.receipt, r.endingDue = receipt, receipt.Level.Before.Stars() == 0
		r.menu.Focus += len(prizes(receipt.Earned)) // which come before the buttons
	})
}

func (r *result) playAgain() {
	if r.upcoming != nil {
		r.series.begin(r.upcoming, r.pilotsToCome)
	} else {
		r.series.again(r.next)
	}
}

// moveOn starts another match than the next, which stays saved if it is.
func (r *result) moveOn(spec match.Spec) {
	if r.problem = r.series.Start(spec); r.problem == nil {
		r.Leave(input.Home)
	}
}

func (r *result) goHome() {
	r.Leave(input.Home)
	r.series.Stack.Home()
}

func (r *result) Leave(input.Action) {
	if r.upcoming != nil {
		r.series.Keeper.leave(r.upcoming)
	}
}

func (r *result) Stage() *stage.Stage { return r.stage }

func (*result) Keys() screen.KeyUse { return screen.KeyUse{Menu: true} }

func (r *result) Handle(in input.Input) {
	switch {
	case r.ignores(in, r.stage.Now()):
	case in.Repeat:
	case in.Action == input.Quit:
		r.series.Exits.Quit()
	case in.Action == input.Home:
		r.goHome()
	case in.Action == input.Pause:
		r.menu.Handle(r.card(), input.Input{Action: input.Confirm})
	default:
		r.menu.Handle(r.card(), in)
	}
}

func (r *result) Advance() {
	if r.endingDue && r.endsCampaign() && !r.stage.Now().Before(r.deafUntil) {
		r.endingDue = false
		r.openEnding()
	}
}

func (r *result) Show(v *view.View) {
	show(v, r.stage, r.best)
	ending := r.stage.Now().Before(r.shownAt)
	if v.Moving = ending || r.counted() < 1 || r.endingDue && r.endsCampaign(); !ending {
		v.Page = r.menu.View(r.card())
	}
}

// counted returns how far the scores have counted up, from 0 to 1.
func (r *result) counted() float64 { return r.series.countedSince(r.shownAt) }

func (s *Series) countedSince(shownAt time.Time) float64 {
	if s.Profile.Preferences.ReducedMotion {
		return 1
	}
	return min(1, float64(s.Display.Now.Sub(shownAt))/float64(countTime))
}
