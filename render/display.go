package render

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// display is where the environment says that the window belongs. When that does not
// answer, SDL tries its other drivers, which reach the machine's own monitor or nothing.
type display struct {
	drivers []string // those that lead there; nil if any will do
	source  string   // what says so, for messages
}

func wantedDisplay(goos string, getenv func(string) string) (display, error) {
	if driver := getenv("SDL_VIDEODRIVER"); driver != "" {
		return display{source: fmt.Sprintf("SDL_VIDEODRIVER is %q", driver)}, nil
	}
	if goos == "windows" || goos == "darwin" {
		return display{source: "the desktop"}, nil
	}
	var drivers, sources []string
	for _, way := range []struct{ variable, driver string }{{"DISPLAY", "x11"}, {"WAYLAND_DISPLAY", "wayland"}} {
		if value := getenv(way.variable); value != "" {
			drivers, sources = append(drivers, way.driver), append(sources, fmt.Sprintf("%s is %q", way.variable, value))
		}
	}
	if drivers == nil {
		return display{}, errors.New("neither DISPLAY nor WAYLAND_DISPLAY is set")
	}
	return display{drivers, strings.Join(sources, " and ")}, nil
}

// accept returns nil if the driver that SDL settled for leads to the display.
func (d display) accept(driver string) error {
	switch {
	case slices.Contains([]string{"offscreen", "dummy", "evdev"}, driver):
		return fmt.Errorf("no display answers (%s), and SDL's %s driver shows nothing", d.source, driver)
	case d.drivers != nil && !slices.Contains(d.drivers, driver):
		return fmt.Errorf("no display answers (%s), and SDL's %s driver would use another screen", d.source, driver)
	}
	return nil
}
