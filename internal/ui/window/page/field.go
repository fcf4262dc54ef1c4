package page

import (
	"image"
	"strings"

	"snakegame/internal/input"
	"snakegame/internal/ui/window/paint"
)

func (h *header) field(width int) paint.Block {
	const leastPoints = 14
	t, field := &h.dc.Palette, h.page.Field
	words := paint.Style{Points: 26, Color: t.CardText, MaxWidth: width - h.dc.Px(40)}
	if field.Selected {
		words.Color = t.AccentText
	}
	shown := field.End(func(end string) bool { return h.dc.Measure(end, leastPoints) <= words.MaxWidth })
	typed := h.dc.Fitted(shown, words)
	return paint.Block{Width: width, Height: h.dc.Px(62), Draw: func(area image.Rectangle) {
		box := area.Inset(h.dc.Px(4))
		h.dc.RoundRect(box, h.dc.Px(12), t.Rim())
		h.dc.RoundRect(box.Inset(h.dc.Px(2)), h.dc.Px(10), t.Card)
		extent := paint.Centred(image.Pt(typed.Width+h.dc.Px(6), h.dc.Px(34)), paint.Middle(box))
		if strings.HasSuffix(field.Text, " ") {
			extent.Max.X += h.dc.Px(8)
		}
		if !field.Selected {
			extent.Min.X = extent.Max.X - h.dc.Px(2) // the caret
		}
		h.dc.RoundRect(extent, h.dc.Px(4), t.Accent)
		typed.DrawAt(paint.Middle(box))
		h.dc.AddTarget(area, input.Input{Action: input.EditText})
	}}
}
