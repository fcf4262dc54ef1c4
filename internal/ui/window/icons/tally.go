package icons

import (
	"image"

	"snakegame/internal/locale"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const mostPips, leastPipRoom = 10, 6

// HasTally reports whether a match has rounds to count.
func HasTally(rounds view.Stars) bool { return rounds.Of > 1 }

// Tally is a pip for each round that wins the match, filled for those won. Too many for the room are given as figures.
func Tally(dc *paint.Context, rounds view.Stars, room int, ink, gold canvas.Color) paint.Span {
	if !HasTally(rounds) {
		return paint.Span{Draw: func(image.Point) {}}
	}
	t, each := &dc.Palette, min(dc.Px(13), room/rounds.Of)
	if rounds.Of > mostPips || each < dc.Px(leastPipRoom) {
		// They keep the room that they will need, so that nothing beside them shifts.
		width := min(room, dc.Measure(outOf(rounds.Of, rounds.Of), 12))
		figures := dc.Fitted(outOf(rounds.Won, rounds.Of), paint.Style{Points: 12, Color: ink, MaxWidth: width})
		return paint.Span{Width: width, Draw: func(left image.Point) { figures.DrawAt(left.Add(image.Pt(width/2, 0))) }}
	}
	if t.Monochrome() { // in one colour, only ink looks filled
		gold = ink
	}
	return paint.Span{Width: rounds.Of * each, Draw: func(left image.Point) {
		for i := range rounds.Of {
			at := left.Add(image.Pt(i*each+each/2, 0))
			dc.Canvas.Put(dc.Shape(paint.Key{Name: "pip", Size: each, Color: ink}, 0.5, func(s *canvas.Sketch) {
				s.Fill(canvas.Circle(0, 0, 0.37).Outline(0.06), ink.Alpha(0.55))
			}), at)
			if i < rounds.Won {
				dc.Canvas.Put(dc.Shape(paint.Key{Name: "pip won", Size: each, Color: gold}, 0.5, func(s *canvas.Sketch) {
					s.Edged(canvas.Circle(0, 0, 0.38), gold, gold.Mix(canvas.Black, 0.35), 0.08)
				}), at)
			}
		}
	}}
}

func outOf(won, rounds int) string {
	return locale.T("{won}/{rounds}", locale.Int("won", won), locale.Int("rounds", rounds))
}
