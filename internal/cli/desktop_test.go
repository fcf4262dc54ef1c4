package cli

import (
	"os"
	"testing"

	"snakegame/internal/app/view"
	"snakegame/internal/input"
)

func TestEveryCommandOfTheDesktopEntryOpensAWindowWithNoConsole(t *testing.T) {
	entry, err := os.ReadFile("../dev/packaging/snakegame.desktop")
	if err != nil {
		t.Fatal(err)
	}
	commands := matches(`(?m)^Exec=SnakeGame (.*)$`, string(entry))
	if len(commands) == 0 {
		t.Fatal("the entry starts no game")
	}
	for _, args := range commands {
		t.Run(args, func(t *testing.T) {
			m := newMachine(t)
			m.terminal.player = goesUpAndSaves
			m.run(0, "--no-menu --ui terminal --mode basic", "")

			if m.run(0, args, ""); !m.window.opened {
				t.Errorf("no window opened:\n%s%s", m.out, m.errOut)
			}
		})
	}
}

func goesUpAndSaves(frame *view.View) input.Action {
	if frame.Board.Scene.Tick > 0 {
		return input.Shelve
	}
	return input.Steer
}
