package browser

import (
	"bufio"
	"fmt"
	"io"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/creack/pty"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/dev/devtest"
	"snakegame/internal/online/protocol"
)

// In this match a snake dies only by turning into itself, so it lasts as long as a slow machine needs.
const (
	patientMatch = "--players 4 --board 16x16 --contact pass --size 9 --grow 0 --wait 250"
	moveTime     = 250 * time.Millisecond
)

var circle = []entities.Direction{entities.Up, entities.Right, entities.Down, entities.Left}

// ownLines of a replay differ between machines, since each gives the game an id of its own.
var ownLines = regexp.MustCompile(`(?m)^(game|checksum) .*\n`)

// player is a front end at a party.
type player struct {
	steer  func(entities.Direction)
	replay func() string // of the last round, or ""
}

func TestTwoPagesAWindowAndATerminalFinishAMatchThroughASlowLink(t *testing.T) {
	binary := filepath.Join(t.TempDir(), "SnakeGame")
	devtest.Must(t, devtest.Go([]string{"CGO_ENABLED=1"}, "build", "-o", binary, "./cmd/SnakeGame"))
	direct := startServe(t, binary)
	slow := &host{t: t, Server: &httptest.Server{URL: "http://" + newSlowLink(t, direct)}, path: "/"}

	window, press, link := hostInAWindow(t, binary, "--server "+slow.address()+" "+patientMatch)
	room, err := protocol.ParseLink(link, "")
	devtest.Must(t, err)
	seen := newVisitor(t, protocol.Address{Server: "http://" + direct + "/", Code: room.Code}, protocol.Hello{})
	terminal := joinInATerminal(t, binary, link)
	seen.untilSeated(2)
	laptop := newProfile(slow).newTab(monitor)
	laptop.visit(link)
	seen.untilSeated(3)
	mobile := newProfile(slow).newTab(plainPhone)
	mobile.visit(link)
	seen.untilSeated(4)
	players := []player{window, terminal, laptop.player(), mobile.player()}

	press("Return")
	seen.untilRunning()
	call(mobile, page.Reload, page.ReloadParams{})
	seen.until("a bot stands in", func() bool { return seen.Lobby.People[3].Away })
	seen.untilSeated(4)
	if member := seen.Lobby.People[3].Member; member != seen.Round.People[3].Member || seen.Round.Ended {
		t.Fatalf("the phone is back as member %d, in a round of %v that has ended: %v", member, seen.Round.People, seen.Round.Ended)
	}
	mobile.untilTrue(`document.title.includes("alive")`)
	mobile.keepPicture("phone")

	for _, way := range circle[:2] {
		seen.steerUntil("the window's snake turns", window, []entities.Direction{way}, func() bool { return seen.snake(0).Aim == way || seen.snake(0).Aim == way.Opposite() })
	}
	for seat := 3; seat > 0; seat-- {
		seen.steerUntil(fmt.Sprint("snake ", seat, " has bitten itself"), players[seat], circle, func() bool { return seen.snake(seat).Outcome == game.HitSelf })
	}
	seen.until("the match is over", func() bool { return seen.Round.Ended })
	laptop.find("Ann wins!")
	laptop.keepPicture("podium")

	for seat, p := range players {
		seen.until("the replay is stored", func() bool { return p.replay() != "" })
		got, want := ownLines.ReplaceAllString(p.replay(), ""), ownLines.ReplaceAllString(window.replay(), "")
		if _, world := verify(t, p.replay()); world.Digest() != seen.Round.Confirmed().Digest() || got != want {
			t.Errorf("seat %d has stored\n%s\nand the window\n%s", seat, got, want)
		}
	}
}

// steerUntil gives one of some turns for each move, round and round.
func (v *visitor) steerUntil(what string, p player, turns []entities.Direction, holds func() bool) {
	v.t.Helper()
	var given int
	var givenAt time.Time
	v.until(what, func() bool {
		if time.Since(givenAt) > moveTime && !holds() {
			givenAt = time.Now()
			p.steer(turns[given%len(turns)])
			given++
		}
		return holds()
	})
}

func (b *tab) player() player {
	p := player{steer: b.swipe, replay: func() string { return strings.Join(b.stored(lastReplayPath), "") }}
	if !b.screen.touch {
		p.steer = func(way entities.Direction) { b.press(arrows[way]) }
	}
	return p
}

// launchForALine returns the first that a program prints.
func launchForALine(t *testing.T, program *exec.Cmd, variables ...string) string {
	t.Helper()
	out, in, err := os.Pipe()
	devtest.Must(t, err)
	t.Cleanup(func() { out.Close() })
	program.Stdout = in
	launch(t, program, variables...)
	in.Close()
	devtest.Must(t, out.SetReadDeadline(time.Now().Add(patience)))
	line, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatalf("%s prints nothing: %v", program, err)
	}
	return strings.TrimSpace(line)
}

// startServe returns its host and port.
func startServe(t *testing.T, binary string) string {
	site, err := builtSite()
	devtest.Must(t, err)
	folder := t.TempDir()
	for name, contents := range site {
		devtest.Must(t, os.WriteFile(filepath.Join(folder, name), contents, 0o644))
	}
	_, address, _ := strings.Cut(launchForALine(t, exec.Command(binary, "serve", "--listen", "127.0.0.1:0", "--web", folder)), "http://")
	return address
}

func lastReplayIn(state string) func() string {
	return func() string {
		text, _ := os.ReadFile(filepath.Join(state, lastReplayPath))
		return string(text)
	}
}

func hostInAWindow(t *testing.T, binary, options string) (p player, press func(key string), link string) {
	xdotool, state := findProgram(t, "xdotool"), newHome(t)
	display := "DISPLAY=:" + launchForALine(t, exec.Command(findProgram(t, "Xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-r", "-screen", "0", "1000x736x24"))
	link = launchForALine(t, exec.Command(binary, strings.Fields("host --ui window --name Ann "+options)...),
		display, "XDG_STATE_HOME="+state, "SDL_AUDIODRIVER=dummy", "SNAKEGAME_RENDERER=software")
	do := func(args ...string) error {
		cmd := exec.Command(xdotool, args...)
		cmd.Env = []string{display}
		return cmd.Run()
	}
	if !eventually(func() bool {
		return do("search", "--onlyvisible", "--name", "Online room", "windowfocus", "--sync") == nil
	}) {
		t.Fatal("the window shows no room")
	}
	press = func(key string) { devtest.Must(t, do("key", key)) }
	names := map[entities.Direction]string{entities.Up: "Up", entities.Right: "Right", entities.Down: "Down", entities.Left: "Left"}
	return player{func(way entities.Direction) { press(names[way]) }, lastReplayIn(state)}, press, link
}

func joinInATerminal(t *testing.T, binary, link string) player {
	state := newHome(t)
	cmd := exec.Command(binary, "join", link, "--ui", "terminal", "--name", "Bo")
	cmd.Env = []string{"HOME=" + state, "XDG_STATE_HOME=" + state, "TERM=xterm-256color"}
	console, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	devtest.Must(t, err)
	t.Cleanup(func() {
		cmd.Process.Kill()
		cmd.Wait()
		console.Close()
	})
	go io.Copy(io.Discard, console)
	codes := map[entities.Direction]string{entities.Up: "\x1bOA", entities.Down: "\x1bOB", entities.Right: "\x1bOC", entities.Left: "\x1bOD"}
	return player{func(way entities.Direction) { console.WriteString(codes[way]) }, lastReplayIn(state)}
}
