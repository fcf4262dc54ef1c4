package page

import (
	"image"
	"math"

	"github.com/rivo/uniseg"

	"snakegame/images"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

const (
	titleWidth = 620
	// A low screen has the logo and the snake beside the controls if it is wide, and otherwise only the player's name over them.
	lowTitleScreen, wideTitleScreen = 640, 660
)

// drawTitleScreen draws the game's name, the player's snake and the controls straight on the backdrop.
func (p *Painter) drawTitleScreen(whole image.Rectangle) {
	room, rows := whole.Inset(p.dc.Px(12)), p.page.Rows
	logo := func(width int) paint.Block { return p.logo(width, max(room.Dy()/7, p.dc.Px(60))) }
	controls := func(width int) paint.Block { return paint.Stack(p.items.rows(rows[1:], len(rows[0]), width)...) }
	// portrait takes what it needs of a height, and leaves the snake out if that is too little.
	portrait := func(width, height int) paint.Block {
		if p.items.portraitRoom = min(p.dc.Px(mostPortrait), height-p.dc.Px(plateHeight)-p.items.gap()); p.items.portraitRoom < p.dc.Px(leastPortrait) {
			p.items.portraitRoom = 0
		}
		return p.items.row(rows[0], 0, width)
	}
	low := room.Dy() < p.dc.Px(lowTitleScreen)
	if low && room.Dx() >= p.dc.Px(wideTitleScreen) {
		left, right := room, room
		left.Max.X = room.Min.X + room.Dx()*3/10
		right.Min.X = left.Max.X + p.dc.Px(12)
		p.drawColumn(left, func(width int) paint.Block { return paint.Stack(logo(width), portrait(width, room.Dy()*2/3)) })
		p.drawColumn(right, controls)
		return
	}
	p.drawColumn(room, func(width int) paint.Block {
		above, below := paint.Stack(), controls(width)
		if !low {
			above = logo(width)
		}
		return paint.Stack(above, portrait(width, room.Dy()-above.Height-below.Height), below)
	})
}

// drawColumn draws something in the middle of an area, at a smaller scale if it is too tall.
func (p *Painter) drawColumn(area image.Rectangle, layOut func(width int) paint.Block) {
	defer func(scale float64) { p.dc.Scale = scale }(p.dc.Scale)
	for {
		width := min(area.Dx(), p.dc.Px(titleWidth))
		if content := layOut(width); content.Height <= area.Dy() || !p.shrink() {
			content.Draw(paint.Centred(image.Pt(width, content.Height), paint.Middle(area)))
			return
		}
	}
}

// logo is the icon and the title, whose letters wind along like a snake.
func (p *Painter) logo(width, height int) paint.Block {
	t := &p.dc.Palette
	var title []string
	for letters := uniseg.NewGraphemes(p.page.Title); letters.Next(); {
		title = append(title, letters.Str())
	}
	const largest, besideLetters = 84, 1.9 // the latter is the icon and the rims, in letters' heights
	lengthways := float64(p.dc.Measure(p.page.Title, largest))/largest + besideLetters*p.dc.Scale
	points := math.Floor(min(largest, float64(width)/lengthways, float64(height)/p.dc.Scale/1.35))
	side, rim := p.dc.Px(points*1.2), points/13
	letters := func(offset image.Point, color func(index int) canvas.Color, left image.Point) {
		for i, letter := range title {
			wave := image.Pt(0, paint.Round(float64(p.dc.Px(points))*0.06*math.Sin(float64(i)*1.15)))
			left.X += p.dc.Write(letter, left.Add(wave).Add(offset), paint.AlignLeft, paint.Style{Points: points, Color: color(i)})
		}
	}
	name := paint.Span{Width: p.dc.Measure(p.page.Title, points), Draw: func(left image.Point) {
		const copies = 20
		for i := range copies {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / copies)
			offset := image.Pt(paint.Round(cos*float64(p.dc.Px(rim))), paint.Round((sin*1.35+0.35)*float64(p.dc.Px(rim))))
			letters(offset, func(int) canvas.Color { return t.Bar }, left)
		}
		letters(image.Point{}, func(i int) canvas.Color { return [...]canvas.Color{t.BarText, t.Gold}[min(i/len("Snake"), 1)] }, left)
	}}
	icon := paint.Span{Width: side, Draw: func(left image.Point) {
		p.dc.Canvas.Put(p.dc.Sprite(images.Icon, side, t.Sprites), left.Add(image.Pt(side/2, 0)))
	}}
	return paint.Join(p.dc.Px(points/5), icon, name).Block(p.dc.Px(points * 1.55))
}
