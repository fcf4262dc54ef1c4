package page

import (
	"image"
	"math"

	"github.com/rivo/uniseg"

	"snakegame/images"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
)

const titleColumn = 270

// drawTitleScreen draws the game's name and its buttons straight on the backdrop.
func (p *Painter) drawTitleScreen(whole image.Rectangle) {
	room, columns := whole.Inset(p.dc.Px(12)), 1
	for _, items := range p.page.Rows {
		columns = max(columns, len(items))
	}
	var logo paint.Block
	var width int
	content := p.shrinkToFit(room.Dy(), func() paint.Block {
		width = min(room.Dx(), p.dc.Px(titleColumn)*columns)
		logo = p.logo(room.Dx(), room.Dy()/5)
		return paint.Stack(append([]paint.Block{logo}, p.spacedRows(width)...)...)
	})
	content.Draw(paint.Centred(image.Pt(width, content.Height), paint.Middle(room)))
}

func (p *Painter) spacedRows(width int) (blocks []paint.Block) {
	gap := p.dc.Gap(6)
	if p.dc.Touchscreen {
		gap = p.dc.Gap(2) // which leaves the height to the buttons
	}
	for _, row := range p.items.rows(p.page.Rows, 0, width) {
		blocks = append(blocks, gap, row)
	}
	return blocks
}

// logo is the icon and the title, whose letters wind along like a snake.
func (p *Painter) logo(width, height int) paint.Block {
	t := &p.dc.Palette
	var title []string
	for letters := uniseg.NewGraphemes(p.page.Title); letters.Next(); {
		title = append(title, letters.Str())
	}
	points := math.Floor(min(84, float64(width)/p.dc.Scale/7.6, float64(height)/p.dc.Scale/1.35))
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
