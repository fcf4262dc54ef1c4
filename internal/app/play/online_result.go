package play

import (
	"snakegame/internal/app/describe"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
	"snakegame/internal/view"
)

// tallied returns the match with this round counted.
func (r *OnlineRound) tallied() match.Spec { return r.round.Spec.Tallied(&r.round.Confirmed().Scene) }

func (r *OnlineRound) handleResult(in input.Input) {
	switch now := r.stage.Now(); {
	case now.Before(r.shownAt) || now.Before(r.deafUntil) && in.Action != input.Click:
		if quiet := now.Add(quietTime); in.Action == input.Steer && quiet.After(r.deafUntil) {
			r.deafUntil = quiet
		}
	case r.room.Lobby.Playing && (in.Action == input.Steer || in.Action == input.Confirm):
		// They are meant for the next round, and must not lead away from it.
	case in.Action == input.Home:
		r.toRoom()
	default:
		r.menu.Handle(r.resultCard(), in)
	}
}

func (r *OnlineRound) showResult(v *view.View) {
	if v.Moving = r.stage.Now().Before(r.shownAt); v.Moving {
		return
	}
	focus := r.menu
	if r.room.Lobby.Playing {
		focus.Focus = menu.NoFocus
	}
	v.Page, v.Moving = focus.View(r.resultCard()), r.series.countedSince(r.shownAt) < 1
}

func (r *OnlineRound) resultCard() menu.Page {
	scene, counted, lobby := &r.round.Confirmed().Scene, r.series.countedSince(r.shownAt), r.room.Lobby
	p := menu.Page{Page: describe.Outcome(r.round.Spec, scene, counted)}
	describe.AddTally(&p.Page, r.tallied(), scene, counted)
	r.pointOut(p.Scores)
	addPrizes(&p, r.receipt.Earned, r.round.Spec.Players, r.series.Profile, func(look.Look) { r.menu.Focus = len(prizes(r.receipt.Earned)) })
	var buttons []menu.Control
	switch {
	case lobby.Playing:
		p.Footnote = locale.T("The next round starts in a moment.")
	case r.room.IsHost():
		buttons = append(buttons, menu.Button("Rematch", view.Again, input.Again, func() {
			r.room.Ask(protocol.Request{Start: true})
			r.room.Flush()
		}))
	default:
		p.Footnote = locale.T("Stay for a rematch: the host can start one.")
	}
	p.Add(append(buttons, menu.Button("Room", view.Party, input.Back, r.toRoom), menu.Button("Leave", view.Quit, input.Quit, r.room.Leave))...)
	if problems := r.receipt.Problems(); !r.room.Connected() {
		p.Problem = locale.T("The connection is lost. Trying to get back...")
	} else if problems != nil {
		p.Problem = screen.FirstOf(problems)
	}
	return p
}
