//go:build cgo

package main

import (
	"runtime"
	"runtime/debug"

	"snakegame/internal/cli"
	"snakegame/internal/locale/terms"
	"snakegame/internal/sysmon"
	"snakegame/internal/ui"
	"snakegame/internal/ui/fonts"
	"snakegame/internal/view"
	"snakegame/render"
)

const (
	// The heap is mostly cached pixels, which cost the collector nothing to scan,
	// so collecting early saves memory almost for free.
	gcPercent = 10
	// The window's thread and the sound's each keep a share of GOMAXPROCS while they sleep, and a long job
	// keeps a third. Timers and sockets are on time only while another is free. Any more would make the collector dearer.
	leastProcs = 4
)

func window() cli.Screen {
	return cli.Screen{Check: render.Check, Open: openWindow, Describe: render.Describe, Windowed: true, CheckLanguage: terms.FontCheck(fonts.Has)}
}

// openWindow also tunes the runtime for a game in a window. Package render does not, since other programs import it.
func openWindow(prefs view.Preferences) (ui.FrontEnd, error) {
	opened, err := render.Open(prefs)
	if err != nil {
		return nil, err
	}
	sysmon.Slow()
	debug.SetGCPercent(gcPercent)
	if runtime.GOMAXPROCS(0) < leastProcs {
		runtime.GOMAXPROCS(leastProcs)
	}
	return opened, nil
}
