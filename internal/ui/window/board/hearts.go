package board

import (
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
)

const (
	heartbreakTime = 1300 * time.Millisecond
	heartRed       = 0xf5385a
	heartOutline   = 0x6c1028
	// A heart stays large enough to be seen on a phone.
	leastHeartPoints = 20
)

// leftOfCrack is all that lies on one side of a zigzag down a heart.
var leftOfCrack = canvas.Polygon(-2, -2, 0, -2, 0, -0.5, -0.16, -0.2, 0.14, 0.05, -0.1, 0.35, 0, 0.6, 0, 2, -2, 2)

// heartUnit returns the pixels by which hearts are sized, and how many cells that is.
func heartUnit(fr *frame.Frame) (pixels int, cells float64) {
	pixels = max(fr.Layout.Cell, fr.Px(leastHeartPoints))
	return pixels, float64(pixels) / float64(fr.Layout.Cell)
}

// heartsPlace is above a head, or below one that is going up or is near the top, and within the board's sides.
func heartsPlace(fr *frame.Frame, snake int) paint.Point {
	_, unit := heartUnit(fr)
	at, rise := fr.HeadAt(snake), 1+0.7*unit
	goingUp := fr.Shown.Scene.Snakes[snake].Aim == entities.Up && at.Y+rise < float64(fr.Shown.Scene.Board.Height-1)
	if goingUp || at.Y < rise {
		rise = -rise
	}
	return paint.Pt(min(max(at.X, 1.6*unit-0.5), float64(fr.Shown.Scene.Board.Width)-0.5-1.6*unit), at.Y-rise)
}

// drawHearts shows what a snake has left while it recovers, since a child's eyes are on the snake and not on the bar.
func drawHearts(fr *frame.Frame, v frame.Viewport) {
	scene := fr.Shown.Scene
	for i, player := range scene.Players() {
		recovering := scene.Recovering(player)
		if recovering == 0 || scene.Over() {
			continue
		}
		pixels, unit := heartUnit(fr)
		left, of := scene.Hearts(player)
		at := heartsPlace(fr, i)
		fr.Canvas.SetOpacity(8 * recovering)
		for heart := range of {
			v.Put(heartPicture(fr.Context, pixels, heart < left), paint.Pt(at.X+1.05*unit*(float64(heart)-float64(of-1)/2), at.Y))
		}
		fr.Canvas.SetOpacity(1)
	}
}

func heartPicture(dc *paint.Context, pixels int, full bool) *canvas.Image {
	if !full {
		return dc.Drawing(paint.Key{Name: "lost heart", Size: pixels * 3 / 5}, 1, func(f paint.Figure) {
			f.Fill(paint.Heart, f.Tint(heartOutline).Alpha(0.3))
			f.Paint(paint.Heart.Outline(0.05), 0xffffff)
		})
	}
	return dc.Drawing(paint.Key{Name: "whole heart", Size: pixels * 3 / 5}, 1, func(f paint.Figure) { sketchHeart(f, paint.Heart) })
}

func sketchHeart(f paint.Figure, shape canvas.Shape) {
	f.Paint(shape.Grow(0.12), 0xffffff)
	f.Plump(shape, heartRed, heartOutline)
	f.Gleam(canvas.Ellipse(-0.46, -0.42, 0.16, 0.11).And(shape))
}

// breakHeart marks the blow, and lets the heart that it took fly off in halves.
func breakHeart(fr *frame.Frame, event game.Event, sparks *sparks) {
	scene := fr.Shown.Scene
	sparks.burst(fr, paint.PointOf(event.At), 10, 1.5, fr.Palette.Eye, fr.Palette.Gold)
	_, unit := heartUnit(fr)
	left, of := scene.Hearts(scene.Snakes[event.Snake])
	from := heartsPlace(fr, event.Snake)
	from.X += 1.05 * unit * (float64(left) - float64(of-1)/2)
	away := -1.0
	if from.Y > fr.HeadAt(event.Snake).Y || from.Y < 2*unit {
		away = 1
	}
	for side, half := range []canvas.Shape{paint.Heart.And(leftOfCrack), paint.Heart.Without(leftOfCrack)} {
		outwards := float64(2*side - 1)
		s := spark{from: paint.Pt(from.X+0.12*unit*outwards, from.Y), life: heartbreakTime, img: func(int) *canvas.Image {
			pixels, _ := heartUnit(fr)
			return fr.Drawing(paint.Key{Name: "half heart", Size: pixels * 3 / 4, Variant: side}, 1.25, func(f paint.Figure) { sketchHeart(f, half.Turned(0.2*outwards)) })
		}}
		if fr.Lively() {
			s.travel = paint.Pt(0.5*unit*outwards, 1.5*unit*away)
		}
		sparks.launch(fr, s)
	}
}

// curlUp leaves puffs where a snake's body lay.
func curlUp(fr *frame.Frame, event game.Event, sparks *sparks) {
	const mostPuffs = 60
	snake, look := fr.Shown.Scene.Snakes[event.Snake], fr.Look(event.Snake)
	for segment := 1; segment < event.Length; segment += event.Length/mostPuffs + 1 {
		if at := snake.At(segment); fr.Lit(at) {
			born := fr.Now
			sparks.launch(fr, spark{from: paint.PointOf(at), life: fallTime, img: func(cell int) *canvas.Image {
				return puff(fr.Context, cell, look, fr.Since(born, fallTime))
			}})
		}
	}
}
