package server

import (
	"bufio"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/online/room"
)

// BenchmarkRooms runs the real program on one core, and the load on the others. SNAKEGAME_ENDURE sets how long it measures.
func BenchmarkRooms(b *testing.B) {
	if runtime.NumCPU() < 2 {
		b.Skip("the load needs a core of its own")
	}
	length, err := time.ParseDuration(cmp.Or(os.Getenv("SNAKEGAME_ENDURE"), "20s"))
	devtest.Must(b, err)
	program := filepath.Join(b.TempDir(), "SnakeGame")
	devtest.Must(b, devtest.Go([]string{"CGO_ENABLED=0"}, "build", "-o", program, "./cmd/SnakeGame"))
	pin := func(cores string) {
		devtest.Must(b, exec.Command("taskset", "-a", "-p", "-c", cores, strconv.Itoa(os.Getpid())).Run())
	}
	pin(fmt.Sprint("1-", runtime.NumCPU()-1))
	defer pin(fmt.Sprint("0-", runtime.NumCPU()-1))
	for _, c := range []struct {
		name          string
		rooms, people int
	}{{"baseline", 10, 8}, {"people", 250, 8}, {"bots", 120, 1}} {
		b.Run(fmt.Sprint(c.name, "/", c.rooms), func(b *testing.B) {
			defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(runtime.NumCPU() - 1))
			measureRooms(b, program, c.rooms, c.people, length)
		})
	}
}

func measureRooms(b *testing.B, program string, rooms, people int, length time.Duration) {
	life, kill := context.WithTimeout(b.Context(), warmUp+length+patience)
	server := exec.CommandContext(life, "taskset", "-c", "0", program, "serve", "--listen", "127.0.0.1:0", "--behind-proxy")
	server.Env = []string{"GOMAXPROCS=1"}
	out, err := server.StdoutPipe()
	devtest.Must(b, err)
	devtest.Must(b, server.Start())
	defer server.Wait()
	defer kill()
	first, _ := bufio.NewReader(out).ReadString('\n')
	l := &load{tb: b, url: regexp.MustCompile(`http://\S+`).FindString(first) + "/", people: people}

	playing, stop := context.WithCancel(life)
	stopped := make(chan bool)
	go func() {
		l.run(playing, rooms)
		close(stopped)
	}()
	defer func() { stop(); <-stopped }()
	time.Sleep(warmUp)
	before := read(b, l, server.Process.Pid)
	time.Sleep(length)
	after := read(b, l, server.Process.Pid)

	seconds := after.at.Sub(before.at).Seconds()
	played := float64(after.beatsInPlay-before.beatsInPlay) / float64(after.beats-before.beats)
	roomSeconds := seconds * float64(rooms) * played
	roundTrips := slices.Sorted(slices.Values(after.roundTrips[len(before.roundTrips):]))
	for unit, value := range map[string]float64{
		"ns/op":           0,
		"%-on-time":       100 - 100*float64(after.LateBeats-before.LateBeats)/float64(after.Beats-before.Beats),
		"%-in-play":       100 * played,
		"%-of-core":       100 * (after.serverCPU - before.serverCPU) / seconds,
		"%-of-load-cores": 100 * (after.loadCPU - before.loadCPU) / seconds / float64(runtime.NumCPU()-1),
		"CPU-ms/room-s":   1000 * (after.serverCPU - before.serverCPU) / seconds / float64(rooms),
		"ping-p99-ms":     1000 * roundTrips[len(roundTrips)*99/100].Seconds(),
		"B/player-s":      float64(after.bytes-before.bytes) / roomSeconds,
		"turns/player-s":  float64(after.turns-before.turns) / roomSeconds / float64(people),
		"resident-MB":     field(b, fmt.Sprintf("/proc/%d/statm", server.Process.Pid), 1) * float64(os.Getpagesize()) / 1e6,
		"load-average":    field(b, "/proc/loadavg", 0),
	} {
		b.ReportMetric(value, unit)
	}
	if after.Rooms != rooms || after.Connections != rooms*people {
		b.Errorf("at the end, the server had %+v", after.Health)
	}
}

// reading is the counts so far.
type reading struct {
	Health
	at                               time.Time
	serverCPU, loadCPU               float64 // seconds
	beats, beatsInPlay, turns, bytes int64
	roundTrips                       []time.Duration
}

func read(b *testing.B, l *load, server int) (r reading) {
	answer, err := http.Get(l.url + "healthz")
	devtest.Must(b, err)
	defer answer.Body.Close()
	devtest.Must(b, json.NewDecoder(answer.Body).Decode(&r.Health))
	cpu := func(process int) float64 {
		stat := fmt.Sprintf("/proc/%d/stat", process)
		return (field(b, stat, 13) + field(b, stat, 14)) / 100
	}
	r.at, r.serverCPU, r.loadCPU = time.Now(), cpu(server), cpu(os.Getpid())
	r.beats, r.beatsInPlay, r.turns, r.bytes = l.beats.Load(), l.beatsInPlay.Load(), l.turns.Load(), l.bytesInPlay.Load()
	l.mu.Lock()
	defer l.mu.Unlock()
	r.roundTrips = l.roundTrips
	return r
}

func field(b *testing.B, path string, index int) float64 {
	text, err := os.ReadFile(path)
	devtest.Must(b, err)
	value, err := strconv.ParseFloat(strings.Fields(string(text))[index], 64)
	devtest.Must(b, err)
	return value
}

// BenchmarkMemoryAfterRooms opens, plays and leaves rooms in waves. The server is in this process, so that its heap can be weighed.
func BenchmarkMemoryAfterRooms(b *testing.B) {
	const waves, rooms = 4, 100
	s, err := New(Options{Proxied: true})
	devtest.Must(b, err)
	defer s.Close()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	devtest.Must(b, err)
	go s.Serve(listener)
	b.ReportMetric(0, "ns/op")
	for wave := range waves {
		playing, stop := context.WithTimeout(b.Context(), warmUp)
		(&load{tb: b, url: "http://" + listener.Addr().String() + "/", people: 8}).run(playing, rooms)
		stop()
		eventually(b, "the rooms to close", func() bool { h := s.Health(); return h.Rooms+h.Connections == 0 })
		time.Sleep(farewell + room.Beat)
		runtime.GC()
		runtime.GC() // which empties the pools
		var memory runtime.MemStats
		runtime.ReadMemStats(&memory)
		b.ReportMetric(float64(memory.HeapAlloc)/1e6, fmt.Sprintf("heap-MB-after-%d", (wave+1)*rooms))
	}
	b.ReportMetric(float64(runtime.NumGoroutine()), "goroutines-left")
}
