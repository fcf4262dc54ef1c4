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
	Windowed bool     // it has sound, a window and a joystick
	Browser  *Browser // nil unless the screens are on a web page

	Requests view.Requests // go out with the next view
	Copied   string        // the text that last reached the clipboard
	Warnings []string      // for the console; each only once, however many rounds ran into it

	told         []string // the warnings for the screen
	shown        int      // how many of them have had their turn
	warningUntil time.Duration
}

// Browser is what the screens know of the web page that they are on.
// A player there cannot reach the game's files, so the screens offer to download and open them.
type Browser struct {
	Address       string // with no #
	CanFillScreen bool
	// WithoutPaths, if set, rewords a problem that names one of those files.
	WithoutPaths func(problem string) string
}

// Warn tells the player of something that went wrong, but does not stop the game: on the screen now, and on the console later.
func (h *Host) Warn(warning string) {
	h.Tell(warning)
	h.Log(warning)
}

// Log is Warn for what the screen has in some other way.
func (h *Host) Log(warning string) { h.Warnings = withOnce(h.Warnings, warning) }

// Tell is Warn for what the console has in some other way.
func (h *Host) Tell(warning string) { h.told = withOnce(h.told, warning) }

// Told returns every warning that has been on the screen, or waits for its turn.
func (h *Host) Told() (sentences []string) {
	for _, warning := range h.told {
		sentences = append(sentences, h.reworded(locale.Sentence(warning)))
	}
	return sentences
}

// DismissWarnings ends the turn of all that have been told so far.
func (h *Host) DismissWarnings() { h.shown, h.warningUntil = len(h.told), 0 }

func withOnce(warnings []string, warning string) []string {
	if slices.Contains(warnings, warning) {
		return warnings
	}
	return append(warnings, warning)
}

// FirstOf gives the first of some problems, and how many others there are.
func FirstOf(problems []string) string {
	if others := len(problems) - 1; others > 0 {
		return locale.Sentences(locale.Sentence(problems[0]), locale.N("There is {count} more.", "There are {count} more.", others))
	}
	return locale.Sentence(problems[0])
}

// Copy asks for a text to be put on the clipboard. A browser may refuse, and answers with an input.Copied if it does not.
func (h *Host) Copy(text string) {
	if h.Requests.Clipboard, h.Copied = text, ""; h.Browser == nil {
		h.Copied = text
	}
}

func (h *Host) show(v *view.View) {
	v.Requests, h.Requests = h.Requests, view.Requests{}
	h.showWarning(v)
	if v.Page != nil {
		v.Page.Problem, v.Page.Footnote = h.reworded(v.Page.Problem), h.reworded(v.Page.Footnote)
	}
}

func (h *Host) reworded(problem string) string {
	if h.Browser == nil || h.Browser.WithoutPaths == nil {
		return problem
	}
	return h.Browser.WithoutPaths(problem)
}

func (h *Host) showWarning(v *view.View) {
	if h.shown < len(h.told) && v.Now >= h.warningUntil {
		h.shown, h.warningUntil = h.shown+1, v.Now+WarningTime
	}
	if h.shown == 0 || v.Now >= h.warningUntil {
		return
	}
	if warning := locale.Sentence(h.told[h.shown-1]); v.Page == nil || v.Page.Layout == view.TitleScreen {
		v.Hint = &view.Item{Label: h.reworded(warning), Picture: view.Help}
	} else if v.Page.Problem == "" {
		v.Page.Problem = warning
	}
}
