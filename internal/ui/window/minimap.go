package window

import (
	"image"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/garden"
)

// The minimap's measures, in points.
const (
	overviewSide = 132
	closeUpSide  = 192
	closeUpCell  = 3 // the least at which a passage of one cell can be followed
	chartMargin  = 12
)

// How much a chart is dimmed outside its frame.
const (
	lightShade = 0.22 // passages can still be followed
	deepShade  = 0.62 // beside a close-up, only the overview's marks matter
)

// A close-up is put together from squares of this many cells, so that a move draws few or none.
const chunkCells = 16

// minimap keeps the pictures of a board's walls that its charts are made from.
type minimap struct {
	of     chartSubject
	stamps *canvas.Cache[chunk]
}

// chartSubject is what those pictures were drawn for.
type chartSubject struct {
	board  *entities.Board
	colors garden.Colors
	scale  float64
}

type chunk struct {
	cells image.Rectangle
	scale float64
}

// drawMinimap draws the whole board in a corner of the view. Where that is too small to show
// the passages, it adds a close-up of those round the player. It returns the room that they take.
func (b *boardPainter) drawMinimap(v viewport) image.Rectangle {
	scene, room := b.shown.Scene, min(v.area.Dx(), v.area.Dy())*2/5
	whole := image.Rect(0, 0, scene.Board.Width, scene.Board.Height)
	longest, side := max(whole.Dx(), whole.Dy()), min(b.px(overviewSide), room)
	var closeUp chart
	if b.needsCloseUp() {
		closeUp = b.closeUp(v.player, min(b.px(closeUpSide), room))
		side = min(side, room/2)
	}
	overview := newChart(scene.Board, whole, float64(side)/float64(longest))
	taken := b.placeCharts(v, &closeUp, &overview)

	// Each chart has a frame round what the next larger picture shows.
	seen := b.cellsRound(v.player, v.area.Size().Div(v.cell))
	if !closeUp.area.Empty() {
		b.drawChart(v, closeUp, seen)
		seen = closeUp.cells
	}
	b.drawChart(v, overview, seen)
	return taken
}

// needsCloseUp is false in the dark, where the view already holds all that can be seen.
func (b *boardPainter) needsCloseUp() bool {
	scene := b.shown.Scene
	walled := scene.Rules.Level != nil && len(scene.Rules.Level.Blocks) > 0
	return walled && !scene.Rules.Twists.Has(game.Dark) && max(scene.Board.Width, scene.Board.Height) > closeUpSide/closeUpCell
}

// closeUp returns a chart of at most so many pixels each way, round a player's head.
func (b *boardPainter) closeUp(player, side int) chart {
	cell := b.px(closeUpCell)
	return newChart(b.shown.Scene.Board, b.cellsRound(player, image.Pt(side, side).Div(cell)), float64(cell))
}

// cellsRound returns at most so many cells, with a player's head as near their middle as solid edges allow.
func (b *boardPainter) cellsRound(player int, size image.Point) image.Rectangle {
	board := b.shown.Scene.Board
	size = image.Pt(min(size.X, board.Width), min(size.Y, board.Height))
	cells := centred(size, image.Point(b.shown.Scene.Snakes[player].Head()))
	if board.Wrap {
		return cells
	}
	return image.Rectangle{Max: size}.Add(nearestIn(cells.Min, image.Rectangle{Max: image.Pt(board.Width, board.Height).Sub(size)}))
}

// detailed reports whether single cells can be made out on a chart.
func (b *brush) detailed(c chart) bool { return c.scale >= float64(b.px(closeUpCell)) }

// placeCharts lines the charts up from the bottom right, or along the top while the player is in that corner.
func (b *boardPainter) placeCharts(v viewport, charts ...*chart) (taken image.Rectangle) {
	room := v.area.Inset(b.px(chartMargin))
	corner := room.Max
	for _, c := range charts {
		if !c.area.Empty() {
			c.area = c.area.Add(corner.Sub(c.area.Max))
			corner.X, taken = c.area.Min.X-b.px(chartMargin), taken.Union(c.area)
		}
	}
	head := v.pixel(b.headSpot(v.player))
	if head.Y <= middle(v.area).Y+v.cell || !head.In(taken.Inset(-3*v.cell)) {
		return taken
	}
	for _, c := range charts {
		c.area = c.area.Add(image.Pt(0, room.Min.Y-c.area.Min.Y))
	}
	return taken.Add(image.Pt(0, room.Min.Y-taken.Min.Y))
}

func (b *boardPainter) drawChart(v viewport, c chart, framed image.Rectangle) {
	t := &b.palette
	b.roundRect(c.area.Inset(-b.px(4)), b.px(6), t.bar)
	b.roundRect(c.area.Inset(-b.px(2)), b.px(4), t.bar.Mix(t.barText, 0.7))
	b.canvas.Clip(c.area.Intersect(v.area))
	if b.effects.darkness.hides {
		b.chartLights(c)
	} else {
		b.chartWalls(c)
	}
	b.chartFrame(c, framed)
	if own := b.shown.Scene.Snakes[v.player]; !own.Gone() && !b.detailed(c) {
		b.chartCrosshair(c, own.Head())
	}
	b.chartBodies(c)
	b.canvas.Clip(v.area)
	b.chartLandmarks(c, v.player)
}

// chartFrame frames some cells and dims the rest.
func (b *boardPainter) chartFrame(c chart, cells image.Rectangle) {
	shade := lightShade
	if b.needsCloseUp() && !b.detailed(c) {
		shade = deepShade
	}
	frames, outside := c.covers(cells), []image.Rectangle{c.area}
	for _, frame := range frames {
		outside = without(outside, frame)
	}
	for _, part := range outside {
		b.canvas.Fill(part, canvas.Black.Alpha(shade))
	}
	for _, frame := range frames {
		b.drawBorder(frame.Inset(-b.px(3)), b.px(3), b.palette.pupil)
		b.drawBorder(frame.Inset(-b.px(2)), b.px(2), b.palette.gold)
	}
}

// drawBorder draws one just inside an area.
func (b *brush) drawBorder(area image.Rectangle, width int, color canvas.Color) {
	for _, side := range sides(area, width) {
		b.canvas.Fill(side, color)
	}
}

// chartCrosshair leads the eye to a cell from every side of a chart.
func (b *boardPainter) chartCrosshair(c chart, at entities.Point) {
	dot, color := centred(image.Pt(b.px(1), b.px(1)), c.pixel(at)), b.palette.eye.Alpha(0.6)
	b.canvas.Fill(image.Rect(c.area.Min.X, dot.Min.Y, c.area.Max.X, dot.Max.Y), color)
	b.canvas.Fill(image.Rect(dot.Min.X, c.area.Min.Y, dot.Max.X, c.area.Max.Y), color)
}

// chartLights gives away nothing that the dark hides.
func (b *boardPainter) chartLights(c chart) {
	colors := &b.scenery.colors
	b.canvas.Fill(c.area, colors.Bar.Mix(canvas.Black, 0.6))
	for at, radius := range b.effects.darkness.scene.Lights() {
		b.canvas.Put(b.disc(max(1, round(float64(radius)*c.scale)), colors.Ground), c.pixel(at))
	}
}

func (b *boardPainter) chartWalls(c chart) {
	m, colors := &b.minimap, &b.scenery.colors
	if subject := (chartSubject{c.board, *colors, b.scale}); subject != m.of {
		closeUp, overview := b.px(closeUpSide+2*chunkCells*closeUpCell), b.px(overviewSide)
		*m = minimap{subject, canvas.NewCache[chunk](len(b.layout.areas)*closeUp*closeUp + overview*overview)}
	}
	put := func(cells image.Rectangle) {
		stamp := m.stamps.Get(chunk{cells, c.scale}, func() *canvas.Stamp { return sketchWalls(newChart(c.board, cells, c.scale), colors) })
		b.canvas.Put(stamp, c.cover(cells).Min)
	}
	if c.cells == image.Rect(0, 0, c.board.Width, c.board.Height) {
		put(c.cells)
		return
	}
	square := image.Rect(0, 0, chunkCells, chunkCells)
	first := c.cells.Min.Sub(c.cells.Min.Mod(square))
	for y := first.Y; y < c.cells.Max.Y; y += chunkCells {
		for x := first.X; x < c.cells.Max.X; x += chunkCells {
			put(square.Add(image.Pt(x, y)))
		}
	}
}

// chartBodies dots each snake, more sparsely if it is very long. The dots keep to the ground, so that they do not shimmer.
func (b *boardPainter) chartBodies(c chart) {
	const mostDots = 1000
	scene, side := b.shown.Scene, max(b.px(2), round(c.scale))
	for i, snake := range scene.Snakes {
		color, step := b.palette.skins[markingOf(scene, i)].body, max(1, int(float64(side)/c.scale))
		if !b.detailed(c) {
			step = max(step, snake.Len()/mostDots)
		}
		for segment := snake.Number(0) % step; segment < snake.Len(); segment += step {
			if at := snake.At(segment); c.shows(at) && b.lit(at) {
				b.canvas.Fill(centred(image.Pt(side, side), c.pixel(at)), color)
			}
		}
	}
}

// chartLandmarks marks the peacock, the other heads, the player's own and what can be eaten, each over the last.
func (b *boardPainter) chartLandmarks(c chart, player int) {
	scene, t := b.shown.Scene, &b.palette
	mark := func(stamp *canvas.Stamp, at entities.Point) {
		if c.shows(at) {
			b.canvas.Put(stamp, c.pixel(at))
		}
	}
	if peacock := scene.Peacock; peacock != nil {
		bird := spriteKey{sprite: images.Peacock, pixels: max(b.px(16), min(round(float64(peacock.Side)*c.scale), b.px(48))), tint: t.sprites}
		mark(b.sprite(bird), scene.Board.Shift(peacock.Corner, entities.Point{X: peacock.Side / 2, Y: peacock.Side / 2}))
	}
	headSide, pinRadius := b.px(11), b.px(6)
	if b.detailed(c) {
		headSide, pinRadius = b.px(9), b.px(4) // or they would hide the turnings beside them
	}
	if own := scene.Snakes[player]; !own.Gone() && !b.detailed(c) {
		mark(b.halo(b.px(10)), own.Head())
	}
	for i := range scene.Snakes {
		if snake := (player + 1 + i) % len(scene.Snakes); !scene.Snakes[snake].Gone() {
			mark(b.head(face{marking: markingOf(scene, snake), pixels: headSide, angle: headAngles / 4}), scene.Snakes[snake].Head())
		}
	}
	for at, color := range b.prizes {
		mark(b.pin(pinRadius, color), at)
	}
}

// pin stands over its place, so that a head at the same place shows too. It has a light rim and a dark one, to show on any ground.
func (b *brush) pin(radius int, color canvas.Color) *canvas.Stamp {
	return b.shape(shapeKey{name: "pin", size: radius, color: color}, 2.6, func(s *canvas.Sketch) {
		drop := taper(spot{0, -1.5}, 0.62, spot{0, -0.3}, 0.05)
		s.Fill(drop.Grow(0.38), b.palette.pupil)
		s.Edged(drop, color, b.palette.eye, 0.22)
	})
}

func (b *brush) halo(radius int) *canvas.Stamp {
	return b.shape(shapeKey{name: "halo", size: radius}, 1.1, func(s *canvas.Sketch) {
		s.Edged(canvas.Circle(0, 0, 0.9).Outline(0.08), b.palette.eye, b.palette.pupil, 0.08)
	})
}
