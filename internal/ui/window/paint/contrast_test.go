package paint

import (
	"math"
	"testing"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/view/theme"
)

func TestContrastIsAsWCAGDefinesIt(t *testing.T) {
	for ink, want := range map[uint32]float64{0x000000: 21, 0x767676: 4.54, 0xff0000: 4, 0xffffff: 1} {
		if got := Contrast(hex(ink), canvas.White); math.Abs(got-want) > 0.01 {
			t.Errorf("#%06x on white has %.2f, want %.2f", ink, got, want)
		}
	}
}

// A walk through the screens meets only a few snakes, and the labels on the board pass too soon for it.
func TestEveryNameTagAndBoardLabelCanBeRead(t *testing.T) {
	for _, name := range theme.Names() {
		p := NewPalette(name, nil)
		check := func(what string, ink, ground canvas.Color) {
			if got := Contrast(ink, ground); got < 4.5 {
				t.Errorf("in %s, %s has a contrast of %.2f: %v on %v", name, what, got, ink, ground)
			}
		}
		for _, skin := range p.Skins {
			check("a name tag", p.InkOn(skin.Body), p.TagGround(skin.Body))
		}
		check("a portal's number", p.Eye, p.Pupil)
		for _, g := range []*garden.Garden{garden.Lawn, garden.Water, garden.Orchard, garden.Snow, garden.Palace} {
			p = p.In(g)
			check("a label of points", p.BarText, p.LabelGround().Over(p.Lawn))
			check("a label of a bonus", p.Gold, p.LabelGround().Over(p.Lawn))
		}
	}
}
