// Package page draws a view's page over its board: as a card, a list or the title screen.
package page

import (
	"image"
	"math"
	"time"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/icons"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

const fadeTime = 140 * time.Millisecond

// context is what every part of a page is drawn from.
type context struct {
	dc     *paint.Context
	snakes *snakes.Painter
	icons  icons.Painter
	page   *view.Page
	screen image.Rectangle

	celebratedAt time.Duration // zero until the page celebrates
}

// Painter lays a page's parts out, and remembers how far it has faded in and been scrolled.
type Painter struct {
	*context
	header  header
	items   rowPainter
	preview *board.Painter
	pageState
}

// New returns one that draws in a context.
func New(dc *paint.Context, figures *snakes.Painter) *Painter {
	c := &context{dc: dc, snakes: figures, icons: icons.New(dc, figures)}
	return &Painter{context: c, header: header{context: c}, items: rowPainter{context: c}, preview: board.New(dc, figures)}
}

// Backdrop is what a page lies over, and where it goes.
type Backdrop struct {
	Whole image.Rectangle // the screen
	Shown *view.Board
	Card  Card // laid out, if the page is one
	Strip image.Rectangle
}

// pageState starts afresh with each page.
type pageState struct {
	generation int
	shownAt    time.Duration
	scroller   scroller
	top        int // of a list, while its room is anchoredIn
	anchoredIn image.Rectangle
	shrunk     shrinkage
}

// Draw draws a page, if there is one.
func (p *Painter) Draw(page *view.Page, under Backdrop) {
	p.page, p.header.scene, p.items.visible = page, under.Shown.Scene, under.Whole
	p.header.invitesAside = false
	if p.screen = under.Whole; page == nil {
		p.generation = 0
		return
	}
	if page.Generation != p.generation {
		p.celebratedAt = 0
		// A page that follows another is there at once, so that the board does not blink between them.
		fades := p.generation == 0 && !p.dc.ReducedMotion && page.Layout != view.Strip
		if p.pageState = (pageState{generation: page.Generation, shownAt: p.dc.Now - fadeTime, scroller: scroller{focus: -1}}); fades {
			p.shownAt = p.dc.Now
			p.dc.KeepDrawing(fadeTime)
		}
	}
	p.dc.Canvas.SetOpacity(float64(p.dc.Now-p.shownAt) / float64(fadeTime))
	scale := p.dc.Scale
	switch page.Layout {
	case view.Card:
		p.drawCard(under.Card)
	case view.Strip:
		p.drawStrip(under.Strip)
	case view.List:
		p.drawList(under.Whole)
	case view.TitleScreen:
		p.drawTitleScreen(under.Whole)
	}
	p.dc.Scale = scale
	p.dc.Canvas.SetOpacity(1)
}

// Scroll moves a list by notches of the wheel.
func (p *Painter) Scroll(notches int) { p.scroller.offset += notches * p.dc.Px(entryHeight) }

// shrink takes the scale down a step, for a page that is too tall, and reports whether it could. Draw puts the scale back.
func (p *Painter) shrink() bool {
	if p.dc.Scale < p.dc.LeastScale()/2 {
		return false
	}
	p.dc.Scale *= 0.95
	return true
}

// drawPaper dims what lies behind, and draws the ground of a card or a list.
func (p *Painter) drawPaper(paper, behind image.Rectangle, dimming float64) {
	t := &p.dc.Palette
	p.dc.Overlay(paper.Inset(-p.dc.Px(7))) // with its rim and its shadow
	p.dc.Canvas.Fill(behind, t.Bar.Mix(canvas.Black, 0.6).Alpha(dimming))
	if p.page.Celebrate && !p.dc.ReducedMotion {
		p.drawConfetti(behind)
	}
	p.dc.RoundRect(paper.Inset(-p.dc.Px(2)).Add(image.Pt(0, p.dc.Px(5))), p.dc.Px(20), canvas.Black.Alpha(0.18))
	p.dc.RoundRect(paper.Inset(-p.dc.Px(2)), p.dc.Px(20), t.Rim())
	p.dc.RoundRect(paper, p.dc.Px(18), t.Card)
}

// footing is all that comes after the rows.
func (p *Painter) footing(width int) paint.Block {
	problem := p.dc.Paragraph(p.page.Problem, paint.Style{Points: 14, Color: p.dc.Palette.Danger, MaxWidth: width})
	return paint.Stack(problem, p.dc.Paragraph(p.page.Footnote, paint.Style{Points: 13, Color: p.dc.Palette.Faint(), MaxWidth: width}))
}

// drawConfetti lets scraps of paper flutter down the stage, once.
func (p *Painter) drawConfetti(stage image.Rectangle) {
	const scraps = 160
	if p.celebratedAt == 0 {
		p.celebratedAt = p.dc.Now
		p.dc.KeepDrawing(confettiTime)
	}
	age, colors := float64(p.dc.Now-p.celebratedAt)/float64(confettiTime), p.dc.Palette.Confetti()
	p.dc.Canvas.Clip(stage)
	for i := 0; i < scraps && age < 1; i++ {
		chance := func(use int) float64 { return float64(garden.Scatter(i, use)) / 0x10000 }
		flutter := math.Sin(2 * math.Pi * (age*(2+2*chance(1)) + chance(2)))
		x, y := chance(3)+0.015*flutter, age*(1.7+0.6*chance(4))-0.65*chance(5)
		size := image.Pt(p.dc.Px(9), p.dc.Px(4+7*math.Abs(flutter)))
		p.dc.Canvas.Fill(paint.Centred(size, stage.Min.Add(image.Pt(paint.Round(x*float64(stage.Dx())), paint.Round(y*float64(stage.Dy()))))), colors[i%len(colors)])
	}
	p.dc.Canvas.Unclip()
}
