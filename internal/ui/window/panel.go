package window

import (
	"image"
	"strconv"
	"time"

	"snakegame/internal/play"
	"snakegame/internal/text"
	"snakegame/internal/ui/canvas"
)

const (
	widestCard  = 860
	tableWidth  = 550
	cardPadding = 16
	lineHeight  = 23
	rowHeight   = 27
	fadeTime    = 140 * time.Millisecond
)

// panelState remembers when the present panel appeared, to fade it in.
type panelState struct {
	shown   bool
	shownAt time.Duration
}

// block is one part of a card. Cards are laid out by stacking blocks.
type block struct {
	width, height int
	draw          func(area image.Rectangle)
}

func (g *Garden) drawPanel() {
	panel, l := g.frame.Panel, &g.layout
	if panel == nil {
		g.panel.shown = false
		return
	}
	if !g.panel.shown {
		g.panel = panelState{true, g.now}
		if g.frame.Phase == play.Ready || !g.lively() {
			g.panel.shownAt -= fadeTime
		}
		g.keepDrawing(g.panel.shownAt + fadeTime - g.now)
	}
	g.canvas.SetOpacity(float64(g.now-g.panel.shownAt) / float64(fadeTime))
	defer g.canvas.SetOpacity(1)

	padding := l.px(cardPadding)
	blocks := g.blocks(panel, min(l.px(widestCard), l.stage.Dx()-padding)-2*padding)
	var size image.Point
	for _, b := range blocks {
		size = image.Pt(max(size.X, b.width), size.Y+b.height)
	}
	card := centred(size, middle(l.stage)).Inset(-padding)
	// A table belongs in the middle, unless moving it shows how the round ended.
	if aside := g.outOfTheWay(card); len(panel.Table) == 0 || g.hides(card)/play.HeadWorth > g.hides(aside)/play.HeadWorth {
		card = aside
	}
	g.drawCard(card)
	area := card.Inset(padding)
	for _, b := range blocks {
		area.Max.Y = area.Min.Y + b.height
		b.draw(area)
		area.Min.Y = area.Max.Y
	}
}

// drawCard lets the board show through before a round, when the player wants to study it.
func (g *Garden) drawCard(card image.Rectangle) {
	l, t := &g.layout, &g.palette
	if g.frame.Phase == play.Ready {
		g.roundRect(card, l.px(18), t.card.Alpha(0.76))
		return
	}
	g.canvas.Fill(image.Rect(0, l.bar.Max.Y, l.size.X, l.size.Y), t.bar.Mix(canvas.Black, 0.6).Alpha(0.28))
	g.roundRect(card.Inset(-l.px(2)).Add(image.Pt(0, l.px(5))), l.px(20), canvas.Black.Alpha(0.18))
	g.roundRect(card.Inset(-l.px(2)), l.px(20), t.card.Mix(t.cardText, 0.3))
	g.roundRect(card, l.px(18), t.card)
}

// outOfTheWay moves a card to the bottom or the top, whichever hides less that matters.
func (g *Garden) outOfTheWay(card image.Rectangle) image.Rectangle {
	room := g.layout.stage.Inset(g.layout.px(edgeWidth * 0.4))
	bottom, top := card.Add(image.Pt(0, room.Max.Y-card.Max.Y)), card.Add(image.Pt(0, room.Min.Y-card.Min.Y))
	if g.hides(top) < g.hides(bottom) {
		return top
	}
	return bottom
}

// hides returns the worth of the sights under a card.
func (g *Garden) hides(card image.Rectangle) (worth int) {
	v := g.newViewport(0)
	for _, sight := range g.frame.Sights() {
		if v.pixel(spotOf(sight.At)).In(card.Inset(-v.cell / 2)) {
			worth += sight.Worth
		}
	}
	return worth
}

func (g *Garden) blocks(panel *play.Panel, width int) []block {
	l, t := &g.layout, &g.palette
	gap := block{0, l.px(10), func(image.Rectangle) {}}
	title := style{24, t.cardText, width}
	if g.frame.Phase == play.Over {
		title.points = 34
	}
	blocks := []block{g.textBlock(panel.Title, title.points*1.3, title)}
	for i, text := range panel.Lines {
		line, height := style{15, t.cardText.Mix(t.card, 0.1), min(width, l.px(tableWidth))}, float64(lineHeight)
		if i == 0 && g.frame.Phase == play.Over {
			line, height = style{21, t.accent, width}, 34 // the score
		}
		for _, wrapped := range g.wrap(text, line) {
			blocks = append(blocks, g.textBlock(wrapped, height, line))
		}
	}
	if len(panel.Keys) > 0 {
		blocks = append(blocks, gap, g.keysBlock(panel.Keys))
	}
	if len(panel.Table) > 0 {
		blocks = append(blocks, gap)
	}
	for i, row := range panel.Table {
		blocks = append(blocks, block{min(width, l.px(tableWidth)), l.px(rowHeight), func(area image.Rectangle) { g.drawRow(area, row, i%2 == 0) }})
	}
	blocks = append(append(blocks, gap), g.buttonBlocks(panel.Buttons, width)...)
	if g.frame.Phase == play.Paused {
		blocks = append(blocks, gap, g.keysBlock(g.ownKeys))
	}
	return blocks
}

func (g *Garden) textBlock(text string, height float64, s style) block {
	return g.textItem(text, s).block(g.layout.px(height))
}

func (g *Garden) drawRow(area image.Rectangle, row play.Row, shaded bool) {
	l, t := &g.layout, &g.palette
	area.Max.Y -= l.px(1) // so that two marked rows do not run together
	main, faint := style{points: 16, color: t.cardText}, style{points: 14, color: t.cardText.Mix(t.card, 0.3)}
	switch {
	case row.Fresh:
		g.roundRect(area, l.px(8), t.accent)
		main.color, faint.color = t.accentText, t.accentText
	case shaded:
		g.roundRect(area, l.px(8), t.cardRow)
	}
	y := middle(area).Y
	g.write(strconv.Itoa(row.Rank), image.Pt(area.Min.X+l.px(40), y), alignRight, faint)
	g.write(row.Date, image.Pt(area.Max.X-l.px(14), y), alignRight, faint)
	g.write(text.Score(row.Score), image.Pt(area.Max.X-l.px(120), y), alignRight, main)
	main.maxWidth = max(area.Dx()-l.px(250), 1)
	g.write(row.Name, image.Pt(area.Min.X+l.px(58), y), alignLeft, main)
}
