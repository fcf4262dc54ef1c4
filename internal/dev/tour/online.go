package tour

import (
	"time"

	"snakegame/internal/app"
	"snakegame/internal/dev/roomtest"
	"snakegame/internal/input"
	"snakegame/internal/online/protocol"
	"snakegame/internal/view"
)

var room = protocol.Address{Server: roomtest.Address, Code: roomtest.Code}

// online follows party, whose choices it hosts.
func (w *walk) online() {
	w.open("join", "Party", "Join online")
	w.open("join-mistyped", "Join")
	w.Press("Cancel", "Host online")
	w.Find("Copy link")
	w.look("room")
	w.open("invite", "QR code")
	w.open("invite-copied", "Copy link")
	w.Press("Back")

	guest, watcher := w.arrive(1, app.Visit{}), w.arrive(2, app.Visit{Watch: true})
	w.look("room-with-guests")
	w.lookAt(guest, "room-as-guest")
	w.lookAt(watcher, "room-as-watcher")
	w.pressKind(view.SeatTile, 1)
	w.look("remove-guest")
	w.open("send-watchers-away", "Back", "Watchers")
	w.open("leave-room", "Back", "Leave")
	w.Press("Back", "Lock", "Start")

	w.await("countdown", func() bool { return w.Shown.Board.Countdown > 0 })
	w.look("countdown")
	w.await("round", func() bool { return w.Shown.Running() })
	w.look("round-online")
	w.lookAt(watcher, "round-watched")
	w.do(input.Pause)
	w.look("offer-to-leave")
	w.Press("Stay")
	w.finish("podium-online")
	w.lookAt(guest, "podium-as-guest")
	w.open("room-locked", "Room")

	w.others = nil
	guest.Close()
	watcher.Close()
	w.link.Down = true
	w.Wait(3 * time.Second)
	w.look("connection-lost")
	w.await("giving up", func() bool { return len(w.Items()) < 3 })
	w.look("server-silent")
	w.link.Down = false
	w.refusals()
}

// arrive brings the nth of the Names into the room, from a machine of their own.
func (w *walk) arrive(n int, visit app.Visit) *Player {
	p := newPlayer(w.t, w.options, w.link.Server, w.now, func(o *app.Options) { o.Setup.Names[0] = Names[n] })
	w.others = append(w.others, p)
	p.JoinRoom(room, visit)
	w.Wait(time.Second)
	return p
}

// ownNetwork is for a machine that knows of no server.
func (w *walk) ownNetwork() {
	p := newPlayer(w.t, w.options, w.link.Server, w.now, func(o *app.Options) {
		o.Online.Server, o.Online.ServeNetwork = "", func() (string, error) { return roomtest.Address, nil }
	})
	defer p.Close()
	p.Press("Party", "Join online")
	w.lookAt(p, "join-by-link")
	p.Press("Cancel", "Host online")
	w.lookAt(p, "host-on-network")
}

func (w *walk) refusals() {
	for _, refusal := range []protocol.Refusal{
		protocol.Older, protocol.Newer, protocol.NoRoom, protocol.Full, protocol.NoWatching, protocol.Locked, protocol.Removed,
		protocol.Replaced, protocol.Idle, protocol.Busy, protocol.TooMany, protocol.Stopped,
	} {
		w.link.Server.Refusal = refusal
		w.JoinRoom(room, app.Visit{})
		if w.Send(); refusal == protocol.Older {
			w.look("joining")
		}
		w.Find("Home")
		w.look("refusal")
	}
}
