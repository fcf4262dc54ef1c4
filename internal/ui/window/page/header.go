package page

import (
	"image"
	"strings"

	"snakegame/game"
	"snakegame/internal/input"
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
	return h.dc.Paragraph(h.page.Title, title)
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

func (h *header) field(width int) paint.Block {
	const leastPoints = 14
	t, field := &h.dc.Palette, h.page.Field
	words := paint.Style{Points: 26, Color: t.CardText, MaxWidth: width - h.dc.Px(40)}
	if field.Selected {
		words.Color = t.AccentText
	}
	shown := field.End(func(end string) bool { return h.dc.Measure(end, leastPoints) <= words.MaxWidth })
	typed := h.dc.Fitted(shown, words)
	return paint.Block{Width: width, Height: h.dc.Px(62), Draw: func(area image.Rectangle) {
		box := area.Inset(h.dc.Px(4))
		h.dc.RoundRect(box, h.dc.Px(12), t.Rim())
		h.dc.RoundRect(box.Inset(h.dc.Px(2)), h.dc.Px(10), t.Card)
		extent := paint.Centred(image.Pt(typed.Width+h.dc.Px(6), h.dc.Px(34)), paint.Middle(box))
		if strings.HasSuffix(field.Text, " ") {
			extent.Max.X += h.dc.Px(8)
		}
		if !field.Selected {
			extent.Min.X = extent.Max.X - h.dc.Px(2) // the caret
		}
		h.dc.RoundRect(extent, h.dc.Px(4), t.Accent)
		typed.DrawAt(paint.Middle(box))
		h.dc.AddTarget(area, input.Input{Action: input.EditText})
	}}
}

// figures sets each of the page's figures beside its picture. Short of room, the pictures shrink and then go.
func (h *header) figures(width int) paint.Block {
	const wordsRoom, leastPicture = 122, 22
	t, figures := &h.dc.Palette, h.page.Figures
	each := min(h.dc.Px(190), width/len(figures))
	return paint.Block{Width: each * len(figures), Height: h.dc.Px(60), Draw: func(area image.Rectangle) {
		for i, figure := range figures {
			value := h.dc.TextSpan(figure.Value, paint.Style{Points: 22, Color: t.AccentInk(), MaxWidth: each})
			label := h.dc.TextSpan(figure.Label, paint.Style{Points: 13, Color: t.Faint(), MaxWidth: each})
			words := paint.Span{Width: max(value.Width, label.Width), Draw: func(left image.Point) {
				value.Draw(left.Sub(image.Pt(0, h.dc.Px(9))))
				label.Draw(left.Add(image.Pt(0, h.dc.Px(13))))
			}}
			if side := min(40, float64(each)/h.dc.Scale-wordsRoom); side >= leastPicture {
				words = paint.Join(h.dc.Px(8), h.icons.Span(figure.Picture, side, t.CardText.Mix(t.Accent, 0.35)), words)
			}
			words.DrawAt(paint.Middle(area).Add(image.Pt(each*(2*i+1-len(figures))/2, 0)))
		}
	}}
}
