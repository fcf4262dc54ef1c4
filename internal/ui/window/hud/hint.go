package hud

import (
	"image"

	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

// Hint shows a few words over the board.
type Hint struct{ onTop bool }

// Draw keeps to the foot of the stage or to its top, and changes over when it would hide less there.
// The worth of what lies under an area is told by hides.
func (h *Hint) Draw(dc *paint.Context, figures *snakes.Painter, hint *view.Item, stage image.Rectangle, hides func(image.Rectangle) int) {
	margin, icon := dc.Px(12), dc.Px(30)
	words := paint.Style{Points: 15, Color: dc.Palette.BarText, MaxWidth: stage.Dx() - 5*margin - icon}
	lines, width := dc.Wrap(hint.Label, words), 0
	for _, line := range lines {
		width = max(width, dc.Measure(line, words.Points))
	}
	size := image.Pt(width+icon+3*margin, max(dc.Px(38), len(lines)*dc.Px(19)+margin))
	area := paint.Centred(size, image.Pt(paint.Middle(stage).X, stage.Max.Y-size.Y/2-dc.Px(3)))
	other := paint.Centred(size, image.Pt(paint.Middle(stage).X, stage.Min.Y+size.Y/2+dc.Px(3)))
	if h.onTop {
		area, other = other, area
	}
	if hides(other)/view.VitalWorth < hides(area)/view.VitalWorth {
		area, h.onTop = other, !h.onTop
	}
	dc.RoundRect(area, dc.Px(14), dc.Palette.Bar.Alpha(0.94))
	icons.New(dc, figures).Draw(hint.Picture, image.Pt(area.Min.X+margin+icon/2, paint.Middle(area).Y), icon, dc.Palette.BarText)
	for i, line := range lines {
		dc.Write(line, image.Pt(area.Min.X+2*margin+icon, paint.Middle(area).Y+(2*i+1-len(lines))*dc.Px(19)/2), paint.AlignLeft, words)
	}
}
