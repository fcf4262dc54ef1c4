package board

import (
	"cmp"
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
	// It makes this share of a turn as soon as the key is pressed, so that the key is seen to have been heard.
	leanShare = 0.25
	// The mouth starts to open this many cells from food.
	appetiteRange = 3
	tonguePeriod  = 2900 * time.Millisecond
	tongueTime    = 220 * time.Millisecond
)

func drawHead(fr *frame.Frame, v frame.Viewport, index int, swallowing bool) {
	snake := fr.Shown.Scene.Snakes[index]
	f := snakes.Face{
		Look: fr.Look(index), Pixels: v.Cell, Gaze: fr.Shown.Gaze[index],
		Angle: snakes.HeadAngleOf(headAngle(snake, fr.Glide(index)) + lean(fr.Shown, index)), Dead: snake.Outcome.Fatal(),
	}
	if fr.Shown.Phase == view.Running {
		f.Gape = gape(fr, index, swallowing)
		f.Tongue = fr.Lively() && f.Gape == 0 && f.Straight() && (fr.Now+time.Duration(index)*time.Second)%tonguePeriod < tongueTime
	}
	way := fr.HeadCrawl(index)
	fr.Canvas.Clip(v.RoomForHead(way.Way))
	if f.Dead && snake.Outcome != game.HitPeacock {
		v.Put(fr.Snakes.Portrait(f), way.Arriving().Plus(snake.Aim.Offset(), 0.1)) // pressed against what it struck
	} else {
		carryHead(fr, v, f, way)
	}
	fr.Canvas.Clip(v.Area)
}

func carryHead(fr *frame.Frame, v frame.Viewport, f snakes.Face, way frame.Crawl) {
	for _, img := range fr.Snakes.Head(f) {
		v.Carry(img, way)
	}
}

// headAngle swings round after a turn, from where the head was leaning.
func headAngle(snake *game.Contestant, glide float64) float64 {
	if snake.Aim == entities.None {
		return paint.AngleOf(entities.Down.Offset()) // facing the player
	}
	angle := paint.AngleOf(snake.Aim.Offset())
	if snake.Aim != snake.Heading() || snake.Len() < 3 {
		return angle
	}
	return angle - angleBetween(snake.HeadingAt(1), snake.Aim)*(1-leanShare)*(1-paint.EaseOut(glide/swingShare))
}

// lean returns how far the head is turned towards a turn that waits for the next move.
func lean(b *view.Board, index int) float64 {
	snake := b.Scene.Snakes[index]
	if b.Turning == nil || b.Turning[index] == entities.None || b.Phase == view.Over || snake.Outcome != game.Playing {
		return 0
	}
	return leanShare * angleBetween(cmp.Or(snake.Aim, entities.Down), b.Turning[index])
}

func angleBetween(from, to entities.Direction) float64 {
	return math.Remainder(paint.AngleOf(to.Offset())-paint.AngleOf(from.Offset()), 2*math.Pi)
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
