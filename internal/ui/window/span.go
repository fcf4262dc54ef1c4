package window

import (
	"cmp"
	"image"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const keyHeight = 24

var keySigns = map[string]string{"Up": "↑", "Left": "←", "Down": "↓", "Right": "→", "Backspace": "Bksp"}

// span is something of a known width that is laid out in a line.
type span struct {
	width int
	draw  func(left image.Point) // given the middle of its left side
}

// block is something of a known size that is laid out in a stack.
type block struct {
	width, height int
	draw          func(area image.Rectangle)
}

// join sets spans side by side.
func join(gap int, spans ...span) span {
	width := -gap
	for _, s := range spans {
		width += s.width + gap
	}
	return span{width, func(left image.Point) {
		for _, s := range spans {
			s.draw(left)
			left.X += s.width + gap
		}
	}}
}

func (s span) drawAt(centre image.Point) { s.draw(centre.Sub(image.Pt(s.width/2, 0))) }

// block centres the span.
func (s span) block(height int) block {
	return block{s.width, height, func(area image.Rectangle) { s.drawAt(middle(area)) }}
}

// stack sets blocks one under another, each as wide as the stack.
func stack(blocks ...block) block {
	all := block{draw: func(area image.Rectangle) {
		for _, b := range blocks {
			area.Max.Y = area.Min.Y + b.height
			b.draw(area)
			area.Min.Y = area.Max.Y
		}
	}}
	for _, b := range blocks {
		all.width, all.height = max(all.width, b.width), all.height+b.height
	}
	return all
}

// grid sets some cells in as few centred lines as fit a width, sharing them evenly among the lines.
func grid(count, width, narrowest, widest, height int, draw func(index int, area image.Rectangle)) block {
	if count == 0 {
		return stack()
	}
	most := max(1, width/narrowest)
	lines := (count + most - 1) / most
	columns := (count + lines - 1) / lines
	size := image.Pt(min(widest, width/columns), height)
	return block{columns * size.X, lines * height, func(area image.Rectangle) {
		for i := range count {
			line := i / columns
			left := middle(area).X - size.X*min(columns, count-line*columns)/2
			draw(i, image.Rectangle{Max: size}.Add(image.Pt(left+i%columns*size.X, area.Min.Y+line*height)))
		}
	}}
}

func (b *brush) gap(points float64) block { return block{0, b.px(points), func(image.Rectangle) {}} }

func (b *brush) textSpan(words string, s style) span {
	width := b.measure(words, s.points)
	if s.maxWidth > 0 && width > s.maxWidth {
		width = s.maxWidth
	} else {
		s.maxWidth = 0 // so that one stamp serves at any width
	}
	return span{width, func(left image.Point) { b.canvas.Put(b.text(words, s), left) }}
}

// fitted is a few words, set smaller rather than cut short.
func (b *brush) fitted(words string, s style) span { return b.textSpan(words, b.smaller(words, s)) }

// snug returns the style for words that a phone sets smaller, and a window has the width to cut short.
func (b *brush) snug(words string, s style) style {
	if b.Touchscreen {
		return b.smaller(words, s)
	}
	return s
}

func (b *brush) smaller(words string, s style) style {
	least := 9.0
	if b.Touchscreen {
		least = 11
	}
	for s.points > least && b.measure(words, s.points) > s.maxWidth {
		s.points--
	}
	s.maxWidth = max(s.maxWidth, 1)
	return s
}

// paragraph is centred lines of text.
func (b *brush) paragraph(words string, s style) block {
	var lines []block
	for _, line := range b.wrap(words, s) {
		lines = append(lines, b.textSpan(line, s).block(b.px(s.points*1.42)))
	}
	return stack(lines...)
}

func (b *brush) pictureSpan(picture view.Picture, points float64, ink canvas.Color) span {
	side := b.px(points)
	return span{side, func(left image.Point) { b.drawPicture(picture, left.Add(image.Pt(side/2, 0)), side, ink) }}
}

// keySpan is a picture of a key.
func (b *brush) keySpan(key string) span {
	t := &b.palette
	label := b.textSpan(cmp.Or(keySigns[key], key), style{points: 13, color: t.cardText})
	size := image.Pt(max(b.px(keyHeight), label.width+b.px(14)), b.px(keyHeight))
	return span{size.X, func(left image.Point) {
		top := centred(size, left.Add(image.Pt(size.X/2, -b.px(1))))
		b.roundRect(image.Rectangle{top.Min, top.Max.Add(image.Pt(0, b.px(2)))}, b.px(6), t.card.Mix(t.cardText, 0.45))
		b.roundRect(top.Inset(b.px(1)), b.px(5), t.card)
		label.drawAt(middle(top))
	}}
}

// keyHelp puts groups of keys on as few lines as fit.
func (b *brush) keyHelp(helps []view.KeyHelp, width int) block {
	var lines []span
	for _, help := range helps {
		var keys []span
		for _, key := range help.Keys {
			if key != "" {
				keys = append(keys, b.keySpan(b.Keycap(key, len(help.Keys) > 1)))
			}
		}
		group := join(b.px(7), join(b.px(2), keys...), b.textSpan(help.Label, style{14, b.palette.cardText, b.px(90)}))
		if last := len(lines) - 1; last >= 0 && lines[last].width+b.px(16)+group.width <= width {
			lines[last] = join(b.px(16), lines[last], group)
		} else {
			lines = append(lines, group)
		}
	}
	var blocks []block
	for _, line := range lines {
		blocks = append(blocks, line.block(b.px(keyHeight+10)))
	}
	return stack(blocks...)
}
