package socket

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/coder/websocket"

	"snakegame/internal/online/client"
)

// dialTo connects to a server on loopback that does as told, and then hangs up.
func dialTo(t *testing.T, act func(*websocket.Conn)) client.Socket {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if conn, err := websocket.Accept(w, r, nil); err == nil {
			defer conn.CloseNow()
			act(conn)
		}
	}))
	t.Cleanup(server.Close)
	s := Dial("ws" + server.URL[len("http"):])
	t.Cleanup(s.Close)
	return s
}

func pollUntil(t *testing.T, s client.Socket, want client.SocketState) (messages []string) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
		arrivals, state := s.Poll()
		for _, arrival := range arrivals {
			messages = append(messages, string(arrival.Message))
		}
		if state == want {
			return messages
		}
	}
	t.Fatalf("the socket never reached the state %d", want)
	return nil
}

func TestWhatArrivedIsHandedOverBeforeTheEnd(t *testing.T) {
	s := dialTo(t, func(conn *websocket.Conn) {
		for _, message := range []string{"one", "two"} {
			_ = conn.Write(t.Context(), websocket.MessageText, []byte(message))
		}
	})
	if got := pollUntil(t, s, client.Closed); !slices.Equal(got, []string{"one", "two"}) {
		t.Errorf("got %q", got)
	}
}

func TestWhatWasSentGoesOutBeforeTheEnd(t *testing.T) {
	heard := make(chan string, 1)
	s := dialTo(t, func(conn *websocket.Conn) {
		_, message, _ := conn.Read(t.Context())
		heard <- string(message)
	})
	pollUntil(t, s, client.Open)
	s.Send([]byte("goodbye"))
	s.Close()
	s.Send([]byte("too late"))
	if Wait(); <-heard != "goodbye" {
		t.Error("the last message was lost")
	}
}

func TestASocketThatIsNotPolledKeepsOnlySoMuch(t *testing.T) {
	hungUp := make(chan bool)
	s := dialTo(t, func(conn *websocket.Conn) {
		for range 2 * mostMessages {
			_ = conn.Write(t.Context(), websocket.MessageText, []byte("{}"))
		}
		_, _, _ = conn.Read(t.Context())
		close(hungUp)
	})
	<-hungUp
	if got := len(pollUntil(t, s, client.Closed)); got != mostMessages {
		t.Errorf("it kept %d messages", got)
	}
}

func TestAWebServerWithNoRoomsClosesTheSocket(t *testing.T) {
	server := httptest.NewServer(http.NotFoundHandler())
	defer server.Close()
	pollUntil(t, Dial("ws"+server.URL[len("http"):]), client.Closed)
}
