package screen

import (
	"slices"
	"time"

	"snakegame/internal/locale"
	"snakegame/internal/view"
)

// WarningTime is how long a warning stays on the screen.
const WarningTime = 7 * time.Second

// Host is what the screens run in, and what they ask of it.
type Host struct {
	Windowed bool // it has sound, a window and a joystick
	// NoConsole is set where nobody will read the report, so the screens give the warnings themselves.
	NoConsole bool
	Browser   *Browser // nil unless the screens are on a web page

	Requests view.Requests // go out with the next view
	Warnings []string      // each only once, however many rounds ran into it

	openFile     func(path string)
	warned       int // how many warnings have had their turn on the screen
	warningUntil time.Duration
}

// Browser is what the screens know of the web page that they are on.
// A player there cannot reach the game's files, so the screens offer to download and open them.
type Browser struct {
	Address       string // with no #
	CanFillScreen bool
}

// Warn tells the player of something that went wrong, but does not stop the game.
func (h *Host) Warn(warning string) {
	if !slices.Contains(h.Warnings, warning) {
		h.Warnings = append(h.Warnings, warning)
	}
}

func (h *Host) askForFile(open func(path string)) { h.Requests.ChooseFile, h.openFile = true, open }

// TakeFile passes on the file that the player was asked for.
func (h *Host) TakeFile(path string) {
	if h.openFile != nil {
		h.openFile(path)
	}
}

func (h *Host) show(v *view.View) {
	v.Requests, h.Requests = h.Requests, view.Requests{}
	if h.NoConsole && h.warned < len(h.Warnings) && v.Now >= h.warningUntil {
		// Those that come together mostly have one cause, so the last speaks for them.
		h.warned, h.warningUntil = len(h.Warnings), v.Now+WarningTime
	}
	if h.warned == 0 || v.Now >= h.warningUntil {
		return
	}
	if warning := locale.Sentence(h.Warnings[h.warned-1]); v.Page == nil || v.Page.Layout == view.TitleScreen {
		v.Hint = &view.Item{Label: warning, Picture: view.Help}
	} else if v.Page.Problem == "" {
		v.Page.Problem = warning
	}
}
