//go:build js

// Package browser reaches rooms from a web page, with what the browser has built in.
package browser

import (
	"syscall/js"
	"time"

	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
	"snakegame/internal/script"
)

// A hidden page may not poll for hours. Once so much is waiting, it is quicker to connect again and be told the round afresh.
const mostWaiting = 500

var global = js.Global()

// socket is the browser's own WebSocket.
type socket struct {
	native  js.Value
	handler js.Func
	state   client.SocketState
	waiting []client.Arrival
	bytes   int  // of those
	heard   bool // anything at all
}

// Dialer returns one that calls wake whenever a socket has news.
func Dialer(wake func()) client.Dialer {
	return func(address string) client.Socket {
		s := &socket{}
		if script.Try(func() { s.native = global.Get("WebSocket").New(address) }) != nil {
			return &socket{state: client.Closed}
		}
		s.handler = script.Func(func(event js.Value) {
			s.handle(event)
			wake()
		})
		s.tell(s.handler.Value)
		return s
	}
}

func (s *socket) tell(handler js.Value) {
	for _, event := range []string{"onopen", "onmessage", "onclose"} {
		s.native.Set(event, handler)
	}
}

func (s *socket) handle(event js.Value) {
	switch event.Get("type").String() {
	case "open":
		s.state = client.Open
	case "message":
		s.take([]byte(event.Get("data").String()))
	default:
		s.Close()
	}
}

func (s *socket) take(message []byte) {
	if !s.heard && saysOlder(message) {
		go forgetVersion()
	}
	s.heard, s.bytes = true, s.bytes+len(message)
	if len(s.waiting) == mostWaiting || s.bytes > 2*protocol.MaxUpdateBytes {
		s.waiting = nil
		s.Close()
		return
	}
	s.waiting = append(s.waiting, client.Arrival{Message: message, At: time.Now()})
}

func saysOlder(message []byte) bool {
	update, _ := protocol.ParseUpdate(message) // the client minds one that cannot be read
	return update.Refusal == protocol.Older
}

func (s *socket) Poll() ([]client.Arrival, client.SocketState) {
	arrivals := s.waiting
	s.waiting, s.bytes = nil, 0
	return arrivals, s.state
}

func (s *socket) Send(message []byte) {
	// A browser complains of a message for a socket that it has begun to close.
	if s.state == client.Open && s.native.Get("readyState").Equal(s.native.Get("OPEN")) {
		s.native.Call("send", string(message))
	}
}

func (s *socket) Close() {
	if s.state != client.Closed {
		s.state = client.Closed
		s.tell(js.Null())
		s.handler.Release()
		s.native.Call("close")
	}
}
