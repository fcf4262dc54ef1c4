package terminal

import (
	"image"
	"slices"
	"strings"

	"snakegame/internal/view"
)

const (
	widestPage  = 76 // columns inside the frame, for easy reading
	pagePadding = 1  // columns between the frame and what it holds
	itemGap     = 2
)

func (p *painter) paintPage(page *view.Page) {
	room := Size{min(p.canvas.size.Columns-2*(pagePadding+1), widestPage), p.canvas.size.Rows - 2}
	switch page.Layout {
	case view.Card:
		p.paintCard(page, room)
	case view.List:
		p.paintSheet(page, room)
	case view.TitleScreen:
		p.paintCover(page, room)
	}
}

// paintFrame draws lines centred in a frame, with the title set in its top. A title alone has no frame.
func (p *painter) paintFrame(area image.Rectangle, title line, lines []line) {
	p.canvas.fill(area, Ink{Back: p.palette.panel})
	if len(lines) > 0 {
		p.paintBox(area, p.glyphs.panelEdge, p.faint())
	}
	for i, l := range append([]line{title}, lines...) {
		l.draw(p.canvas, area.Min.X+(area.Dx()-l.width())/2, area.Min.Y+i)
	}
}

func frameSize(title line, lines []line) Size {
	if len(lines) == 0 {
		return Size{title.width(), 1}
	}
	width := title.width()
	for _, l := range lines {
		width = max(width, l.width())
	}
	return Size{width + 2*(pagePadding+1), len(lines) + 2}
}

func (p *painter) centred(size Size) image.Rectangle {
	corner := image.Pt(p.canvas.size.Columns-size.Columns, p.canvas.size.Rows-size.Rows).Div(2)
	return image.Rect(0, 0, size.Columns, size.Rows).Add(corner)
}

func (p *painter) title(page *view.Page) line {
	return line{{text: " " + shorten(p.able.spell(page.Title), p.canvas.size.Columns-4) + " ", ink: p.accent()}}
}

// paintCard gives up lines rather than hide what the player needs to see, down to its
// scores and buttons. Before a round even those go, if that shows the snakes.
func (p *painter) paintCard(page *view.Page, room Size) {
	title, lines := p.title(page), p.cardLines(page, room)
	if page.Podium { // the match is over, and the board no longer matters
		p.paintFrame(p.centred(frameSize(title, lines)), title, lines)
		return
	}
	area, hidden := p.placeCard(frameSize(title, lines))
	least := len(p.smallScores(page.Scores, room.Columns)) + len(p.cardButtons(page, room.Columns))
	for room.Rows = len(lines) - 1; room.Rows >= 0 && hidden >= view.VitalWorth; room.Rows-- {
		if room.Rows < least && (hidden < view.HeadWorth || p.board.Phase != view.Ready) {
			break
		}
		fewer := p.cardLines(page, room)
		if place, worth := p.placeCard(frameSize(title, fewer)); worth/view.VitalWorth < hidden/view.VitalWorth {
			lines, area, hidden = fewer, place, worth
		}
	}
	p.paintFrame(area, title, lines)
}

func (p *painter) cardButtons(page *view.Page, width int) (lines []line) {
	first := 0
	for _, row := range page.Rows {
		lines, first = append(lines, flow(p.buttons(row, first, 0), 1, width)...), first+len(row)
	}
	return lines
}

// cardLines lays a card's contents out. Short of room it gives up the blank lines
// and the large figures, and then whole parts, the least needed first.
func (p *painter) cardLines(page *view.Page, room Size) []line {
	buttons := p.cardButtons(page, room.Columns)
	keys, words, footing := flow(p.keyHelp(page.Keys), itemGap, room.Columns), p.words(page, room.Columns), p.footing(page, room.Columns)

	scores := p.largeScores(page.Scores, room.Columns)
	if page.Podium {
		scores = p.podium(page.Scores, room.Columns)
	}
	spaced := []line{nil}
	for _, part := range [][]line{scores, p.largeRating(page), keys, slices.Concat(words...), buttons, footing} {
		if len(part) > 0 {
			spaced = append(append(spaced, part...), nil)
		}
	}
	// Before the start there is a board to be seen, so that card is kept tight.
	if len(spaced)-1 <= room.Rows && p.board.Phase != view.Ready {
		return spaced[:len(spaced)-1]
	}
	keep := func(part []line) []line {
		if len(part) > room.Rows {
			return nil // half a sentence can mislead
		}
		room.Rows -= len(part)
		return part
	}
	buttons = keep(buttons[:min(len(buttons), max(room.Rows, 0))])
	top := slices.Concat(keep(p.smallScores(page.Scores, room.Columns)), keep(p.smallRating(page)), keep(keys))
	for _, sentence := range words {
		top = append(top, keep(sentence)...)
	}
	return slices.Concat(top, buttons, keep(footing))
}

func (p *painter) paintSheet(page *view.Page, room Size) {
	list, last := page.Rows[:len(page.Rows)-1], page.Rows[len(page.Rows)-1]
	lines, starts := p.rows(list, 0, room.Columns)
	var focus focusLines
	if top, row := page.FocusedRows(); row >= 0 && row < len(list) {
		focus = focusLines{starts[top], starts[row], starts[row+1]}
	}
	heading := slices.Concat(p.words(page, room.Columns)...)
	footing := slices.Concat(p.footing(page, room.Columns), flow(p.buttons(last, len(slices.Concat(list...)), 0), itemGap, room.Columns))
	if page.Calendar() >= 0 && room.Columns >= besideCalendar {
		if both := p.withCalendar(list, room.Columns); len(heading)+len(both)+len(footing) <= room.Rows {
			lines = both
		}
	}
	var pinned []line
	// A lobby's seats stay in view while its choices scroll.
	const leastScrolling = 5
	if seats := slices.IndexFunc(list, func(items []view.Item) bool { return items[0].Kind != view.SeatTile }); seats > 0 {
		if end := starts[seats]; len(heading)+end+leastScrolling+len(footing) <= room.Rows {
			pinned, lines, focus = lines[:end], lines[end:], focusLines{max(0, focus.heading-end), max(0, focus.start-end), max(0, focus.end-end)}
		}
	}
	room.Rows -= len(pinned)
	if spare := room.Rows - len(heading) - len(lines) - len(footing); spare >= 2 {
		heading, footing = append(heading, nil), append([]line{nil}, footing...)
	} else if spare == 1 {
		footing = append([]line{nil}, footing...)
	}
	lines = slices.Concat(heading, pinned, p.scrolled(lines, focus, room.Rows-len(heading)-len(footing), page.Generation), footing)
	area := p.centred(Size{room.Columns + 2*(pagePadding+1), len(lines) + 2})
	p.paintFrame(area, p.title(page), lines)
}

// focusLines is where the row with the focus lies in a list, and any heading over it.
type focusLines struct{ heading, start, end int }

// scrolled returns as many lines as fit, the focus among them, and says that there are more.
func (p *painter) scrolled(lines []line, focus focusLines, rows, generation int) []line {
	if len(lines) <= rows {
		return lines
	}
	rows = max(rows-1, 1)
	if p.scrolledPage != generation {
		p.scrolledPage, p.scroll = generation, 0
	}
	if focus != (focusLines{}) {
		p.scroll = min(max(min(p.scroll, focus.heading), focus.end-rows), focus.start)
	}
	p.scroll = max(0, min(p.scroll, len(lines)-rows))
	more := "more below"
	if p.scroll+rows >= len(lines) {
		more = "more above"
	}
	return append(slices.Clone(lines[p.scroll:][:rows]), line{{text: "... " + more + " ...", ink: p.faint()}})
}

func (p *painter) paintCover(page *view.Page, room Size) {
	const buttonWidth = 18
	lines, first := []line{nil}, 0
	if logo := p.large(strings.ToUpper(page.Title), p.accent()); logo != nil && logo[0].width() <= room.Columns && room.Rows >= len(page.Rows)+8 {
		lines = append(append(lines, logo...), nil)
	} else {
		lines = []line{{{text: strings.ToUpper(page.Title), ink: p.accent()}}, nil}
	}
	for _, row := range page.Rows {
		lines, first = append(lines, flow(p.buttons(row, first, min(buttonWidth, room.Columns/len(row)-1)), 1, room.Columns)...), first+len(row)
	}
	if help := p.keyHelp([]view.KeyHelp{{Keys: []string{"Up", "Down"}, Label: "choose"}, {Keys: []string{"Enter"}, Label: "open"}}); room.Rows >= len(lines)+2 {
		lines = append(append(lines, nil), flow(help, itemGap, room.Columns)...)
	}
	p.paintFrame(p.centred(frameSize(nil, lines)), nil, lines)
}

// plainDots spells the bar in a shared result for a terminal without Unicode.
var plainDots = strings.NewReplacer("●", "#", "○", "-")

func (p *painter) paragraph(words string, width int, ink Ink) (lines []line) {
	if !p.able.unicode {
		words = plainDots.Replace(words)
	}
	for _, piece := range wrap(words, width) {
		lines = append(lines, line{{text: piece, ink: ink}})
	}
	return lines
}

// words returns the badge, the figures, each sentence and the field, each as its lines.
func (p *painter) words(page *view.Page, width int) (parts [][]line) {
	if page.Badge != "" {
		star := p.glyphs.star
		parts = append(parts, p.paragraph(star+" "+page.Badge+" "+star, width, Ink{Fore: p.palette.bonus, Bold: true}))
	}
	if len(page.Figures) > 0 {
		parts = append(parts, p.pageFigures(page.Figures, width))
	}
	for _, sentence := range page.Lines {
		parts = append(parts, p.paragraph(sentence, width, p.plain()))
	}
	if field := page.Field; field != nil {
		typed := line{{text: field.Text, ink: p.strong()}, {text: "_", ink: p.accent()}}
		if field.Selected {
			typed = line{{text: " " + field.Text + " ", ink: p.highlight()}}
		}
		parts = append(parts, []line{nil, typed})
	}
	return parts
}

func (p *painter) footing(page *view.Page, width int) []line {
	footnote := page.Footnote
	for _, item := range slices.Concat(page.Rows...) {
		if item.Kind == view.Tile && item.Focused {
			footnote = item.Label + ": " + item.Note // a tile has no room for its note
		}
	}
	return slices.Concat(p.paragraph(page.Problem, width, Ink{Fore: p.palette.danger, Bold: true}), p.paragraph(footnote, width, p.faint()))
}
