package board

import (
	"image"
	"math"
	"slices"
	"time"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/board/scenery"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/view"
)

const (
	revealTime = 700 * time.Millisecond
	nightColor = 0x060916
	duskColor  = 0x141b36
	emberColor = 0x241208
	lampColor  = 0xffc860
)

// A lamp's measures, in cells.
const (
	lampSpill = 1.45 // beyond its radius, so that the last lit cell is still seen
	lampFade  = 3.0
	// A head is drawn up to a cell behind the one that the rules light from, so it holds its lamp out in front.
	lampLead = 0.35
	haloFade = 0.9 // round the peacock
)

// darkness hides the board in two ways. Walls and bodies are left out on exactly the cells that
// the rules call unlit, and a veil with round, soft openings is laid over what remains.
type darkness struct {
	noTwist
	scenery *scenery.Painter
	foods   *foods

	lastAt  time.Duration // when it last hid the board
	scene   game.Scene    // with the foods where they are shown, or their lights could strobe
	shown   []entities.Food
	veil    veil
	lamplit paint.Cache[*canvas.Image] // by the ground that it is made from
}

func beginDark(p parts) twist { return &darkness{scenery: p.scenery, foods: p.foods} }

func (d *darkness) follow(fr *frame.Frame) {
	if fr.Shown.Phase != view.Over {
		fr.Darkness, fr.Lights, d.lastAt = 1, &d.scene, fr.Now
		d.scene, d.shown = *fr.Shown.Scene, append(d.shown[:0], fr.Shown.Foods...)
		if !d.foodsInPlace() { // mostly they are, and the frame allocates nothing for them
			d.placeFoods()
		}
	} else if fr.Darkness > 0 {
		if fr.Lights != nil {
			d.placeFoods() // the game's own may have moved in its last tick
		}
		fr.Darkness, fr.Lights = 1-paint.Smooth(fr.Since(d.lastAt, revealTime)), nil
		fr.KeepDrawing(0)
	}
}

// foodsInPlace reports whether the scene's foods are those that are shown.
func (d *darkness) foodsInPlace() bool {
	for food := range d.scene.Foods() {
		if food.Kind == entities.Ordinary && !slices.Contains(d.shown, *food) {
			return false
		}
	}
	return !slices.ContainsFunc(d.shown, func(food entities.Food) bool { return d.scene.FoodAt(food.At) == nil })
}

// placeFoods gives the scene those that are shown for its ordinary ones.
func (d *darkness) placeFoods() {
	was := d.scene
	d.scene.ClearFoods()
	for food := range was.Foods() {
		if food.Kind != entities.Ordinary {
			d.scene.PlaceFood(*food)
		}
	}
	for _, food := range d.shown {
		d.scene.PlaceFood(food)
	}
}

func (d *darkness) draw(fr *frame.Frame, v frame.Viewport, at layer) {
	switch {
	case fr.Darkness == 0:
	case at == beyondEdge:
		d.drawDusk(fr, v)
	case at == overGround:
		d.drawLamplight(fr, v)
	case at == overSnakes:
		d.drawVeil(fr, v)
	}
}

// drawDusk darkens what lies round the board. A solid edge still shows.
func (d *darkness) drawDusk(fr *frame.Frame, v frame.Viewport) {
	dusk, around := fr.Palette.Tint(duskColor), image.Rectangle{Max: fr.Canvas.Size()}
	if fr.Backdrop {
		around = v.Area.Inset(-fr.Layout.Edge)
	}
	if v.Pane == 0 {
		// Nothing under a view is darkened, since the veil lies over it.
		left := []image.Rectangle{around}
		for _, area := range fr.Layout.Areas {
			left = paint.Without(left, area)
		}
		for _, part := range left {
			fr.Canvas.Fill(part, dusk.Alpha(0.5*fr.Darkness))
		}
	}
	if v.Wraps {
		d.drawOpenEdgeAtNight(fr, v, dusk)
	}
}

// drawOpenEdgeAtNight covers the edge, whose gaps would tell of walls, and puts arrows all round.
func (d *darkness) drawOpenEdgeAtNight(fr *frame.Frame, v frame.Viewport, dusk canvas.Color) {
	for _, side := range canvas.Margins(v.Area.Inset(-fr.Layout.Edge), v.Area) {
		fr.Canvas.Fill(side, dusk.Alpha(fr.Darkness))
	}
	if v.Scrolls || fr.Layout.Edge == 0 {
		return
	}
	fr.Canvas.SetOpacity(0.6 * fr.Darkness)
	for _, way := range entities.Directions() {
		d.scenery.DrawEdgeArrows(fr, v, way, func(entities.Point) bool { return true })
	}
	fr.Canvas.SetOpacity(1)
}

// drawLamplight draws the ground as the lamps show it.
func (d *darkness) drawLamplight(fr *frame.Frame, v frame.Viewport) {
	ground := d.scenery.Ground()
	fr.Canvas.SetOpacity(fr.Darkness)
	v.Pave(d.lamplit.Get(fr.Context, 0, ground, func() *canvas.Image { return ground.Under(fr.Palette.Tint(lampColor).Alpha(0.26)) }))
	fr.Canvas.SetOpacity(1)
}

func (d *darkness) drawVeil(fr *frame.Frame, v frame.Viewport) {
	d.veil.reset(v.Area, max(v.Cell/2, 6))
	d.lightLamps(fr, v)
	for _, peacock := range [...]*entities.Peacock{fr.Shown.Scene.Peacock, fr.Shown.Scene.Landing} {
		if peacock != nil {
			square := v.Square(*peacock)
			d.veil.light(v, square, haloFade+0.1, haloFade, 1)
			d.veil.light(v, square.Add(image.Point(peacock.Next).Mul(v.Cell)), haloFade+0.1, haloFade, 1)
		}
	}
	d.veil.draw(&fr.Canvas, fr.Palette.Tint(nightColor).Alpha(fr.Darkness), fr.Palette.Tint(emberColor).Alpha(fr.Darkness))
}

// lightLamps moves each light to where its head or its food is drawn.
func (d *darkness) lightLamps(fr *frame.Frame, v frame.Viewport) {
	heads, index := fr.Shown.Scene.Snakes, 0
	for middle, radius := range d.scene.Lights() {
		lamp := func(at paint.Point, strength float64) {
			d.veil.light(v, image.Rectangle{v.Pixel(at), v.Pixel(at)}, float64(radius)+lampSpill, lampFade, strength)
		}
		for index < len(heads) && heads[index].Gone() {
			index++
		}
		if index < len(heads) { // the heads come first
			way, lead := fr.HeadCrawl(index), lampLead
			if fr.Shown.Stepwise || way.Way == (entities.Point{}) {
				lead = 0
			}
			sin, cos := math.Sincos(headAngle(heads[index], way.Share))
			lamp(paint.Pt(way.Arriving().X+lead*cos, way.Arriving().Y+lead*sin), 1)
			if way.Split() {
				lamp(way.Leaving(), 1-way.Share)
			}
		} else if food := d.foods.at(middle); food != nil {
			lamp(lampOf(fr, *food, index))
		} else {
			lamp(paint.PointOf(middle), 1)
		}
		index++
	}
}

// lampOf returns a food's lamp. Winged foods all fly at once, and their lamps would have most of the board
// painted in each of those frames. So a lamp trails its food at an even pace, and each frame changes only some.
func lampOf(fr *frame.Frame, food shownFood, index int) (at paint.Point, strength float64) {
	const turns, turn = 3, time.Second / 60
	late := (fr.Now + time.Duration(index)*turn) % (turns * turn)
	at, strength = paint.PointOf(food.At), popped(fr, food.servedAt+late)
	if food.flight == 0 || fr.Shown.Stepwise {
		return at, strength
	}
	share := fr.Since(food.flewAt+late, food.flight*3/2)
	if share < 1 {
		fr.KeepDrawing(0)
	}
	return at.Plus(food.Drift, share-1), strength
}

func darkIcon(f paint.Figure) {
	const iron = 0x8f7a52
	night := canvas.Box(0, 0, 0.88, 0.88, 0.26)
	f.Outlined(night, 0x141c3c, 0x4a5a94)
	f.Blur(canvas.Circle(0, 0.12, 0.58), f.Tint(0xffb83c).Alpha(0.6), 0.56)
	f.Paint(canvas.Circle(0, -0.52, 0.17).Outline(0.04), iron)
	f.Outlined(canvas.Polygon(-0.3, -0.2, 0.3, -0.2, 0.24, 0.5, -0.24, 0.5), 0xffe070, 0x4a3414)
	f.Paint(canvas.Polygon(-0.38, -0.24, -0.12, -0.44, 0.12, -0.44, 0.38, -0.24).Grow(0.04).Or(canvas.Box(0, 0.58, 0.34, 0.07, 0.05)), iron)
	f.Paint(paint.Taper(paint.Pt(0, 0.28), 0.13, paint.Pt(0, -0.06), 0.01), 0xff7a1c)
}
