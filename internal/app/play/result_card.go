package play

import (
	"strings"

	"snakegame/internal/app/describe"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/locale/terms"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
	"snakegame/internal/view"
)

func (r *result) card() menu.Page {
	spec, scene := r.game.Spec, &r.game.World.Scene
	p := menu.Page{Page: describe.Outcome(spec, scene, r.counted())}
	if spec.Rules.Players > 1 {
		describe.AddTally(&p.Page, r.stage.Spec, scene, r.counted())
	}
	describe.AddStanding(&p.Page, spec, scene, r.receipt, r.counted())
	describe.AddStars(&p.Page, spec, scene, r.receipt.Level)
	r.addProblems(&p)
	addPrizes(&p, r.receipt.Earned, spec.Players, r.series.Profile, func(worn look.Look) {
		r.next.Players, r.menu.Focus = r.next.Players.Dress(0, worn), len(prizes(r.receipt.Earned))
	})
	r.addContest(&p)
	r.addWaysOn(&p)
	r.addDaily(&p)
	r.addChallenge(&p)
	return p
}

// addProblems says what is not stored, and why.
func (r *result) addProblems(p *menu.Page) {
	p.Footnote, p.Problem = r.receipt.Unscored, r.botFault
	if r.next.Challenge.Given() {
		p.Footnote = locale.T("The challenge waits on the home screen until you beat it or give it up.")
	} else if r.next.WorthSaving() {
		p.Footnote = locale.T("The match is saved, and Continue goes on with it.")
	}
	if problems := r.receipt.Problems(); problems != nil {
		p.Problem = locale.Sentences(screen.FirstOf(problems), r.receipt.Outlook)
	}
	if r.problem != nil {
		p.Problem = locale.Sentences(p.Problem, locale.Sentence(r.problem.Error()))
	}
}

// addContest gives the record against the rival, and invites a winner to try the next.
func (r *result) addContest(p *menu.Page) {
	if !r.game.IsContest() {
		return
	}
	_, won := r.game.World.Winner()
	if record, rival := r.receipt.Contest, terms.Rivals[r.game.Rival]; record != nil {
		p.Lines = append(p.Lines, locale.T(rival.Record, locale.Int("wins", record.Wins), locale.Int("races", record.Wins+record.Losses)))
		if won && record.Wins == 1 {
			p.Badge = locale.T(rival.Beaten)
		}
	}
	if next, ok := r.next.AgainstNextRival(); ok && won {
		p.Add(menu.Button(terms.Rivals[next.Rival].Invitation, view.Race, input.NextLevel, func() { r.moveOn(next) }))
	}
}

func (r *result) addWaysOn(p *menu.Page) {
	if next := r.receipt.NextLevel; next != nil {
		p.Add(menu.Button("Next level: {level}", view.Play, input.NextLevel, func() { r.moveOn(r.next.OnLevel(next)) }, locale.Text("level", next.Title())))
	}
	again := menu.Button("Play again", view.Again, input.Again, r.playAgain)
	if r.stage.Spec.UnderWay() {
		again = menu.Button("Next round", view.Play, input.Again, r.playAgain)
	}
	p.Add(again, menu.Button("Watch replay", view.Replay, input.Watch, func() {
		r.series.OpenReplay(func() (*replay.Recording, error) { return r.game.Recording, r.game.End(r.game.World) }, func(err error) { r.problem = err })
	}), menu.Button("Home", view.Home, input.Back, r.goHome))
	others := append(r.series.modeAndSpeed(r.next, func(spec match.Spec) { r.next = spec }), r.series.levelsButton(r.next, r.goHome)...)
	if r.endsCampaign() {
		others = append(others, menu.Button("Ending", view.Trophy, input.Nothing, r.openEnding))
	}
	if r.host.Browser == nil { // a page cannot end
		others = append(others, menu.Button("Quit", view.Quit, input.Quit, r.series.Exits.Quit))
	}
	p.Add(others...)
}

func (r *result) addDaily(p *menu.Page) {
	if r.receipt.Daily.History == nil {
		return
	}
	describe.AddDaily(&p.Page, r.receipt.Daily, r.stage.Now())
	p.Add(r.copyButton("Copy this line", strings.TrimSpace(p.Lines[0]+" "+r.link())), menu.Button("Calendar", view.Daily, input.Nothing, func() {
		r.goHome()
		r.series.Exits.Calendar()
	}))
	if !r.host.Windowed && p.Footnote == "" {
		p.Footnote = locale.T("The line is also printed when you leave.")
	}
}

// addChallenge says how a challenge went, and offers this game as one.
func (r *result) addChallenge(p *menu.Page) {
	if c := r.game.Challenge; c.Given() {
		line := locale.Message("The challenge was to beat {target}.")
		if c.Beaten(&r.game.World.Scene) {
			line, p.Celebrate = "You beat the challenge of {target}!", r.counted() == 1
		}
		p.Lines = append(p.Lines, locale.T(line, locale.Text("target", c.Words())))
	}
	if link := r.link(); link != "" && r.game.Daily == "" { // a daily's link goes with its line
		p.Add(r.copyButton("Copy a link to challenge a friend", link))
	}
}

// link returns the address of this game, or "" if it has none.
func (r *result) link() string {
	if r.host.Browser == nil {
		return ""
	}
	spec := r.game.Spec
	spec.Challenge = spec.ChallengeAfter(&r.game.World.Scene)
	if news := r.receipt.Daily; news.History != nil { // whose line gives the day's best
		spec.Challenge.Target = news.History[news.Challenge.Date].Mark()
	}
	fragment := replay.Link(spec)
	if fragment == "" {
		return ""
	}
	return r.host.Browser.Address + "#" + fragment
}

func (r *result) copyButton(label locale.Message, text string) menu.Control {
	if r.copying && r.host.Copied == text {
		label = "Copied!"
	}
	return menu.Button(label, view.Copy, input.Nothing, func() {
		r.copying = true
		r.host.Copy(text)
	})
}
