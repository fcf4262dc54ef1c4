package page

import (
	"image"
	"strings"
	"unicode"

	"snakegame/internal/input"
	"snakegame/internal/ui/window/paint"
)

// field is the box in which a text is typed. What an input method is composing is underlined.
func (h *header) field(width int) paint.Block {
	const leastPoints = 14
	dc, t, field := h.dc, &h.dc.Palette, h.page.Field
	words := paint.Style{Points: 26, Color: t.CardText}
	if field.Selected {
		words.Color = t.AccentText
	}
	room := width - dc.Px(40)
	shown := field.End(func(end string) bool { return dc.Measure(end, leastPoints) <= room })
	for words.Points > leastPoints && dc.Measure(shown, words.Points) > room {
		words.Points--
	}
	typed := dc.TextSpan(shown, words)
	return paint.Block{Width: width, Height: dc.Px(62), Draw: func(area image.Rectangle) {
		box := area.Inset(dc.Px(4))
		dc.RoundRect(box, dc.Px(12), t.Rim())
		dc.RoundRect(box.Inset(dc.Px(2)), dc.Px(10), t.Card)
		extent := paint.Centred(image.Pt(typed.Width+dc.Px(6), dc.Px(34)), paint.Middle(box))
		if field.Composing != "" {
			right, length := extent.Max.X-dc.Px(3), min(typed.Width, dc.Measure(field.Composing, words.Points))
			dc.Canvas.Fill(image.Rect(right-length, extent.Max.Y, right, extent.Max.Y+dc.Px(2)), t.CardText)
		}
		if !field.Selected {
			extent = h.caret(extent, shown)
		}
		dc.RoundRect(extent, dc.Px(4), t.Accent)
		typed.DrawAt(paint.Middle(box))
		dc.AddTarget(area, input.Input{Action: input.EditText})
	}}
}

// caret returns where the next letter of a text will go.
func (h *header) caret(extent image.Rectangle, text string) image.Rectangle {
	gap, thickness := 0, h.dc.Px(2)
	if strings.TrimRightFunc(text, unicode.IsSpace) != text {
		gap = h.dc.Px(8)
	}
	left := extent.Max.X + gap - thickness
	if paint.RightToLeft(text) {
		left = extent.Min.X - gap
	}
	return image.Rect(left, extent.Min.Y, left+thickness, extent.Max.Y)
}
