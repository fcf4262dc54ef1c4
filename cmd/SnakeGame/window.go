//go:build cgo

package main

import (
	"snakegame/internal/cli"
	_ "snakegame/internal/sysmon" // here rather than in render, which other programs import
	"snakegame/render"
)

func window() cli.Screen {
	return cli.Screen{Check: render.Check, Open: render.Open, Describe: render.Describe, Windowed: true}
}
