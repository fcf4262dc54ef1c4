package style

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view/theme"
)

const looks = look.Count

// snakeGlyphs are the shapes of one look. From the third on, a head bears its number, and in a narrow cell nothing else.
type snakeGlyphs struct {
	heads [entities.Left + 1]string // by gaze: none, up, right, down, left
	body  string
}

var snakeShapes = Variants[*[looks]snakeGlyphs]{{
	{[...]string{"●●", "◓◓", "◑◑", "◒◒", "◐◐"}, "◄►"},
	{[...]string{"■■", "■▲", "■►", "■▼", "◄■"}, "══"},
	{[...]string{"3♥", "3▲", "3►", "3▼", "◄3"}, "♥♥"},
	{[...]string{"4∧", "4▲", "4►", "4▼", "◄4"}, "∧∧"},
	{[...]string{"5┃", "5▲", "5►", "5▼", "◄5"}, "┃┃"},
	{[...]string{"6o", "6▲", "6►", "6▼", "◄6"}, "oo"},
	{[...]string{"7▚", "7▲", "7►", "7▼", "◄7"}, "▚▚"},
	{[...]string{"8∿", "8▲", "8►", "8▼", "◄8"}, "∿∿"},
	look.Rival: {[...]string{"○○", "○▲", "○►", "○▼", "◄○"}, "╳╳"},
}, {
	{[...]string{"@", "▲", "►", "▼", "◄"}, "♦"},
	{[...]string{"■", "△", "▷", "▽", "◁"}, "═"},
	{[...]string{"3", "3", "3", "3", "3"}, "♥"},
	{[...]string{"4", "4", "4", "4", "4"}, "∧"},
	{[...]string{"5", "5", "5", "5", "5"}, "┃"},
	{[...]string{"6", "6", "6", "6", "6"}, "o"},
	{[...]string{"7", "7", "7", "7", "7"}, "▚"},
	{[...]string{"8", "8", "8", "8", "8"}, "∿"},
	look.Rival: {[...]string{"○", "↑", "→", "↓", "←"}, "╳"},
}, {
	{[...]string{"@@", "@^", "@>", "@v", "<@"}, "[]"},
	{[...]string{"&&", "&^", "&>", "&v", "<&"}, "=="},
	{[...]string{"3o", "3^", "3>", "3v", "<3"}, "oo"},
	{[...]string{"4|", "4^", "4>", "4v", "<4"}, "||"},
	{[...]string{"5%", "5^", "5>", "5v", "<5"}, "%%"},
	{[...]string{"6/", "6^", "6>", "6v", "<6"}, "//"},
	{[...]string{"7+", "7^", "7>", "7v", "<7"}, "++"},
	{[...]string{"8w", "8^", "8>", "8v", "<8"}, "ww"},
	look.Rival: {[...]string{"CC", "C^", "C>", "Cv", "<C"}, "xx"},
}, {
	{[...]string{"@", "^", ">", "v", "<"}, "o"},
	{[...]string{"&", "A", "}", "V", "{"}, "="},
	{[...]string{"3", "3", "3", "3", "3"}, "e"},
	{[...]string{"4", "4", "4", "4", "4"}, "T"},
	{[...]string{"5", "5", "5", "5", "5"}, "k"},
	{[...]string{"6", "6", "6", "6", "6"}, "?"},
	{[...]string{"7", "7", "7", "7", "7"}, "g"},
	{[...]string{"8", "8", "8", "8", "8"}, "w"},
	look.Rival: {[...]string{"C", "n", ")", "u", "("}, "x"},
}}

// Head returns the head of a snake that gazes some way.
func (s *Style) Head(look look.Look, gaze entities.Direction) cells.Span {
	return cells.Span{Text: snakeShapes.In(s)[look%9].heads[gaze], Ink: s.snakeInk(look, theme.Head, s.Palette.snakes[look].head)}
}

// Body returns a segment of a snake, in the first or the second of its bands.
func (s *Style) Body(look look.Look, band int) cells.Span {
	return cells.Span{Text: snakeShapes.In(s)[look%9].body, Ink: s.snakeInk(look, theme.Body, s.Palette.snakes[look].bands[band])}
}

// Portrait returns a snake of some length, going right.
func (s *Style) Portrait(look look.Look, length int) (snake cells.Line) {
	for i := range length - 1 {
		snake = append(snake, s.Body(look, i/2%2))
	}
	return append(snake, s.Head(look, entities.Right))
}

// Silhouette is a Portrait that gives nothing away, for a snake that is not yet earned.
func (s *Style) Silhouette(length int) cells.Line {
	body, head := Shape{"░░", "░", "..", "."}, Shape{"▒▒", "▒", "??", "?"}
	return cells.Line{{Text: strings.Repeat(body.In(s), length-1) + head.In(s), Ink: cells.Ink{Fore: s.Palette.Faint, Dim: true}}}
}

func (s *Style) snakeInk(look look.Look, part theme.Part, color tcell.Color) cells.Ink {
	ink := cells.Ink{Fore: color, Back: s.Palette.snakes[look].marks, Solid: s.looksSolid(look)}
	if look == s.Own {
		return ink.Painted(s.Chosen[part])
	}
	return ink
}

// With no colour, the harmless snake is the one that is not solid.
func (s *Style) looksSolid(l look.Look) bool { return l != look.Rival || s.Colors > 0 }

// TintedInk is for a part of a snake that takes the colour of something else.
func (s *Style) TintedInk(look look.Look, color tcell.Color) cells.Ink {
	return cells.Ink{Fore: s.Palette.OnFloor(color), Back: s.Palette.Floor[0], Solid: s.looksSolid(look)}
}

// HollowInk is for a part of a snake that harms nobody.
func (s *Style) HollowInk(look look.Look) cells.Ink {
	return cells.Ink{Fore: s.Palette.snakes[look].bands[0], Bold: true}
}

// NameInk is for words in a snake's colour, on the backdrop.
func (s *Style) NameInk(look look.Look) cells.Ink {
	backdrop := s.Palette.Backdrop
	return cells.Ink{Fore: cells.StandingOut(s.Palette.snakes[look].bands[0], backdrop, cells.TextContrast), Back: backdrop, Bold: true}
}

type snakeColors struct {
	head  tcell.Color
	bands [2]tcell.Color
	marks tcell.Color
}

// HeadColor returns the theme's own colour for a head.
func (p *Palette) HeadColor(look look.Look) tcell.Color { return p.snakes[look].head }

// colorParty gives the third to the eighth look their colours, once the floor is known.
func (p *Palette) colorParty(name theme.Name, rich bool) {
	const themed = 2 // the looks that each palette has for itself
	for i, color := range name.SeatColors() {
		look := &p.snakes[themed+i]
		switch {
		case name == theme.Phone:
			*look = p.snakes[i%themed]
		case !rich:
			*look = p.basicSeat(i)
		default:
			*look = p.richSeat(tcell.FromImageColor(color))
		}
	}
	for l := look.Daisy; l < look.Count; l++ {
		p.snakes[l] = p.snakes[l%look.Rival]
	}
}

// basicSeat pairs colours, as the terminal has too few of its own to go round.
func (p *Palette) basicSeat(i int) snakeColors {
	spare := cells.Cyan
	if p.snakes[0].head != cells.Green {
		spare = cells.Green
	}
	both := [...][2]tcell.Color{{cells.White, cells.Red}, {cells.Blue, cells.Yellow}, {cells.Red, cells.White}, {cells.White, cells.Black}, {cells.Red, cells.Black}, {spare, cells.Black}}[i]
	return snakeColors{both[0], [2]tcell.Color{both[0], both[0]}, both[1]}
}

func (p *Palette) richSeat(color tcell.Color) snakeColors {
	onFloor := func(color tcell.Color) tcell.Color { return cells.StandingOut(color, p.Floor[1], cells.ShapeContrast) }
	if cells.Pale(p.Floor[1]) {
		color = onFloor(cells.Mix(color, cells.Deepened(color), 50))
		return snakeColors{cells.Darker(color, 30), [2]tcell.Color{color, cells.Darker(color, 10)}, cells.Lighter(color, 80)}
	}
	shade := onFloor(cells.Darker(color, 12))
	return snakeColors{cells.Lighter(color, 45), [2]tcell.Color{onFloor(color), shade}, cells.Darker(color, 68)}
}
