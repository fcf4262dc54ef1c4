package server

import (
	"crypto/rand"
	"maps"
	"math/big"
	mathrand "math/rand/v2"
	"slices"
	"time"

	"snakegame/internal/online/protocol"
	"snakegame/internal/online/room"
)

// open makes a room, with the connection as its host.
func (s *Server) open(c *connection, who visitor, request protocol.Request) (*liveRoom, protocol.Refusal) {
	settings := request.Hello.Settings
	if settings == nil || settings.Check() != nil {
		return nil, protocol.BadRequest
	}
	r, refusal := s.add(who, *settings)
	if refusal != "" {
		return nil, refusal
	}
	r.log.Info("room opened", "game", settings.Preset)
	refusal = r.join(c, request, false)
	go func() {
		defer s.remove(r, who)
		r.run(&s.beats, &s.lateBeats)
	}()
	return r, refusal
}

// join tells a visitor who has tried too many codes nothing of this one, unless they have the token of a place there.
func (s *Server) join(c *connection, who visitor, request protocol.Request, code string) (*liveRoom, protocol.Refusal) {
	s.mu.Lock()
	r := s.rooms[code]
	s.mu.Unlock()
	switch allowed := s.visitors.guess(who, r != nil); {
	case r != nil:
		return r, r.join(c, request, !allowed)
	case allowed:
		return nil, protocol.NoRoom
	}
	return nil, protocol.TooMany
}

func (s *Server) add(who visitor, settings protocol.Settings) (*liveRoom, protocol.Refusal) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.draining:
		return nil, protocol.Stopped
	case len(s.rooms) >= s.limits.rooms:
		return nil, protocol.Busy
	case !s.visitors.takeRoom(who):
		return nil, protocol.TooMany
	}
	code := s.newCode()
	for s.rooms[code] != nil {
		code = s.newCode()
	}
	s.opened++
	s.rooms[code] = &liveRoom{
		room: room.New(room.Options{Code: code, Settings: settings, Seed: mathrand.Uint64, Budget: who.afford}),
		code: code, opened: time.Now(), log: s.log.With("room", s.opened), peers: map[*connection]bool{},
	}
	return s.rooms[code], ""
}

func (s *Server) remove(r *liveRoom, opener visitor) {
	r.log.Info("room closed", "after", time.Since(r.opened).Round(time.Second))
	s.visitors.release(opener, aRoom)
	s.mu.Lock()
	defer s.mu.Unlock()
	if delete(s.rooms, r.code); s.draining && len(s.rooms) == 0 {
		close(s.emptied)
	}
}

// drain lets no more rooms open, and returns those that there are.
func (s *Server) drain() []*liveRoom {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.draining && len(s.rooms) == 0 {
		close(s.emptied)
	}
	s.draining = true
	return slices.Collect(maps.Values(s.rooms))
}

func (s *Server) newCode() string {
	code := s.letter
	for len(code) < protocol.CodeLength {
		i, _ := rand.Int(rand.Reader, big.NewInt(int64(len(protocol.CodeLetters)))) // the system's source never fails
		code += string(protocol.CodeLetters[i.Int64()])
	}
	return code
}
