package board

import (
	"math"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
	"snakegame/internal/view"
)

const (
	// The head swings round in this share of a move.
	swingShare = 0.6
	// The mouth starts to open this many cells from food.
	appetiteRange = 3
	tonguePeriod  = 2900 * time.Millisecond
	tongueTime    = 220 * time.Millisecond
)

func drawHead(fr *frame.Frame, v frame.Viewport, index int, swallowing bool) {
	snake := fr.Shown.Scene.Snakes[index]
	f := snakes.Face{
		Look: fr.Look(index), Pixels: v.Cell, Gaze: fr.Shown.Gaze[index],
		Angle: snakes.HeadAngleOf(headAngle(snake, fr.Glide(index))), Dead: snake.Outcome.Fatal(),
	}
	if fr.Shown.Phase == view.Running {
		f.Gape = gape(fr, index, swallowing)
		f.Tongue = fr.Lively() && f.Gape == 0 && (fr.Now+time.Duration(index)*time.Second)%tonguePeriod < tongueTime
	}
	way := fr.HeadCrawl(index)
	fr.Canvas.Clip(v.RoomForHead(way.Way))
	if f.Dead && snake.Outcome != game.HitPeacock {
		v.Put(fr.Snakes.Head(f), way.Arriving().Plus(snake.Aim.Offset(), 0.1)) // pressed against what it struck
	} else {
		v.Carry(fr.Snakes.Head(f), way)
	}
	fr.Canvas.Clip(v.Area)
}

func headAngle(snake *game.Contestant, glide float64) float64 {
	if snake.Aim == entities.None {
		return paint.AngleOf(entities.Down.Offset()) // facing the player
	}
	if snake.Aim != snake.Heading() || snake.Len() < 3 {
		return paint.AngleOf(snake.Aim.Offset())
	}
	from := paint.AngleOf(snake.HeadingAt(1).Offset())
	turn := math.Remainder(paint.AngleOf(snake.Heading().Offset())-from, 2*math.Pi)
	return from + turn*paint.EaseOut(glide/swingShare)
}

// gape opens the mouth as food nears, and shuts it on the mouthful.
func gape(fr *frame.Frame, index int, swallowing bool) int {
	scene, toGo := fr.Shown.Scene, 1-fr.Glide(index)
	if swallowing {
		return paint.Round(snakes.WidestGape * min(1, 2*toGo))
	}
	gape := 0.0
	smell := func(food entities.Food) {
		distance := float64(scene.Board.Distance(scene.Snakes[index].Head(), food.At)) + toGo
		gape = max(gape, canvas.Clamp((appetiteRange+0.5-distance)/2))
	}
	for _, food := range fr.Shown.Foods {
		smell(food)
	}
	if scene.Bonus() != nil {
		smell(*scene.Bonus())
	}
	return paint.Round(snakes.WidestGape * gape)
}
