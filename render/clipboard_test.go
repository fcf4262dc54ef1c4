package render

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"

	"snakegame/internal/view"
)

func TestAViewsTextGoesToTheClipboardAndStaysThere(t *testing.T) {
	const line = "SnakeGame 2027-01-05 ●●○○○"
	r := newRig(t)
	for _, r.frame.Clipboard = range []string{line, ""} {
		r.Draw(&r.frame)
		if got, err := sdl.GetClipboardText(); got != line {
			t.Errorf("the clipboard holds %q, %v", got, err)
		}
	}
}

func TestTheClipboardIsPastedOnlyIntoAField(t *testing.T) {
	const link = "https://example.org/#BCDFGHJKL"
	r := newRig(t)
	pasted := func(key sdl.Keysym) (text string) {
		for _, in := range r.send(&sdl.KeyboardEvent{Type: sdl.KEYDOWN, State: sdl.PRESSED, Keysym: key}) {
			text += in.Text
		}
		return text
	}
	for _, want := range []string{"", link} {
		r.frame.Clipboard = link
		r.Draw(&r.frame)
		for name, key := range map[string]sdl.Keysym{
			"Ctrl-V":          {Scancode: sdl.SCANCODE_V, Sym: 'v', Mod: sdl.KMOD_LCTRL},
			"Cyrillic Ctrl-V": {Scancode: sdl.SCANCODE_V, Sym: 'м', Mod: sdl.KMOD_RCTRL},
			"Command-V":       {Scancode: sdl.SCANCODE_V, Sym: 'v', Mod: sdl.KMOD_LGUI},
			"Shift-Insert":    {Scancode: sdl.SCANCODE_INSERT, Sym: sdl.K_INSERT, Mod: sdl.KMOD_LSHIFT},
		} {
			if got := pasted(key); got != want {
				t.Errorf("%s gives %q, want %q", name, got, want)
			}
		}
		r.frame.Page = &view.Page{Field: &view.Field{}}
	}
	if got := pasted(sdl.Keysym{Scancode: sdl.SCANCODE_V, Sym: 'v'}); got != "" {
		t.Errorf("a plain V gives %q", got)
	}
}
