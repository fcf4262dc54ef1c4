package server

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/coder/websocket"

	"snakegame/game"
	"snakegame/internal/ai"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/rollback"
	"snakegame/internal/online/room"
)

// opening is the time over which rooms are opened, and warmUp that until all their snakes are moving.
const (
	opening = 3 * time.Second
	warmUp  = opening + room.Countdown + time.Second
)

// load plays rooms of eight snakes, in which each person has a socket of their own.
// To leave the machine some time for the server, only a room's host follows the round, and chooses everyone's turns.
type load struct {
	tb     testing.TB
	url    string
	people int // in each room; normal bots have the other seats

	beats, beatsInPlay, turns atomic.Int64 // of all rooms
	bytesInPlay               atomic.Int64 // that their hosts were sent
	mu                        sync.Mutex
	roundTrips                []time.Duration
}

// run opens rooms over a few seconds, and plays until the context ends.
func (l *load) run(ctx context.Context, rooms int) {
	settings := arena(l.tb)
	settings.Snakes, settings.BotLevel, settings.Rounds = game.MaxPlayers, "normal", match.MaxRounds
	var all sync.WaitGroup
	for number := range rooms {
		all.Go(func() {
			time.Sleep(time.Duration(number) * opening / time.Duration(rooms))
			r := &loadedRoom{load: l, began: time.Now(), from: fmt.Sprintf("10.0.%d.%d", number/256, number%256)}
			if err := r.play(ctx, settings); err != nil {
				l.tb.Error(err)
			}
		})
	}
	all.Wait()
}

type loadedRoom struct {
	*load
	from    string // the address that it gives as forwarded
	began   time.Time
	sockets []*websocket.Conn // by seat

	mu       sync.Mutex
	offset   time.Duration // from the time since it began to the room's
	round    *protocol.Round
	timeline *rollback.Timeline // nil between rounds
	pilots   []game.Pilot
}

func (r *loadedRoom) send(seat int, request protocol.Request) error {
	return r.sockets[seat].Write(context.Background(), websocket.MessageText, protocol.Encode(request))
}

func (r *loadedRoom) play(ctx context.Context, settings *protocol.Settings) error {
	var readers sync.WaitGroup
	defer func() {
		for seat, socket := range r.sockets {
			_ = r.send(seat, protocol.Request{Leave: true})
			defer socket.CloseNow()
		}
		readers.Wait()
	}()
	code := ""
	for seat := range r.people {
		socket, _, err := websocket.Dial(ctx, protocol.Address{Server: r.url, Code: code}.Socket(), &websocket.DialOptions{HTTPHeader: http.Header{"X-Forwarded-For": {r.from}}})
		if err != nil {
			return err
		}
		r.sockets = append(r.sockets, socket)
		_ = r.send(seat, protocol.Request{Hello: &protocol.Hello{Version: protocol.Version, People: ann, Settings: settings}})
		_, message, err := socket.Read(ctx)
		update, _ := protocol.ParseUpdate(message)
		if update.Welcome == nil {
			return fmt.Errorf("no welcome, but %q and %v", message, err)
		}
		code = update.Welcome.Code
		readers.Go(func() { r.read(socket, seat == 0) })
	}
	err := r.send(0, protocol.Request{Start: true, Ping: &protocol.Ping{Sent: r.micros()}})
	ticker := time.NewTicker(room.Beat)
	defer ticker.Stop()
	for beat := rand.N(10); err == nil && ctx.Err() == nil; beat++ {
		<-ticker.C
		if seat := beat % int(protocol.PingPeriod/room.Beat); seat < r.people {
			err = r.send(seat, protocol.Request{Ping: &protocol.Ping{Sent: r.micros()}})
		}
		r.steer()
	}
	return err
}

// micros is finer than a real client's pings, which the room only repeats.
func (r *loadedRoom) micros() protocol.Millis {
	return protocol.Millis(time.Since(r.began).Microseconds())
}

func (r *loadedRoom) steer() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.beats.Add(1); r.timeline == nil {
		return
	}
	present := int((time.Since(r.began) + r.offset - r.round.Start.Duration()) / protocol.Tick)
	if present > 0 {
		r.beatsInPlay.Add(1)
	}
	_, turns := r.timeline.Forecast(present+int(room.Beat/protocol.Tick), r.pilots, nil)
	for _, turn := range turns {
		r.turns.Add(1)
		_ = r.send(turn.Seat, protocol.Request{Round: r.round.Number, Turns: []rollback.Turn{turn}}) // the next ping fails too
	}
}

func (r *loadedRoom) read(socket *websocket.Conn, isHost bool) {
	var message bytes.Buffer
	for {
		_, reader, err := socket.Reader(context.Background())
		if err != nil {
			return
		}
		message.Reset()
		if _, err := message.ReadFrom(reader); err == nil && isHost {
			r.follow(message.Bytes())
		}
	}
}

func (r *loadedRoom) follow(message []byte) {
	now := time.Since(r.began)
	update, err := protocol.ParseUpdate(message)
	if err != nil || update.Refusal != "" {
		r.tb.Errorf("the host was sent %q", message)
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if pong := update.Pong; pong != nil {
		if offset := pong.Room.Duration() - now; r.offset == 0 || offset > r.offset {
			r.offset = offset
		}
		r.load.mu.Lock()
		r.roundTrips = append(r.roundTrips, now-time.Duration(pong.Sent)*time.Microsecond)
		r.load.mu.Unlock()
	}
	if update.Round != nil {
		spec, _ := update.Round.Spec(0) // the room has made the same
		world, _ := game.New(spec.Rules, spec.Seed)
		r.round, r.timeline, r.pilots = update.Round, rollback.New(world), make([]game.Pilot, r.people)
		for seat := range r.pilots {
			r.pilots[seat], _ = ai.NewBot("easy", spec.Seed, seat)
		}
	}
	if r.timeline == nil {
		return
	}
	for _, turn := range update.Turns {
		r.timeline.Add(turn)
	}
	if r.timeline.Confirm(update.Confirmed, nil); now+r.offset > r.round.Start.Duration() {
		const header = 2 // of a short WebSocket message
		r.bytesInPlay.Add(int64(len(message) + header))
	}
	if update.End {
		r.timeline = nil
	}
}
