//go:build unix

package e2e

import (
	"os"
	"runtime"
	"strings"
	"syscall"
	"testing"
)

// movingPane returns a pane whose snake runs on for ever.
func movingPane(t *testing.T) *pane {
	p := newPane(t, 80, 24)
	p.play("--grow 0")
	p.press("Right")
	p.await("[][]@>")
	return p
}

func TestTerminalIsRestoredOnEveryWayOut(t *testing.T) {
	for way, leave := range map[string]func(*pane){
		"Q":              func(p *pane) { p.press("q", "q") },
		"Ctrl-C":         func(p *pane) { p.press("C-c") },
		"Q amid a paste": func(p *pane) { p.press("qq" + strings.Repeat("x", 4000)) },
		"SIGINT":         func(p *pane) { p.signal(syscall.SIGINT) },
		"SIGTERM":        func(p *pane) { p.signal(syscall.SIGTERM) },
		"SIGHUP":         func(p *pane) { p.signal(syscall.SIGHUP) },
		"SIGQUIT":        func(p *pane) { p.signal(syscall.SIGQUIT) },
	} {
		t.Run(way, func(t *testing.T) {
			p := movingPane(t)
			if p.modes() == p.before {
				t.Fatal("the game did not take the terminal over")
			}
			leave(p)
			p.await("status 0")
			p.mustBeRestored()
		})
	}
}

func TestTerminalGoesToTheShellAndComesBackPaused(t *testing.T) {
	for way, stop := range map[string]func(*pane){
		"Ctrl-Z":  func(p *pane) { p.press("C-z") },
		"SIGTSTP": func(p *pane) { p.signal(syscall.SIGTSTP) },
	} {
		t.Run(way, func(t *testing.T) {
			p := movingPane(t)
			for range 2 {
				stop(p)
				p.await("status 1")
				p.mustBeRestored()
				if state := p.process("state"); !strings.HasPrefix(state, "T") {
					t.Errorf("the game's state is %q", state)
				}
				p.run("fg")
				p.await("Paused", "@>", "Length 3")
				p.press("Space")
				p.awaitGone("Paused")
			}
			p.press("q", "q")
			p.await("status 0")
			p.mustBeRestored()
		})
	}
}

func TestTerminalCtrlZOnlyPausesWithNoShellToGoTo(t *testing.T) {
	p := newPane(t, 80, 24)
	p.press("echo $$ >pid; exec '"+terminalBinary(t)+"' --pilot auto --speed 2 --mode 4", "Enter")
	p.await("Autopilot")
	p.press("C-z")
	p.await("Paused")
	p.press("Space")
	p.awaitGone("Paused")
}

func TestTerminalPlaysWithNoControllingTerminal(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has a setsid command")
	}
	needPrograms(t, "setsid")
	p := newPane(t, 50, 17)
	p.start("WAIT=-1 setsid --wait", "classic")
	p.await("X:24/49")
	p.press("Right", "q")
	p.await("X:25/49", "status 0")
	p.mustBeRestored()
}

func TestTerminalGameCanBeEndedWhileStopped(t *testing.T) {
	p := movingPane(t)
	p.press("C-z")
	p.await("status 1")
	p.signal(syscall.SIGTERM)
	p.signal(syscall.SIGCONT)
	waitUntil(t, "the game has ended", func() bool { return !p.playing() })
	p.mustBeRestored()
}

func TestTerminalPausesWhenThePlayerCannotSee(t *testing.T) {
	for cause, distract := range map[string]func(*pane){
		"a resize":   func(p *pane) { p.resize(100, 30) },
		"lost focus": func(p *pane) { p.press("-l", "\x1b[O") },
		"a freeze": func(p *pane) {
			p.signal(syscall.SIGSTOP)
			p.await("status 1")
			p.press("fg", "C-j")
		},
	} {
		t.Run(cause, func(t *testing.T) {
			p := movingPane(t)
			distract(p)
			p.await("Paused", "Resume", "@>")
			p.press("Down")
			p.awaitGone("Paused")
			p.await("@v")
		})
	}
}

func TestTerminalTooSmallSaysTheSizeAndWaits(t *testing.T) {
	p := newPane(t, 40, 12)
	p.start("", "--name Ann --speed 2 --mode 4 --grow 0")
	p.await("needs 32x23, has 40x12")
	p.resize(80, 24)
	p.await("Press a direction", "@@")
	p.press("Right")
	p.await("[][]@>")
	p.resize(1, 1)
	p.resize(30, 24)
	p.await("needs 32x23", "30x24")
	p.press("q")
	p.await("status 0")
}

func TestTerminalShrunkAndEnlargedGoesOnWhereItWas(t *testing.T) {
	p := newPane(t, 80, 24)
	p.play("--wait -1")
	p.press("Right", "Right")
	head := p.find("[][]@>")
	p.resize(50, 10)
	p.await("needs 32x23, has 50x10")
	p.resize(80, 24)
	p.await("Paused")
	p.press("Space")
	p.awaitAt("[][]@>", head)
}

func TestTerminalGameIsSavedWhenEndedFromOutsideAndResumes(t *testing.T) {
	p := newPane(t, 80, 24)
	p.play("--wait -1 --size 5 --mode computer")
	p.press("Down", "Down", "Right", "Right")
	head := p.find("[][]@>")
	p.signal(syscall.SIGTERM)
	p.await("status 0")
	p.start("", "resume")
	p.await("Paused", "Ann 0", "Computer", "Length 5")
	p.press("Space")
	p.awaitAt("[][]@>", head)
}

func TestTerminalGameIsSavedWhenTheTerminalIsLost(t *testing.T) {
	p := movingPane(t)
	p.tmux("kill-server")
	waitUntil(t, "the game has ended", func() bool { return !p.playing() })
	if saved, err := os.ReadDir(p.home.state("saved")); len(saved) == 0 {
		t.Errorf("nothing was saved: %v", err)
	}
}
