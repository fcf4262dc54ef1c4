package app

import (
	"fmt"
	"math"
	"strings"
	"time"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store"
	"snakegame/internal/store/replay"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

const (
	// The ending is shown for this long before the result covers it.
	endingTime = 900 * time.Millisecond
	// Keys then count only after this long without steering, so that a last struggle dismisses nothing.
	quietTime = 350 * time.Millisecond
	countTime = 800 * time.Millisecond
)

// result is the screen after a round.
type result struct {
	*series
	*stage
	menu
	game    *store.Game
	best    float64
	tallied match.Spec // the match, with this round counted
	next    match.Spec
	receipt store.Receipt // empty until the game is stored

	// The next round of a match that is under way is ready, and saved.
	upcoming     *store.Game
	pilotsToCome []game.Pilot

	problem error // why a button did nothing

	shownAt, deafUntil time.Time
}

func (s *series) showResult(g *store.Game, stage *stage, best float64) {
	s.guests.dismiss()
	tallied := g.Tallied(&g.World.Scene)
	shownAt := s.now.Add(endingTime)
	r := &result{series: s, stage: stage, menu: s.newMenu(0), game: g, best: best, tallied: tallied, next: s.after(tallied), shownAt: shownAt, deafUntil: shownAt}
	s.keep(g, func(receipt store.Receipt) { r.receipt = receipt })
	if tallied.UnderWay() {
		r.upcoming, r.pilotsToCome, _ = s.prepare(r.next) // it is the match that has just been played
	}
	s.replace(r)
}

func (r *result) goHome() {
	r.leave(input.Home)
	r.Home()
}

func (r *result) leave(input.Action) {
	if r.upcoming != nil {
		r.finish(r.upcoming)
	}
}

func (r *result) handle(in input.Input) {
	if r.now.Before(r.shownAt) || r.now.Before(r.deafUntil) && in.Action != input.Click {
		if quiet := r.now.Add(quietTime); in.Action == input.Steer && quiet.After(r.deafUntil) {
			r.deafUntil = quiet
		}
		return
	}
	switch {
	case in.Repeat:
	case in.Action == input.Quit:
		r.quit()
	case in.Action == input.Home:
		r.goHome()
	case in.Action == input.Pause:
		r.menu.handle(r.page(), input.Input{Action: input.Confirm})
	default:
		r.menu.handle(r.page(), in)
	}
}

func (*result) advance() {}

func (r *result) show(v *view.View) {
	showMatch(v, r.stage, r.tallied, r.best)
	v.Moving = r.now.Before(r.shownAt) || r.counted() < 1
	if !r.now.Before(r.shownAt) {
		v.Page = r.menu.view(r.page())
	}
}

// counted returns how far the scores have counted up, from 0 to 1.
func (r *result) counted() float64 {
	if r.Preferences.ReducedMotion {
		return 1
	}
	return min(1, float64(r.now.Sub(r.shownAt))/float64(countTime))
}

func (r *result) page() page {
	p := outcomeCard(r.game.Spec, &r.world.Scene, r.counted())
	if r.world.Rules.Players > 1 {
		addTally(&p, r.tallied, &r.world.Scene, r.counted())
	}
	r.addReceipt(&p)
	r.addContest(&p)

	if next := r.receipt.NextLevel; next != nil {
		p.add(r.button("Next level: "+next.Name, view.Play, input.NextLevel, func() { r.playLevel(r.next.OnLevel(next)) }))
	}
	again := r.button("Play again", view.Again, input.Again, func() { r.again(r.next) })
	if r.upcoming != nil {
		again = r.button("Next round", view.Play, input.Again, func() { r.begin(r.upcoming, r.pilotsToCome) })
	} else if r.tallied.Rounds > 1 && r.tallied.Wins.Total() == 0 { // a draw, with no tally to save yet
		again = r.button("Next round", view.Play, input.Again, again.press)
	}
	p.add(again, r.button("Watch replay", view.Replay, input.Watch, r.watchReplay), r.button("Home", view.Home, input.Back, r.goHome))
	p.add(append(r.modeAndSpeed(r.next, func(spec match.Spec) { r.next = spec }), r.levelsButton(r.next, r.goHome)...)...)
	r.addStars(&p)
	r.addDaily(&p)
	r.addChallenge(&p)
	return p
}

// outcomeCard says how a game ended, with its scores counted so far of the way up.
func outcomeCard(spec match.Spec, scene *game.Scene, counted float64) page {
	p := page{Page: view.Page{Title: verdict(spec, scene), Lines: causes(spec, scene)}}
	crowned, raceLine := race(spec, scene)
	if raceLine != "" {
		p.Lines = append(p.Lines, raceLine)
	}
	winner, won := spec.RoundWinner(scene)
	if won && (scene.Rules.Players > 1 || scene.Rival() == nil) {
		crowned = winner
	}
	p.Celebrate = won && winner < spec.People() && counted == 1
	for i, seat := range spec.Seats() {
		points := tally(scene, i)
		if counted < 1 {
			points = math.Floor(points * counted)
		}
		p.Scores = append(p.Scores, view.Score{Name: seat.Name, Look: (&view.Board{Scene: scene}).Seat(i).Look, Points: text.Score(points), Winner: i == crowned && counted == 1})
	}
	return p
}

// addReceipt says where the game stands among its like, or why it is not stored.
func (r *result) addReceipt(p *page) {
	for _, standing := range r.receipt.Standings {
		whose := ""
		if r.game.People() > 1 {
			whose = " for " + standing.Game.Name
		}
		switch {
		case r.world.Rules.Race > 0: // its winners all score alike
		case r.game.IsParty(): // it is the rounds that count
		case standing.NewBest && p.Badge == "":
			p.Badge, p.Celebrate = "New best"+whose+"!", r.counted() == 1
			if whose == "" && standing.Among > 1 {
				p.Lines = append(p.Lines, fmt.Sprintf("%s of %s.", ordinal(standing.Rank), text.Count(standing.Among, "game")))
			}
		case whose == "" && standing.Game.Score > 0:
			p.Lines = append(p.Lines, fmt.Sprintf("%s of %s. Your best is %s.", ordinal(standing.Rank), text.Count(standing.Among, "game"), text.Score(standing.Best)))
		}
	}
	p.Footnote, p.Problem = r.receipt.Unscored, r.guests.fault
	if r.upcoming != nil && r.game.Pilot == "" {
		p.Footnote = "The match is saved, and Continue goes on with it."
	}
	if problems := r.receipt.Problems(); problems != nil {
		p.Problem = problems[0]
	}
	if r.problem != nil {
		p.Problem = strings.TrimSpace(p.Problem + " " + sentence(r.problem.Error()))
	}
}

func (r *result) playLevel(spec match.Spec) {
	if err := r.start(spec); err != nil {
		r.problem = err
	}
}

func (r *result) watchReplay() {
	r.openReplay(func() (*replay.Recording, error) { return r.game.Recording, r.game.End(r.world) },
		func(err error) { r.problem = err })
}

func (r *result) copyButton(label, text string) control {
	if r.copiedOn == r.menu.generation {
		label = "Copied!"
	}
	return r.button(label, view.Copy, input.Nothing, func() { r.requests.Clipboard, r.copiedOn = text, r.menu.generation })
}
