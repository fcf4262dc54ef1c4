//go:build unix

package cli

import (
	"strings"
	"sync"
	"syscall"
	"testing"

	"snakegame/internal/input"
	"snakegame/internal/view"
)

func TestAnInterruptQuitsAndOtherSignalsSave(t *testing.T) {
	for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGHUP, syscall.SIGQUIT} {
		m := newMachine(t)
		send := sync.OnceFunc(func() { syscall.Kill(syscall.Getpid(), signal) })
		m.window.player = func(frame *view.View) input.Action {
			if frame.Board.Scene.Tick > 0 {
				send()
			}
			return input.Steer
		}
		m.run(0, "--no-menu --mode basic --preset calm", "")
		if saved := strings.Contains(m.out, "Game saved"); saved == (signal == syscall.SIGINT) || !m.window.closed {
			t.Errorf("after %v, closed is %v:\n%s", signal, m.window.closed, m.out)
		}
	}
}
