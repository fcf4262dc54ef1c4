package page

import (
	"image"

	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// medals are the colours of the first three ranks.
var medals = [...]canvas.Color{canvas.Hex(0xffd23e), canvas.Hex(0xcfd6de), canvas.Hex(0xe0a370)}

// record sets a line of a table. Its note goes under its label where there is no room beside it.
func (r *rowPainter) record(item view.Item, width int) cell {
	t, margin, gap := &r.dc.Palette, r.dc.Px(16), r.dc.Px(12)
	indent := margin
	if item.Rank > 0 {
		indent = r.dc.Px(pictureRoom)
	}
	value := r.dc.Label(item.Value, paint.Style{Points: 17, Color: t.AccentInk(), MaxWidth: width * 2 / 5})
	room := width - indent - margin - max(r.dc.Px(64), value.Width) - gap
	label := r.dc.Label(item.Label, paint.Style{Points: 16, Color: t.CardText, MaxWidth: room})
	note := r.dc.Passage(item.Note, paint.Style{Points: 13, Color: t.Faint(), MaxWidth: room})
	words, beside := label.Height+note.Height, r.roomy(width) && label.Width+gap+note.Width <= room
	if beside {
		words = max(label.Height, note.Height)
	}
	return cell{max(r.dc.Px(recordHeight), max(words, value.Height)+r.dc.Px(7)), func(area image.Rectangle) {
		start := image.Pt(area.Min.X+indent, paint.Middle(area).Y)
		r.drawGround(item, area, r.dc.Px(9))
		r.drawRank(item.Rank, image.Pt(area.Min.X+indent/2, start.Y))
		value.Draw(image.Pt(area.Max.X-margin, start.Y), paint.AlignRight)
		if beside {
			label.Draw(start, paint.AlignLeft)
			note.Draw(start.Add(image.Pt(room, 0)), paint.AlignRight)
		} else {
			note.Hang(label.Hang(start.Sub(image.Pt(0, words/2)), paint.AlignLeft), paint.AlignLeft)
		}
	}}
}

func (r *rowPainter) drawRank(rank int, centre image.Point) {
	if rank == 0 {
		return
	}
	t := &r.dc.Palette
	ink := t.Faint()
	if rank <= len(medals) {
		ink = t.Pupil
		r.dc.Canvas.Put(r.dc.Disc(r.dc.Px(12), medal(t, rank)), centre)
	}
	r.dc.Write(locale.Number(rank), centre, paint.AlignCentre, paint.Style{Points: 14, Color: ink})
}
