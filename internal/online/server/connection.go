package server

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/coder/websocket"
	"golang.org/x/time/rate"

	"snakegame/internal/online/protocol"
)

// connection is one WebSocket, and a room.Peer.
type connection struct {
	socket   *websocket.Conn
	messages *rate.Limiter
	received bytes.Buffer
	outbox   chan []byte // in which nil stands for the end
	abort    context.CancelFunc
	closing  sync.Once
}

// serveSocket opens or joins a room, and hands it the requests of one connection.
func (s *Server) serveSocket(w http.ResponseWriter, r *http.Request) {
	ctx, abort := context.WithCancel(s.stopping)
	defer abort()
	c := &connection{messages: s.limits.messages.limiter(1), outbox: make(chan []byte, s.limits.backlog), abort: abort}
	// Accept refuses a page of another origin.
	upgrade := &upgrade{ResponseWriter: w}
	socket, err := websocket.Accept(upgrade, r, &websocket.AcceptOptions{
		OnPingReceived: func(context.Context, []byte) bool { return c.countControl() },
		OnPongReceived: func(context.Context, []byte) { c.countControl() },
	})
	if err != nil {
		return // it has answered
	}
	c.socket = socket
	socket.SetReadLimit(protocol.MaxRequestBytes)
	defer socket.CloseNow()
	context.AfterFunc(ctx, func() { _ = upgrade.conn.Close() })
	go c.write(ctx)

	who, refusal := s.visitors.admit(r)
	if refusal == "" {
		defer s.visitors.release(who, aSocket)
		refusal = s.converse(c, who, r.PathValue("code"))
	}
	if refusal == "" {
		return
	}
	select {
	case s.refusing <- struct{}{}:
		c.refuse(refusal)
		<-ctx.Done()
		<-s.refusing
	default: // in a flood, there is no time to say why
	}
}

// upgrade keeps the connection under a WebSocket, whose own CloseNow would wait for a Close that is under way.
type upgrade struct {
	http.ResponseWriter
	conn net.Conn
}

func (u *upgrade) Hijack() (_ net.Conn, buffers *bufio.ReadWriter, err error) {
	u.conn, buffers, err = http.NewResponseController(u.ResponseWriter).Hijack()
	if tcp, ok := u.conn.(*net.TCPConn); ok {
		_ = tcp.SetWriteBuffer(sendBuffer) // the backlog is limited even so
	}
	return u.conn, buffers, err
}

// converse returns why it sends a client away, or "" once the connection has ended.
func (s *Server) converse(c *connection, who visitor, code string) protocol.Refusal {
	silence := time.AfterFunc(s.limits.hello, c.abort)
	defer silence.Stop()
	message, err := c.read()
	if err != nil {
		return ""
	}
	request, refusal := parseHello(message)
	if refusal != "" {
		return refusal
	}
	var r *liveRoom
	if code == "" {
		r, refusal = s.open(c, who, request)
	} else {
		r, refusal = s.join(c, who, request, code)
	}
	if refusal != "" {
		return refusal
	}
	defer r.drop(c)
	for {
		silence.Reset(s.limits.silence)
		if message, err = c.read(); err != nil {
			return ""
		} else if !c.messages.Allow() {
			return protocol.TooMany
		} else if request, err = protocol.ParseRequest(message); err != nil {
			return protocol.BadRequest
		}
		r.handle(c, request)
	}
}

// parseHello looks at the version first, since the rest of another version's hello may have any shape.
func parseHello(message []byte) (protocol.Request, protocol.Refusal) {
	var first struct{ Hello *struct{ Version int } }
	switch err := json.Unmarshal(message, &first); {
	case err != nil || first.Hello == nil:
		return protocol.Request{}, protocol.BadRequest
	case first.Hello.Version < protocol.Version:
		return protocol.Request{}, protocol.Older
	case first.Hello.Version > protocol.Version:
		return protocol.Request{}, protocol.Newer
	}
	request, err := protocol.ParseRequest(message)
	if err != nil {
		return request, protocol.BadRequest
	}
	return request, ""
}

// read returns a message that lasts until the next. Reads and writes have no context, which would cost for each; abort ends them.
func (c *connection) read() ([]byte, error) {
	_, message, err := c.socket.Reader(context.Background())
	if c.received.Reset(); err == nil {
		_, err = c.received.ReadFrom(message)
	}
	return c.received.Bytes(), err
}

// countControl counts a WebSocket's own ping or pong as a message.
func (c *connection) countControl() (allowed bool) {
	if allowed = c.messages.Allow(); !allowed {
		c.abort()
	}
	return allowed
}

func (c *connection) write(ctx context.Context) {
	defer c.abort()
	for {
		select {
		case <-ctx.Done():
			return
		case message := <-c.outbox:
			if message == nil {
				_ = c.socket.Close(websocket.StatusNormalClosure, "") // the other end may have gone
				return
			} else if c.socket.Write(context.Background(), websocket.MessageText, message) != nil {
				return
			}
		}
	}
}

// Send drops a client that has fallen too far behind. It may come back.
func (c *connection) Send(message []byte) {
	select {
	case c.outbox <- message:
	default:
		c.abort()
	}
}

func (c *connection) refuse(why protocol.Refusal) {
	c.Send(protocol.Encode(protocol.Update{Refusal: why}))
	c.Close()
}

func (c *connection) Close() {
	c.closing.Do(func() {
		c.Send(nil)
		time.AfterFunc(farewell, c.abort)
	})
}
