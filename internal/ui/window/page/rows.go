package page

import (
	"image"
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/scenery"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	rowGap       = 6
	entryHeight  = 52
	recordHeight = 34
	noteHeight   = 16
	labelHeight  = 20
)

// rowPainter lays out a page's rows, and draws their items.
type rowPainter struct {
	*context
	thumbnails   scenery.Thumbnails
	visible      image.Rectangle // where items can be seen and clicked
	portraitRoom int             // the height that the title screen has for the snake over its plate
}

// rows lays a page's rows out for a width. Their items count as targets from first.
func (r *rowPainter) rows(rows [][]view.Item, first, width int) (blocks []paint.Block) {
	for _, items := range rows {
		blocks = append(blocks, r.row(items, first, width))
		first += len(items)
	}
	return blocks
}

// cell is an item, laid out for its width.
type cell struct {
	height int // that it needs; another in its row may make it taller
	draw   func(area image.Rectangle)
}

// row shares its width among its items, and is as tall as the tallest. Buttons that are too many go on to another line.
func (r *rowPainter) row(items []view.Item, first, width int) paint.Block {
	gap := r.gap()
	gaps := (len(items) - 1) * gap
	shares, natural := slices.Repeat([]int{1}, len(items)), 0
	switch items[0].Kind {
	case view.Button:
		if shares, natural = r.buttonShares(items, width-gaps); shares == nil {
			half := (len(items) + 1) / 2
			return paint.Stack(r.row(items[:half], first, width), r.row(items[half:], first+half, width))
		}
	case view.Hero:
		shares = r.heroShares(items, width)
	case view.Feature:
		natural = r.dc.Px(prizeWidth)
	}
	parts := sum(shares)
	if kind := items[0].Kind; kind.InGrid() && (first > 0 || kind != view.Toggle) { // a switch that heads the page stands apart from its grid
		parts = r.page.Columns(kind)
	}
	natural = min(width, natural+gaps)
	// end returns how far into a row of some width its first few items reach, with the gap after them.
	end := func(count, width int) int { return (width-gaps)*sum(shares[:count])/parts + count*gap }
	if items[0].Kind.InGrid() {
		end = func(count, width int) int { return (width + gap) * count / parts }
	}
	cells, height := make([]cell, len(items)), r.dc.LeastTarget()-gap
	layOut := func(width int) {
		for i, item := range items {
			cells[i] = r.cell(item, first+i, end(i+1, width)-end(i, width)-gap)
		}
	}
	if r.page.Layout == view.Card && items[0].Kind == view.Feature {
		width = natural // the card may be no wider
	}
	layOut(width)
	for _, c := range cells {
		height = max(height, c.height)
	}
	return paint.Block{Width: natural, Height: height + gap, Draw: func(area image.Rectangle) {
		if !area.Overlaps(r.visible) {
			return
		}
		if area.Dx() != width { // a card is only as wide as what it holds
			layOut(area.Dx())
		}
		for i, c := range cells {
			place := image.Rect(end(i, area.Dx()), gap/2, end(i+1, area.Dx())-gap, gap/2+height).Add(area.Min)
			if c.draw(place); items[i].Pressable() && items[i].Kind != view.Portrait {
				r.addItemTarget(place, input.Input{Action: input.Click, Item: first + i})
			}
		}
	}}
}

// gap is wider on the title screen, whose controls are raised.
func (r *rowPainter) gap() int {
	if r.page.Layout == view.TitleScreen {
		return r.dc.Px(rowGap + 7)
	}
	return r.dc.Px(rowGap)
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

func (r *rowPainter) cell(item view.Item, index, width int) cell {
	switch item.Kind {
	case view.Button, view.Letter:
		if r.page.Layout == view.TitleScreen {
			return r.iconButton(item, width, smallHeight)
		}
		return r.button(item, width)
	case view.Portrait:
		return r.portrait(item, index)
	case view.Hero:
		return r.hero(item, width)
	case view.Feature:
		return r.feature(item, width)
	case view.Option:
		return r.option(item, width)
	case view.Record:
		return r.record(item, width)
	case view.Tile:
		return r.tile(item, width)
	case view.SeatTile:
		return r.seat(item, width)
	case view.Toggle:
		return r.toggle(item, width)
	case view.Heading:
		return r.section(item, width)
	case view.Month:
		return cell{r.dc.Px(monthHeight + weekdaysHeight), func(area image.Rectangle) { r.drawMonth(item, index, area) }}
	case view.Day:
		return cell{r.dc.Px(dayHeight), func(area image.Rectangle) { r.drawDay(item, area) }}
	}
	return r.entry(item, index, width)
}

// addItemTarget lets a finger that lands between two items press the nearer.
func (r *rowPainter) addItemTarget(area image.Rectangle, in input.Input) {
	if gap := r.gap(); r.dc.Touchscreen {
		area = image.Rectangle{area.Min, area.Max.Add(image.Pt(gap, gap))}.Sub(image.Pt(gap/2, gap/2))
	}
	if seen := area.Intersect(r.visible); !seen.Empty() {
		area.Min.Y, area.Max.Y = seen.Min.Y, seen.Max.Y
		r.dc.AddTarget(area, in)
	}
}

// drawGround gives a row of a list its ground, with a ring round it if it has the focus.
func (r *rowPainter) drawGround(item view.Item, area image.Rectangle, radius int) {
	if item.Focused {
		r.dc.RoundRect(area, radius, r.dc.Palette.Accent)
		area, radius = area.Inset(r.dc.Px(3)), radius-r.dc.Px(3)
	}
	r.dc.RoundRect(area, radius, r.groundOf(item))
}

func (r *rowPainter) groundOf(item view.Item) canvas.Color {
	switch t := &r.dc.Palette; {
	case (item.Kind == view.Day || item.Kind == view.Feature) && item.Won:
		return t.WonGround()
	case item.On || item.Played:
		return t.ChosenGround()
	case item.Focused:
		return t.Card.Mix(t.Accent, 0.1)
	case r.page.Layout == view.TitleScreen:
		return t.Card
	default:
		return t.CardRow
	}
}
