package browser

import (
	"bufio"
	"io"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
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
const patientMatch = "--players 4 --board 16x16 --contact pass --size 9 --grow 0 --wait 250"

var circle = []entities.Direction{entities.Up, entities.Right, entities.Down, entities.Left}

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
	mobile.load(func() { call(mobile, page.Reload, page.ReloadParams{}) })
	seen.untilSeated(4)
	if member := seen.Lobby.People[3].Member; member != seen.Round.Members[3] || seen.Round.Ended {
		t.Fatalf("the phone is back as member %d, in a round of %v that has ended: %v", member, seen.Round.Members, seen.Round.Ended)
	}
	mobile.keepPicture("phone")

	for _, way := range circle[:2] {
		seen.until("the window's snake turns", func() bool {
			window.steer(way)
			return seen.snake(0).Aim.Offset().X == 0 == (way == entities.Up)
		})
	}
	for seat := 3; seat > 0; seat-- {
		turns := 0
		seen.until("a snake has bitten itself", func() bool {
			players[seat].steer(circle[turns%len(circle)])
			turns++
			return seen.snake(seat).Outcome == game.HitSelf
		})
	}
	seen.until("the match is over", func() bool { return seen.Round.Ended })
	laptop.find("Ann wins!")
	laptop.keepPicture("podium")

	want := replayLines(string(ended(t, seen)))
	for seat, p := range players {
		seen.until("the replay is stored", func() bool { return p.replay() != "" })
		if _, world := verify(t, p.replay()); world.Digest() != seen.Round.Confirmed().Digest() || !slices.Equal(replayLines(p.replay()), want) {
			t.Errorf("seat %d has stored\n%s\nwant\n%s", seat, p.replay(), strings.Join(want, "\n"))
		}
	}
}

func ended(t *testing.T, v *visitor) []byte {
	devtest.Must(t, v.Round.Recording.End(v.Round.Confirmed()))
	return v.Round.Recording.Format()
}

// replayLines leaves out those that are each machine's own.
func replayLines(text string) []string {
	return slices.DeleteFunc(strings.Split(text, "\n"), func(line string) bool {
		key, _, _ := strings.Cut(line, " ")
		return slices.Contains([]string{"id"}, key)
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
