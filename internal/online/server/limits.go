package server

import (
	"time"

	"golang.org/x/time/rate"
)

const (
	// farewell is how long a connection that is being closed has to take its last messages.
	farewell = time.Second
	// The system keeps this much for a connection that is not reading. Left to itself, it would keep megabytes.
	sendBuffer = 64 << 10
	// One IPv6 customer may have thousands of /64s, so a whole /48 gets only so many times the share of one.
	siteShare = 8
)

// limits are in docs/limits.md. They are a value so that tests need not wait.
type limits struct {
	rooms, sockets, plain int // in all; a plain connection is one that is not a WebSocket
	refusing              int // sockets that are being told why they cannot stay

	roomsEach, socketsEach, plainEach int // for one address
	dials, wrongCodes                 pace
	botTime                           pace // in microseconds, for all the rooms that it has opened

	messages                 pace // on one connection, like the rest
	backlog                  int  // messages that it has yet to take
	headerBytes              int
	hello, silence, download time.Duration
}

// pace is a rate, and how far ahead of it one may get.
type pace struct {
	perSecond rate.Limit
	burst     int
}

func (p pace) limiter(times int) *rate.Limiter {
	return rate.NewLimiter(p.perSecond*rate.Limit(times), p.burst*times)
}

// A room has 8 players and 16 watchers, who may all be behind one router, and a browser opens up to 6 plain connections.
// A server has 20^8 codes, so with 500 rooms it takes 51 million guesses to find one: nearly ten years, at ten a minute.
var usualLimits = limits{
	rooms: 500, sockets: 6000, plain: 4000, refusing: 1000,
	roomsEach: 8, socketsEach: 64, plainEach: 192,
	dials: pace{5, 128}, wrongCodes: pace{10.0 / 60, 30}, botTime: pace{200e3, 2e6},
	messages: pace{100, 200}, backlog: 256, headerBytes: 16 << 10,
	hello: 10 * time.Second, silence: 30 * time.Second, download: 10 * time.Minute,
}
