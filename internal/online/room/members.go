package room

import (
	"crypto/rand"
	"crypto/subtle"
	"slices"
	"time"

	"golang.org/x/time/rate"

	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
	"snakegame/internal/text"
)

const (
	// MaxWatchers is how many members of a room may have no seat.
	MaxWatchers = 16
	// AwayTime is the silence after which a bot stands in.
	AwayTime = 3 * protocol.PingPeriod
	// HostTime is the silence after which another member becomes the host.
	HostTime = 30 * time.Second
	// SlowLink is the round trip from which a link is shown as poor.
	SlowLink = 250 * time.Millisecond
)

// member is one machine's place in the room, which outlasts its connections.
type member struct {
	id    int
	token string
	peer  Peer // nil while it has none

	heardAt    time.Duration
	roundTrip  time.Duration
	away, slow bool
	former     []*person // who have stood up, the first of them first, and get their wins and any snake back if they sit down
}

// person has a seat, in this round or from the next one on.
type person struct {
	protocol.Guest
	member *member   // nil once they have left
	worn   look.Look // the one that they chose, or one that is lent
	wins   int
	// sitsOut once a round has come to nothing in their absence, until they are back. Otherwise their stand-in could spoil every round.
	sitsOut bool

	turns    *rate.Limiter
	lateness *rate.Limiter // in ticks
}

func (p *person) present() bool { return p.member != nil && !p.member.away }

func (m *member) send(update protocol.Update) {
	if m.peer != nil {
		m.peer.Send(protocol.Encode(update))
	}
}

// Join takes a connection's first request, which has a Hello of the right version. It returns why it cannot, or "".
// A token that the room has forgotten counts as none.
func (r *Room) Join(peer Peer, request protocol.Request, now time.Duration) protocol.Refusal {
	hello := request.Hello
	m := r.memberWith(hello.Token)
	switch {
	case r.closed:
		return protocol.NoRoom
	case m != nil:
		m.hangUp(protocol.Replaced)
	case r.locked:
		return protocol.Locked
	case len(r.people)+len(hello.People) > game.MaxPlayers || len(hello.People) > match.MaxPeople:
		return protocol.Full
	case len(hello.People) == 0 && !r.makeRoomForWatcher():
		return protocol.NoWatching
	default:
		r.lastMember++
		m = &member{id: r.lastMember, token: rand.Text()}
		r.members = append(r.members, m)
		r.seat(m, hello.People)
	}
	m.peer, m.heardAt, r.usedAt, r.changed = peer, now, now, true
	r.checkMembers(now)

	var update protocol.Update
	if r.round != nil && (r.series != nil || r.round.seats(m)) { // whoever played it wants to know how it ended
		update = r.round.soFar()
	}
	update.Welcome, update.Lobby = &protocol.Welcome{Code: r.Code, Member: m.id, Token: m.token}, r.lobby()
	if ping := request.Ping; ping != nil {
		update.Pong = &protocol.Pong{Sent: ping.Sent, Room: protocol.MillisOf(now)}
	}
	m.send(update)
	return ""
}

// Knows reports whether a token would get a place back.
func (r *Room) Knows(token string) bool { return r.memberWith(token) != nil }

// Drop notes that a connection has ended. Its member keeps their place for a while.
func (r *Room) Drop(peer Peer) {
	if m := r.memberAt(peer); m != nil {
		m.peer, r.changed = nil, true
	}
}

// seat changes who is at a member's machine. Those who stay keep their places, and any who do not fit are left out.
func (r *Room) seat(m *member, guests []protocol.Guest) {
	own := r.peopleOf(m)
	if len(guests) == 0 && len(own) > 0 && !r.makeRoomForWatcher() {
		return
	}
	for i, guest := range guests[:min(len(guests), match.MaxPeople)] {
		comes := i == len(own) && len(r.people) < game.MaxPlayers
		if comes {
			own = append(own, m.sitDown())
			r.people, r.changed = append(r.people, own[i]), true
		} else if i >= len(own) {
			break
		}
		if own[i].Look != guest.Look {
			r.dress(own[i], guest.Look)
		} else if comes {
			r.dress(own[i], own[i].worn) // as before they stood up
		}
		if guest.Name = text.CleanName(guest.Name); own[i].Guest != guest {
			own[i].Guest, r.changed = guest, true
		}
	}
	r.unseat(m, own[min(len(own), len(guests)):])
}

// announce describes some people to the members.
func announce(people []*person) (all protocol.People) {
	for _, p := range people {
		all = append(all, protocol.Person{Guest: protocol.Guest{Name: p.Name, Look: p.worn}, Member: p.member.id, Away: p.member.away, Slow: p.member.slow})
	}
	return all
}

func (m *member) sitDown() *person {
	if len(m.former) == 0 {
		return newPerson(m)
	}
	p := m.former[0]
	p.member, m.former = m, m.former[1:]
	return p
}

func (r *Room) unseat(m *member, people []*person) {
	for _, p := range people {
		p.member, r.changed = nil, true
	}
	m.former = slices.Concat(people, m.former)
	r.people = slices.DeleteFunc(r.people, func(p *person) bool { return p.member == nil })
}

func (r *Room) peopleOf(m *member) []*person {
	return slices.DeleteFunc(slices.Clone(r.people), func(p *person) bool { return p.member != m })
}

// dismiss ends a member's place. A bot plays out any round that its people are in.
func (r *Room) dismiss(m *member, why protocol.Refusal) {
	m.hangUp(why)
	r.unseat(m, r.peopleOf(m))
	r.members, r.changed = slices.DeleteFunc(r.members, func(other *member) bool { return other == m }), true
	if r.host == m {
		r.host = nil
	}
}

func (m *member) hangUp(why protocol.Refusal) {
	if why != "" {
		m.send(protocol.Update{Refusal: why})
	}
	if m.peer != nil {
		m.peer.Close()
		m.peer = nil
	}
}

// checkMembers notes who has fallen silent or come back, and sees that the room has a host.
func (r *Room) checkMembers(now time.Duration) {
	for _, m := range slices.Clone(r.members) {
		away, slow := m.peer == nil || now-m.heardAt > AwayTime, m.roundTrip >= SlowLink
		r.changed = r.changed || away != m.away || slow != m.slow
		if m.away, m.slow = away, slow; now-m.heardAt > protocol.SeatTime {
			r.dismiss(m, protocol.Idle)
		}
	}
	if r.host != nil && now-r.host.heardAt <= HostTime {
		return
	}
	heir := r.host
	if i := slices.IndexFunc(r.people, (*person).present); i >= 0 {
		heir = r.people[i].member
	} else if i := slices.IndexFunc(r.members, func(m *member) bool { return !m.away }); i >= 0 && heir == nil {
		heir = r.members[i]
	}
	r.host, r.changed = heir, r.changed || heir != r.host
}

func (r *Room) watchers() []*member {
	return slices.DeleteFunc(slices.Clone(r.members), func(m *member) bool { return len(r.peopleOf(m)) > 0 })
}

// makeRoomForWatcher reports whether one more can watch, in the place of one who has no connection if need be.
func (r *Room) makeRoomForWatcher() bool {
	watchers := r.watchers()
	if len(watchers) < MaxWatchers {
		return true
	}
	i := slices.IndexFunc(watchers, (*member).disconnected)
	if i >= 0 {
		r.dismiss(watchers[i], protocol.Idle)
	}
	return i >= 0
}

func (m *member) disconnected() bool { return m.peer == nil }

func (r *Room) memberAt(peer Peer) *member {
	return r.find(func(m *member) bool { return m.peer == peer })
}

func (r *Room) memberWith(token string) *member {
	return r.find(func(m *member) bool { return subtle.ConstantTimeCompare([]byte(m.token), []byte(token)) == 1 })
}

func (r *Room) find(is func(*member) bool) *member {
	if i := slices.IndexFunc(r.members, is); i >= 0 {
		return r.members[i]
	}
	return nil
}
