//go:build unix

package e2e

import (
	"bufio"
	"encoding/json"
	"net/http"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/online/protocol"
)

const (
	// shortMatch is over within seconds, by a crash or by the first food.
	shortMatch = " --board 10x10 --walls solid --wait 60 --race 1"
	// In endlessMatch nothing kills or wins.
	endlessMatch = " --contact pass --cannibal --grow 0"
)

// job is the game with no screen, in a home of its own.
type job struct {
	t      *testing.T
	home   *home
	cmd    *exec.Cmd
	lines  chan string // is closed with its output
	errOut strings.Builder
}

func startJob(t *testing.T, arguments string) *job {
	t.Helper()
	return startBinary(t, terminalBinary(t), arguments)
}

func startBinary(t *testing.T, binary, arguments string) *job {
	t.Helper()
	j := &job{t: t, home: newHome(t), lines: make(chan string, 100)}
	j.cmd = j.home.command(binary, strings.Fields(arguments)...)
	j.cmd.Stderr = &j.errOut
	out, err := j.cmd.StdoutPipe()
	devtest.Must(t, err)
	devtest.Must(t, j.cmd.Start())
	go func() {
		defer close(j.lines)
		for lines := bufio.NewScanner(out); lines.Scan(); {
			j.lines <- lines.Text()
		}
	}()
	t.Cleanup(func() {
		_, _ = j.cmd.Process.Kill(), j.cmd.Wait() // it has usually ended
	})
	return j
}

// next returns the next line of its output, if there is one.
func (j *job) next() (line string, more bool) {
	j.t.Helper()
	waitUntil(j.t, j.cmd.String()+" prints or ends", func() bool {
		select {
		case line, more = <-j.lines:
			return true
		default:
			return false
		}
	})
	return line, more
}

// ends insists on an exit status, and returns the rest of the output.
func (j *job) ends(status int) (lines []string) {
	j.t.Helper()
	for line, more := j.next(); more; line, more = j.next() {
		lines = append(lines, line)
	}
	if _ = j.cmd.Wait(); j.cmd.ProcessState.ExitCode() != status {
		j.t.Fatalf("%s: %v, want %d\n%q\n%s", j.cmd, j.cmd.ProcessState, status, lines, &j.errOut)
	}
	return lines
}

func (j *job) isRefused(why protocol.Refusal) {
	j.t.Helper()
	if lines, want := j.ends(1), "SnakeGame: "+why.Error()+"\n"; j.errOut.String() != want || lines != nil {
		j.t.Errorf("it prints %q and %q, want only %q", lines, &j.errOut, want)
	}
}

// room returns the one whose link is the whole of the first line.
func (j *job) room() protocol.Address {
	j.t.Helper()
	link, _ := j.next()
	room, err := protocol.ParseLink(link, "")
	if err != nil || room.Link() != link {
		j.t.Fatalf("the first line is %q: %v", link, err)
	}
	return room
}

func startServer(t *testing.T) (j *job, address string) {
	t.Helper()
	return startServerFrom(t, terminalBinary(t))
}

func startServerFrom(t *testing.T, binary string) (j *job, address string) {
	t.Helper()
	j = startBinary(t, binary, "serve --listen 127.0.0.1:0")
	first, _ := j.next()
	_, address, _ = strings.Cut(first, "http://")
	return j, "http://" + address + "/"
}

func healthOf(t *testing.T, address string) (health struct{ Rooms, Players, Connections int }) {
	t.Helper()
	response, err := http.Get(address + "healthz")
	devtest.Must(t, err)
	defer response.Body.Close()
	devtest.Must(t, json.NewDecoder(response.Body).Decode(&health))
	return health
}

func awaitHealth(t *testing.T, address string, players, connections int) {
	t.Helper()
	waitUntil(t, "everyone has come or gone", func() bool {
		health := healthOf(t, address)
		return health.Players == players && health.Connections == connections
	})
}

func TestPilotsAndAWatcherPrintTheSameMatch(t *testing.T) {
	t.Parallel()
	_, address := startServer(t)
	host := startJob(t, "host --ui none --pilot astar --players 2 --rounds 2 --server "+address+shortMatch)
	room := host.room()
	watcher := startJob(t, "join --ui none --watch --server "+address+" "+strings.ToLower(room.Code))
	awaitHealth(t, address, 1, 2)
	guest := startJob(t, "join --ui none --pilot greedy --name Bo --record last.replay "+room.Link())

	rounds := host.ends(0)
	if got, seen := guest.ends(0), watcher.ends(0); len(rounds) < 2 || !slices.Equal(got, rounds) || !slices.Equal(seen, rounds) {
		t.Fatalf("the host prints %q, the guest %q and the watcher %q", rounds, got, seen)
	}
	verified, err := guest.home.command(terminalBinary(t), "replay", "--verify", "last.replay").Output()
	if last := rounds[len(rounds)-1]; err != nil || string(verified) != last+"\n" {
		t.Errorf("the replay gives %s (%v), want %s", verified, err, last)
	}
	awaitHealth(t, address, 0, 0)
}

func TestAHostWithNoServerRunsOneOnLoopback(t *testing.T) {
	t.Parallel()
	host := startJob(t, "host --ui none --watch --players 1 --bots 1"+shortMatch)
	room := host.room()
	if !strings.HasPrefix(room.Server, "http://127.0.0.1:") {
		t.Fatalf("the room is at %s", room.Server)
	}
	got := startJob(t, "join --ui none --pilot auto "+room.Link()).ends(0)
	if want := host.ends(0); len(got) != 1 || !slices.Equal(got, want) {
		t.Errorf("the guest prints %q, and the host %q", got, want)
	}
}

func TestAWrongCodeAndAServerThatHasGoneEachGetASentence(t *testing.T) {
	t.Parallel()
	serving, address := startServer(t)
	startJob(t, "join --ui none --watch "+address+"#BBBBBBBBB").isRefused(protocol.NoRoom)

	host := startJob(t, "host --ui none --pilot auto --players 1 --server "+address+endlessMatch)
	host.room()
	devtest.Must(t, serving.cmd.Process.Kill())
	host.isRefused(protocol.Gone)
}

func TestAHostWhoLeavesTheirOwnServerWaitsForTheOthers(t *testing.T) {
	p := newPane(t, 80, 24)
	p.start("", "host --name Ann")
	p.await("Online room")
	beneath := p.tmux("capture-pane", "-p", "-a", "-J")
	room, err := protocol.ParseLink(regexp.MustCompile(`(?m)^http\S+`).FindString(beneath), "")
	devtest.Must(t, err)
	guest := startJob(t, "join --ui none --pilot auto --name Bo "+room.Link())
	p.await("Ann", " Bo ")
	p.press("C-c")
	p.await("Others are still in your room")
	awaitHealth(t, room.Server, 1, 1)
	p.signal(syscall.SIGINT)
	guest.isRefused(protocol.Stopped)
	p.await("status 0")
}

func TestALinkIsPastedIntoTheTerminal(t *testing.T) {
	p := newPane(t, 80, 24)
	room := startJob(t, "host --ui none --pilot auto --name Ann --players 3").room()
	p.start("", "home --name Bo")
	p.await("Party")
	p.press(append(homeToParty, "Enter")...)
	p.await("Join online")
	p.press("Left", "Left", "Enter")
	p.await("Type or paste")
	p.tmux("set-buffer", room.Link()+"\n", ";", "paste-buffer", "-p")
	p.await(room.Code)
	p.press("Enter")
	p.await("Online room", "Ann", " Bo ")
}
