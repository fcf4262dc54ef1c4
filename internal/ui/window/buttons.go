package window

import (
	"cmp"
	"image"

	"snakegame/internal/play"
	"snakegame/internal/ui/canvas"
)

const (
	keyHeight    = 24
	buttonHeight = 42
	buttonGap    = 8
)

var keySigns = map[string]string{"Escape": "Esc", "Up": "↑", "Left": "←", "Down": "↓", "Right": "→"}

// gamepadNames are the buttons that stand in for keys once a gamepad is in use.
var gamepadNames = map[play.Action]string{
	play.Pause: "Start", play.Quit: "Back", play.Save: "X", play.Again: "Y", play.ShowPath: "B",
	play.NextMode: "LB", play.NextSpeed: "RB",
	play.Faster: "Up", play.Slower: "Down", play.Rewind: "Left", play.Forward: "Right",
}

// item is something of a known width that is laid out in a row.
type item struct {
	width int
	draw  func(left image.Point) // given the middle of its left side
}

func rowWidth(items []item, gap int) int {
	width := -gap
	for _, it := range items {
		width += it.width + gap
	}
	return width
}

// row joins items into one.
func row(gap int, items ...item) item {
	return item{rowWidth(items, gap), func(left image.Point) {
		for _, it := range items {
			it.draw(left)
			left.X += it.width + gap
		}
	}}
}

func (it item) block(height int) block {
	return block{it.width, height, func(area image.Rectangle) { it.draw(middle(area).Sub(image.Pt(it.width/2, 0))) }}
}

func (g *Garden) textItem(text string, s style) item {
	stamp := g.text(text, s)
	return item{stamp.Bounds.Dx(), func(left image.Point) { g.canvas.Put(stamp, left) }}
}

// keyItem is a picture of a key.
func (g *Garden) keyItem(key string) item {
	l, t := &g.layout, &g.palette
	label := g.textItem(cmp.Or(keySigns[key], key), style{points: 13, color: t.cardText})
	size := image.Pt(max(l.px(keyHeight), label.width+l.px(14)), l.px(keyHeight))
	return item{size.X, func(left image.Point) {
		top := centred(size, left.Add(image.Pt(size.X/2, -l.px(1))))
		g.roundRect(image.Rectangle{top.Min, top.Max.Add(image.Pt(0, l.px(2)))}, l.px(6), t.card.Mix(t.cardText, 0.45))
		g.roundRect(top.Inset(l.px(1)), l.px(5), t.card)
		label.draw(middle(top).Sub(image.Pt(label.width/2, 0)))
	}}
}

func (g *Garden) keysBlock(helps []play.KeyHelp) block {
	l := &g.layout
	var groups []item
	for _, help := range helps {
		var items []item
		for _, key := range help.Keys {
			if key != "" {
				items = append(items, g.keyItem(g.Keycap(key, len(help.Keys) > 1)))
			}
		}
		label := g.textItem(help.Label, style{14, g.palette.cardText, l.px(80)})
		groups = append(groups, row(l.px(7), row(l.px(2), items...), label))
	}
	return row(l.px(18), groups...).block(l.px(keyHeight + 6))
}

// buttonBlocks puts buttons in as few rows as fit.
func (g *Garden) buttonBlocks(buttons []play.Button, width int) []block {
	gap := g.layout.px(buttonGap)
	var rows [][]item
	for _, button := range buttons {
		it, last := g.buttonItem(button), len(rows)-1
		if last >= 0 && rowWidth(rows[last], gap)+gap+it.width <= width {
			rows[last] = append(rows[last], it)
		} else {
			rows = append(rows, []item{it})
		}
	}
	var blocks []block
	for _, items := range rows {
		blocks = append(blocks, row(gap, items...).block(g.layout.px(buttonHeight+buttonGap/2)))
	}
	return blocks
}

func (g *Garden) buttonItem(button play.Button) item {
	l, t := &g.layout, &g.palette
	fill, ink := t.cardRow, t.cardText
	if button.Chosen {
		fill, ink = t.accent, t.accentText
	}
	content, key := g.textItem(button.Label, style{15, ink, l.px(240)}), g.Keycap(button.Key, false)
	if g.Gamepad {
		key = gamepadNames[button.Action]
	}
	if key != "" {
		content = row(l.px(8), g.keyItem(key), content)
	}
	margin := l.px(11)
	size := image.Pt(content.width+2*margin, l.px(buttonHeight-2))
	return item{size.X, func(left image.Point) {
		area := centred(size, left.Add(image.Pt(size.X/2, 0)))
		g.roundRect(area.Add(image.Pt(0, l.px(2))), l.px(10), fill.Mix(canvas.Black, 0.22))
		g.roundRect(area, l.px(10), fill)
		content.draw(left.Add(image.Pt(margin, 0)))
		g.pointers.targets = append(g.pointers.targets, target{area, button.Action})
	}}
}
