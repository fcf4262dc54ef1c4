package render

import (
	"testing"

	"github.com/veandco/go-sdl2/sdl"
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
