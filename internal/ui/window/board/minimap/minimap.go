package minimap

import (
	"image"

	"snakegame/entities"
	"snakegame/game"
	"snakegame/images"
	"snakegame/internal/ui/canvas"
	"snakegame/internal/ui/window/board/frame"
	"snakegame/internal/ui/window/garden"
	"snakegame/internal/ui/window/paint"
	"snakegame/internal/ui/window/snakes"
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

// Painter keeps the pictures of a board's walls that its charts are made from.
type Painter struct {
	of    chartSubject
	cache *canvas.Cache[chunk]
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
func (m *Painter) drawMinimap(fr *frame.Frame, v frame.Viewport) image.Rectangle {
	scene, room := fr.Shown.Scene, min(v.Area.Dx(), v.Area.Dy())*2/5
	whole := image.Rect(0, 0, scene.Board.Width, scene.Board.Height)
	longest, side := max(whole.Dx(), whole.Dy()), min(fr.Px(overviewSide), room)
	var closeUp chart
	if needsCloseUp(fr) {
		closeUp = newCloseUp(fr, v.Follows, min(fr.Px(closeUpSide), room))
		side = min(side, room/2)
	}
	overview := newChart(scene.Board, whole, float64(side)/float64(longest))
	taken := placeCharts(fr, v, &closeUp, &overview)

	// Each chart has a frame round what the next larger picture shows.
	seen := cellsRound(fr, v.Follows, v.Area.Size().Div(v.Cell))
	if !closeUp.area.Empty() {
		m.drawChart(fr, v, closeUp, seen)
		seen = closeUp.cells
	}
	m.drawChart(fr, v, overview, seen)
	return taken
}

// needsCloseUp is false in the dark, where the view already holds all that can be seen.
func needsCloseUp(fr *frame.Frame) bool {
	scene := fr.Shown.Scene
	walled := scene.Rules.Level != nil && len(scene.Rules.Level.Blocks) > 0
	return walled && !scene.Rules.Twists.Has(game.Dark) && max(scene.Board.Width, scene.Board.Height) > closeUpSide/closeUpCell
}

// newCloseUp returns a chart of at most so many pixels each way, round a player's head.
func newCloseUp(fr *frame.Frame, player, side int) chart {
	cell := fr.Px(closeUpCell)
	return newChart(fr.Shown.Scene.Board, cellsRound(fr, player, image.Pt(side, side).Div(cell)), float64(cell))
}

// cellsRound returns at most so many cells, with a player's head as near their middle as solid edges allow.
func cellsRound(fr *frame.Frame, player int, size image.Point) image.Rectangle {
	board := fr.Shown.Scene.Board
	size = image.Pt(min(size.X, board.Width), min(size.Y, board.Height))
	cells := paint.Centred(size, image.Point(fr.Shown.Scene.Snakes[player].Head()))
	if board.Wrap {
		return cells
	}
	return image.Rectangle{Max: size}.Add(paint.NearestIn(cells.Min, image.Rectangle{Max: image.Pt(board.Width, board.Height).Sub(size)}))
}

// detailed reports whether single cells can be made out on a chart.
func detailed(dc *paint.Context, c chart) bool { return c.scale >= float64(dc.Px(closeUpCell)) }

// placeCharts lines the charts up from the bottom right, or along the top while the player is in that corner.
func placeCharts(fr *frame.Frame, v frame.Viewport, charts ...*chart) (taken image.Rectangle) {
	room := v.Area.Inset(fr.Px(chartMargin))
	corner := room.Max
	for _, c := range charts {
		if !c.area.Empty() {
			c.area = c.area.Add(corner.Sub(c.area.Max))
			corner.X, taken = c.area.Min.X-fr.Px(chartMargin), taken.Union(c.area)
		}
	}
	head := v.Pixel(fr.HeadAt(v.Follows))
	if head.Y <= paint.Middle(v.Area).Y+v.Cell || !head.In(taken.Inset(-3*v.Cell)) {
		return taken
	}
	for _, c := range charts {
		c.area = c.area.Add(image.Pt(0, room.Min.Y-c.area.Min.Y))
	}
	return taken.Add(image.Pt(0, room.Min.Y-taken.Min.Y))
}

func (m *Painter) drawChart(fr *frame.Frame, v frame.Viewport, c chart, framed image.Rectangle) {
	t := &fr.Palette
	fr.RoundRect(c.area.Inset(-fr.Px(4)), fr.Px(6), t.Bar)
	fr.RoundRect(c.area.Inset(-fr.Px(2)), fr.Px(4), t.Bar.Mix(t.BarText, 0.7))
	fr.Canvas.Clip(c.area.Intersect(v.Area))
	if fr.Lights != nil {
		chartLights(fr, c)
	} else {
		m.chartWalls(fr, c)
	}
	chartFrame(fr, c, framed)
	if own := fr.Shown.Scene.Snakes[v.Follows]; !own.Gone() && !detailed(fr.Context, c) {
		chartCrosshair(fr, c, own.Head())
	}
	chartBodies(fr, c)
	fr.Canvas.Clip(v.Area)
	chartLandmarks(fr, c, v.Follows)
}

// chartFrame boxes some cells and dims the rest.
func chartFrame(fr *frame.Frame, c chart, cells image.Rectangle) {
	shade := lightShade
	if needsCloseUp(fr) && !detailed(fr.Context, c) {
		shade = deepShade
	}
	boxes, outside := c.copies(cells), []image.Rectangle{c.area}
	for _, box := range boxes {
		outside = paint.Without(outside, box)
	}
	for _, part := range outside {
		fr.Canvas.Fill(part, canvas.Black.Alpha(shade))
	}
	for _, box := range boxes {
		fr.DrawBorder(box.Inset(-fr.Px(3)), fr.Px(3), fr.Palette.Pupil)
		fr.DrawBorder(box.Inset(-fr.Px(2)), fr.Px(2), fr.Palette.Gold)
	}
}

// chartCrosshair leads the eye to a cell from every side of a chart.
func chartCrosshair(fr *frame.Frame, c chart, at entities.Point) {
	dot, color := paint.Centred(image.Pt(fr.Px(1), fr.Px(1)), c.pixel(at)), fr.Palette.Eye.Alpha(0.6)
	fr.Canvas.Fill(image.Rect(c.area.Min.X, dot.Min.Y, c.area.Max.X, dot.Max.Y), color)
	fr.Canvas.Fill(image.Rect(dot.Min.X, c.area.Min.Y, dot.Max.X, c.area.Max.Y), color)
}

// chartLights gives away nothing that the dark hides.
func chartLights(fr *frame.Frame, c chart) {
	colors := fr.GardenColors()
	fr.Canvas.Fill(c.area, colors.Bar.Mix(canvas.Black, 0.6))
	for at, radius := range fr.Lights.Lights() {
		fr.Canvas.Put(fr.Disc(max(1, paint.Round(float64(radius)*c.scale)), colors.Ground), c.pixel(at))
	}
}

func (m *Painter) chartWalls(fr *frame.Frame, c chart) {
	colors := fr.GardenColors()
	if subject := (chartSubject{c.board, colors, fr.Scale}); subject != m.of {
		closeUp, overview := fr.Px(closeUpSide+2*chunkCells*closeUpCell), fr.Px(overviewSide)
		m.of, m.cache = subject, canvas.NewCache[chunk](len(fr.Layout.Areas)*closeUp*closeUp+overview*overview)
	}
	put := func(cells image.Rectangle) {
		img := m.cache.Get(chunk{cells, c.scale}, func() *canvas.Image { return sketchWalls(newChart(c.board, cells, c.scale), colors) })
		fr.Canvas.Put(img, c.pixels(cells).Min)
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
func chartBodies(fr *frame.Frame, c chart) {
	const mostDots = 1000
	scene, side := fr.Shown.Scene, max(fr.Px(2), paint.Round(c.scale))
	for i, snake := range scene.Snakes {
		color, step := fr.Skin(i).Body, max(1, int(float64(side)/c.scale))
		if !detailed(fr.Context, c) {
			step = max(step, snake.Len()/mostDots)
		}
		for segment := snake.Number(0) % step; segment < snake.Len(); segment += step {
			if at := snake.At(segment); c.shows(at) && fr.Lit(at) {
				fr.Canvas.Fill(paint.Centred(image.Pt(side, side), c.pixel(at)), color)
			}
		}
	}
}

// chartLandmarks marks the peacock, the other heads, the player's own and what can be eaten, each over the last.
func chartLandmarks(fr *frame.Frame, c chart, player int) {
	scene, t := fr.Shown.Scene, &fr.Palette
	mark := func(img *canvas.Image, at entities.Point) {
		if c.shows(at) {
			fr.Canvas.Put(img, c.pixel(at))
		}
	}
	if peacock := scene.Peacock; peacock != nil {
		bird := fr.Sprite(images.Peacock, max(fr.Px(16), min(paint.Round(float64(peacock.Side)*c.scale), fr.Px(48))), t.Sprites)
		mark(bird, scene.Board.Shift(peacock.Corner, entities.Point{X: peacock.Side / 2, Y: peacock.Side / 2}))
	}
	headSide, pinRadius := fr.Px(11), fr.Px(6)
	if detailed(fr.Context, c) {
		headSide, pinRadius = fr.Px(9), fr.Px(4) // or they would hide the turnings beside them
	}
	if own := scene.Snakes[player]; !own.Gone() && !detailed(fr.Context, c) {
		mark(halo(fr.Context, fr.Px(10)), own.Head())
	}
	for i := range scene.Snakes {
		if snake := (player + 1 + i) % len(scene.Snakes); !scene.Snakes[snake].Gone() {
			mark(fr.Snakes.Portrait(snakes.Front(fr.Look(snake), headSide)), scene.Snakes[snake].Head())
		}
	}
	eachPrize(fr, func(at entities.Point, color canvas.Color) { mark(pin(fr.Context, pinRadius, color), at) })
}

// pin stands over its place, so that a head at the same place shows too. It has a light rim and a dark one, to show on any ground.
func pin(dc *paint.Context, radius int, color canvas.Color) *canvas.Image {
	return dc.Shape(paint.Key{Name: "pin", Size: radius, Color: color}, 2.6, func(s *canvas.Sketch) {
		drop := paint.Taper(paint.Pt(0, -1.5), 0.62, paint.Pt(0, -0.3), 0.05)
		s.Fill(drop.Grow(0.38), dc.Palette.Pupil)
		s.Edged(drop, color, dc.Palette.Eye, 0.22)
	})
}

func halo(dc *paint.Context, radius int) *canvas.Image {
	return dc.Shape(paint.Key{Name: "halo", Size: radius}, 1.1, func(s *canvas.Sketch) {
		s.Edged(canvas.Circle(0, 0, 0.9).Outline(0.08), dc.Palette.Eye, dc.Palette.Pupil, 0.08)
	})
}
