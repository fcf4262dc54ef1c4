package board

import (
	"slices"
	"strconv"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/ui/terminal/style"
	"snakegame/internal/view/theme"
)

var (
	portalShape = style.Shape{"◉", "", "(", ""} // before the pair's number, if there is room
	mouthShape  = style.Shape{"⟨⟩", "◎", "{}", "0"}

	richPortals  = [...]int32{0x5fd7ff, 0xff875f, 0xff87d7, 0xffff87, 0x5fffaf, 0xafafff, 0xffffff, 0xff5f87, 0xd7af87}
	basicPortals = [...]tcell.Color{cells.Cyan, cells.Red, cells.Yellow, cells.Magenta}
)

// A pair of portals shares a number and a colour. Both its mouths show until a snake is through.
var portalTwist = twist{
	sample: func(s *style.Style) cells.Line { return cells.Line{portalGlyph(s, 0), cells.Gap(1), portalGlyph(s, 0)} },
	food: func(p *painter, food entities.Food, usual cells.Span) cells.Span {
		if pair := slices.Index(portalPairs(p.scene), food.Look); pair >= 0 {
			return portalGlyph(p.style, pair)
		}
		return usual
	},
	body: func(p *painter, s segment, usual cells.Span) cells.Span {
		if _, jumped := entrance(p.scene.Board, s); jumped {
			return cells.Span{Text: mouthShape.In(p.style), Ink: p.style.TintedInk(s.look, portalColor(p.style, 0))}
		}
		return usual
	},
	underSnake: func(p *painter, s segment) {
		if at, jumped := entrance(p.scene.Board, s); jumped {
			p.decorate(at, mouthShape.In(p.style), cells.Ink{Fore: p.style.Palette.OnFloor(portalColor(p.style, 0)), Bold: true})
		}
	},
	movesHead: []game.EventKind{game.Jumped},
}

// portalPairs returns the look that each pair of portals shares. The foods on show are copies, so they are known by it.
func portalPairs(scene *game.Scene) (looks []int) {
	for food := range scene.Foods() {
		if scene.Partner(food) != nil && !slices.Contains(looks, food.Look) {
			looks = append(looks, food.Look)
		}
	}
	return looks
}

func portalGlyph(s *style.Style, pair int) cells.Span {
	ink := cells.Ink{Fore: portalColor(s, pair), Bold: true}
	if cells.Pale(ink.Fore) {
		ink.Back = cells.Darker(cells.Deepened(ink.Fore), 62)
	}
	return cells.Span{Text: portalShape.In(s) + strconv.Itoa(pair+1), Ink: ink}
}

func portalColor(s *style.Style, pair int) tcell.Color {
	switch {
	case s.Theme == theme.Phone:
		return s.Palette.Text
	case s.Rich():
		return cells.RGB(richPortals[pair%len(richPortals)])
	}
	return basicPortals[pair%len(basicPortals)]
}

// entrance returns the cell by which a body goes into a portal, if it comes out of it at this segment.
func entrance(board *entities.Board, s segment) (at entities.Point, jumped bool) {
	if s.last() {
		return at, false
	}
	at = board.Shift(s.snake.At(s.index+1), s.snake.HeadingAt(s.index).Offset())
	return at, at != s.at()
}
