package page

import (
	"image"
	"math"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	featureHeight = 76
	prizeWidth    = 400 // of a feature on a card, which is only as wide as what it holds
	raysTime      = confettiTime
)

// drawFeature draws a picture beside a label, a note and a bar. A gold one is something won.
func (r *rowPainter) drawFeature(item view.Item, area image.Rectangle) {
	t, margin := &r.dc.Palette, r.dc.Px(7)
	r.drawLip(area, r.dc.Px(16))
	r.drawGround(item, area, r.dc.Px(16))
	picture := area.Inset(margin)
	picture.Max.X = picture.Min.X + min(picture.Dy()*5/4, area.Dx()/4)
	r.drawFeaturePicture(item, picture)

	left, right, y := picture.Max.X+r.dc.Px(11), area.Max.X-r.dc.Px(13), paint.Middle(area).Y-r.dc.Px(11)
	if item.Progress.Of > 0 {
		y -= r.dc.Px(6)
		r.drawProgress(item.Progress, image.Rect(left, y+r.dc.Px(35), right, y+r.dc.Px(42)))
	}
	value := paint.Join(r.dc.Px(3), r.dc.TextSpan(item.Value, paint.Style{Points: 14, Color: t.AccentInk(), MaxWidth: (right - left) * 3 / 5}), rating(r.dc, item.Stars))
	value.Draw(image.Pt(right-value.Width, y))
	r.dc.Fitted(item.Label, paint.Style{Points: 19, Color: t.CardText, MaxWidth: right - left - value.Width - r.dc.Px(4)}).Draw(image.Pt(left, y))
	r.dc.Fitted(item.Note, paint.Style{Points: 14, Color: t.Faint(), MaxWidth: right - left}).Draw(image.Pt(left, y+r.dc.Px(22)))
}

func (r *rowPainter) drawFeaturePicture(item view.Item, area image.Rectangle) {
	t := &r.dc.Palette
	switch {
	case item.Map != nil:
		r.thumbnails.Draw(r.dc, item.Map, area)
	case item.Picture != "":
		r.dc.RoundRect(area, r.dc.Px(10), t.Card.Mix(t.Accent, 0.16))
		r.icons.Draw(item.Picture, paint.Middle(area), min(area.Dx(), area.Dy())*3/4, t.AccentInk())
	case item.Won && r.page.Layout == view.Card:
		r.drawPrize(item, area)
	default:
		r.drawSitting(item, area)
	}
	if item.Won && item.Picture != "" {
		r.dc.Canvas.Put(wonMark(r.dc, r.dc.Px(10)), image.Pt(area.Max.X-r.dc.Px(5), area.Min.Y+r.dc.Px(7)))
	}
}

// drawPrize sets a new snake, larger than its place, before rays that turn for a while.
func (r *rowPainter) drawPrize(item view.Item, area image.Rectangle) {
	const rays, turns = 10, 6 // so that their images can be cached
	turn := 0
	if age := r.dc.Now - r.celebratedAt; !r.dc.ReducedMotion && age < raysTime {
		turn = int(age * 5 * turns / raysTime % turns)
	}
	t := &r.dc.Palette
	r.dc.Canvas.Put(r.dc.Shape(paint.Key{Name: "rays", Size: area.Dy() * 5 / 8, Variant: turn}, 1.1, func(s *canvas.Sketch) {
		burst := canvas.Star(rays, 0.72, 1).Turned(2 * math.Pi * float64(turn) / (rays * turns))
		s.Fill(burst.Grow(0.05), t.Gold.Mix(t.CardText, 0.45))
		s.Fill(burst, t.Gold)
		s.Fill(canvas.Circle(0, 0, 0.66), t.Gold.Mix(t.Card, 0.7))
	}), paint.Middle(area))
	cell := area.Dy() * 3 / 10
	r.snakes.DrawCoiled(item.Look, image.Pt(paint.Middle(area).X, area.Max.Y-cell/4), cell)
}

func (r *rowPainter) drawProgress(progress view.Stars, track image.Rectangle) {
	t := &r.dc.Palette
	r.dc.RoundRect(track, track.Dy()/2, t.CardRow.Mix(t.CardText, 0.16))
	if progress.Won > 0 {
		track.Max.X = track.Min.X + max(track.Dy(), track.Dx()*min(progress.Won, progress.Of)/progress.Of)
		r.dc.RoundRect(track, track.Dy()/2, t.Accent)
	}
}

// drawLip raises a control off the title screen's backdrop.
func (r *rowPainter) drawLip(area image.Rectangle, radius int) {
	if r.page.Layout != view.TitleScreen {
		return
	}
	rim, lip := area.Inset(-r.dc.Px(1.5)), image.Pt(0, r.dc.Px(3))
	r.dc.RoundRect(rim.Add(lip).Add(lip.Div(2)), radius, r.dc.Palette.Shadow)
	r.dc.RoundRect(rim.Union(rim.Add(lip)), radius+r.dc.Px(1.5), r.dc.Palette.Rim())
}
