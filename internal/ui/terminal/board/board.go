// Package board draws a game on a terminal's canvas: whole if it fits, and otherwise in a pane for each person.
package board

import (
	"slices"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view"
)

var (
	pathShape  = style.Shape{"╶╴", "·", " +", "+"}
	crashShape = style.Shape{"><", "X", "><", "X"}
)

// painter draws one pane of one view.
type painter struct {
	canvas *cells.Canvas
	style  *style.Style
	pane   pane
	board  *view.Board
	scene  *game.Scene
	lively bool    // motion that only decorates is wanted
	twists []twist // those in play
}

// Paint draws a view's board.
func Paint(canvas *cells.Canvas, s *style.Style, layout Layout, v *view.View, marks *Marks) {
	p := painter{canvas: canvas, style: s, board: v.Board, scene: v.Board.Scene, twists: twistsOf(v.Board.Scene.Rules.Twists)}
	marks.follow(v.Board, p.twists)
	p.lively = !v.Preferences.ReducedMotion && !v.Board.Stepwise
	for _, p.pane = range layout.panes {
		if v.Status != nil {
			p.paintEdge()
		}
		p.paintLayers(marks.recent)
	}
	if layout.scrolls { // last, as a title may be wider than its pane
		for _, p.pane = range layout.panes {
			p.paintPaneTitle(v.Status.Scores[p.pane.owner].Name)
		}
	}
}

// paintLayers draws from the floor upwards, so that nothing deadly is hidden.
func (p *painter) paintLayers(marks []mark) {
	p.paintFloor()
	p.paintGhost()
	p.paintLanding()
	for _, at := range p.board.Path {
		p.decorate(at, pathShape.In(p.style), cells.Ink{Fore: p.style.Palette.OnFloor(p.style.Palette.Accent)})
	}
	p.paintTwistDecorations()
	p.paintMarks(marks)
	p.paintShields()
	p.paintUnderSnakes()
	p.paintTags()
	p.paintWalls()
	p.paintFood()
	p.paintPowerUp()
	for i, snake := range slices.Backward(p.scene.Snakes) {
		if !snake.Gone() {
			p.paintSnake(i)
		}
	}
	p.paintPeacockWarning()
	p.paintPeacock()
	p.paintCrashes()
}

func (p *painter) look(snake int) look.Look { return p.board.Seat(snake).Look }

// lit reports whether a cell can be seen. The end of a round reveals them all.
func (p *painter) lit(at entities.Point) bool { return p.board.Phase == view.Over || p.scene.Lit(at) }

func (p *painter) paintCell(at entities.Point, glyph cells.Span) {
	if place := p.pane.place(at); !place.Empty() {
		p.canvas.Text(place.Min.X, place.Min.Y, glyph.Text, glyph.Ink)
	}
}

// compass has a glyph for each of the eight ways, row by row.
type compass [3][3]string

func (c compass) toward(step entities.Point) string { return c[step.Y+1][step.X+1] }

// decorate draws something harmless, where there is floor to be seen.
func (p *painter) decorate(at entities.Point, glyph string, ink cells.Ink) {
	if !p.scene.Board.Blocked(at) && p.lit(at) {
		p.paintCell(at, cells.Span{Text: glyph, Ink: ink})
	}
}

// surround decorates the cells round one. The glyphs lie as on a compass.
func (p *painter) surround(at entities.Point, glyphs compass, ink cells.Ink) {
	for y, row := range glyphs {
		for x, glyph := range row {
			p.decorate(p.scene.Board.Shift(at, entities.Point{X: x - 1, Y: y - 1}), glyph, ink)
		}
	}
}

func (p *painter) paintCrashes() {
	ink := cells.Ink{Fore: p.style.Palette.Danger, Back: p.style.Palette.Plumage.Beak, Solid: true}
	for _, player := range p.scene.Players() {
		if !player.Outcome.Fatal() || player.Gone() {
			continue
		}
		glyph := crashShape.In(p.style)
		if p.pane.place(player.Struck).Dx() < p.style.CellWidth {
			glyph = "X" // the sides of the border are one column wide
		}
		p.paintCell(player.Struck, cells.Span{Text: glyph, Ink: ink})
	}
}
