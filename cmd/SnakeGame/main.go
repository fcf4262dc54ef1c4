//go:build !(windows && windowsgui)

// SnakeGame is the snake game, in a window or a terminal.
package main

import (
	"os"

	"snakegame/internal/cli"
)

func main() { os.Exit(cli.Main(window())) }
