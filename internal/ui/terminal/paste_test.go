package terminal

import (
	"testing"
	"time"

	"github.com/gdamore/tcell/v2"

	"snakegame/internal/dev/termtest"
	"snakegame/internal/view"
)

func TestCtrlVAsksTheTerminalForItsClipboard(t *testing.T) {
	const link = "https://example.org/#BCDFGHJKL"
	r, frame := openRig(t, usualSize), termtest.FrameOf(termtest.NewWorld(t, termtest.Standard))
	frame.Clipboard, frame.Page = link, &view.Page{Field: &view.Field{}}
	r.Draw(frame)
	r.events <- key(tcell.KeyCtrlV)
	var pasted string
	for range 2 { // the key, and then the answer
		for _, in := range r.Poll(time.Second) {
			pasted += in.Text
		}
	}
	if pasted != link {
		t.Errorf("it pastes %q", pasted)
	}
}
