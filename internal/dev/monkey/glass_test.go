package monkey

import (
	"fmt"
	"image"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"snakegame/internal/dev/tour"
	"snakegame/internal/input"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/skin"
	"snakegame/internal/ui/window"
	"snakegame/internal/view"
)

// glass is a window and a terminal, which show the same views.
type glass struct {
	painter   *window.Painter
	surface   canvas.Surface
	largeText bool

	skin skin.Standard
	grid cells.Canvas
	size cells.Size
}

func (g *glass) resize(window, terminal image.Point) {
	g.surface, g.size = canvas.NewSurface(window), cells.Size{Columns: terminal.X, Rows: terminal.Y}
	g.painter.Invalidate()
}

// unfilled is what a message shows when it lacks a value.
var unfilled = regexp.MustCompile(`\{[a-z]+\}|%!`)

// show draws a view in both, and returns what is wrong with it.
func (g *glass) show(v *view.View) error {
	shown := *v
	shown.Preferences.LargeText = v.Preferences.LargeText != g.largeText
	g.painter.Draw(g.surface, &shown)
	for _, target := range g.painter.Pointers.Targets {
		if in := target.Input; in.Action == input.Click && in.Item >= len(tour.Items(v)) {
			return fmt.Errorf("the window has a place for item %d of %d", in.Item, len(tour.Items(v)))
		}
	}

	least := g.skin.Needs(&shown)
	g.grid.Reset(cells.Size{Columns: max(g.size.Columns, least.Columns), Rows: max(g.size.Rows, least.Rows)})
	g.skin.Paint(&g.grid, &shown)
	var screen strings.Builder
	for _, cell := range g.grid.Cells() {
		screen.WriteString(cell.Text)
	}
	if all := screen.String() + v.Caption; !utf8.ValidString(all) || strings.ContainsFunc(all, unicode.IsControl) || unfilled.MatchString(all) {
		return fmt.Errorf("the terminal is sent %q", all)
	}
	return nil
}
