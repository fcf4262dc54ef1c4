//go:build unix

package e2e

import (
	"fmt"
	"image"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"
)

const panePrompt = "shell>"

// These keys, which tmux and X name alike, move the focus from the home screen's large button.
var (
	homeToParty  = []string{"Down", "Down"}
	homeToScores = []string{"Down", "Down", "Down"}
)

// pane is a real terminal with a shell in it, on a tmux server of its own.
type pane struct {
	t      *testing.T
	home   *home
	socket string
	before string // the terminal's modes before any game
}

// newPane makes the test parallel. Its terminal has colours and no Unicode, which is easiest to read.
func newPane(t *testing.T, columns, rows int) *pane {
	t.Helper()
	needPrograms(t, "tmux")
	t.Parallel()
	// The test's own folder can have too long a name for a socket.
	folder, err := os.MkdirTemp("", "pane")
	if err != nil {
		t.Fatal(err)
	}
	p := &pane{t: t, home: newHome(t), socket: filepath.Join(folder, "tmux")}
	t.Cleanup(func() {
		p.close()
		os.RemoveAll(folder)
	})
	p.tmux("start-server", ";", "set", "-g", "status", "off", ";",
		"new-session", "-d", "-x", fmt.Sprint(columns), "-y", fmt.Sprint(rows),
		"env", "TERM=xterm-256color", "LANG=C", "PS1="+panePrompt+" ", "sh", "-i")
	p.await(panePrompt)
	p.before = p.modes()
	return p
}

// close hangs the terminal up, and waits for the game to finish with the home folder.
func (p *pane) close() {
	if p.t.Failed() {
		screen, _ := p.try("capture-pane", "-p")
		p.t.Logf("the screen:\n%s", screen)
	}
	_, _ = p.try("kill-server") // a test may have closed it already
	waitUntil(p.t, "the game has ended", func() bool { return !p.playing() })
}

func (p *pane) try(args ...string) (string, error) {
	output, err := p.home.command("tmux", append([]string{"-u", "-S", p.socket, "-f", os.DevNull}, args...)...).CombinedOutput()
	return string(output), err
}

func (p *pane) tmux(args ...string) string {
	p.t.Helper()
	output, err := p.try(args...)
	if err != nil {
		p.t.Fatalf("tmux %v: %v\n%s", args, err, output)
	}
	return output
}

// start runs the game from the shell, as: variables SnakeGame arguments.
func (p *pane) start(variables, arguments string) {
	p.t.Helper()
	p.startProgram(variables, terminalBinary(p.t), arguments)
}

func (p *pane) startProgram(variables, path, arguments string) {
	p.t.Helper()
	p.write("game.sh", fmt.Sprintf("echo $$ >pid\nexec env %s '%s' %s\n", variables, path, arguments))
	p.run("sh game.sh")
}

// play starts a game with no menu, and waits for its ready panel.
func (p *pane) play(options string) {
	p.t.Helper()
	p.start("", "--name Ann --speed normal --mode basic --seed 1 "+options)
	p.await("Press a direction")
}

// run clears the screen and types a command, whose exit status the shell then prints.
func (p *pane) run(command string) {
	p.t.Helper()
	p.tmux("send-keys", "-R", ";", "send-keys", "C-u", command+`; echo "status $?"`, "Enter")
}

func (p *pane) write(name, content string) {
	p.t.Helper()
	if err := os.WriteFile(filepath.Join(p.home.dir, name), []byte(content), 0o644); err != nil {
		p.t.Fatal(err)
	}
}

// press sends keys, by their names in tmux, in one burst.
func (p *pane) press(keys ...string) {
	p.t.Helper()
	p.tmux(append([]string{"send-keys"}, keys...)...)
}

// pressUntil presses a key now and then, as a result is deaf to keys at first.
func (p *pane) pressUntil(key, text string) {
	p.t.Helper()
	var pressed time.Time
	waitUntil(p.t, key+" brings "+text, func() bool {
		if p.shows(text) {
			return true
		}
		if time.Since(pressed) > time.Second {
			p.press(key)
			pressed = time.Now()
		}
		return false
	})
}

func (p *pane) resize(columns, rows int) {
	p.t.Helper()
	p.tmux("resize-window", "-x", fmt.Sprint(columns), "-y", fmt.Sprint(rows))
}

func (p *pane) screen() string         { return p.tmux("capture-pane", "-p") }
func (p *pane) coloredScreen() string  { return p.tmux("capture-pane", "-p", "-e") }
func (p *pane) shows(text string) bool { return strings.Contains(p.screen(), text) }
func (p *pane) title() string          { return p.variable("#{pane_title}") }

func (p *pane) variable(format string) string {
	return strings.TrimSpace(p.tmux("display-message", "-p", format))
}

// await returns the first screen that has all the texts.
func (p *pane) await(texts ...string) (screen string) {
	p.t.Helper()
	waitUntil(p.t, fmt.Sprintf("the screen shows %q", texts), func() bool {
		screen = p.screen()
		return !slices.ContainsFunc(texts, func(text string) bool { return !strings.Contains(screen, text) })
	})
	return screen
}

func (p *pane) awaitGone(text string) {
	p.t.Helper()
	waitUntil(p.t, text+" is gone", func() bool { return !p.shows(text) })
}

// awaitAt waits for a text to begin at a column and row.
func (p *pane) awaitAt(text string, want image.Point) {
	p.t.Helper()
	waitUntil(p.t, fmt.Sprintf("%q is at %v", text, want), func() bool {
		at, found := placeOnScreen(p.screen(), text)
		return found && at == want
	})
}

// find waits for a text and returns its column and row.
func (p *pane) find(text string) image.Point {
	p.t.Helper()
	at, _ := placeOnScreen(p.await(text), text)
	return at
}

func placeOnScreen(screen, text string) (at image.Point, found bool) {
	before, _, found := strings.Cut(screen, text)
	return image.Pt(len(before)-strings.LastIndex(before, "\n")-1, strings.Count(before, "\n")), found
}

// modes returns all that a game must leave as it found it.
func (p *pane) modes() string {
	p.t.Helper()
	tty, err := os.OpenFile(p.variable("#{pane_tty}"), os.O_RDONLY|syscall.O_NOCTTY, 0)
	if err != nil {
		p.t.Fatal(err)
	}
	defer tty.Close()
	stty := exec.Command("stty", "-g")
	stty.Stdin = tty
	settings, err := stty.Output()
	if err != nil {
		p.t.Fatal(err)
	}
	return string(settings) + p.variable("alternate #{alternate_on} cursor #{cursor_flag} keypad #{keypad_cursor_flag} wrap #{wrap_flag} mouse #{mouse_any_flag}")
}

func (p *pane) mustBeRestored() {
	p.t.Helper()
	if after := p.modes(); after != p.before {
		p.t.Errorf("the terminal was\n%s\nand is now\n%s", p.before, after)
	}
	if !p.shows("sh game.sh") && !p.shows("fg;") {
		p.t.Error("what the shell had shown is gone")
	}
}

// pid returns the latest game's process, or 0 if none has started.
func (p *pane) pid() int {
	text, _ := os.ReadFile(filepath.Join(p.home.dir, "pid"))
	pid, _ := strconv.Atoi(strings.TrimSpace(string(text)))
	return pid
}

// process returns a field of ps for the game, or "" if it is gone.
func (p *pane) process(field string) string {
	output, _ := exec.Command("ps", "-o", field+"=", "-p", fmt.Sprint(p.pid())).Output()
	return strings.TrimSpace(string(output))
}

func (p *pane) playing() bool {
	state := p.process("state")
	return state != "" && state[0] != 'Z'
}

func (p *pane) signal(signal syscall.Signal) {
	p.t.Helper()
	if p.pid() == 0 {
		p.t.Fatal("no game has started")
	}
	if err := syscall.Kill(p.pid(), signal); err != nil {
		p.t.Fatal(err)
	}
}
