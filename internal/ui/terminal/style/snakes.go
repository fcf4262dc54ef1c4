package style

import (
	"strings"

	"github.com/gdamore/tcell/v2"

	"snakegame/entities"
	"snakegame/internal/look"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view/theme"
)

// Head returns the head of a snake that gazes some way.
func (s *Style) Head(l look.Look, gaze entities.Direction) cells.Span {
	return cells.Span{Text: snakeShapes[l].In(s).heads[gaze], Ink: s.snakeInk(l, theme.Head, s.Palette.snakes[l].head)}
}

// Body returns a segment of a snake. Its colour may go by its number.
func (s *Style) Body(l look.Look, number int) cells.Span {
	body := s.Palette.snakes[l].body
	return cells.Span{Text: snakeShapes[l].In(s).body, Ink: s.snakeInk(l, theme.Body, body[number%len(body)])}
}

// Portrait returns a snake of some length, going right.
func (s *Style) Portrait(l look.Look, length int) (snake cells.Line) {
	for i := range length - 1 {
		snake = append(snake, s.Body(l, i))
	}
	return append(snake, s.Head(l, entities.Right))
}

// Silhouette is a Portrait that gives nothing away, for a snake that is not yet earned.
func (s *Style) Silhouette(length int) cells.Line {
	body, head := Shape{"░░", "░", "..", "."}, Shape{"▒▒", "▒", ":>", ">"}
	return cells.Line{{Text: strings.Repeat(body.In(s), length-1) + head.In(s), Ink: cells.Ink{Fore: s.Palette.Faint, Dim: true}}}
}

func (s *Style) snakeInk(l look.Look, part theme.Part, colors scales) cells.Ink {
	ink := cells.Ink{Fore: colors.fill, Back: colors.marks, Solid: s.looksSolid(l)}
	if l == s.Own {
		return ink.Painted(s.Chosen[part])
	}
	return ink
}

// With no colours to tell them by, the harmless snake is the one that is not solid.
func (s *Style) looksSolid(l look.Look) bool {
	return l != look.Rival || s.Colors > 0 && s.Theme != theme.Phone
}

// TintedInk is for a part of a snake that takes the colour of something else.
func (s *Style) TintedInk(l look.Look, color tcell.Color) cells.Ink {
	return cells.Ink{Fore: s.Palette.OnFloor(color), Back: s.Palette.Floor[0], Solid: s.looksSolid(l)}
}

// HollowInk is for a part of a snake that harms nobody.
func (s *Style) HollowInk(l look.Look) cells.Ink {
	return cells.Ink{Fore: s.Palette.BodyColor(l), Bold: true}
}

// NameInk is for words in a snake's colour, on the backdrop.
func (s *Style) NameInk(l look.Look) cells.Ink {
	return s.Readable(cells.Ink{Fore: s.Palette.BodyColor(l), Back: s.Palette.Backdrop, Bold: true})
}
