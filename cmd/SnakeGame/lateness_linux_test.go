//go:build cgo

package main

import (
	"encoding/binary"
	"encoding/json"
	"math/rand/v2"
	"net"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"testing"
	"time"

	"snakegame/game"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/dev/tour"
	"snakegame/internal/input"
	"snakegame/internal/match"
	"snakegame/internal/ui"
)

// peerVariable holds an address, and makes the test program the benchmark's baseline.
const peerVariable = "SNAKEGAME_LATENESS_PEER"

func TestMain(m *testing.M) {
	if address := os.Getenv(peerVariable); address == "" {
		m.Run()
	} else if err := bePeer(address); err != nil {
		panic(err)
	}
}

func bePeer(address string) error {
	conn, err := net.Dial("tcp", address)
	if err != nil {
		return err
	}
	late, err := rally(conn)
	if err != nil {
		return err
	}
	return json.NewEncoder(os.Stdout).Encode(late)
}

// lateness is in milliseconds.
type lateness struct{ Timers, Reads []float64 }

// rally waits for the other side to send the time, then for a timer, and then sends the time itself.
// It never waits for both at once, since either would wake the runtime for the other.
func rally(conn net.Conn) (late lateness, err error) {
	const strokes = 1500
	for range strokes {
		var sent int64
		if err := binary.Read(conn, binary.BigEndian, &sent); err != nil {
			return late, err
		}
		late.Reads = append(late.Reads, float64(time.Now().UnixNano()-sent)/1e6)
		wait := time.Millisecond + rand.N(8*time.Millisecond)
		due := time.Now().Add(wait)
		time.Sleep(wait)
		late.Timers = append(late.Timers, time.Since(due).Seconds()*1000)
		if err := sendTime(conn); err != nil {
			return late, err
		}
	}
	return late, nil
}

func sendTime(conn net.Conn) error {
	return binary.Write(conn, binary.BigEndian, time.Now().UnixNano())
}

// BenchmarkLateness measures a timer and a socket's read while a pilot plays in the real window, with sound.
// The baseline is the other end of the socket, in a process with no window.
func BenchmarkLateness(b *testing.B) {
	runtime.LockOSThread() // as the main goroutine is
	devtest.UseXvfb(b)
	b.Setenv("SDL_AUDIODRIVER", "dummy")
	b.Setenv("SNAKEGAME_RENDERER", "software")
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	devtest.Must(b, err)
	defer listener.Close()
	peer := exec.CommandContext(b.Context(), os.Args[0])
	peer.Env, peer.Stderr = []string{peerVariable + "=" + listener.Addr().String()}, os.Stderr
	report, err := peer.StdoutPipe()
	devtest.Must(b, err)

	screens, setup := tour.NewPlayer(b, tour.Options{Windowed: true}).App, match.NewSetup()
	setup.Seed, setup.Pilot, setup.Rules.Mode = 1, "astar", game.Both
	screens.Update(time.Now())
	devtest.Must(b, screens.Play(setup.Spec()))
	front, err := window().Open(screens.Preferences())
	devtest.Must(b, err)
	defer front.Close()
	devtest.Must(b, peer.Start())
	conn, err := listener.Accept()
	devtest.Must(b, err)
	defer conn.Close()
	devtest.Must(b, sendTime(conn))

	var windowed, bare lateness
	interrupts := make(chan input.Action, 1)
	go func() {
		windowed, err = rally(conn)
		interrupts <- input.Interrupt
	}()
	ui.Run(front, screens, interrupts)
	devtest.Must(b, err)
	devtest.Must(b, json.NewDecoder(report).Decode(&bare))
	devtest.Must(b, peer.Wait())
	if !screens.View().Running() {
		b.Fatal("the round did not last")
	}
	for name, late := range map[string][]float64{"timer": windowed.Timers, "read": windowed.Reads, "bare-timer": bare.Timers, "bare-read": bare.Reads} {
		b.ReportMetric(devtest.Centile(late, 99), name+"-p99-ms")
		b.ReportMetric(slices.Max(late), name+"-worst-ms")
	}
	b.ReportMetric(0, "ns/op")
}
