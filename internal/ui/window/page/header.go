package page

import (
	"image"

	"snakegame/game"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

// header lays out what a page shows before its rows.
type header struct {
	*context
	scene *game.Scene // whose snakes its scores are

	invitesAside bool // the page's invitation stands under its seats
}

// heading is all that comes before the rows.
func (h *header) heading(width int) paint.Block { return paint.Stack(h.headingParts(width)...) }

func (h *header) headingParts(width int) []paint.Block {
	page, blocks := h.page, []paint.Block{h.title(width)}
	if len(page.Scores) > 0 && page.Podium {
		blocks = append(blocks, h.podium(width)...)
	} else if len(page.Scores) > 0 {
		blocks = append(blocks, h.scores(width))
	}
	if len(page.Parade) > 0 {
		blocks = append(blocks, h.parade(width))
	}
	if page.Stars.Of > 0 {
		blocks = append(blocks, h.largeRating())
	}
	if page.Badge != "" {
		blocks = append(blocks, h.badge(width))
	}
	if len(page.Figures) > 0 {
		blocks = append(blocks, h.figures(width))
	}
	return append(blocks, h.explanation(width)...)
}

func (h *header) title(width int) paint.Block {
	title := paint.Style{Points: 24, Color: h.dc.Palette.CardText, MaxWidth: width}
	if h.page.Layout == view.List || len(h.page.Scores) > 0 {
		title.Points = 29
	}
	return h.dc.Label(h.page.Title, title).Spaced(title.Points * 1.42).Block()
}

// explanation is the end of the heading: its words, its keys and its field.
func (h *header) explanation(width int) (blocks []paint.Block) {
	t, page := &h.dc.Palette, h.page
	if page.Invite != nil && !h.invitesAside {
		blocks = append(blocks, h.invite(width, h.headingQR()))
	}
	for _, line := range page.Lines {
		blocks = append(blocks, h.dc.Paragraph(line, paint.Style{Points: 16, Color: t.CardText.Mix(t.Card, 0.1), MaxWidth: width}))
	}
	blocks = append(blocks, keyHelp(h.dc, page.Keys, width))
	if page.Field != nil {
		blocks = append(blocks, h.field(width))
	}
	return blocks
}

// figures sets each of the page's figures beside its picture. Short of room, the pictures shrink and then go.
func (h *header) figures(width int) paint.Block {
	const leastPicture, mostPicture = 22, 40
	t, figures, gap := &h.dc.Palette, h.page.Figures, h.dc.Px(8)
	each := min(h.dc.Px(210), width/len(figures))
	values, labels := make([]paint.Passage, len(figures)), make([]paint.Passage, len(figures))
	widest, upper, lower := h.dc.Px(106), 0, 0
	for i, figure := range figures {
		values[i] = h.dc.Within(h.dc.Px(34), figure.Value, paint.Style{Points: 22, Color: t.AccentInk(), MaxWidth: each - gap}).Spaced(18)
		labels[i] = h.dc.Label(figure.Label, paint.Style{Points: 13, Color: t.Faint(), MaxWidth: each - gap})
		widest, upper, lower = max(widest, values[i].Width, labels[i].Width), max(upper, values[i].Height), max(lower, labels[i].Height)
	}
	side := min(mostPicture, float64(each-widest-2*gap)/h.dc.Scale)
	return paint.Block{Width: each * len(figures), Height: upper + lower + h.dc.Px(16), Draw: func(area image.Rectangle) {
		for i, figure := range figures {
			words := paint.Span{Width: max(values[i].Width, labels[i].Width), Draw: func(left image.Point) {
				between := left.Add(image.Pt(0, (upper-lower)/2))
				values[i].Hang(between.Sub(image.Pt(0, values[i].Height)), paint.AlignLeft)
				labels[i].Hang(between, paint.AlignLeft)
			}}
			if side >= leastPicture {
				words = paint.Join(gap, h.icons.Span(figure.Picture, side, t.CardText.Mix(t.Accent, 0.35)), words)
			}
			words.DrawAt(paint.Middle(area).Add(image.Pt(each*(2*i+1-len(figures))/2, 0)))
		}
	}}
}
