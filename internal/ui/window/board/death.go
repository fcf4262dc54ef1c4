package board

import (
	"math"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/look"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
)

const (
	// A dead snake lies stunned for a moment, and then bursts from head to tail.
	stunTime      = 140 * time.Millisecond
	segmentTime   = 45 * time.Millisecond
	longestBurst  = 700 * time.Millisecond
	remainsTime   = stunTime + longestBurst + puffTime
	puffTime      = 260 * time.Millisecond
	puffStages    = 6
	mostCrumbings = 14 // segments of one snake that throw crumbs
)

// remains is a snake that died while the round went on. The rules have taken it off the board already.
type remains struct {
	snake, length int
	diedAt        time.Duration
	burst         int // segments so far
}

// burstsAt returns when a segment goes.
func (r *remains) burstsAt(segment int) time.Duration {
	return r.diedAt + stunTime + time.Duration(segment)*min(segmentTime, longestBurst/time.Duration(r.length))
}

// deadSnakes are those that are bursting.
type deadSnakes struct{ remains []*remains }

func (all *deadSnakes) bursting(snake int) bool {
	return slices.ContainsFunc(all.remains, func(r *remains) bool { return r.snake == snake })
}

func (all *deadSnakes) add(fr *frame.Frame, event game.Event) {
	if !fr.Shown.Stepwise {
		all.remains = append(all.remains, &remains{snake: event.Snake, length: event.Length, diedAt: fr.Now})
		fr.KeepDrawing(remainsTime)
	}
}

func (all *deadSnakes) follow(fr *frame.Frame, sparks *sparks) {
	all.remains = slices.DeleteFunc(all.remains, func(r *remains) bool { return fr.Now >= r.diedAt+remainsTime })
	for _, r := range all.remains {
		snake, skin := fr.Shown.Scene.Snakes[r.snake], fr.Skin(r.snake)
		for ; fr.Lively() && r.burst < r.length && fr.Now >= r.burstsAt(r.burst); r.burst++ {
			if at := snake.At(r.burst); r.burst%(r.length/mostCrumbings+1) == 0 && fr.Lit(at) {
				sparks.burst(fr, paint.PointOf(at), 5, 1.3, skin.Body, skin.Marks, skin.Body)
			}
		}
	}
}

// servingTime returns when a new food is to pop up: at once, or as the body over it bursts.
func (all *deadSnakes) servingTime(fr *frame.Frame, at entities.Point, otherwise time.Duration) time.Duration {
	for _, r := range all.remains {
		for segment := r.burst; segment < r.length; segment++ {
			if fr.Shown.Scene.Snakes[r.snake].At(segment) == at {
				return r.burstsAt(segment)
			}
		}
	}
	return otherwise
}

// drawBodies draws the bodies faintly and under the living, since their cells are free.
func (all *deadSnakes) drawBodies(fr *frame.Frame, v frame.Viewport, twists twists) {
	for _, r := range all.remains {
		snake, look := fr.Shown.Scene.Snakes[r.snake], fr.Look(r.snake)
		age := fr.Since(r.diedAt, remainsTime)
		fr.Canvas.SetOpacity(0.8 * (1 - age*age))
		drawBody(fr, v, twists.shapeBody(severedBody(fr, snake, look, r.burst, r.length-1)))
		fr.Canvas.SetOpacity(1)
		for segment := r.burst - 1; segment >= 0 && fr.Now < r.burstsAt(segment)+puffTime; segment-- {
			if at := snake.At(segment); fr.Lit(at) {
				v.Put(puff(fr.Context, v.Cell, look, fr.Since(r.burstsAt(segment), puffTime)), paint.PointOf(at))
			}
		}
	}
}

// puff is a ball of a snake's colour that swells and hollows out.
func puff(dc *paint.Context, cell int, look look.Look, age float64) *canvas.Image {
	stage, skin := int(age*puffStages), dc.Palette.Skins[look]
	return dc.Drawing(paint.Key{Name: "puff", Size: cell, Variant: stage, Color: skin.Body}, 0.9, func(f paint.Figure) {
		grown := paint.EaseOut(float64(stage+1) / puffStages)
		cloud := paint.Around(7, canvas.Circle(0.16+0.52*grown, 0, 0.32-0.24*grown), 2*math.Pi).Turned(grown)
		f.Edged(cloud, skin.Body.Mix(dc.Palette.Eye, 0.45), skin.Body, 0.05)
	})
}

// drawHeads lets the head of each snake that is bursting float away from the blow.
func (all *deadSnakes) drawHeads(fr *frame.Frame, v frame.Viewport) {
	for _, r := range all.remains {
		snake, age := fr.Shown.Scene.Snakes[r.snake], fr.Since(r.diedAt, remainsTime)
		fr.Canvas.SetOpacity(1.6 - 4*age)
		drawBlow(fr, v, snake)
		at := paint.PointOf(snake.Head())
		if fr.Lively() {
			at.Y -= 1.4 * paint.EaseOut(age)
		}
		fr.Canvas.SetOpacity(3 * (1 - age))
		head := snakes.Front(fr.Look(r.snake), v.Cell)
		head.Dead = true
		v.Put(fr.Snakes.Portrait(head), at)
	}
	fr.Canvas.SetOpacity(1)
}

// drawBlows marks the death of each player who still lies on the board.
func drawBlows(fr *frame.Frame, v frame.Viewport) {
	for _, player := range fr.Shown.Scene.Players() {
		if player.Outcome.Fatal() && !player.Gone() {
			drawBlow(fr, v, player)
		}
	}
}

// drawBlow rings what killed a snake, with a star where they met.
func drawBlow(fr *frame.Frame, v frame.Viewport, snake *game.Contestant) {
	if snake.Outcome == game.Starved {
		return
	}
	t, at := &fr.Palette, paint.PointOf(snake.Struck)
	if snake.Outcome != game.HitPeacock {
		at = at.Plus(snake.Aim.Offset(), -0.2)
	}
	v.Put(fr.Shape(paint.Key{Name: "blow", Size: v.Cell}, 1.5, func(s *canvas.Sketch) {
		ring := canvas.Circle(0, 0, 1.3).Outline(0.05)
		s.Fill(ring.Grow(0.05), t.Eye)
		s.Fill(ring, t.Danger)
		s.Fill(canvas.Star(8, 0.3, 0.58), t.Danger)
		s.Fill(canvas.Star(8, 0.2, 0.4), t.Gold)
	}), at)
}
