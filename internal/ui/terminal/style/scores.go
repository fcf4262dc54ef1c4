package style

import (
	"snakegame/internal/locale"
	"snakegame/internal/ui/terminal/cells"
	"snakegame/internal/view"
)

// Rating tells the stars that are won by their shape as well as their colour.
func (s *Style) Rating(stars view.Stars) (row cells.Line) {
	for i := range stars.Of {
		if i > 0 {
			row = append(row, cells.Gap(1)) // many fonts draw a star wider than its column
		}
		if i < stars.Won {
			row = append(row, cells.Span{Text: s.Glyphs.Star, Ink: s.Gold})
		} else {
			row = append(row, cells.Span{Text: s.Glyphs.NoStar, Ink: s.Faint})
		}
	}
	return row
}

// RoundsWon gives a star for each round of a short match if pips are wanted, and otherwise their number.
func (s *Style) RoundsWon(score view.Score, pips bool) cells.Line {
	const mostPips = 5
	switch {
	case !score.CountsRounds():
		return nil
	case pips && score.Rounds.Of <= mostPips:
		return s.Rating(score.Rounds)
	case score.Rounds.Won == 0:
		return cells.Line{{Text: s.Glyphs.Star + "0", Ink: s.Faint}}
	}
	return cells.Line{{Text: s.Glyphs.Star + locale.Number(score.Rounds.Won), Ink: s.Gold}}
}

// NameTag doubles as a key to which snake is whose.
func (s *Style) NameTag(score view.Score, width int) cells.Line {
	tag := cells.Line{s.Body(score.Look, 0), {Text: " " + cells.Name(score.Name, width), Ink: s.Plain}}
	if score.Winner {
		tag = append(tag, cells.Span{Text: " " + s.Glyphs.Star, Ink: s.Gold})
	}
	return tag
}
