package window

import (
	"image"
	"math"
	"strings"
	"time"

	"snakegame/game"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const (
	fadeTime = 140 * time.Millisecond
)

// pagePainter draws the page, and remembers how far it has faded in and been scrolled.
type pagePainter struct {
	*brush
	preview boardPainter

	page    *view.Page
	scene   *game.Scene     // whose snakes its scores are
	visible image.Rectangle // where items can be seen and clicked
	pageState
}

// pageState starts afresh with each page.
type pageState struct {
	generation   int
	shownAt      time.Duration
	celebratedAt time.Duration // zero until then
	scrolled     int
	momentum     momentum
	focus        int // as last drawn
	top          int // of a sheet, while its room is anchoredIn
	anchoredIn   image.Rectangle
}

func (p *pagePainter) draw(page *view.Page, l layout, board *boardPainter) {
	p.page, p.scene, p.visible = page, board.shown.Scene, l.whole
	if page == nil {
		p.generation = 0
		return
	}
	if page.Generation != p.generation {
		// A page that follows another is there at once, so that the board does not blink between them.
		fades := p.generation == 0 && !p.calm && board.shown.Phase != view.Ready
		if p.pageState = (pageState{generation: page.Generation, shownAt: p.now - fadeTime, focus: -1}); fades {
			p.shownAt = p.now
			p.keepDrawing(fadeTime)
		}
	}
	p.canvas.SetOpacity(float64(p.now-p.shownAt) / float64(fadeTime))
	switch page.Layout {
	case view.Card:
		p.drawCard(l, board)
	case view.List:
		p.drawSheet(l.whole)
	case view.TitleScreen:
		p.drawCover(l.whole)
	}
	p.scale = l.scale
	p.canvas.SetOpacity(1)
}

// shrinkToFit lays something out, and again at a smaller scale if it is too tall. Draw puts the scale back.
func (p *pagePainter) shrinkToFit(height int, layOut func() block) block {
	b := layOut()
	if b.height > height && height > 0 {
		p.scale *= math.Floor(float64(height)/float64(b.height)*20) / 20
		b = layOut()
	}
	return b
}

// drawPaper dims what lies behind, and draws the ground of a card or a sheet.
func (p *pagePainter) drawPaper(paper, behind image.Rectangle, dimming float64) {
	t := &p.palette
	p.canvas.Fill(behind, t.bar.Mix(canvas.Black, 0.6).Alpha(dimming))
	if p.page.Celebrate && !p.calm {
		p.drawConfetti(behind)
	}
	p.roundRect(paper.Inset(-p.px(2)).Add(image.Pt(0, p.px(5))), p.px(20), canvas.Black.Alpha(0.18))
	p.roundRect(paper.Inset(-p.px(2)), p.px(20), t.rim())
	p.roundRect(paper, p.px(18), t.card)
}

// heading is all that comes before the rows.
func (p *pagePainter) heading(width int) block { return stack(p.headingParts(width)...) }

func (p *pagePainter) headingParts(width int) []block {
	page, blocks := p.page, []block{p.title(width)}
	if len(page.Scores) > 0 && page.Podium {
		blocks = append(blocks, p.podium(width)...)
	} else if len(page.Scores) > 0 {
		blocks = append(blocks, p.scores(width))
	}
	if page.Stars.Of > 0 {
		blocks = append(blocks, p.largeRating())
	}
	if page.Badge != "" {
		blocks = append(blocks, p.badge(width))
	}
	if len(page.Figures) > 0 {
		blocks = append(blocks, p.figures(width))
	}
	return append(blocks, p.explanation(width)...)
}

func (p *pagePainter) title(width int) block {
	title := style{24, p.palette.cardText, width}
	if p.page.Layout == view.List || len(p.page.Scores) > 0 {
		title.points = 29
	}
	return p.paragraph(p.page.Title, title)
}

// explanation is the end of the heading: its words, its keys and its field.
func (p *pagePainter) explanation(width int) (blocks []block) {
	t, page := &p.palette, p.page
	for _, line := range page.Lines {
		blocks = append(blocks, p.paragraph(line, style{16, t.cardText.Mix(t.card, 0.1), width}))
	}
	blocks = append(blocks, p.keyHelp(page.Keys, width))
	if page.Field != nil {
		blocks = append(blocks, p.field(width))
	}
	return blocks
}

// footing is all that comes after the rows.
func (p *pagePainter) footing(width int) block {
	return stack(p.paragraph(p.page.Problem, style{14, p.palette.danger, width}), p.paragraph(p.page.Footnote, style{13, p.palette.faint(), width}))
}

func (p *pagePainter) field(width int) block {
	t, field := &p.palette, p.page.Field
	words := style{26, t.cardText, width - p.px(40)}
	if field.Selected {
		words.color = t.accentText
	}
	typed := p.textSpan(field.Text, p.snug(field.Text, words))
	return block{width, p.px(62), func(area image.Rectangle) {
		box := area.Inset(p.px(4))
		p.roundRect(box, p.px(12), t.rim())
		p.roundRect(box.Inset(p.px(2)), p.px(10), t.card)
		extent := centred(image.Pt(typed.width+p.px(6), p.px(34)), middle(box))
		if strings.HasSuffix(field.Text, " ") {
			extent.Max.X += p.px(8)
		}
		if !field.Selected {
			extent.Min.X = extent.Max.X - p.px(2) // the caret
		}
		p.roundRect(extent, p.px(4), t.accent)
		typed.drawAt(middle(box))
		p.addTarget(area, input.Input{Action: input.EditText})
	}}
}
