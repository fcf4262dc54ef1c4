package play

import (
	"cmp"
	"math"
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/app/describe"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/screen"
	"snakegame/internal/app/stage"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/match"
	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
	"snakegame/internal/store"
	"snakegame/internal/view"
)

// After so long out of sight, what has happened meanwhile is not shown.
const staleTime = 500 * time.Millisecond

// Room is what a round needs of the room in which it is played.
type Room struct {
	*client.Session
	Seating func() input.Seating // of the people at this machine
	Leave   func()
}

// OnlineRound is the screen of a room's round, from its countdown to its result. Nothing stops it, so it must Follow even while out of sight.
type OnlineRound struct {
	series *Series
	room   Room
	round  *client.Round
	spec   match.Spec // the round's, in which the seats that people here have given up are Remote
	stage  *stage.Stage
	menu   menu.Menu

	offersLeave bool
	drawnAt     time.Time
	arrivedAt   time.Time // when it last came into sight, or the link came back

	reveal  // zero until it has ended
	receipt store.Receipt
}

// OnlineRound returns the screen of the room's latest round.
func (s *Series) OnlineRound(room Room) *OnlineRound {
	return &OnlineRound{
		series: s, room: room, round: room.Round, spec: room.Round.Spec, stage: stage.Relayed(s.Display, room.Round), menu: menu.New(s.Stack.Devices, menu.NoFocus),
		drawnAt: s.Display.Now, arrivedAt: s.Display.Now,
	}
}

// IsLatest reports whether the room is still at this round.
func (r *OnlineRound) IsLatest() bool { return r.round == r.room.Round }

// Follow notes who here still has their seat, and stores the round once it has ended.
func (r *OnlineRound) Follow() {
	if r.Over() {
		return
	}
	for seat, person := range r.round.People {
		if remote := person.Member != r.room.Member || r.personIn(seat) == nil; remote != r.spec.Players[seat].Remote {
			r.spec.Players = slices.Clone(r.spec.Players)
			r.spec.Players[seat].Remote = remote
		}
	}
	if !r.round.Ended {
		return
	}
	r.reveal, r.menu = revealAfter(r.stage.Now()), menu.New(r.series.Stack.Devices, 0)
	if r.round.Confirmed().Tick == 0 { // it was ended in its countdown
		return
	}
	g := store.OnlineGame(r.round.Recording.Clone(), r.round.Confirmed())
	if g.Players = slices.Clone(r.spec.Players); r.room.NewPilot != nil { // whose wins earn nobody here a snake
		for _, seat := range r.ownSeats() {
			g.Players[seat].Remote = true
		}
	}
	r.series.Keeper.finish(g, func(receipt store.Receipt) {
		r.receipt = receipt
		r.menu.Focus += len(prizes(receipt.Earned)) // which come before the buttons
	})
}

// Over reports whether Follow has seen the round end.
func (r *OnlineRound) Over() bool { return !r.shownAt.IsZero() }

func (r *OnlineRound) ownSeats() (seats []int) {
	for i, seat := range r.spec.Players {
		if seat.Local() {
			seats = append(seats, i)
		}
	}
	return seats
}

func (r *OnlineRound) Keys() screen.KeyUse {
	return screen.KeyUse{Menu: r.Over(), Party: r.room.Seating().NeedsPartyKeys(len(r.ownSeats()))}
}

func (r *OnlineRound) Handle(in input.Input) {
	switch {
	case in.Repeat:
	case r.Over():
		r.handleResult(in)
	case in.Action == input.Steer:
		r.steer(in)
	case !r.offersLeave:
		r.offersLeave = interrupts(in)
	case in.Action == input.Pause || in.Action == input.Confirm:
		r.offersLeave = false
	default:
		r.menu.Handle(r.leaveOffer(), in)
	}
}

func (r *OnlineRound) steer(in input.Input) {
	seats := r.ownSeats()
	if person := personAt(in.Controller(), r.room.Seating(), len(seats)); person >= 0 && person < len(seats) && r.room.NewPilot == nil {
		r.room.Steer(seats[person], r.stage.Meant(in.Direction))
		r.room.Flush()
		r.offersLeave = r.offersLeave && len(seats) > 1 // or nobody could leave while the others play
	}
}

// leaveOffer stands in for a pause. It leaves the board in view, except on a phone, whose strip has no room for words.
func (r *OnlineRound) leaveOffer() menu.Page {
	buttons := []menu.Control{menu.Button("Stay", view.Play, input.Back, func() { r.offersLeave = false }), menu.Button("Room", view.Party, input.Home, r.toRoom)}
	if r.room.IsHost() {
		buttons = append(buttons, menu.Button("End match", view.Nobody, input.NextLevel, func() { r.room.Send(protocol.Request{Stop: true}) }))
	}
	p := strip(locale.T("The game goes on"), append(buttons, menu.Button("Leave", view.Quit, input.Quit, r.room.Leave))...)
	if r.series.Display.Touchscreen {
		p.Layout = view.Card
	}
	return p
}

func (r *OnlineRound) toRoom() {
	r.offersLeave = false
	r.series.Stack.Unwind()
}

func (*OnlineRound) Advance() {}

func (r *OnlineRound) Show(v *view.View) {
	now, countdown := r.stage.Now(), r.round.Countdown()
	picture := r.round.Picture()
	if now.Sub(r.drawnAt) > staleTime {
		r.stage, picture.Events = stage.Relayed(r.series.Display, r.round), nil
	}
	if now.Sub(r.drawnAt) > staleTime || !r.room.Connected() {
		r.arrivedAt = now
	}
	switch r.drawnAt, r.stage.Spec = now, r.spec; {
	case r.Over():
		r.stage.Phase, r.stage.Spec = view.Over, r.tallied()
	case countdown > 0:
		r.stage.Phase = view.Ready
	default:
		r.stage.Phase = view.Running
	}
	r.stage.Relay(picture)
	show(v, r.stage, match.Mark{})
	if now.Sub(r.arrivedAt) < describe.TagTime {
		describe.TagPeople(v.Board, r.spec)
	}
	v.Status.Scores = slices.Clone(v.Status.Scores) // the stage keeps its own for later frames
	r.pointOut(v.Status.Scores)
	v.Status.Details, v.Status.Unstoppable = append(r.troubles(v.Status.Scores), v.Status.Details...), true
	switch v.Moving = true; {
	case r.Over():
		r.showResult(v)
	case r.offersLeave:
		v.Page = r.menu.View(r.leaveOffer())
	default:
		v.Board.Countdown = int(math.Ceil(countdown.Seconds()))
		v.Hint = cmp.Or(r.linkHint(), stumbleHint(v.Board), r.closingHint(), r.seatHint(v.Board))
	}
}

// pointOut marks the score of someone who is alone at this machine, since they may not know their nickname.
func (r *OnlineRound) pointOut(scores []view.Score) {
	if own := r.ownSeats(); len(own) == 1 {
		scores[own[0]].Name = locale.T("You")
	}
}

// troubles says which of the others cannot steer as they would, and marks the scores of those for whom a bot plays.
func (r *OnlineRound) troubles(scores []view.Score) (details []string) {
	seats := r.round.Spec.ShownSeats()
	for seat := range r.round.People {
		if r.spec.Players[seat].Local() || r.Over() {
			continue
		}
		switch person, name := r.personIn(seat), locale.Text("name", seats[seat].Name); {
		case person == nil || person.Away:
			details = append(details, locale.T("A bot plays for {name}", name))
			scores[seat].Name = locale.T("Bot ({name})", name)
		case person.Slow:
			details = append(details, locale.T("{name} is lagging", name))
		}
	}
	return details
}

// personIn returns whoever has one of the round's seats now, or nil if they have given it up.
func (r *OnlineRound) personIn(seat int) *protocol.Person {
	return r.room.Lobby.People.At(r.round.People[seat].Member, r.round.People.Place(seat))
}

// firstHere returns the first of the people at this machine, or nil if it only watches.
func (r *OnlineRound) firstHere() *protocol.Person { return r.room.Lobby.People.At(r.room.Member, 0) }

func (r *OnlineRound) closingHint() *view.Item {
	if !r.room.Lobby.Closing {
		return nil
	}
	return &view.Item{Picture: view.Online, Label: locale.T("The server is stopping, so this round is the last.")}
}

func (r *OnlineRound) linkHint() *view.Item {
	// The picture runs this far past what the server has confirmed only when the server is not heard.
	const stalled = game.TicksPerSecond * 5 / 4
	switch own := r.firstHere(); {
	case !r.room.Connected() || r.stage.World.Tick-r.round.Confirmed().Tick > stalled:
		return &view.Item{Picture: view.PoorLink, Label: locale.T("The connection is lost. Trying to get back...")}
	case own != nil && own.Slow:
		return &view.Item{Picture: view.PoorLink, Label: locale.T("Your connection is poor, so turns may come late.")}
	}
	return nil
}

// seatHint is for those who have no snake to steer.
func (r *OnlineRound) seatHint(board *view.Board) *view.Item {
	hint := func(words locale.Message) *view.Item { return &view.Item{Picture: view.Eye, Label: locale.T(words)} }
	own, lastRound := board.People(), r.spec.Rounds <= 1
	switch out := !slices.ContainsFunc(own, func(snake *game.Contestant) bool { return !snake.Gone() }); {
	case r.firstHere() == nil:
		return hint("You are watching.")
	case own == nil && lastRound:
		return hint("You join in the next match.")
	case own == nil:
		return hint("You join in the next round.")
	case out && lastRound:
		return hint("You are out.")
	case out:
		return hint("You are out until the next round.")
	case board.Phase == view.Ready:
		return &view.Item{Picture: view.Player, Look: board.OwnLook(), Label: locale.T("Get ready, and choose a direction.")}
	}
	return nil
}
