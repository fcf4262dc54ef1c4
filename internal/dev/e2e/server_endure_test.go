//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/dev/monkey"
	"snakegame/internal/online/protocol"
)

// heapSlack, in kB, is for what a server makes on first use, such as the levels and the tables of its encoder.
const heapSlack = 1000

func TestEndureServer(t *testing.T) {
	duration := monkey.Duration(t)
	serving, address := startServerFrom(t, probedBinary(t))
	holdings := func() (h holding) {
		healthOf(t, address)
		http.DefaultClient.CloseIdleConnections()
		time.Sleep(2 * time.Second) // for connections to finish closing
		devtest.Must(t, serving.cmd.Process.Signal(syscall.SIGUSR1))
		line, _ := serving.next()
		_, err := fmt.Sscan(line, &h.kilobytes, &h.goroutines, &h.files)
		devtest.Must(t, err)
		return h
	}
	before := holdings()
	t.Logf("before: %+v", before)

	c := &crowd{t: t, Rand: rand.New(rand.NewPCG(1, 1)), server: address, counts: map[string]int{}}
	for range 6 {
		for began := time.Now(); time.Since(began) < duration/6 && !t.Failed(); time.Sleep(crowdStep) {
			c.step()
		}
		t.Logf("%+v %+v", healthOf(t, address), holdings())
	}
	c.disperse()
	t.Log(c.counts)
	for _, needed := range []string{"rooms", "players", "watchers", "goodbyes", "resets", "stalls", "returns", "rounds"} {
		if c.counts[needed] == 0 {
			t.Errorf("%v was not enough for any %s", duration, needed)
		}
	}

	for began := time.Now(); healthOf(t, address).Rooms > 0; time.Sleep(time.Second) {
		if time.Since(began) > protocol.SeatTime+patience {
			t.Fatalf("with everyone gone, the server has %+v", healthOf(t, address))
		}
	}
	after, health := holdings(), healthOf(t, address)
	t.Logf("after: %+v %+v", health, after)
	if after.kilobytes > before.kilobytes+heapSlack || after.goroutines > before.goroutines || after.files > before.files || health.Connections > 0 {
		t.Error("the server holds more than it began with")
	}
	devtest.Must(t, serving.cmd.Process.Signal(syscall.SIGTERM))
	serving.ends(0)
	t.Logf("the server took %v of a core", serving.cmd.ProcessState.UserTime()+serving.cmd.ProcessState.SystemTime())
	if log := serving.errOut.String(); strings.Contains(log, "level=ERROR") || strings.Contains(log, "panic") {
		t.Errorf("the server logs a fault:\n%s", log)
	}
}

// holding is what the probe prints.
type holding struct{ kilobytes, goroutines, files int }

// probedBinary returns the path of the game with testdata/probe built in.
func probedBinary(t *testing.T) string {
	folder := t.TempDir()
	overlay, binary := filepath.Join(folder, "overlay.json"), filepath.Join(folder, "SnakeGame")
	devtest.Must(t, os.WriteFile(overlay, []byte(`{"Replace": {"cmd/SnakeGame/probe.go": "internal/dev/e2e/testdata/probe/probe.go"}}`), 0o600))
	devtest.Must(t, devtest.Go([]string{"CGO_ENABLED=0"}, "build", "-overlay", overlay, "-o", binary, "./cmd/SnakeGame"))
	return binary
}
