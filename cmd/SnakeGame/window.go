//go:build cgo

package main

import (
	"runtime"

	"snakegame/internal/cli"
	"snakegame/render"
)

// SDL must be called from the thread that the program started on.
func init() { runtime.LockOSThread() }

func window() cli.Screen {
	return cli.Screen{Check: render.Check, Open: render.Open, Describe: render.Describe}
}
