package window

import (
	"image"
	"math"
	"slices"

	"snakegame/entities"
	"snakegame/internal/ui/canvas"
)

// A lamp's measures, in cells.
const (
	lampSpill = 1.45 // beyond its radius, so that the last lit cell is still seen
	lampFade  = 3.0
	// A head is drawn up to a cell behind the one that the rules light from, so it holds its lamp out in front.
	lampLead = 0.35
	haloFade = 0.9 // round the peacock
)

// A run of like squares is repainted whole when its length changes, so none is long.
const longestRun = 8

// So many levels at each end of the ramp are alike, which hides the corners of the grid.
const flatLevels = 15

// veil is the level of light at each point of a grid over a viewport.
type veil struct {
	area    image.Rectangle
	step    int
	columns int
	levels  []uint8
}

func (b *boardPainter) drawVeil(v viewport) {
	depth, grid := b.effects.darkness.depth, &b.veil
	if depth == 0 {
		return
	}
	grid.reset(v.area, max(v.cell/2, 6))
	b.lightLamps(v)
	for _, peacock := range [...]*entities.Peacock{b.shown.Scene.Peacock, b.shown.Scene.Landing} {
		if peacock != nil {
			square := v.square(*peacock)
			grid.light(v, square, haloFade+0.1, haloFade, 1)
			grid.light(v, square.Add(image.Point(peacock.Next).Mul(v.cell)), haloFade+0.1, haloFade, 1)
		}
	}
	b.canvas.SetOpacity(depth)
	grid.draw(&b.canvas, b.veilRamp(), b.palette.tint(nightColor))
	b.canvas.SetOpacity(1)
}

// lightLamps moves each light to where its head or its food is drawn.
func (b *boardPainter) lightLamps(v viewport) {
	snakes, index := b.shown.Scene.Snakes, 0
	for middle, radius := range b.effects.darkness.scene.Lights() {
		lamp := func(at spot, strength float64) {
			b.veil.light(v, image.Rectangle{v.pixel(at), v.pixel(at)}, float64(radius)+lampSpill, lampFade, strength)
		}
		for index < len(snakes) && snakes[index].Gone() {
			index++
		}
		if index < len(snakes) { // the heads come first
			way, lead := b.headCrawl(index), lampLead
			if b.shown.Stepwise || way.way == (entities.Point{}) {
				lead = 0
			}
			sin, cos := math.Sincos(headAngle(snakes[index], way.share))
			lamp(spot{way.arriving().x + lead*cos, way.arriving().y + lead*sin}, 1)
			if way.split() {
				lamp(way.leaving(), 1-way.share)
			}
		} else if food := b.effects.foodAt(middle); food != nil {
			lamp(b.foodSpot(*food), b.popped(food.servedAt))
		} else {
			lamp(spotOf(middle), 1)
		}
		index++
	}
}

func (g *veil) reset(area image.Rectangle, step int) {
	g.area, g.step, g.columns = area, step, (area.Dx()+step-1)/step+1
	points := g.columns * ((area.Dy()+step-1)/step + 1)
	g.levels = slices.Grow(g.levels[:0], points)[:points]
	clear(g.levels)
}

// light raises the levels as far as reach cells from a source. They fall over the last fade cells of that.
func (g *veil) light(v viewport, source image.Rectangle, reach, fade, strength float64) {
	reach, fade = reach*float64(v.cell), fade*float64(v.cell)
	v.copies(source.Inset(-int(reach)), func(shift image.Point) {
		source := source.Add(shift).Sub(g.area.Min)
		near := source.Inset(-int(reach))
		for row := max(near.Min.Y/g.step, 0); row <= min(near.Max.Y/g.step, len(g.levels)/g.columns-1); row++ {
			for column := max(near.Min.X/g.step, 0); column <= min(near.Max.X/g.step, g.columns-1); column++ {
				x, y, level := column*g.step, row*g.step, &g.levels[row*g.columns+column]
				distance := canvas.Length(float64(max(source.Min.X-x, x-source.Max.X, 0)), float64(max(source.Min.Y-y, y-source.Max.Y, 0)))
				*level = max(*level, uint8(255*strength*canvas.Clamp((reach-distance)/fade)))
			}
		}
	})
}

// draw gives each square of the grid a wash, or one fill to a run of them that is wholly dark.
func (g *veil) draw(c *canvas.Canvas, ramp *canvas.Ramp, night canvas.Color) {
	for row := range len(g.levels)/g.columns - 1 {
		top, bottom := g.levels[row*g.columns:], g.levels[(row+1)*g.columns:]
		levels := func(column int) canvas.Levels {
			return canvas.Levels{top[column], top[column+1], bottom[column], bottom[column+1]}
		}
		for column := 0; column < g.columns-1; {
			corner, run := g.area.Min.Add(image.Pt(column, row).Mul(g.step)), 0
			for run < min(longestRun-column%longestRun, g.columns-1-column) && allDark(levels(column+run)) {
				run++
			}
			if run > 0 {
				c.Fill(image.Rect(0, 0, run*g.step, g.step).Add(corner), night)
			} else if !allLit(levels(column)) {
				c.Wash(corner, g.step, ramp, levels(column))
			}
			column += max(run, 1)
		}
	}
}

func allDark(l canvas.Levels) bool { return max(l[0], l[1], l[2], l[3]) <= flatLevels }

func allLit(l canvas.Levels) bool { return min(l[0], l[1], l[2], l[3]) >= 255-flatLevels }

// veilRamp returns the veil's colours, from night to none.
func (b *brush) veilRamp() *canvas.Ramp {
	if b.stamps.veil == nil {
		b.stamps.veil = canvas.NewRamp(func(level float64) canvas.Color {
			light := smooth((255*level - flatLevels) / (255 - 2*flatLevels))
			return b.palette.tint(nightColor).Mix(b.palette.tint(emberColor), light).Alpha(1 - light)
		})
	}
	return b.stamps.veil
}
