// Package page draws a terminal's pages: the cards over a round, the lists and the title screen.
package page

import (
	"image"

	"snakegame/internal/ui/terminal/board"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

const (
	widestPage  = 76 // columns inside the frame, for easy reading
	pagePadding = 1  // columns between the frame and what it holds
	itemGap     = 2
)

// painter draws what lies over the board in one view.
type painter struct {
	canvas *cells.Canvas
	style  *style.Style
	page   *view.Page
}

// pageRoom returns what a screen leaves inside a page's frame.
func pageRoom(screen cells.Size) cells.Size {
	return cells.Size{Columns: min(screen.Columns-2*(pagePadding+1), widestPage), Rows: screen.Rows - 2}
}

// Paint draws a view's page, if it has one, and any card that was laid out for it.
func Paint(canvas *cells.Canvas, s *style.Style, v *view.View, layout board.Layout, card Card, scroll *Scroll) {
	p, room := painter{canvas: canvas, style: s, page: v.Page}, pageRoom(canvas.Size())
	switch {
	case !card.Area.Empty():
		p.paintFrame(card.Area, card.title, card.lines)
	case v.Page == nil:
	case v.Timeline != nil:
		p.paintReplayControls(v, layout)
	case v.Page.Layout == view.Strip:
		p.paintStrip(layout)
	case v.Page.Invite != nil && v.Page.Invite.Large:
		p.paintQR(room)
	case v.Page.Layout == view.List:
		p.paintList(room, scroll)
	case v.Page.Layout == view.TitleScreen:
		p.paintTitleScreen(room)
	}
}

// paintFrame draws lines centred in a frame, with the title set in its top. A title alone has no frame.
func (p *painter) paintFrame(area image.Rectangle, title cells.Line, lines []cells.Line) {
	p.canvas.Fill(area, cells.Ink{Back: p.style.Palette.Panel})
	if len(lines) > 0 {
		p.style.Glyphs.PanelEdge.Draw(p.canvas, area, p.style.Faint)
	}
	for i, l := range append([]cells.Line{title}, lines...) {
		l.Draw(p.canvas, area.Min.X+(area.Dx()-l.Width())/2, area.Min.Y+i)
	}
}

func frameSize(title cells.Line, lines []cells.Line) cells.Size {
	if len(lines) == 0 {
		return cells.Size{Columns: title.Width(), Rows: 1}
	}
	return cells.Size{Columns: max(title.Width(), cells.Widest(lines)) + 2*(pagePadding+1), Rows: len(lines) + 2}
}

func (p *painter) centred(size cells.Size) image.Rectangle {
	corner := image.Pt(p.canvas.Size().Columns-size.Columns, p.canvas.Size().Rows-size.Rows).Div(2)
	return image.Rect(0, 0, size.Columns, size.Rows).Add(corner)
}

func (p *painter) title() cells.Line {
	return cells.Line{{Text: " " + cells.Shorten(p.style.Spell(p.page.Title), p.canvas.Size().Columns-4) + " ", Ink: p.style.Accent}}
}
