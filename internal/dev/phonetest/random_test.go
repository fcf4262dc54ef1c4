package phonetest

import (
	"image"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"snakegame/internal/dev/tour"
	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
)

// With a fake clock, this gets through in seconds what takes the real front ends many minutes.
func TestRandomInputNeverBreaksAScreen(t *testing.T) {
	entries, captions := []locale.Message{"screen|Play", "Change", "Next snake", "Levels", "Daily", "Party", "Scores", "Replays", "Settings", "Help"}, map[string]bool{}
	for seed := range uint64(16) {
		p, chance := newPhone(t, screen{390, 660, 1}), rand.New(rand.NewPCG(seed, 0))
		p.painter.Touchscreen = seed%2 == 0
		p.Press(entries[int(seed)%len(entries)])
		for act := 0; act < 250 && !p.Done(); act++ {
			p.actAtRandom(chance)
			p.Wait(time.Duration(chance.IntN(1+chance.IntN(30))) * tour.FrameTime)
			p.draw()
			captions[p.Shown.Caption] = true
		}
	}
	if len(captions) < 2*len(entries) {
		t.Errorf("it got no further than %v", captions)
	}
}

var randomKeys = strings.Fields("up down left right up down left right w a s d i t enter enter space escape backspace backspace tab r e n o 1 2 + -")

func (p *phone) actAtRandom(chance *rand.Rand) {
	anywhere := func() image.Point { return image.Pt(chance.IntN(p.surface.Size.X), chance.IntN(p.surface.Size.Y)) }
	switch luck := chance.IntN(20); {
	case luck == 0:
		p.surface = canvas.NewSurface(image.Pt(1+chance.IntN(900), 1+chance.IntN(900)))
		p.painter.Invalidate()
		p.Send(input.Input{Action: input.BoardRoom, Size: p.painter.Room(p.surface.Size)})
	case luck < 5:
		at := anywhere()
		p.Send(p.painter.Pointers.Press(0, at), p.painter.Pointers.Release(0, at).From(input.Touch))
	case luck < 7:
		p.Send(p.painter.Pointers.Press(0, anywhere()), p.painter.Pointers.Move(0, anywhere()), p.painter.Pointers.Release(0, anywhere()))
	case luck < 10:
		p.Send(input.Input{Action: input.Click, Item: chance.IntN(1 + len(p.Items())), Device: input.Mouse})
	default:
		key := randomKeys[chance.IntN(len(randomKeys))]
		p.Send(p.Shown.Preferences.Keys.Lookup(key).From(input.Keyboard), input.Input{Text: key[:1], Device: input.Keyboard})
	}
}
