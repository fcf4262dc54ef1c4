package window

import (
	"fmt"
	"image"

	"snakegame/internal/ui/canvas"
	"snakegame/internal/view"
)

const mostPips, leastPipRoom = 10, 6

func hasTally(rounds view.Stars) bool { return rounds.Of > 1 }

// tally is a pip for each round that wins the match, filled for those won. Too many for the room are given as figures.
func (b *brush) tally(rounds view.Stars, room int, ink, gold canvas.Color) span {
	if !hasTally(rounds) {
		return span{0, func(image.Point) {}}
	}
	t, each := &b.palette, min(b.px(13), room/rounds.Of)
	if rounds.Of > mostPips || each < b.px(leastPipRoom) {
		// They keep the room that they will need, so that nothing beside them shifts.
		width := min(room, b.measure(fmt.Sprintf("%d/%[1]d", rounds.Of), 12))
		figures := b.fitted(fmt.Sprintf("%d/%d", rounds.Won, rounds.Of), style{12, ink, width})
		return span{width, func(left image.Point) { figures.drawAt(left.Add(image.Pt(width/2, 0))) }}
	}
	if t.sprites.recolor() != nil { // in one colour, only ink looks filled
		gold = ink
	}
	return span{rounds.Of * each, func(left image.Point) {
		for i := range rounds.Of {
			at := left.Add(image.Pt(i*each+each/2, 0))
			b.canvas.Put(b.shape(shapeKey{name: "pip", size: each, color: ink}, 0.5, func(s *canvas.Sketch) {
				s.Fill(canvas.Circle(0, 0, 0.37).Outline(0.06), ink.Alpha(0.55))
			}), at)
			if i < rounds.Won {
				b.canvas.Put(b.shape(shapeKey{name: "pip won", size: each, color: gold}, 0.5, func(s *canvas.Sketch) {
					s.Edged(canvas.Circle(0, 0, 0.38), gold, gold.Mix(canvas.Black, 0.35), 0.08)
				}), at)
			}
		}
	}}
}
