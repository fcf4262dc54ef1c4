//go:build !cgo

package main

import "snakegame/internal/cli"

func window() cli.Screen { return cli.NoWindow() }
