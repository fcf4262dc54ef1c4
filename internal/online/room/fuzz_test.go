package room

import (
	"bytes"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/match"
	"snakegame/internal/online/protocol"
)

// checker is a peer that reads all that it is sent.
type checker struct {
	t      *testing.T
	closed bool
}

func (c *checker) Send(message []byte) {
	update, err := protocol.ParseUpdate(message)
	if err == nil && update.Round != nil {
		_, err = update.Round.Spec(0)
	}
	if err != nil || c.closed || update.Lobby != nil && (len(update.Lobby.People) > game.MaxPlayers || update.Lobby.Watchers > MaxWatchers) {
		c.t.Fatalf("a peer (closed: %t) was sent %s: %v", c.closed, message, err)
	}
}

func (c *checker) Close() { c.closed = true }

// FuzzRequests takes a request on each line, after a byte that chooses its peer and one that says how many beats follow.
func FuzzRequests(f *testing.F) {
	arena, _ := protocol.SettingsOf(match.NewSetup().WithPreset("arena"))
	arena.BotLevel = "easy"
	const three = `0 {"hello":{"people":[{"name":"Ann"}]}}` + "\n" + `1 {"hello":{"people":[{},{"name":"Bo"}]}}` + "\n" + `2 {"hello":{}}` + "\n"
	f.Add([]byte(three + `0?{"start":true}` + "\n" + `1#{"round":1,"turns":[[0,1,2,1],[99,0,1,2]],"ping":{"sent":5,"rtt":300}}` + "\n" + `1!{"sit":[]}` + "\n" + `0?{"leave":true}`))
	f.Add([]byte(three + "0!" + string(protocol.Encode(protocol.Request{Settings: &arena, Start: true, Lock: new(true), Remove: 2})) + "\n" + `3!{"hello":{"token":"x"}}`))
	f.Fuzz(func(t *testing.T, script []byte) {
		r, now := New(Options{Settings: arena, Seed: func() uint64 { return 1 }, Stopwatch: time.Now}), time.Duration(0)
		var peers [4]*checker
		for line := range bytes.Lines(script) {
			if len(line) < 2 || now > 20*time.Second || r.Closed() {
				return
			}
			request, err := protocol.ParseRequest(line[2:])
			if peer := &peers[line[0]%4]; err != nil {
				r.Drop(*peer)
			} else if request.Hello != nil {
				*peer = &checker{t: t}
				r.Join(*peer, request, now)
			} else if *peer != nil {
				r.Handle(*peer, request, now)
			}
			for range 2 * (line[1] % 32) {
				if now += Beat; !r.Closed() {
					r.Advance(now)
				}
			}
		}
	})
}
