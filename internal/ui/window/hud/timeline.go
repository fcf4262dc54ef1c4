package hud

import (
	"image"

	"snakegame/internal/input"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// DrawTimeline draws a replay's track between its time and its length, on the ground that its buttons share.
func DrawTimeline(dc *paint.Context, l *Layout, timeline *view.Timeline) {
	const margin, knobRoom = 14, 18
	t, area, y := &dc.Palette, l.Timeline, paint.Middle(l.Timeline).Y
	dc.Canvas.Fill(area, t.Bar)
	dc.Canvas.Fill(l.Strip, t.Bar)

	// The length is never the narrower, so the track keeps its place.
	figures := paint.Style{Points: 15, Color: t.BarText}
	side := dc.Px(margin) + dc.Write(timeline.Length, image.Pt(area.Max.X-dc.Px(margin), y), paint.AlignRight, figures)
	dc.Write(timeline.Time, image.Pt(area.Min.X+side, y), paint.AlignRight, figures)
	area.Min.X, area.Max.X = area.Min.X+side+dc.Px(knobRoom), area.Max.X-side-dc.Px(knobRoom)
	dc.AddTarget(area, input.Input{Action: input.Seek})

	knob := image.Pt(area.Min.X+paint.Round(timeline.Share*float64(area.Dx()-1)), y)
	track := image.Rect(area.Min.X, y-dc.Px(4), area.Max.X, y+dc.Px(4))
	dc.RoundRect(track, dc.Px(4), t.Bar.Mix(t.BarText, 0.3))
	track.Max.X = knob.X
	dc.Canvas.Put(dc.Disc(dc.Px(4), t.Gold), image.Pt(track.Min.X, y))
	dc.Canvas.Fill(track, t.Gold)
	dc.Canvas.Put(dc.Disc(dc.Px(11), t.Gold), knob)
	dc.Canvas.Put(dc.Disc(dc.Px(8), t.BarText), knob)
}
