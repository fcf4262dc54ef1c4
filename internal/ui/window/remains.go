package window

import (
	"math"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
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

func (b *boardPainter) followClearing(event game.Event) {
	if !b.shown.Stepwise {
		b.effects.remains = append(b.effects.remains, &remains{snake: event.Snake, length: event.Length, diedAt: b.now})
		b.keepDrawing(remainsTime)
	}
}

func (b *boardPainter) followRemains() {
	e := &b.effects
	e.remains = slices.DeleteFunc(e.remains, func(r *remains) bool { return b.now >= r.diedAt+remainsTime })
	for _, r := range e.remains {
		snake, skin := b.shown.Scene.Snakes[r.snake], b.palette.skins[markingOf(b.shown.Scene, r.snake)]
		for ; b.lively() && r.burst < r.length && b.now >= r.burstsAt(r.burst); r.burst++ {
			if at := snake.At(r.burst); r.burst%(r.length/mostCrumbings+1) == 0 && b.lit(at) {
				b.burst(spotOf(at), 5, 1.3, skin.body, skin.marks, skin.body)
			}
		}
	}
}

// servingTime returns when a new food is to pop up: at once, or as the body over it bursts.
func (b *boardPainter) servingTime(at entities.Point, otherwise time.Duration) time.Duration {
	for _, r := range b.effects.remains {
		for segment := r.burst; segment < r.length; segment++ {
			if b.shown.Scene.Snakes[r.snake].At(segment) == at {
				return r.burstsAt(segment)
			}
		}
	}
	return otherwise
}

// drawRemains draws the bodies faintly and under the living, since their cells are free.
func (b *boardPainter) drawRemains(v viewport) {
	scene := b.shown.Scene
	for _, r := range b.effects.remains {
		snake, look := scene.Snakes[r.snake], piece{pixels: v.cell, marking: markingOf(scene, r.snake)}
		age := b.since(r.diedAt, remainsTime)
		b.canvas.SetOpacity(0.8 * (1 - age*age))
		b.drawBody(v, body{Contestant: snake, scene: scene, look: look, head: float64(r.burst), tail: float64(r.length - 1), first: r.burst, last: r.length - 1})
		b.canvas.SetOpacity(1)
		for segment := r.burst - 1; segment >= 0 && b.now < r.burstsAt(segment)+puffTime; segment-- {
			if at := snake.At(segment); b.lit(at) {
				v.put(b.puff(v.cell, look.marking, b.since(r.burstsAt(segment), puffTime)), spotOf(at))
			}
		}
	}
}

// puff is a ball of a snake's colour that swells and hollows out.
func (b *brush) puff(cell int, m marking, age float64) *canvas.Stamp {
	stage, skin := int(age*puffStages), b.palette.skins[m]
	return b.drawing(shapeKey{"puff", cell, stage, skin.body}, 0.9, func(f figure) {
		grown := easeOut(float64(stage+1) / puffStages)
		cloud := around(7, canvas.Circle(0.16+0.52*grown, 0, 0.32-0.24*grown), 2*math.Pi).Turned(grown)
		f.Edged(cloud, skin.body.Mix(b.palette.eye, 0.45), skin.body, 0.05)
	})
}

// drawLastLooks lets the head of each snake that is bursting float away from the blow.
func (b *boardPainter) drawLastLooks(v viewport) {
	for _, r := range b.effects.remains {
		snake, age := b.shown.Scene.Snakes[r.snake], b.since(r.diedAt, remainsTime)
		b.canvas.SetOpacity(1.6 - 4*age)
		b.drawBlow(v, snake)
		at := spotOf(snake.Head())
		if b.lively() {
			at.y -= 1.4 * easeOut(age)
		}
		b.canvas.SetOpacity(3 * (1 - age))
		v.put(b.head(face{marking: markingOf(b.shown.Scene, r.snake), pixels: v.cell, angle: headAngles / 4, dead: true}), at)
	}
	b.canvas.SetOpacity(1)
}
