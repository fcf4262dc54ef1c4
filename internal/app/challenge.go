package app

import (
	"fmt"

	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/store/replay"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// OpenLink shows the challenge in the part of an address after its #, or says why it cannot.
func (a *App) OpenLink(fragment string) {
	challenge, err := replay.ParseLink(fragment, a.Setup.Names[0])
	if err == nil {
		s := a.newSeries()
		s.challenge = &challenge
		err = s.start(challenge.Spec)
	}
	if err != nil {
		a.replace(a.newSheet(func() page {
			p := sheetPage("This link cannot be played")
			p.Lines = []string{sentence(err.Error())}
			p.add(a.button("Home", view.Home, input.Back, a.Home))
			return p
		}))
	}
}

func (s *series) isChallenge(spec match.Spec) bool {
	return s.challenge != nil && spec.Seed == s.challenge.Seed && spec.Rules == s.challenge.Rules
}

// after returns the match that follows one. A challenge keeps its seed, so that it can be tried again.
func (s *series) after(spec match.Spec) match.Spec {
	if s.isChallenge(spec) {
		return spec
	}
	return spec.Next()
}

func (s *series) challengeLines(spec match.Spec) []string {
	if !s.isChallenge(spec) || s.challenge.Score == 0 {
		return nil
	}
	return []string{fmt.Sprintf("You are challenged to beat %s in this very game.", text.Score(s.challenge.Score))}
}

// addChallenge says how a challenge went, and offers this game as one.
func (r *result) addChallenge(p *page) {
	if r.challengeLines(r.game.Spec) != nil {
		line := "The challenge was to beat %s."
		if r.world.Snakes[0].Score > r.challenge.Score {
			line, p.Celebrate = "You beat the challenge of %s!", r.counted() == 1
		}
		p.Lines = append(p.Lines, fmt.Sprintf(line, text.Score(r.challenge.Score)))
	}
	if link := r.link(); link != "" && r.game.Daily == "" { // a daily's link goes with its line
		p.add(r.copyButton("Copy a link to challenge a friend", link))
	}
}

// link returns the address of this game, or "" if it has none.
func (r *result) link() string {
	if r.Browser == nil {
		return ""
	}
	fragment := replay.Challenge{Spec: r.game.Spec, Score: r.world.Snakes[0].Score}.Link()
	if fragment == "" {
		return ""
	}
	return r.Browser.Address + "#" + fragment
}
