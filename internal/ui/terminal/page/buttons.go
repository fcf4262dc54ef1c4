package page

import (
	"snakegame/internal/input"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// buttons marks the focus with brackets too, for terminals with no reverse video.
func (p *painter) buttons(items []view.Item, first int) (buttons []cells.Line) {
	for i, item := range items {
		key, label := p.keyLabel(item.Key), item.Label
		if key != "" {
			key += " "
		}
		label = cells.Shorten(label, pageRoom(p.canvas.Size()).Columns-cells.Width(key)-2)
		button := cells.Line{{Text: " " + key, Ink: p.style.Accent}, {Text: label + " ", Ink: p.style.Plain}}
		if item.Focused {
			button = cells.Line{{Text: "[" + key + label + "]", Ink: p.style.Highlight}}
		} else if item.Inert {
			button[1].Ink = p.style.Faint
		}
		buttons = append(buttons, clickable(first+i, button)...)
	}
	return buttons
}

func (p *painter) keyHelp(helps []view.KeyHelp) (groups []cells.Line) {
	labelWidth := p.canvas.Size().Columns / 2
	for _, help := range helps {
		if keys := help.Together(p.keyLabel); keys != "" {
			groups = append(groups, cells.Line{{Text: keys, Ink: p.style.Strong}, {Text: " " + cells.Shorten(help.Label, labelWidth), Ink: p.style.Faint}})
		}
	}
	return groups
}

func (p *painter) keyLabel(key string) string {
	if p.style.Unicode {
		return input.Sign(key)
	}
	return key
}
