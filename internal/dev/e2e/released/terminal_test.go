//go:build linux

package released

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"
)

// A picture is taken to be whole once nothing has been written for this long.
const settlingTime = 150 * time.Millisecond

// terminal is a game in a pseudo-terminal, on a screen that changes only when a key is pressed.
type terminal struct {
	b       *testing.B
	cmd     *exec.Cmd
	console *os.File
	size    pty.Winsize
	output  chan string
}

// openTerminal starts a game, and waits for it to show some words.
func openTerminal(b *testing.B, cmd *exec.Cmd, words string) *terminal {
	t := &terminal{b: b, cmd: cmd, size: pty.Winsize{Cols: 120, Rows: 40}, output: make(chan string)}
	cmd.Env = append(cmd.Env, "TERM=xterm-256color")
	var err error
	t.console, err = pty.StartWithSize(cmd, &t.size)
	must(b, err)
	go func() {
		defer close(t.output)
		for buffer := make([]byte, 1<<16); ; {
			n, err := t.console.Read(buffer)
			if err != nil {
				return
			}
			t.output <- string(buffer[:n])
		}
	}()
	t.await(words)
	return t
}

func (t *terminal) close() {
	t.cmd.Process.Kill()
	for range t.output {
	}
	t.cmd.Wait()
	t.console.Close()
}

// press types keys, and returns how long the picture took to change.
func (t *terminal) press(keys string) time.Duration {
	began := time.Now()
	_, err := t.console.WriteString(keys)
	must(t.b, err)
	t.await("")
	took := time.Since(began)
	t.settle()
	return took
}

// expect checks that some words are on the screen. Only changes are written, so it has all redrawn by a resize.
func (t *terminal) expect(words string) {
	t.size.Cols++
	must(t.b, pty.Setsize(t.console, &t.size))
	t.await(words)
	t.settle()
}

// await waits for output that holds some words.
func (t *terminal) await(words string) {
	var written string
	for timeout := time.After(2 * time.Minute); written == "" || !strings.Contains(written, words); {
		select {
		case more, running := <-t.output:
			if written += more; !running {
				t.b.Fatalf("%s ended after writing %q", t.cmd, written)
			}
		case <-timeout:
			t.b.Fatalf("%s did not show %q, but wrote %q", t.cmd, words, written)
		}
	}
}

func (t *terminal) settle() {
	for running := true; running; {
		select {
		case _, running = <-t.output:
		case <-time.After(settlingTime):
			return
		}
	}
}
