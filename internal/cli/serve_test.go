//go:build unix

package cli

import (
	"bufio"
	"bytes"
	"io"
	"net"
	"net/http"
	"os"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/match"
	"snakegame/internal/online/client"
	"snakegame/internal/online/protocol"
	"snakegame/internal/online/socket"
)

func TestServeSaysWhereItIsAndStopsAtTheSecondSignal(t *testing.T) {
	printed, out := io.Pipe()
	var log bytes.Buffer
	signals, ended := make(chan os.Signal), make(chan error)
	go func() { ended <- (&cli{out: out, errOut: &log}).serve(serveRequest{listen: "127.0.0.1:0"}, signals) }()
	first, _ := bufio.NewReader(printed).ReadString('\n')
	address := regexp.MustCompile(`http://127\.0\.0\.1:[1-9]\d*`).FindString(first) + "/"

	settings, err := protocol.SettingsOf(match.NewSetup().WithPreset("arena"))
	devtest.Must(t, err)
	host := client.NewSession(socket.Dial, protocol.Address{Server: address}, protocol.Hello{Settings: &settings, People: []protocol.Guest{{Name: "Annabel"}}})
	until := func(what string, done func() bool) {
		t.Helper()
		for deadline := time.Now().Add(20 * time.Second); !done(); time.Sleep(5 * time.Millisecond) {
			if host.Update(time.Now()); time.Now().After(deadline) {
				t.Fatalf("still waiting for %s after %q", what, first)
			}
		}
	}
	until("a room", host.Connected)
	host.Ask(protocol.Request{Start: true})
	until("a round", func() bool { return host.Round != nil })

	signals <- syscall.SIGTERM
	until("word that the server is stopping", func() bool { return host.Lobby.Closing })
	answer, err := http.Get(address + "healthz")
	devtest.Must(t, err)
	defer answer.Body.Close()
	if health, _ := io.ReadAll(answer.Body); !strings.Contains(string(health), `"rooms":1,"players":1`) {
		t.Errorf("the health is %s", health)
	}

	signals <- syscall.SIGTERM
	until("the end", func() bool { return host.Refusal != "" })
	if devtest.Must(t, <-ended); host.Refusal != protocol.Stopped || host.Round.Ended {
		t.Errorf("the host is told %q, and the round's end is %t", host.Refusal, host.Round.Ended)
	}
	for words, wanted := range map[string]bool{"no web page": true, "room opened": true, host.Code: false, host.Token: false, "Annabel": false} {
		if strings.Contains(log.String(), words) != wanted {
			t.Errorf("%q in the log should be %t:\n%s", words, wanted, &log)
		}
	}
}

func TestServeSaysWhyItCannotStart(t *testing.T) {
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	devtest.Must(t, err)
	defer taken.Close()
	for _, c := range []struct {
		option, value, says string
		status              int
	}{
		{"--listen", "8642", "not an address such as 127.0.0.1:8642", misused},
		{"--listen", "127.0.0.1:99999", "not an address", misused},
		{"--web", t.TempDir(), "does not hold the game's web page", misused},
		{"--letter", "A", "one of BCD", misused},
		{"--letter", "c", "--listen chooses another", failed},
	} {
		var said bytes.Buffer
		status := (&cli{out: &said, errOut: &said}).run([]string{"serve", "--listen", taken.Addr().String(), c.option, c.value})
		if status != c.status || !strings.Contains(said.String(), c.says) {
			t.Errorf("%s %s exits with %d and says %q", c.option, c.value, status, &said)
		}
	}
}
