// Package socket connects a desktop game to a room. The web page uses the browser's own WebSocket.
package socket

import (
	"context"
	"sync"
	"time"

	"github.com/coder/websocket"

	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
)

const (
	// A socket with more than this waiting in either direction is given up, and its session dials another.
	mostMessages, mostBytes = 1024, 2 * protocol.MaxUpdateBytes
	// farewell is how long a closed socket has to send what is waiting.
	farewell = time.Second
)

// ending counts the sockets that have been closed, but are still saying goodbye.
var ending sync.WaitGroup

// Wait returns once every closed socket has sent what it had, which takes a second at most. A program calls it before it exits.
func Wait() { ending.Wait() }

type socket struct {
	outbox chan []byte
	abort  context.CancelFunc
	ended  <-chan struct{}

	mu       sync.Mutex
	state    client.SocketState
	arrivals []client.Arrival
	unread   int // bytes
	closed   bool
}

// Dial is a client.Dialer.
func Dial(address string) client.Socket {
	ctx, abort := context.WithCancel(context.Background())
	s := &socket{outbox: make(chan []byte, mostMessages), abort: abort, ended: ctx.Done()}
	go func() {
		defer abort()
		defer s.become(client.Closed)
		conn, _, err := websocket.Dial(ctx, address, nil)
		if err != nil {
			return
		}
		defer conn.CloseNow()
		conn.SetReadLimit(protocol.MaxUpdateBytes)
		s.become(client.Open)
		go s.write(ctx, conn)
		for {
			if _, message, err := conn.Read(ctx); err != nil || !s.keep(message) {
				return
			}
		}
	}()
	return s
}

func (s *socket) become(state client.SocketState) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.state = state
}

func (s *socket) keep(message []byte) (fits bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.arrivals, s.unread = append(s.arrivals, client.Arrival{Message: message, At: time.Now()}), s.unread+len(message)
	return len(s.arrivals) < mostMessages && s.unread < mostBytes
}

// write leaves it to the reader to find that the connection is broken, since a refusal may have yet to be read.
func (s *socket) write(ctx context.Context, conn *websocket.Conn) {
	for {
		select {
		case <-ctx.Done():
			return
		case message, more := <-s.outbox:
			if !more {
				_ = conn.Close(websocket.StatusNormalClosure, "")
				return
			} else if conn.Write(ctx, websocket.MessageText, message) != nil {
				return
			}
		}
	}
}

func (s *socket) Poll() (arrivals []client.Arrival, state client.SocketState) {
	s.mu.Lock()
	defer s.mu.Unlock()
	arrivals, s.arrivals, s.unread = s.arrivals, nil, 0
	return arrivals, s.state
}

func (s *socket) Send(message []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	select {
	case s.outbox <- message:
	default:
		s.abort()
	}
}

func (s *socket) Close() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.closed {
		return
	}
	s.closed = true
	close(s.outbox)
	if s.state != client.Open {
		s.abort()
		return
	}
	ending.Go(func() {
		defer s.abort()
		select {
		case <-s.ended:
		case <-time.After(farewell):
		}
	})
}
