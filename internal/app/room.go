package app

import (
	"slices"
	"time"

	"snakegame/game"
	"snakegame/internal/app/menu"
	"snakegame/internal/app/play"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/match/level"
	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
	"snakegame/internal/view"
)

// room is the lobby of a room. It lies under all of that room's screens, and keeps the session going whichever is on show.
type room struct {
	party
	session    *client.Session
	online     *gateway
	series     *play.Series
	openSnakes func(person int, seat *roomSeat, buttons ...menu.Control)

	opening *protocol.Settings // nil for a room that was joined
	returns bool               // by a token, so the room knows who sits here
	heardAt time.Time
	stage   roomStage
	round   *play.OnlineRound // the latest, or nil
	invite  *view.Invite
	token   string // as it is kept

	people   match.Roster // at this machine; each one's look is their number
	watching bool
	ownSeat  int              // the first of theirs in the room's last news, or -1
	sat      []protocol.Guest // as the room was last told

	settings protocol.Settings // the room's, or those that the host's choices give
	fault    error             // why the room cannot play them
}

// roomStage is which page the room has.
type roomStage uint8

const (
	knocking roomStage = iota
	inside
	unanswered // the session keeps trying
	refused
)

// enterRoom opens a room if it is given settings. With no people, the first person comes alone.
func (a *App) enterRoom(address protocol.Address, settings *protocol.Settings, visit Visit, people match.Roster) {
	if visit.Name != "" {
		a.profile.Setup.Names[0] = visit.Name
	}
	if settings == nil && a.online.Token != nil { // a browser may have a place there already
		visit.Token = a.online.Token(address.Link())
	}
	r := &room{online: a.newGateway(), series: a.newSeries(), openSnakes: a.openSnakes, opening: settings, returns: visit.Token != "", people: people, watching: visit.Watch}
	if len(people) == 0 {
		r.people = r.people.Joined(a.profile.Setup.Names, "")
	}
	r.party = party{List: a.stack.NewList(r.page), stack: a.stack, profile: a.profile, levels: level.Campaign()}
	r.draft = &draft{display: a.display, stack: a.stack, choices: &r.choices.Choices, spec: r.match, play: func(match.Spec) { r.start() }}
	r.sat = r.guests()
	r.session = client.NewSession(a.online.Dial, address, protocol.Hello{Token: visit.Token, People: r.sat, Settings: settings})
	r.session.NewPilot = visit.NewPilot
	a.stack.Only(r)
}

// Listen takes the room's news, and leads to the screen that it calls for.
func (r *room) Listen() {
	s, now := r.session, r.draft.display.Now
	// A link seldom outlives a sleep, and a new one is quicker than finding that out.
	if !r.heardAt.IsZero() && now.Round(0).Sub(r.heardAt.Round(0)) > sleepGap && s.Refusal == "" && s.Lobby != nil {
		s.Close()
		s.Retry()
	}
	r.heardAt = now
	wasConnected := s.Connected()
	if s.Update(now); r.online.jobs.Busy() { // a screen is about to open
		return
	}
	switch {
	case s.Refusal != "" && r.stage != refused:
		unseen := s.Round != nil && s.Round.Ended && (r.round == nil || !r.round.IsLatest() || !r.round.Over())
		if r.turnTo(refused); unseen { // its end came with the refusal
			r.followRound(true)
		}
		if s.Refusal != protocol.Gone { // which may be only this machine's link
			r.keep("")
		}
	case s.Connected():
		r.follow(!wasConnected)
	case r.stage == inside && s.Lost():
		r.turnTo(unanswered)
	}
}

// turnTo shows the room's own page afresh.
func (r *room) turnTo(stage roomStage) {
	r.stack.Unwind()
	r.stage, r.List = stage, r.stack.NewList(r.page)
	if r.FocusLast(); stage == inside && !r.session.IsHost() && !r.watching {
		r.Focus = r.ownSeat
	}
}

// follow brings this machine and the room into line. What was sent on a link that broke may never have arrived.
func (r *room) follow(reconnected bool) {
	s, arrived := r.session, r.stage != inside
	if r.returns {
		r.returns = false
		r.recallPeople()
	}
	if guests := r.guests(); !slices.Equal(guests, r.sat) || reconnected && r.stage != knocking {
		r.sit()
	}
	r.followSettings(reconnected)
	r.followOwnSeat()
	if r.keep(s.Token); arrived {
		r.invite = inviteTo(s.Address())
		r.turnTo(inside)
	}
	r.followRound(arrived)
	s.Flush()
}

// followOwnSeat keeps the focus on it when earlier people leave, or it would fall on somebody else's.
func (r *room) followOwnSeat() {
	seat := slices.IndexFunc(r.session.Lobby.People, r.isOwn)
	if seat >= 0 && r.Focus == r.ownSeat {
		r.Focus = seat
	}
	r.ownSeat = seat
}

func (r *room) followRound(arrived bool) {
	if r.round != nil && !r.round.IsLatest() && r.session.Round == nil {
		r.round = nil
		r.stack.Unwind()
	}
	if r.session.Round == nil {
		return
	}
	if r.round == nil || !r.round.IsLatest() {
		r.round, arrived = r.series.OnlineRound(play.Room{Session: r.session, Seating: r.seating, Leave: r.stack.Home}), true
	}
	if r.round.Follow(); arrived {
		r.showRound()
	}
}

func (r *room) showRound() {
	r.stack.Unwind()
	r.stack.Open(r.round)
}

// keep has a token kept across a reload, or forgotten if it is "".
func (r *room) keep(token string) {
	if token == r.token || r.online.Keep == nil {
		return
	}
	if r.token = token; token == "" {
		r.online.Keep("", "")
	} else {
		r.online.Keep(r.session.Address().Link(), token)
	}
}

// HangUp leaves the room.
func (r *room) HangUp() {
	r.session.Leave()
	r.keep("")
}

// followSettings has the choices copy the room's, unless they are this machine's to make.
func (r *room) followSettings(reconnected bool) {
	s := r.session
	if !r.choosing {
		r.adopt(s.Lobby.Settings)
	}
	if r.choosing = s.IsHost() && !s.Lobby.Playing; r.choosing && (reconnected || protocol.Unchecked(r.setup()) != r.settings) {
		r.share()
	}
}

// share tells the room of the host's choices, unless it cannot play them.
func (r *room) share() {
	if r.settings, r.fault = protocol.SettingsOf(r.setup()); r.fault == nil {
		r.session.Send(protocol.Request{Settings: new(r.settings)})
	}
}

// adopt makes the choices those that give these settings.
func (r *room) adopt(settings protocol.Settings) {
	r.settings, r.fault, r.base = settings, nil, settings.Setup(1)
	if r.base.Level != nil { // the board to go back to without it
		plain := match.NewSetup().WithPreset(settings.Preset).Rules
		r.base.Level, r.base.Rules.Level = nil, nil
		r.base.Rules.Width, r.base.Rules.Height, r.base.Rules.Wrap = plain.Width, plain.Height, plain.Wrap
	}
	r.choices = r.base.PartyChoices()
	r.choices.Level = settings.Level
}

// match returns the round that would be played, with those who are seated now.
func (r *room) match() match.Spec { return r.settings.Spec(r.session.Lobby.People, r.session.Member) }

func (r *room) start() {
	if !r.choosing {
		return
	}
	if r.share(); r.fault == nil {
		r.session.Send(protocol.Request{Start: true})
	}
}

func (r *room) isOwn(p protocol.Person) bool { return p.Member == r.session.Member }

// guests returns the people here as the room is to know them.
func (r *room) guests() []protocol.Guest {
	guests := []protocol.Guest{}
	for _, person := range r.people {
		if number := int(person.Look); !r.watching {
			guests = append(guests, protocol.Guest{Name: r.online.Public(r.profile.Setup.Names[number]), Look: r.profile.Look(number)})
		}
	}
	return guests
}

func (r *room) sit() {
	r.sat = r.guests()
	r.session.Send(protocol.Request{Sit: new(r.sat)})
}

func (r *room) watch(watching bool) {
	r.watching = watching
	r.sit()
}

// seated returns how many of the people here have a seat.
func (r *room) seated() int { return len(r.ownSeats()) }

func (r *room) ownSeats() []int { return r.session.Lobby.People.SeatsOf(r.session.Member) }

// recallPeople seats as many as were here before a reload, each with the keys of their place.
func (r *room) recallPeople() {
	if r.watching = r.seated() == 0; r.seated() <= len(r.people) {
		return
	}
	r.people = nil
	for person := range min(r.seated(), match.MaxPeople) {
		r.join(input.Controller{Number: person})
	}
}

func (r *room) seating() input.Seating { return input.ParseSeating(r.people.Controllers()) }

func (r *room) hasRoom() bool {
	return len(r.people) < match.MaxPeople && len(r.session.Lobby.People) < game.MaxPlayers
}

func (r *room) join(c input.Controller) {
	r.people = r.people.Joined(r.profile.Setup.Names, c.String())
}

func (r *room) part(person int) { r.people = r.people.Without(person) }

func (r *room) Handle(in input.Input) {
	if r.stage != inside || r.seated() == 0 {
		r.List.Handle(in)
		return
	}
	if tapped := in.Device == input.Touch && in.Action == input.Click; (tapped || isPersonal(in)) && r.people[0].Controller == "" { // they came by a link, and have yet to show what they steer with
		r.people[0].Controller = in.Controller().String()
	}
	r.handle(in, r)
	r.followSettings(false)
}
