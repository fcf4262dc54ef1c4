package page

import (
	"image"
	"slices"

	"snakegame/internal/locale"
	"snakegame/internal/ui/place"
	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

// A screen of fewer rows has none to spare for a crash.
const leastRowsForCrash = 16

// Card is a page or a countdown that is laid out over a board.
type Card struct {
	Slide image.Point // how far the board must move, for its crash to show
	Area  image.Rectangle

	title cells.Line
	lines []cells.Line
}

// LayOutCard comes before the board is drawn, since a card may move it. A view with no card gives a zero one.
func LayOutCard(canvas *cells.Canvas, s *style.Style, v *view.View, layout board.Layout) Card {
	if v.Board.Countdown == 0 && (v.Page == nil || v.Page.Layout != view.Card) {
		return Card{}
	}
	p, size := painter{canvas: canvas, style: s, page: v.Page}, canvas.Size()
	scene := place.Scene{
		Room: image.Rect(0, 0, size.Columns, size.Rows), Stage: image.Rect(0, layout.StatusRow+1, size.Columns, layout.FooterRow),
		Keep: layout.KeyAreas(v.Board), Slides: v.Board.Crashes() != nil && size.Rows >= leastRowsForCrash,
	}
	lay := func(title cells.Line, lines []cells.Line) Card {
		frame := frameSize(title, lines)
		if !scene.Slides && frame.Rows <= size.Rows-scene.Stage.Min.Y {
			scene.Room.Min.Y = scene.Stage.Min.Y // so that the scores stay in view
		}
		area, slide := scene.Card(image.Pt(frame.Columns, frame.Rows))
		return Card{slide, area, title, lines}
	}
	if v.Board.Countdown > 0 {
		return lay(nil, p.largeFigure(locale.Number(v.Board.Countdown)))
	}
	room := pageRoom(size)
	if scene.Slides && len(scene.Keep) > 0 {
		room.Rows = max(scene.Stage.Max.Y, size.Rows-scene.Stage.Min.Y) - scene.Keep[0].Dy() - 2
	}
	card := lay(p.title(), p.cardLines(room))
	if card.Slide != (image.Point{}) && !v.Page.Podium { // the tight form may need no slide, and shows more of the board if it does
		card = lay(p.title(), p.tightLines(room))
	}
	return card
}

// cardLines lays a card's contents out, with blank lines and large figures if there is room.
func (p *painter) cardLines(room cells.Size) []cells.Line {
	scores := p.largeScores(p.page.Scores, room.Columns)
	if p.page.Podium {
		scores = p.podium(p.page.Scores, room.Columns)
	}
	parts := [][]cells.Line{
		scores, p.largeRating(), p.keyLines(room.Columns), slices.Concat(p.words(room.Columns)...), p.controls(room.Columns), p.footing(room.Columns),
	}
	spaced := []cells.Line{nil}
	for _, part := range parts {
		if len(part) > 0 {
			spaced = append(append(spaced, part...), nil)
		}
	}
	if len(spaced)-1 <= room.Rows {
		return spaced[:len(spaced)-1]
	}
	if packed := slices.Concat(parts...); p.page.Podium && len(packed) <= room.Rows {
		return packed // the blank lines go before a podium does
	}
	return p.tightLines(room)
}

// controls lays all of a page's rows out.
func (p *painter) controls(width int) (lines []cells.Line) {
	first := 0
	for _, items := range p.page.Rows {
		lines, first = append(lines, p.row(items, first, width)...), first+len(items)
	}
	return lines
}

func (p *painter) keyLines(width int) []cells.Line {
	return cells.Flow(p.keyHelp(p.page.Keys), itemGap, width)
}

// tightLines has no blank lines or large figures. Short of room it gives up whole parts, the least needed first.
func (p *painter) tightLines(room cells.Size) []cells.Line {
	keep := func(part []cells.Line) []cells.Line {
		if len(part) > room.Rows {
			return nil // half a sentence can mislead
		}
		room.Rows -= len(part)
		return part
	}
	buttons := p.controls(room.Columns)
	buttons = keep(buttons[:min(len(buttons), max(room.Rows, 0))])
	top := slices.Concat(keep(p.smallScores(p.page.Scores, room.Columns)), keep(p.smallRating()), keep(p.keyLines(room.Columns)))
	for _, sentence := range p.words(room.Columns) {
		top = append(top, keep(sentence)...)
	}
	return slices.Concat(top, buttons, keep(p.footing(room.Columns)))
}
