package window

import (
	"image"
	"testing"

	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

func TestSmallPicturesShowAndDifferInGreyscale(t *testing.T) {
	const side = 20
	names := []view.Picture{view.Music, view.Daily, view.Contest, view.Star, view.Streak, view.Copy, view.GhostSnake, view.Twists, view.Party, view.Bot}
	for _, twist := range game.EachTwist() {
		names = append(names, view.TwistPicture(twist))
	}
	for _, power := range eachPower {
		names = append(names, view.PowerPicture(power))
	}
	drawn := map[view.Picture]picture{}
	for _, name := range append(names, "no picture") {
		pen := brush{palette: gardenPalette(), stamps: newStamps(side, 1)}
		shown := picture(canvas.NewSurface(image.Pt(side, side)))
		pen.canvas.Begin(shown.Size)
		pen.canvas.Fill(shown.whole(), pen.palette.card)
		pen.drawPicture(name, middle(shown.whole()), side, pen.palette.cardText)
		pen.canvas.Paint(canvas.Surface(shown))
		for other, earlier := range drawn {
			if share := greyChanged(shown, earlier, shown.whole()); share < 0.15 {
				t.Errorf("%q and %q differ in only %.2f of their square", name, other, share)
			}
		}
		drawn[name] = shown
	}
}

var eachPower = []game.Power{game.Shield, game.Bell, game.Honey, game.Shears}

// greyChanged returns the share of an area in which two pictures plainly differ without their colours.
func greyChanged(a, b picture, area image.Rectangle) float64 {
	_, share := where(area, func(x, y int) bool { return max(a.grey(x, y)-b.grey(x, y), b.grey(x, y)-a.grey(x, y)) > 30 })
	return share
}
