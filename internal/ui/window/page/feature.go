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

// feature sets a picture beside a label, a note and a bar. A gold one is something won.
// Its value follows the label where there is room, and otherwise comes last, at the end of any bar.
func (r *rowPainter) feature(item view.Item, width int) cell {
	t, margin, gap := &r.dc.Palette, r.dc.Px(7), r.dc.Px(6)
	picture := image.Pt(0, r.dc.Px(featureHeight)-2*margin)
	picture.X = min(picture.Y*5/4, width/4)
	indent := margin + picture.X + r.dc.Px(11)
	room := width - indent - r.dc.Px(13)
	value := paint.Join(r.dc.Px(3), r.dc.Fitted(item.Value, paint.Style{Points: 14, Color: t.AccentInk(), MaxWidth: room}), rating(r.dc, item.Stars))
	title, foot := paint.Style{Points: 19, Color: t.CardText, MaxWidth: room}, 0
	valueLast := item.Value != "" && r.dc.Measure(item.Label, 15)+gap+value.Width > room
	if valueLast {
		foot = r.dc.Px(18)
	} else if item.Progress.Of > 0 {
		foot = r.dc.Px(12)
	}
	if !valueLast && item.Value != "" {
		title.MaxWidth -= gap + value.Width
	}
	label := r.dc.Within(r.dc.Px(28), item.Label, title)
	if r.dc.Measure(item.Label, 15) > room {
		title.Points = 17
		label = r.dc.Label(item.Label, title)
	}
	label = label.Spaced(22)
	note := r.dc.Label(item.Note, paint.Style{Points: 14, Color: t.Faint(), MaxWidth: room})
	words := label.Height + r.dc.Px(2) + note.Height + foot
	return cell{max(r.dc.Px(featureHeight), words+r.dc.Px(10)), func(area image.Rectangle) {
		r.drawLip(area, r.dc.Px(16))
		r.drawGround(item, area, r.dc.Px(16))
		r.drawFeaturePicture(item, paint.Centred(picture, image.Pt(area.Min.X+margin+picture.X/2, paint.Middle(area).Y)))
		top := image.Pt(area.Min.X+indent, paint.Middle(area).Y-words/2)
		end := note.Hang(label.Hang(top, paint.AlignLeft).Add(image.Pt(0, r.dc.Px(2))), paint.AlignLeft)
		track := image.Rect(0, r.dc.Px(6), room, r.dc.Px(13)).Add(end)
		if valueLast {
			value.Draw(end.Add(image.Pt(room-value.Width, foot/2)))
			track.Max.X -= value.Width + gap
		} else {
			value.Draw(top.Add(image.Pt(room-value.Width, label.Height/2)))
		}
		if item.Progress.Of > 0 {
			r.drawProgress(item.Progress, track)
		}
	}}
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
