package room

import (
	"bytes"
	"testing"
	"time"

	"snakegame/internal/match"
	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
)

// checker is a peer whose real client must accept all that it is sent, and so agree with every digest.
type checker struct {
	*client.Client
	t      *testing.T
	closed bool
}

func (c *checker) Send(message []byte) {
	if err := c.Receive(message, 0); err != nil || c.closed || c.Lobby.Watchers > MaxWatchers {
		c.t.Fatalf("a peer (closed: %t) was sent %s: %v", c.closed, message, err)
	}
}

func (c *checker) Close() { c.closed = true }

// FuzzRequests takes a request on each line, after a byte that chooses its peer and one that says how many beats follow.
// A line that is no request drops the peer, and any token stands for the peer's own.
func FuzzRequests(f *testing.F) {
	arena, _ := protocol.SettingsOf(match.NewSetup().WithPreset("arena"))
	arena.BotLevel = "easy"
	const three = `0 {"hello":{"people":[{"name":"Ann"}]}}` + "\n" + `1 {"hello":{"people":[{},{"name":"Bo"}]}}` + "\n" + `2 {"hello":{}}` + "\n"
	f.Add([]byte(three + `0?{"start":true}` + "\n" + `1#{"round":1,"turns":[[0,1,2,1],[99,0,1,2]],"ping":{"sent":5,"rtt":300}}` + "\n" + `1!{"sit":[]}` + "\n" + `0?{"leave":true}`))
	f.Add([]byte(three + "0!" + string(protocol.Encode(protocol.Request{Settings: &arena, Start: true, Lock: new(true), Remove: 2})) + "\n" + `3!{"hello":{"token":"x"}}`))
	f.Add([]byte(three + `0?{"start":true}` + "\n1/\n" + `1#{"hello":{"token":"x"}}` + "\n" + `0#{"stop":true,"remove":-1}` + "\n" + `2~{"hello":{}}` + "\n" + `2?{"sit":[{}],"start":true}`))
	f.Fuzz(func(t *testing.T, script []byte) {
		r, now, beats := New(Options{Settings: arena, Seed: func() uint64 { return 1 }, Budget: Unlimited}), time.Duration(0), 0
		var peers [4]*checker
		for i := range peers {
			peers[i] = &checker{Client: client.New(protocol.Hello{})}
		}
		for line := range bytes.Lines(script) {
			if len(line) < 2 || beats > 400 || r.Closed() {
				return
			}
			request, err := protocol.ParseRequest(line[2:])
			if peer := &peers[line[0]%4]; err != nil {
				r.Drop(*peer)
			} else if request.Hello == nil {
				r.Handle(*peer, request, now)
			} else {
				if request.Hello.Token != "" {
					request.Hello.Token = (*peer).Token
				}
				*peer = &checker{Client: client.New(protocol.Hello{}), t: t}
				r.Join(*peer, request, now)
			}
			if line[1] == '~' && !r.round.running() {
				now += time.Minute // towards the end of a host's time, and of a seat's
			}
			for range 2 * (line[1] % 32) {
				if now, beats = now+Beat, beats+1; !r.Closed() {
					r.Advance(now)
				}
			}
		}
	})
}
