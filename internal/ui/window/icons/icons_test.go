package icons_test

import (
	"image"
	"testing"

	"snakegame/game"
	"snakegame/internal/dev/windowtest"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
	"snakegame/internal/view/theme"
)

func TestSmallPicturesShowAndDifferInGreyscale(t *testing.T) {
	const side = 20
	names := []view.Picture{view.Music, view.Daily, view.Race, view.Star, view.Streak, view.Copy, view.GhostSnake, view.Twists, view.Party, view.Bot}
	for _, twist := range game.EachTwist() {
		names = append(names, view.TwistPicture(twist))
	}
	for _, power := range windowtest.EachPower {
		names = append(names, view.PowerPicture(power))
	}
	drawn := map[view.Picture]windowtest.Picture{}
	for _, name := range append(names, "no picture") {
		dc := paint.NewContext(nil)
		dc.Reset(paint.NewPalette(theme.Garden, nil), side)
		shown := windowtest.Picture(canvas.NewSurface(image.Pt(side, side)))
		dc.Canvas.Begin(shown.Size)
		dc.Canvas.Fill(shown.Whole(), dc.Palette.Card)
		icons.New(dc, nil).Draw(name, paint.Middle(shown.Whole()), side, dc.Palette.CardText)
		dc.Canvas.Paint(canvas.Surface(shown))
		for other, earlier := range drawn {
			if share := windowtest.GreyChanged(shown, earlier, shown.Whole()); share < 0.15 {
				t.Errorf("%q and %q differ in only %.2f of their square", name, other, share)
			}
		}
		drawn[name] = shown
	}
}
