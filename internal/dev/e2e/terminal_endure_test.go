//go:build linux

package e2e

import (
	"cmp"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"snakegame/internal/dev/devtest"
	"snakegame/internal/dev/monkey"
)

// A snake this long and fast soon dies, so results come often.
const monkeyOptions = "home --name 小明 --speed fast --mode both --seed 1 --size 8 --grow 4"

var tmuxKeys = map[string]string{"Return": "Enter", "space": "Space", "BackSpace": "BSpace", "Prior": "PageUp", "plus": "+", "minus": "-", "eacute": "é"}

// offline returns a program that runs another with no network, since random input would open a port and call any address.
func offline(t *testing.T, binary string) string {
	path := filepath.Join(t.TempDir(), "offline")
	script := fmt.Sprintf("#!/bin/sh\nexec unshare --map-current-user --net '%s' \"$@\"\n", binary)
	devtest.Must(t, os.WriteFile(path, []byte(script), 0o700))
	return path
}

func TestEndureTerminal(t *testing.T) {
	duration := monkey.Duration(t)
	monkey.Endure(t, &monkeyPane{pane: newPane(t, 80, 24), binary: offline(t, terminalBinary(t))}, duration)
}

type monkeyPane struct {
	*pane
	binary string
	size   image.Point
}

func (p *monkeyPane) Start() {
	if p.playing() {
		return
	}
	p.Resize(image.Pt(60, 60))
	if p.pid() != 0 {
		p.await("status 0")
	}
	p.startProgram("LANG=C.UTF-8", p.binary, monkeyOptions)
	p.await("Settings")
}

func (p *monkeyPane) Title() string    { return p.title() }
func (p *monkeyPane) Press(key string) { p.press(cmp.Or(tmuxKeys[key], key)) }

// Drag types what a terminal reports of a mouse.
func (p *monkeyPane) Drag(from, to image.Point) {
	from, to = monkey.Scale(from, p.size), monkey.Scale(to, p.size)
	p.press("-l", fmt.Sprintf("\x1b[<0;%d;%dM\x1b[<32;%d;%dM\x1b[<0;%[3]d;%dm", from.X, from.Y, to.X, to.Y))
}

func (p *monkeyPane) Resize(size image.Point) {
	p.size = monkey.Scale(size, image.Pt(140, 45))
	p.resize(p.size.X, p.size.Y)
}

func (p *monkeyPane) Megabytes() float64 {
	kibibytes, _ := strconv.Atoi(p.process("rss")) // there are none once it has ended
	return float64(kibibytes) * 1024 / 1e6
}
