package window

import (
	"image"
	"math"

	"snakegame/images"
	"snakegame/internal/ui/canvas"
)

const coverColumn = 270

// drawCover draws the game's name and its buttons straight on the backdrop.
func (p *pagePainter) drawCover(whole image.Rectangle) {
	room, columns := whole.Inset(p.px(12)), 1
	for _, items := range p.page.Rows {
		columns = max(columns, len(items))
	}
	var logo block
	var width int
	content := p.shrinkToFit(room.Dy(), func() block {
		width = min(room.Dx(), p.px(coverColumn)*columns)
		logo = p.logo(room.Dx(), room.Dy()/5)
		return stack(append([]block{logo}, p.spacedRows(width)...)...)
	})
	content.draw(centred(image.Pt(width, content.height), middle(room)))
}

func (p *pagePainter) spacedRows(width int) (blocks []block) {
	gap := p.gap(6)
	if p.Touchscreen {
		gap = p.gap(2) // which leaves the height to the buttons
	}
	for _, row := range p.rows(p.page.Rows, 0, width) {
		blocks = append(blocks, gap, row)
	}
	return blocks
}

// logo is the icon and the title, whose letters wind along like a snake.
func (p *pagePainter) logo(width, height int) block {
	t, title := &p.palette, []rune(p.page.Title)
	points := math.Floor(min(84, float64(width)/p.scale/7.6, float64(height)/p.scale/1.35))
	side, rim := p.px(points*1.2), points/13
	letters := func(offset image.Point, color func(index int) canvas.Color, left image.Point) {
		for i, letter := range title {
			wave := image.Pt(0, round(float64(p.px(points))*0.06*math.Sin(float64(i)*1.15)))
			left.X += p.write(string(letter), left.Add(wave).Add(offset), alignLeft, style{points: points, color: color(i)})
		}
	}
	name := span{p.measure(p.page.Title, points), func(left image.Point) {
		const copies = 20
		for i := range copies {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / copies)
			offset := image.Pt(round(cos*float64(p.px(rim))), round((sin*1.35+0.35)*float64(p.px(rim))))
			letters(offset, func(int) canvas.Color { return t.bar }, left)
		}
		letters(image.Point{}, func(i int) canvas.Color { return [...]canvas.Color{t.barText, t.gold}[min(i/len("Snake"), 1)] }, left)
	}}
	icon := span{side, func(left image.Point) {
		p.canvas.Put(p.sprite(spriteKey{sprite: images.Icon, pixels: side, tint: t.sprites}), left.Add(image.Pt(side/2, 0)))
	}}
	return join(p.px(points/5), icon, name).block(p.px(points * 1.55))
}
