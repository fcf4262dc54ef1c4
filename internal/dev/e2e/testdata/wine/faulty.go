//go:build cgo

// This takes the place of cmd/SnakeGame/window.go, and fails to open as SNAKEGAME_TEST_FAULT says.
package main

import (
	"os"

	"snakegame/internal/cli"
	"snakegame/internal/ui"
	"snakegame/internal/view"
)

func window() cli.Screen {
	return cli.Screen{Open: func(view.Preferences) (ui.FrontEnd, error) {
		if os.Getenv("SNAKEGAME_TEST_FAULT") == "crash" {
			go panic("a planted crash") // where nothing can recover it
			select {}
		}
		panic("a planted panic")
	}}
}
