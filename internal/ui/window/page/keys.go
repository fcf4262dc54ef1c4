package page

import (
	"image"

	"snakegame/internal/input"
	"snakegame/internal/locale"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const keyHeight = 24

// keySpan is a picture of a key.
func keySpan(dc *paint.Context, key string) paint.Span {
	t := &dc.Palette
	if key == "Backspace" {
		key = locale.T("key|Bksp")
	}
	label := dc.TextSpan(input.Sign(key), paint.Style{Points: 13, Color: t.CardText})
	size := image.Pt(max(dc.Px(keyHeight), label.Width+dc.Px(14)), dc.Px(keyHeight))
	return paint.Span{Width: size.X, Draw: func(left image.Point) {
		top := paint.Centred(size, left.Add(image.Pt(size.X/2, -dc.Px(1))))
		dc.RoundRect(image.Rectangle{top.Min, top.Max.Add(image.Pt(0, dc.Px(2)))}, dc.Px(6), t.Card.Mix(t.CardText, 0.45))
		dc.RoundRect(top.Inset(dc.Px(1)), dc.Px(5), t.Card)
		label.DrawAt(paint.Middle(top))
	}}
}

// keyHelp puts groups of keys on as few lines as fit.
func keyHelp(dc *paint.Context, helps []view.KeyHelp, width int) paint.Block {
	var lines []paint.Span
	for _, help := range helps {
		var keys []paint.Span
		for _, key := range help.Keys {
			if key != "" {
				keys = append(keys, keySpan(dc, dc.Keycap(key, len(help.Keys) > 1)))
			}
		}
		group := paint.Join(dc.Px(7), paint.Join(dc.Px(2), keys...), dc.TextSpan(help.Label, paint.Style{Points: 14, Color: dc.Palette.CardText, MaxWidth: dc.Px(90)}))
		if last := len(lines) - 1; last >= 0 && lines[last].Width+dc.Px(16)+group.Width <= width {
			lines[last] = paint.Join(dc.Px(16), lines[last], group)
		} else {
			lines = append(lines, group)
		}
	}
	var blocks []paint.Block
	for _, line := range lines {
		blocks = append(blocks, line.Block(dc.Px(keyHeight+10)))
	}
	return paint.Stack(blocks...)
}
