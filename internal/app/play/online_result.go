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
func (r *OnlineRound) tallied() match.Spec { return r.spec.Tallied(&r.round.Confirmed().Scene) }

// isLast reports whether the room has no more rounds for this machine.
func (r *OnlineRound) isLast() bool { return r.room.Lobby.Closing || r.room.Refusal != "" }

// goesOn reports whether another round follows by itself.
func (r *OnlineRound) goesOn() bool { return r.room.Lobby.Playing && !r.isLast() }

// outlook says what comes after the result.
func (r *OnlineRound) outlook() string {
	var ended string
	if _, won := r.tallied().Champion(); !won && r.spec.Rounds > 1 {
		ended = locale.T("The match was ended.")
	}
	switch {
	case r.room.Refusal != "":
		return ""
	case r.isLast():
		return locale.T("The server is stopping, so that was the last round.")
	case r.goesOn():
		return locale.T("The next round starts in a moment.")
	case r.room.IsHost():
		return locale.Sentences(ended, locale.T("You are the host: you can start a rematch."))
	}
	return locale.Sentences(ended, locale.T("Stay for a rematch: the host can start one."))
}

func (r *OnlineRound) handleResult(in input.Input) {
	switch {
	case r.ignores(in, r.stage.Now()):
	case r.goesOn() && (in.Action == input.Steer || in.Action == input.Confirm):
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
	focus := &r.menu
	if r.goesOn() {
		focus = new(r.menu)
		focus.Focus = menu.NoFocus
	}
	v.Page, v.Moving = focus.View(r.resultCard()), r.series.countedSince(r.shownAt) < 1
}

func (r *OnlineRound) resultCard() menu.Page {
	scene, counted := &r.round.Confirmed().Scene, r.series.countedSince(r.shownAt)
	p := menu.Page{Page: describe.Outcome(r.spec, scene, counted)}
	describe.AddTally(&p.Page, r.tallied(), scene, counted)
	r.pointOut(p.Scores)
	addPrizes(&p, r.receipt.Earned, r.spec.Players, r.series.Profile, func(look.Look) { r.menu.Focus = len(prizes(r.receipt.Earned)) })
	var buttons []menu.Control
	if p.Footnote = r.outlook(); !r.goesOn() {
		// Everyone has it, so that no button moves when the host changes.
		rematch := menu.Button("Rematch", view.Again, input.Again, func() { r.room.Send(protocol.Request{Start: true}) })
		if !r.room.IsHost() || r.isLast() {
			rematch = menu.Control{Item: rematch.Item}
			rematch.Inert = true
		}
		buttons = append(buttons, rematch)
	}
	p.Add(append(buttons, menu.Button("Room", view.Party, input.Back, r.toRoom), menu.Button("Leave", view.Quit, input.Quit, r.room.Leave))...)
	if problems := r.receipt.Problems(); r.room.Refusal != "" {
		p.Problem = r.room.Refusal.Error()
	} else if !r.room.Connected() {
		p.Problem = locale.T("The connection is lost. Trying to get back...")
	} else if problems != nil {
		p.Problem = screen.FirstOf(problems)
	}
	return p
}
