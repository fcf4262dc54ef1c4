package server

import (
	"log/slog"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"snakegame/internal/online/protocol"
	"snakegame/internal/online/room"
)

// liveRoom gives a room a clock, and lets one goroutine at it at a time.
type liveRoom struct {
	code    string
	opened  time.Time
	log     *slog.Logger
	players atomic.Int32

	mu    sync.Mutex
	room  *room.Room
	peers map[*connection]bool // kept here too, since a room that has panicked cannot be asked
	ended bool
}

// do acts on the room unless it has ended, and reports whether it goes on. A panic ends this room and no other.
func (r *liveRoom) do(act func(now time.Duration)) (goesOn bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			r.log.Error("a fault ended the room", "cause", cause, "stack", string(debug.Stack()))
			r.ended = true
			for c := range r.peers {
				c.refuse(protocol.Gone)
			}
		}
	}()
	if !r.ended {
		act(time.Since(r.opened))
		r.ended = r.room.Closed()
		r.players.Store(int32(r.room.Players()))
	}
	return !r.ended
}

// run advances the room until it ends. The beats that it has had to skip count as late.
func (r *liveRoom) run(beats, late *atomic.Int64) {
	due := time.Now()
	ticker := time.NewTicker(room.Beat)
	defer ticker.Stop()
	for range ticker.C {
		if !r.do(r.room.Advance) {
			return
		}
		for now := time.Now(); !due.Add(room.Beat).After(now); beats.Add(1) {
			if due = due.Add(room.Beat); now.Sub(due) > protocol.Tick {
				late.Add(1)
			}
		}
	}
}

func (r *liveRoom) join(c *connection, request protocol.Request, membersOnly bool) protocol.Refusal {
	refusal := protocol.NoRoom
	r.do(func(now time.Duration) {
		if membersOnly && !r.room.Knows(request.Hello.Token) {
			refusal = protocol.TooMany
		} else if refusal = r.room.Join(c, request, now); refusal == "" {
			r.peers[c] = true
		}
	})
	return refusal
}

func (r *liveRoom) handle(c *connection, request protocol.Request) {
	r.do(func(now time.Duration) { r.room.Handle(c, request, now) })
}

func (r *liveRoom) drop(c *connection) {
	r.do(func(time.Duration) {
		delete(r.peers, c)
		r.room.Drop(c)
	})
}

func (r *liveRoom) drain() { r.do(func(time.Duration) { r.room.Drain() }) }

func (r *liveRoom) close(why protocol.Refusal) { r.do(func(time.Duration) { r.room.Close(why) }) }
