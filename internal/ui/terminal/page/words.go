package page

import (
	"slices"
	"strings"

	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// plainDots spells the bar in a shared result for a terminal without Unicode.
var plainDots = strings.NewReplacer("●", "#", "○", "-")

func (p *painter) paragraph(words string, width int, ink cells.Ink) []cells.Line {
	if !p.style.Unicode {
		words = plainDots.Replace(words)
	}
	return cells.Paragraph(words, width, ink)
}

// words returns the badge, the figures, each sentence and the field, each as its lines.
func (p *painter) words(width int) (parts [][]cells.Line) {
	if parade := p.parade(width); parade != nil {
		parts = append(parts, parade)
	}
	if p.page.Badge != "" {
		star := p.style.Glyphs.Star
		parts = append(parts, p.paragraph(star+" "+p.page.Badge+" "+star, width, p.style.Gold))
	}
	if len(p.page.Figures) > 0 {
		parts = append(parts, p.figures(p.page.Figures, width))
	}
	if p.page.Invite != nil {
		parts = append(parts, p.invite(width))
	}
	for _, sentence := range p.page.Lines {
		parts = append(parts, p.paragraph(sentence, width, p.style.Plain))
	}
	if field := p.page.Field; field != nil {
		typed := cells.Line{{Text: field.End(func(end string) bool { return cells.Width(end) < width }), Ink: p.style.Strong}, {Text: "_", Ink: p.style.Accent, Cursor: true}}
		if field.Selected {
			typed[0].Ink = p.style.Highlight
		}
		parts = append(parts, []cells.Line{nil, typed})
	}
	return parts
}

func (p *painter) figures(figures []view.Item, width int) []cells.Line {
	var parts []cells.Line
	for _, figure := range figures {
		parts = append(parts, cells.Line{{Text: figure.Label + " ", Ink: p.style.Faint}, {Text: figure.Value, Ink: p.style.Accent}})
	}
	return cells.Flow(parts, 2*itemGap, width)
}

func (p *painter) footing(width int) []cells.Line {
	footnote := p.page.Footnote
	for _, item := range slices.Concat(p.page.Rows...) {
		if item.Kind == view.Tile && item.Focused { // a tile has no room for its note
			footnote = locale.T("{name}: {note}", locale.Text("name", item.Label), locale.Text("note", item.Note))
		}
	}
	return slices.Concat(p.paragraph(p.page.Problem, width, p.style.Problem), p.paragraph(footnote, width, p.style.Faint))
}
