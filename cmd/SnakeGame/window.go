//go:build cgo

package main

import (
	"snakegame/internal/cli"
	"snakegame/render"
)

func window() cli.Screen {
	return cli.Screen{Check: render.Check, Open: render.Open, Describe: render.Describe, Windowed: true}
}
