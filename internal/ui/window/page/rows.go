package page

import (
	"image"
	"slices"

	"snakegame/internal/input"
	"snakegame/internal/locale"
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
	thumbnails scenery.Thumbnails
	visible    image.Rectangle // where items can be seen and clicked
	cramped    bool            // the title screen has no room for a whole snake
}

// rows lays a page's rows out for a width. Their items count as targets from first.
func (r *rowPainter) rows(rows [][]view.Item, first, width int) (blocks []paint.Block) {
	for _, items := range rows {
		blocks = append(blocks, r.row(items, first, width))
		first += len(items)
	}
	return blocks
}

// row shares its width among its items. Buttons that are too many for a phone go on to another line.
func (r *rowPainter) row(items []view.Item, first, width int) paint.Block {
	gap, shares := r.gap(), r.shares(items, width)
	wanted := sum(shares)
	if half := (len(items) + 1) / 2; r.dc.Touchscreen && len(items) > 1 && wanted+(len(items)-1)*gap > width {
		return paint.Stack(r.row(items[:half], first, width), r.row(items[half:], first+half, width))
	}
	if kind := items[0].Kind; kind.InGrid() {
		wanted = r.page.Columns(kind)
	}
	gaps := (len(items) - 1) * gap
	height := max(r.heightOf(items[0], width*shares[0]/wanted), r.dc.LeastTarget()-gap)
	natural := wanted + gaps
	if items[0].Kind == view.Feature {
		natural = r.dc.Px(prizeWidth)
	}
	return paint.Block{Width: min(width, natural), Height: height + gap, Draw: func(area image.Rectangle) {
		if !area.Overlaps(r.visible) {
			return
		}
		left, before := area.Min.X, 0
		for i, item := range items {
			before += shares[i]
			right := area.Min.X + (area.Dx()+gap)*before/wanted
			r.drawItem(item, first+i, image.Rect(left, area.Min.Y+gap/2, right-gap, area.Min.Y+gap/2+height))
			left = right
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

// shares divides a row: among a card's buttons by what they say, and otherwise evenly.
// On a phone, buttons that would not fit so have room for their labels alone.
func (r *rowPainter) shares(items []view.Item, width int) []int {
	even := slices.Repeat([]int{1}, len(items))
	if items[0].Kind == view.Hero {
		return r.heroShares(len(items), width)
	} else if items[0].Kind != view.Button || r.page.Layout == view.TitleScreen {
		return even
	}
	var faces, labels []int
	for _, item := range items {
		faces = append(faces, r.buttonFace(item, width).Width+2*r.dc.Px(buttonMargin))
		labels = append(labels, max(r.dc.LeastTarget(), r.dc.Measure(item.Label, buttonPoints)+2*r.dc.Px(buttonMargin)))
	}
	room := width - (len(items)-1)*r.dc.Px(rowGap)
	switch card := r.page.Layout == view.Card; {
	case !card && (!r.dc.Touchscreen || slices.Max(labels)*len(items) <= room):
		return even
	case !r.dc.Touchscreen || sum(faces) <= room:
		return faces
	}
	return labels
}

func sum(numbers []int) (total int) {
	for _, n := range numbers {
		total += n
	}
	return total
}

func (r *rowPainter) heightOf(item view.Item, width int) int {
	switch item.Kind {
	case view.Record:
		return r.dc.Px(recordHeight)
	case view.Tile:
		return width*3/5 + r.dc.Px(48)
	case view.SeatTile:
		return r.dc.Px(seatHeight)
	case view.Option:
		return r.dc.Px(optionHeight)
	case view.Portrait:
		if r.cramped {
			return r.dc.Px(plateHeight)
		}
		return r.dc.Px(portraitHeight)
	case view.Hero:
		return r.dc.Px(heroHeight)
	case view.Feature:
		return r.dc.Px(featureHeight)
	case view.Toggle:
		return r.dc.Px(entryHeight)
	case view.Month:
		return r.dc.Px(monthHeight + weekdaysHeight)
	case view.Day:
		return r.dc.Px(dayHeight)
	case view.Heading:
		return r.dc.Px(sectionHeight) + len(r.sectionNote(item, width))*r.dc.Px(noteHeight)
	case view.Entry, view.Choice:
		height := 28 + noteHeight*len(r.noteLines(item, width)) + labelHeight*(len(r.labelLines(item, width))-1)
		if !r.roomy(width) {
			height += 15
		}
		return r.dc.Px(float64(max(entryHeight, height)))
	}
	if r.page.Layout == view.TitleScreen {
		return r.dc.Px(smallHeight)
	}
	return r.dc.Px(buttonHeight)
}

func (r *rowPainter) drawItem(item view.Item, index int, area image.Rectangle) {
	switch item.Kind {
	case view.Button, view.Letter:
		r.drawButton(item, area)
	case view.Portrait:
		area = r.drawPortrait(item, area)
	case view.Hero:
		r.drawHero(item, area)
	case view.Feature:
		r.drawFeature(item, area)
	case view.Option:
		r.drawOption(item, area)
	case view.Record:
		r.drawRecord(item, area)
	case view.Tile:
		r.drawTile(item, area)
	case view.SeatTile:
		r.drawSeat(item, area)
	case view.Toggle:
		r.drawToggle(item, area)
	case view.Heading:
		r.drawSection(item, area)
	case view.Month:
		r.drawMonth(item, index, area)
	case view.Day:
		r.drawDay(item, area)
	default:
		r.drawEntry(item, index, area)
	}
	if item.Pressable() {
		r.addItemTarget(area, input.Input{Action: input.Click, Item: index})
	}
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
		return t.Card.Mix(t.Gold, 0.36)
	case item.On || item.Played:
		return t.Card.Mix(t.Accent, 0.26)
	case item.Focused:
		return t.Card.Mix(t.Accent, 0.1)
	case r.page.Layout == view.TitleScreen:
		return t.Card
	default:
		return t.CardRow
	}
}

// medals are the colours of the first three ranks.
var medals = [...]canvas.Color{canvas.Hex(0xffd23e), canvas.Hex(0xcfd6de), canvas.Hex(0xe0a370)}

func (r *rowPainter) drawRecord(item view.Item, area image.Rectangle) {
	t, y, left, right := &r.dc.Palette, paint.Middle(area).Y, area.Min.X+r.dc.Px(16), area.Max.X-r.dc.Px(16)
	r.drawGround(item, area, r.dc.Px(9))
	if item.Rank > 0 {
		rank, ink := image.Pt(area.Min.X+r.dc.Px(pictureRoom/2), y), t.Faint()
		if item.Rank <= len(medals) {
			ink = t.Pupil
			r.dc.Canvas.Put(r.dc.Disc(r.dc.Px(12), medal(t, item.Rank)), rank)
		}
		r.dc.Write(locale.Number(item.Rank), rank, paint.AlignCentre, paint.Style{Points: 14, Color: ink})
		left = area.Min.X + r.dc.Px(pictureRoom)
	}
	right -= max(r.dc.Px(64), r.dc.Write(item.Value, image.Pt(right, y), paint.AlignRight, paint.Style{Points: 17, Color: t.AccentInk(), MaxWidth: area.Dx() / 2})) + r.dc.Px(12)
	if item.Note != "" && r.roomy(area.Dx()) {
		right -= r.dc.Write(item.Note, image.Pt(right, y), paint.AlignRight, paint.Style{Points: 13, Color: t.Faint(), MaxWidth: area.Dx() / 3}) + r.dc.Px(12)
	}
	r.dc.Name(item.Label, paint.Style{Points: 16, Color: t.CardText, MaxWidth: right - left}).Draw(image.Pt(left, y))
}
