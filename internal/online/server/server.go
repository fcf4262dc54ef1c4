// Package server runs rooms behind WebSockets, and serves the web page. It keeps nothing on disk.
package server

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"snakegame/internal/online/protocol"
)

// DefaultPort is where a server listens unless it is told, or the port is taken.
const DefaultPort = 8642

// Options may all be left out.
type Options struct {
	Page    string       // the folder of the web page, as from FindPage; without one it only runs rooms
	Letter  string       // begins every code, so that a proxy can tell which server has the room
	Proxied bool         // every request comes through a proxy, whose X-Forwarded-For is believed
	Log     *slog.Logger // is never given a code, a token or a name
}

// Server is an http.Handler. Shutdown or Close must end it.
type Server struct {
	letter   string
	log      *slog.Logger
	limits   limits
	visitors *visitors
	refusing chan struct{} // has an element for each socket that is being refused
	routes   *http.ServeMux
	http     *http.Server

	stopping context.Context // is done once every connection must end
	stop     context.CancelFunc

	mu       sync.Mutex // is never taken while a room's is held
	rooms    map[string]*liveRoom
	opened   int
	draining bool
	emptied  chan struct{} // is closed when the last room of a draining server has

	beats, lateBeats atomic.Int64
}

// New returns a server that listens nowhere yet.
func New(o Options) (*Server, error) { return newServer(o, usualLimits) }

func newServer(o Options, l limits) (*Server, error) {
	s := &Server{
		letter: strings.ToUpper(cmp.Or(o.Letter, protocol.CodeLetters[:1])), log: cmp.Or(o.Log, slog.New(slog.DiscardHandler)),
		limits: l, visitors: newVisitors(l, o.Proxied), refusing: make(chan struct{}, l.refusing),
		routes: http.NewServeMux(), rooms: map[string]*liveRoom{}, emptied: make(chan struct{}),
	}
	if len(s.letter) != 1 || !strings.Contains(protocol.CodeLetters, s.letter) {
		return nil, fmt.Errorf("a server's letter is one of %s, not %q", protocol.CodeLetters, o.Letter)
	}
	files, err := readPage(o.Page)
	if err != nil {
		return nil, err
	}
	s.routes.Handle("GET /", files)
	s.routes.HandleFunc("GET /healthz", s.serveHealth)
	s.routes.HandleFunc("GET /"+protocol.SocketPath+"{code...}", s.serveSocket)
	s.stopping, s.stop = context.WithCancel(context.Background())
	s.http = &http.Server{
		Handler: s, ConnState: s.visitors.watch, ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ReadTimeout: l.hello, IdleTimeout: l.silence, WriteTimeout: l.download, MaxHeaderBytes: l.headerBytes,
	}
	return s, nil
}

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	// The page's own policy says what it may load. Only a header can forbid framing it.
	w.Header().Set("Content-Security-Policy", "frame-ancestors 'none'; base-uri 'none'; form-action 'none'")
	w.Header().Set("X-Content-Type-Options", "nosniff")
	w.Header().Set("Referrer-Policy", "no-referrer")
	w.Header().Set("Cross-Origin-Resource-Policy", "same-origin")
	s.routes.ServeHTTP(w, r)
}

// Serve answers on a listener until the server ends, and then returns nil. It may serve several at once.
func (s *Server) Serve(listener net.Listener) error {
	if err := s.http.Serve(listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

// Shutdown refuses new rooms, and waits for the running rounds to end or the context to. Then it closes the server.
// Until then it listens, so that a player can get back into their round.
func (s *Server) Shutdown(ctx context.Context) {
	for _, r := range s.drain() {
		r.drain()
	}
	select {
	case <-s.emptied:
	case <-ctx.Done():
	}
	s.Close()
}

// Close tells everyone that the server has stopped, and hangs up. It takes a second at most.
func (s *Server) Close() {
	for _, r := range s.drain() {
		r.close(protocol.Stopped)
	}
	_ = s.http.Close() // which fails only for a listener that is closed already
	for deadline := time.Now().Add(farewell); s.visitors.sockets() > 0 && time.Now().Before(deadline); {
		time.Sleep(5 * time.Millisecond)
	}
	s.stop()
}

// Health is the answer to /healthz.
type Health struct {
	Rooms       int  `json:"rooms"`
	Players     int  `json:"players"`
	Connections int  `json:"connections"`
	Stopping    bool `json:"stopping,omitempty"`
	// Beats counts the times that a running room was due to advance, and LateBeats those that ended over a tick after that.
	Beats     int64 `json:"beats"`
	LateBeats int64 `json:"late_beats"`
}

// Health waits for no room.
func (s *Server) Health() Health {
	s.mu.Lock()
	defer s.mu.Unlock()
	h := Health{Rooms: len(s.rooms), Connections: s.visitors.sockets(), Stopping: s.draining, Beats: s.beats.Load(), LateBeats: s.lateBeats.Load()}
	for _, r := range s.rooms {
		h.Players += int(r.players.Load())
	}
	return h
}

func (s *Server) serveHealth(w http.ResponseWriter, _ *http.Request) {
	health := s.Health()
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	if health.Stopping {
		w.WriteHeader(http.StatusServiceUnavailable) // so that a proxy opens rooms elsewhere
	}
	_ = json.NewEncoder(w).Encode(health) // whoever asked may have gone
}
