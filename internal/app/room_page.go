package app

import (
	"rsc.io/qr"

	"snakegame/game"
	"snakegame/internal/app/menu"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/online/protocol"
	"snakegame/internal/text"
	"snakegame/internal/view"
)

// inviteTo has no QR code for a link that is too long for one.
func inviteTo(address protocol.Address) *view.Invite {
	invite := &view.Invite{Code: protocol.Grouped(address.Code), Link: address.Link()}
	if code, err := qr.Encode(invite.Link, qr.L); err == nil { // a screen does not get smudged
		for y := range code.Size {
			invite.QR = append(invite.QR, make([]bool, code.Size))
			for x := range code.Size {
				invite.QR[y][x] = code.Black(x, y)
			}
		}
	}
	return invite
}

func (r *room) page() menu.Page {
	if r.stage != inside {
		return r.doorPage()
	}
	p, lobby := menu.List(locale.T("Online room")), r.session.Lobby
	p.Invite, p.Lines, p.Problem = r.invite, []string{r.advice()}, r.problem()
	tiles, rows := r.seatTiles(r.match().ShownSeats(), r.personTile, func(int) {}), r.rows()
	if !r.choosing {
		freeze(tiles[len(lobby.People):])
		freeze(rows)
	}
	door := []menu.Control{r.lockRow(), r.watchersRow()}
	if !r.session.IsHost() {
		freeze(door)
	}
	p.AddGrid(seatsInRow, tiles...)
	p.AddGrid(1, append(rows, door...)...)
	second := menu.Button("QR code", view.QR, input.Nothing, r.openQR)
	if lobby.Playing && r.session.IsHost() { // a phone has no room for both
		second = menu.Button("End", view.Nobody, input.Nothing, r.offerEnd)
	}
	p.Add(append([]menu.Control{menu.Button("Leave", view.Quit, input.Back, r.confirmLeaving), second, r.copyButton()}, r.waysOn()...)...)
	return p
}

func (r *room) lockRow() menu.Control {
	locked, note := r.session.Lobby.Locked, locale.Message("Anyone with the link can come in")
	if locked {
		note = "Nobody new can come in"
	}
	return menu.Switch(view.Lock, "Lock", note, locked, func(on bool) { r.session.Send(protocol.Request{Lock: &on}) })
}

// watchersRow is there even when nobody watches, so that no button moves when somebody comes.
func (r *room) watchersRow() menu.Control {
	count := r.session.Lobby.Watchers
	row := menu.Control{Item: menu.Entry(view.Eye, locale.T("Watchers"), "", locale.T("Nobody is watching."))}
	if count > 0 {
		row.Note = locale.N("{count} person is watching.", "{count} people are watching.", count)
	}
	if r.seated() == 0 {
		count-- // this machine stays
	}
	if r.session.IsHost() && count > 0 {
		row.Value, row.Press = locale.T("Send away"), func() {
			r.confirm(locale.T("Send the watchers away?"), locale.T("Everyone else who has no seat leaves the room. Lock it to keep them out."),
				r.askButton("Send away", view.Nobody, protocol.Request{Remove: protocol.AllWatchers}))
		}
	}
	return row
}

// freeze leaves the host's choices to be read. They still take the focus, so that keys can scroll to them.
func freeze(controls []menu.Control) {
	for i, c := range controls {
		if c.Kind == view.Choice {
			c.Kind = view.Entry
		} else if c.Kind == view.SeatTile && !c.Taken {
			c.Label, c.Inert = locale.T("Free seat"), true
		}
		controls[i] = menu.Control{Item: c.Item}
	}
}

// advice says what there is to do.
func (r *room) advice() string {
	lobby := r.session.Lobby
	switch {
	case lobby.Playing:
		return locale.T("A match is under way.")
	case r.seated() == 0 && !r.choosing:
		return locale.T("You are watching. The host starts the match.")
	case !r.choosing:
		return locale.T("The host starts the match. Press your seat to change your name or snake.")
	case lobby.Locked:
		return locale.T("The room is locked. Start when you are ready.")
	case r.stack.Devices.Last == input.Touch || r.seated() == 0 || !r.hasRoom() || len(r.seating()) == 0:
		return locale.T("Send the link, and start when everyone is here.")
	}
	return locale.T("Send the link. To join here, press {ways}.", r.waysToJoin(r.seating()))
}

func (r *room) problem() string {
	switch {
	case !r.session.Connected():
		return locale.T("The connection is lost. Trying to get back...")
	case r.session.Lobby.Closing:
		return locale.T("The server is stopping, so no more rounds will start.")
	case r.fault != nil:
		return locale.Sentence(r.fault.Error())
	}
	return ""
}

func (r *room) personTile(seat int, tile *menu.Control) {
	lobby, name := r.session.Lobby, tile.Label
	person := lobby.People[seat]
	var notes []string
	if tile.On = r.isOwn(person); tile.On {
		own := lobby.People.Place(seat)
		if notes = []string{locale.T("you")}; len(r.people) > 1 && own < len(r.seating()) {
			notes = []string{r.stack.Devices.Name(r.seating()[own])}
		}
		tile.Press = func() { r.openSeat(own, name) }
	} else if r.session.IsHost() {
		tile.Press = func() { r.offerRemoval(person.Member, name) }
	}
	if person.Member == lobby.Host && lobby.People.Place(seat) == 0 {
		notes, tile.Picture = append(notes, locale.T("host")), view.Crown
	}
	switch {
	case person.Away:
		notes, tile.Picture = []string{locale.T("away")}, view.Bot
	case person.Slow:
		notes, tile.Picture = []string{locale.T("lagging")}, view.PoorLink
	case notes == nil:
		notes = []string{locale.T("online")}
	}
	tile.Note = text.Title(locale.List(notes...))
}

func (r *room) openSeat(own int, name string) {
	if own >= len(r.people) { // they have just gone
		return
	}
	button := menu.Button("Just watch", view.Eye, input.Nothing, func() { r.stack.Back(); r.watch(true) })
	if len(r.people) > 1 {
		button = menu.Button("Leave the party", view.Quit, input.Nothing, func() { r.stack.Back(); r.part(own) })
	}
	r.openSnakes(int(r.people[own].Look), &roomSeat{name, func() string { return r.loan(own) }}, button)
}

// loan says why one of the people here wears another snake than they chose, or is "".
func (r *room) loan(own int) string {
	seats := r.ownSeats()
	if own >= min(len(seats), len(r.people)) {
		return ""
	}
	players := r.match().Players[:len(r.session.Lobby.People)]
	chosen, worn := r.profile.Look(int(r.people[own].Look)), players[seats[own]].Look
	if players.Without(seats[own]).LookFor(chosen) == chosen {
		return ""
	}
	return locale.T("Someone here has a snake like {chosen}, so you are lent {lent}.",
		locale.Text("chosen", locale.T(chosen.Name())), locale.Text("lent", locale.T(worn.Name())))
}

func (r *room) waysOn() (buttons []menu.Control) {
	lobby := r.session.Lobby
	switch {
	case r.seated() == 0 && len(lobby.People) < game.MaxPlayers:
		buttons = append(buttons, menu.Button("Take a seat", view.Player, input.Nothing, func() { r.watch(false) }))
	case r.seated() > 0 && !r.choosing && !lobby.Playing:
		buttons = append(buttons, menu.Button("Just watch", view.Eye, input.Nothing, func() { r.watch(true) }))
	}
	switch {
	case lobby.Playing && r.round != nil:
		back := menu.Button("Return", view.Play, input.Nothing, r.showRound)
		back.Main = true
		buttons = append(buttons, back)
	case r.choosing && len(lobby.People) > 0:
		buttons = append(buttons, r.draft.startButton())
	}
	return buttons
}

func (r *room) copyButton() menu.Control {
	label := locale.Message("Copy link")
	if r.stack.Host.Copied == r.invite.Link {
		label = "Copied!"
	}
	return menu.Button(label, view.Copy, input.Nothing, func() { r.stack.Host.Copy(r.invite.Link) })
}

func (r *room) openQR() {
	large := *r.invite
	large.Large = true
	r.stack.OpenList(func() menu.Page {
		p := menu.List(locale.T("Scan to join"))
		p.Invite = &large
		p.Add(r.stack.BackButton(), r.copyButton())
		return p
	})
}

// confirmLeaving asks only if that leaves others behind.
func (r *room) confirmLeaving() {
	if lobby := r.session.Lobby; len(lobby.People)+lobby.Watchers <= max(1, r.seated()) {
		r.stack.Home()
		return
	}
	r.confirm(locale.T("Leave the room?"), locale.T("The others can play on without you."), menu.Button("Leave", view.Quit, input.Nothing, r.stack.Home))
}

func (r *room) offerRemoval(member int, name string) {
	r.confirm(locale.T("Remove {name}?", locale.Text("name", name)), locale.T("Everyone at that device leaves the room. Lock it to keep them out."),
		r.askButton("Remove", view.Nobody, protocol.Request{Remove: member}))
}

func (r *room) offerEnd() {
	r.confirm(locale.T("End the match?"), locale.T("It stops for everyone, and they stay in the room."), r.askButton("End match", view.Nobody, protocol.Request{Stop: true}))
}

// askButton is the yes of a question that the host is asked.
func (r *room) askButton(label locale.Message, picture view.Picture, request protocol.Request) menu.Control {
	return menu.Button(label, picture, input.Nothing, func() {
		r.session.Send(request)
		r.stack.Back()
	})
}

func (r *room) confirm(question, outcome string, yes menu.Control) {
	r.stack.OpenList(func() menu.Page {
		p := menu.List(question)
		p.Lines = []string{outcome}
		p.Add(r.stack.BackButton(), yes)
		return p
	})
}
